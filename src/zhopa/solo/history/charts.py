"""The statistics as a screen shows them: its lines, its tiles and its chart."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from zhopa.rules.ruleset import Rules
from zhopa.solo.history.people import Companion
from zhopa.solo.history.statistics import TREND_WINDOW, Statistics, TrendPoint, Wins
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase

Trend = Literal["rating", "accuracy", "wins", "penalty"]
TRENDS: tuple[Trend, ...] = ("rating", "accuracy", "wins", "penalty")


class StatLine(NamedTuple):
    id: str
    label: Phrase
    value: float


class Chart(NamedTuple):
    values: Sequence[float | None]  # None for a game that has none
    lowest: int
    highest: int
    unit: str = ""


def totals(figures: Statistics) -> list[StatLine]:
    values = {
        "games": figures.total.games,
        "wins": figures.total.wins,
        **({"abandoned": figures.abandoned} if figures.abandoned else {}),
        "winning" if figures.streak > 0 else "losing": abs(figures.streak),
        "longest-winning": figures.longest_winning,
        "longest-losing": figures.longest_losing,
    }
    return [StatLine(id, Phrase(f"stats-{id}"), value) for id, value in values.items()]


def by_mode(figures: Statistics) -> dict[Phrase, Wins]:
    return {Phrase(f"common-mode-{mode}"): wins for mode, wins in figures.by_mode.items()}


def by_level(figures: Statistics) -> dict[Phrase, Wins]:
    return {
        Phrase(f"common-level-{level}"): wins
        for level, wins in figures.by_level.items()
        if wins.games or level != "random"  # it plays only in imported games
    }


def tiles(figures: Statistics, sets: Sequence[Rules]) -> list[StatLine]:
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
        StatLine(id, Phrase(f"stats-{id}", count=figures.rounds, **about), value)
        for id, value in values.items()
    ]


def together(one: Companion, word: str) -> list[StatLine]:
    values = {
        "games": one.games,
        "you-ahead": one.behind,
        "ahead": one.ahead,
        "you-last": one.own_last,
        "last": one.last,
    }
    return [
        StatLine(id, Phrase(f"stats-people-{id}", word=word), value) for id, value in values.items()
    ]


def caption(points: Sequence[TrendPoint], trend: Trend) -> Phrase:
    known = [point.accuracy for point in points if point.accuracy is not None]
    if trend == "accuracy" and known:
        return Phrase("stats-accuracy-mean", value=round(sum(known) / len(known)))
    return Phrase(f"stats-trend-{trend}-about", count=TREND_WINDOW)


def last_change(figures: Statistics) -> Phrase:
    if (moved := figures.trend[-1].moved) is None:
        return Phrase("stats-last-unrated")
    return Phrase("stats-moved", moved=signed(moved))


def chart(points: Sequence[TrendPoint], trend: Trend) -> Chart:
    if trend == "accuracy":
        percents = [point.accuracy for point in points]
        worst = min((one for one in percents if one is not None), default=0)
        return Chart(percents, min(20 * (worst // 20), 60), 100, "%")
    if trend == "wins":
        return Chart([100 * point.share for point in points], 0, 100, "%")
    if trend == "penalty":
        values = [point.penalty for point in points]
        return Chart(values, 0, 10 * max(1, math.ceil(max(values) / 10)))
    values = [point.rating for point in points]
    return Chart(values, 50 * int(min(values) // 50), 50 * int(max(values) // 50 + 1))
