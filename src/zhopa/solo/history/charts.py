"""The statistics as a screen shows them: its lines, its tiles and its chart."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from zhopa.rules.ruleset import Rules
from zhopa.solo.history.statistics import Statistics, TrendPoint, Wins
from zhopa.text.phrase import Phrase

Trend = Literal["rating", "wins", "penalty"]
TRENDS: tuple[Trend, ...] = ("rating", "wins", "penalty")


class Figure(NamedTuple):
    id: str
    label: Phrase
    value: float


class Chart(NamedTuple):
    values: list[float]
    lowest: int
    highest: int
    unit: str = ""


def totals(figures: Statistics) -> list[Figure]:
    values = {
        "games": figures.total.games,
        "wins": figures.total.wins,
        **({"abandoned": figures.abandoned} if figures.abandoned else {}),
        "winning" if figures.streak > 0 else "losing": abs(figures.streak),
        "longest-winning": figures.longest_winning,
        "longest-losing": figures.longest_losing,
    }
    return [Figure(id, Phrase(f"stats-{id}"), value) for id, value in values.items()]


def by_mode(figures: Statistics) -> dict[Phrase, Wins]:
    return {Phrase(f"common-mode-{mode}"): wins for mode, wins in figures.by_mode.items()}


def by_level(figures: Statistics) -> dict[Phrase, Wins]:
    return {
        Phrase(f"common-level-{level}"): wins
        for level, wins in figures.by_level.items()
        if wins.games or level != "random"  # it plays only in imported games
    }


def tiles(figures: Statistics, sets: Sequence[Rules]) -> list[Figure]:
    """`sets` are the rules that the figures cover."""
    values = {
        "penalty": round(figures.average_penalty, 1),
        "rounds-won": figures.rounds_won,
        "letters": figures.letters,
        "queens": figures.queen_finishes,
    }
    if any(rules.halve for rules in sets):
        values["exact-halved"] = figures.halved
    if any(rules.exact for rules in sets):
        values["exact-zeroed"] = figures.zeroed
    about = {"halved_at": figures.halved_at or 0, "limit": figures.limit or 0}
    return [
        Figure(id, Phrase(f"stats-{id}", count=figures.rounds, **about), value)
        for id, value in values.items()
    ]


def chart(points: Sequence[TrendPoint], trend: Trend) -> Chart:
    if trend == "wins":
        return Chart([100 * point.share for point in points], 0, 100, "%")
    if trend == "penalty":
        values = [point.penalty for point in points]
        return Chart(values, 0, 10 * max(1, math.ceil(max(values) / 10)))
    values = [point.rating for point in points]
    return Chart(values, 50 * int(min(values) // 50), 50 * int(max(values) // 50 + 1))
