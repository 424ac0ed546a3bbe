"""The player's rating, worked out from their games in order. The bots' own never move."""

from collections.abc import Iterable, Mapping, Sequence
from math import log, sqrt
from typing import NamedTuple
from zlib import crc32

import msgspec

from zhopa.bots.cast import OF_LEVEL, strength
from zhopa.rules.game import side_of
from zhopa.rules.scoring import WORD
from zhopa.solo.history.summary import Summary

START = 1000
START_DOUBT = 150
DRIFT = 6  # of the doubt, in each game: the rating never stops following the player
STRANGER, STRANGER_DOUBT = OF_LEVEL["normal"], 200  # any other person
DUEL_LUCK = 400 / log(10) / sqrt(2)  # makes a lead of 400 points odds of ten to one
TEAM_LUCK = 2.5  # as the arena's team games show
HEAD_START = (
    400  # for the whole way out: with a third of it, `easy` beats itself two times in three
)


class Contest(NamedTuple):
    """All that the rating knows of a game. The player's side is first, and lacks the player."""

    game: str  # its key
    sides: list[list[int | None]]  # the strengths
    places: list[int]
    luck: float
    help: float  # from a head start: the player is expected to play so much better


class RatingStep(NamedTuple):
    game: str
    checksum: int  # of the contests so far
    rating: float  # after it
    doubt: float
    moved: int  # as it is shown


def contest(game: Summary, counts: Mapping[str, int]) -> Contest:
    """Skill tells more in a long game of few seats."""
    letters, head_start = counts.get("start letters", 0), counts.get("head start", 0)
    own, seats = game.local_seat or 0, len(game.players)
    sides = dict.fromkeys(side_of(game.mode, seat) for seat in (own, *range(seats)))
    luck = DUEL_LUCK * sqrt(seats / 2 / (len(WORD) - letters))
    return Contest(
        game.key,
        [[strength(game.players[seat]) for seat in side if seat != own] for side in sides],
        [game.places[side[0]] for side in sides],
        luck * TEAM_LUCK if game.mode == "team" else luck,
        HEAD_START * min(head_start / 100 / (len(WORD) - letters), 1),
    )


def trail(contests: Iterable[Contest], known: Sequence[RatingStep] = ()) -> list[RatingStep]:
    """A step for each game. Those of an earlier trail are kept for as long as the games agree."""
    steps = [RatingStep("", 0, START, START_DOUBT, 0)]
    for index, one in enumerate(contests):
        checksum = crc32(msgspec.msgpack.encode(one), steps[-1].checksum)
        if index < len(known) and known[index].checksum == checksum:
            steps.append(known[index])
        else:
            rating, doubt = _after(steps[-1], one)
            moved = round(rating) - round(steps[-1].rating)
            steps.append(RatingStep(one.game, checksum, rating, doubt, moved))
    return steps[1:]


def _after(before: RatingStep, contest: Contest) -> tuple[float, float]:
    from openskill.models import BradleyTerryFull  # late: most askers find their answer stored

    model = BradleyTerryFull(beta=contest.luck, tau=DRIFT)
    sides = [
        [model.rating(bot, 0) if bot else model.rating(STRANGER, STRANGER_DOUBT) for bot in side]
        for side in contest.sides
    ]
    sides[0].insert(0, model.rating(before.rating + contest.help, before.doubt))
    player = model.rate(sides, ranks=[float(place) for place in contest.places])[0][0]
    return player.mu - contest.help, player.sigma
