"""The player's rating, worked out from their games in order. The bots' own never move."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import copysign, hypot, log, sqrt
from typing import NamedTuple
from zlib import crc32

import msgspec

from zhopa.bots.cast import OF_LEVEL, strength
from zhopa.rules.game import side_of
from zhopa.rules.scoring import WORD
from zhopa.solo.history.summary import Identity, Summary

START = 1000
START_DOUBT = 150
DRIFT = 6  # of the doubt, in a duel: the rating never stops following the player
STRANGER, STRANGER_DOUBT = OF_LEVEL["normal"], 200  # any other person
DUEL_LUCK = 400 / log(10) / sqrt(2)  # makes a lead of 400 points odds of ten to one
TEAM_LUCK = 2.5 * sqrt(2)  # as the arena's team games show
# What each level's skill would be worth among a great many players. The stronger ones owe their
# lead to reading one rival, which a crowd takes away. These three fit `benchmarks.rating`.
IN_A_CROWD = dict(zip(OF_LEVEL.values(), (-95, 0, 59, 68, 58), strict=True))
LONE_LEAD = 0.13  # in a crowd, the best player gains more than the worst one loses
LENGTH_POWERS = 0.48, 0.64  # of the letters to lose, in a crowd and in a duel
HEAD_START = (
    400  # for the whole way out: with a third of it, `easy` beats itself two times in three
)


class Contest(NamedTuple):
    """All that the rating knows of a game. The player's side is first, and lacks the player."""

    game: Identity
    rated: bool
    sides: list[list[int | None]]  # the strengths
    places: list[int]
    letters: int  # to lose
    help: float  # from a head start: the player is expected to play so much better


class RatingStep(NamedTuple):
    game: Identity
    checksum: int  # of the contests so far
    rating: float  # after it
    doubt: float
    moved: int | None  # as it is shown. None for a game that is not rated.


def contest(game: Summary, counts: Mapping[str, int]) -> Contest:
    letters, head_start = len(WORD) - counts.get("start letters", 0), counts.get("head start", 0)
    own, seats = game.local_seat or 0, len(game.players)
    sides = dict.fromkeys(side_of(game.mode, seat) for seat in (own, *range(seats)))
    return Contest(
        game.identity,
        game.rated,
        [[strength(game.players[seat]) for seat in side if seat != own] for side in sides],
        [game.places[side[0]] for side in sides],
        letters,
        HEAD_START * min(head_start / 100 / letters, 1),
    )


def trail(contests: Iterable[Contest], known: Sequence[RatingStep] = ()) -> list[RatingStep]:
    """A step for each game. Those of an earlier trail are kept for as long as the games agree."""
    steps = [RatingStep(Identity("", ""), 0, START, START_DOUBT, 0)]
    for index, one in enumerate(contests):
        checksum = crc32(msgspec.msgpack.encode(one), steps[-1].checksum)
        if index < len(known) and known[index].checksum == checksum:
            steps.append(known[index])
        elif not one.rated:
            steps.append(steps[-1]._replace(game=one.game, checksum=checksum, moved=None))
        else:
            rating, doubt = _after(steps[-1], one)
            moved = round(rating) - round(steps[-1].rating)
            steps.append(RatingStep(one.game, checksum, rating, doubt, moved))
    return steps[1:]


def lead(own: float, rival: float, seats: int, letters: int) -> float:
    """As points of a duel to one letter, which give the odds of finishing ahead of that rival.

    Skill tells more in a long game of few seats.
    """
    duel = 1 / (seats - 1)  # how much of a duel the game is
    points = duel * (own - rival) + (1 - duel) * (_in_a_crowd(own) - _in_a_crowd(rival))
    power = LENGTH_POWERS[0] + duel * (LENGTH_POWERS[1] - LENGTH_POWERS[0])
    return float(points * (1 + copysign(LONE_LEAD * (1 - duel), points)) * letters**power)


def _in_a_crowd(rating: float) -> float:
    worth = float(IN_A_CROWD[OF_LEVEL["random"]])
    for (low, at_low), (high, at_high) in pairwise(IN_A_CROWD.items()):
        worth += (at_high - at_low) * min(max((rating - low) / (high - low), 0), 1)
    return worth


def _after(before: RatingStep, contest: Contest) -> tuple[float, float]:
    from openskill.models import BradleyTerryFull  # late: most askers find their answer stored

    own, seats = before.rating + contest.help, 1 + sum(map(len, contest.sides))
    in_teams = bool(contest.sides[0])
    luck = DUEL_LUCK * TEAM_LUCK / sqrt(contest.letters)
    if not in_teams:  # by how much a point of rating tells at this table
        luck = DUEL_LUCK * 200 / lead(own + 100, own - 100, seats, contest.letters)
    # A game that tells little adds little doubt, or the rating would wander more at a large table.
    doubt = min(hypot(before.doubt, DRIFT * min(DUEL_LUCK / luck, 1)), START_DOUBT)
    model, spread = BradleyTerryFull(beta=luck, tau=0), hypot(luck, doubt / sqrt(2)) / DUEL_LUCK

    def placed(rival: float) -> float:
        """Where the model gives the odds that such a rival really has at this table."""
        return rival if in_teams else own - spread * lead(own, rival, seats, contest.letters)

    sides = [
        [model.rating(placed(bot or STRANGER), 1 if bot else STRANGER_DOUBT) for bot in side]
        for side in contest.sides
    ]
    sides[0].insert(0, model.rating(own, doubt))
    player = model.rate(sides, ranks=[float(place) for place in contest.places])[0][0]
    # The model takes each rival for a separate game, but one bad hand loses to them all.
    share = 3 / (len(sides) + 1)
    return before.rating + share * (player.mu - own), doubt + share * (player.sigma - doubt)
