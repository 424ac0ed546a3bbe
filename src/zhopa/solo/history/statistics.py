"""The player's own figures. A game counts if they made most of their seat's decisions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct

from zhopa.records.record import Record
from zhopa.records.rungs import RUNGS
from zhopa.rules.game import Game, side_of
from zhopa.rules.options import LEVELS, MODES, Level, Mode
from zhopa.rules.rules_json import rules_of, write_rules
from zhopa.rules.ruleset import Rules
from zhopa.solo.history import accuracy
from zhopa.solo.history.people import Companion, companions
from zhopa.solo.history.rating import START, RatingStep
from zhopa.solo.history.summary import Summary
from zhopa.text.phrase import Phrase, sentences

TREND_GAMES = 50
TREND_WINDOW = 10


class Counted(NamedTuple):
    game: Summary
    counts: Mapping[str, int]  # what it adds to the figures
    step: RatingStep


class Wins(Struct, frozen=True):
    games: int
    wins: int

    @property
    def share(self) -> float:
        """From 0 to 1, and 0 with no games."""
        return self.wins / self.games if self.games else 0.0


class TrendPoint(Struct, frozen=True):
    time: datetime
    won: bool
    share: float  # of wins, from 0 to 1, in the `TREND_WINDOW` games that end with this one
    penalty: float  # this game's average for a round
    rating: int  # after it
    moved: int | None  # by so much, if it is rated
    measure: str  # the key of its accuracy
    accuracy: int | None = None


class Statistics(Struct, frozen=True):
    """In a team game, wins, letters and exact scores are the team's, and the rest the player's."""

    total: Wins
    by_mode: dict[Mode, Wins]  # every mode, in order
    by_level: dict[Level, Wins]  # every level, in order: the rival bots met, and those outlasted
    streak: int  # of the latest games: wins above zero, losses below
    longest_winning: int
    longest_losing: int
    rounds: int  # in which the player was dealt in
    rounds_won: int
    average_penalty: float  # points left in the hand, for a round; a queen's bonus is not taken off
    letters: int  # earned, without those that a short game starts with
    queen_finishes: int
    halved: int
    zeroed: int
    trend: tuple[TrendPoint, ...]  # the last `TREND_GAMES` games, oldest first
    abandoned: int  # of the lost games
    rating: int  # there is only one, whichever games the rest is about
    people: list[Companion]
    limit: int | None = None  # if all the games have the same
    halved_at: int | None = None
    highest_rung: int = 0  # that was ever beaten on the ladder
    gaps: tuple[Phrase, ...] = ()  # why some games are missing from all this

    @property
    def warning(self) -> Phrase | None:
        return sentences([Phrase("stats-incomplete"), *self.gaps]) if self.gaps else None

    @property
    def footnote(self) -> Phrase | None:
        """Under the list of games."""
        abandoned = Phrase("archive-abandoned", count=self.abandoned)
        return self.warning or (abandoned if self.abandoned else None)

    def qualified(self, rating: Phrase) -> Phrase:
        """For a line that shows the rating, and has no room for the warning."""
        return Phrase("stats-rating-incomplete", rating=rating) if self.gaps else rating


def counts_of(record: Record, game: Game, places: Sequence[int] | None = None) -> Counter[str]:
    """What a game adds to the figures. `places` are those of a game that was abandoned."""
    found = Counter[str]()
    if (seat := record.local_seat) is None or not record.mostly_own:
        return found
    if places:
        found["abandoned"] = 1
    places = places or game.places()
    found["start letters"] = min(standing.letters for standing in game.start)
    found["head start"] = _head_start(record, game, seat)
    for group in ("all", record.mode):
        found[f"games {group}"] = 1
        found[f"wins {group}"] = int(places[seat] == 1)
    for other, player in enumerate(record.players):
        if player.bot and other not in side_of(record.mode, seat):
            found[f"games {player.bot}"] += 1
            found[f"wins {player.bot}"] += places[seat] < places[other]
            if player.rung and places[seat] == 1 and not (record.local_part or record.hinted):
                found[f"beat rung {player.rung}"] = 1
    for result in game.results:
        if count := result.counts[seat]:
            found["rounds"] += 1
            found["penalty"] += max(count.points, 0)
            found[count.fate] += 1
            if result.winner == seat:
                found["rounds won"] += 1
                found["queens"] += game.rules.finish_bonus(result.top) < 0
    return found


def _head_start(record: Record, game: Game, seat: int) -> int:
    """How much nearer to going out the average rival began, in hundredths of a letter."""
    gone = [one.letters + max(one.score, 0) / game.rules.limit for one in game.start]
    rivals = [one for other, one in enumerate(gone) if other not in side_of(record.mode, seat)]
    return max(0, round(100 * (sum(rivals) / len(rivals) - gone[seat])))


def statistics(games: Sequence[Counted], rules: Rules | None = None) -> Statistics:
    """From the player's own games, oldest first. `rules` leaves out those played under others."""
    rating = round(games[-1].step.rating) if games else START
    if rules:
        written = write_rules(rules)
        games = [one for one in games if (one.game.rules or {}) == written]
    totals = Counter[str]()
    for one in games:
        totals.update(one.counts)
    form = "".join("w" if one.counts["wins all"] else "l" for one in games)
    streak = len(form) - len(form.rstrip(form[-1:]))

    def wins(group: str) -> Wins:
        return Wins(totals[f"games {group}"], totals[f"wins {group}"])

    trend = []
    for index, (game, counts, step) in list(enumerate(games))[-TREND_GAMES:]:
        window = form[: index + 1][-TREND_WINDOW:]
        share, rated = (
            window.count("w") / len(window),
            (round(step.rating), step.moved, accuracy.key_of(game)),
        )
        trend.append(TrendPoint(game.time, form[index] == "w", share, _penalty(counts), *rated))
    sets = {str(one.game.rules): one.game.rules for one in games}
    limits = {(one.limit, one.halved_at) for one in map(rules_of, sets.values())}
    limit, halved_at = limits.pop() if len(limits) == 1 else (None, None)
    return Statistics(
        total=wins("all"),
        by_mode={mode: wins(mode) for mode in MODES},
        by_level={level: wins(level) for level in LEVELS},
        streak=streak if form.endswith("w") else -streak,
        longest_winning=max(map(len, form.split("l"))),
        longest_losing=max(map(len, form.split("w"))),
        rounds=totals["rounds"],
        rounds_won=totals["rounds won"],
        average_penalty=_penalty(totals),
        letters=totals["letter"],
        queen_finishes=totals["queens"],
        halved=totals["halved"],
        zeroed=totals["zeroed"],
        trend=tuple(trend),
        abandoned=totals["abandoned"],
        rating=rating,
        people=companions(one.game for one in games),
        limit=limit,
        halved_at=halved_at,
    )


def highest_rung(games: Iterable[Mapping[str, int]]) -> int:
    counted = {name for counts in games for name in counts}
    return max((rung for rung in RUNGS if f"beat rung {rung}" in counted), default=0)


def _penalty(counts: Mapping[str, int]) -> float:
    return counts.get("penalty", 0) / (counts.get("rounds") or 1)
