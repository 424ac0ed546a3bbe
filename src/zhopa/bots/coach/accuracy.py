"""One figure for a player's choices in a game, from 0 to 100. The cards' luck has no part in it."""

from collections.abc import Generator, Iterable
from math import fsum

from zhopa.bots.coach import judge
from zhopa.bots.coach.decisions import CLOSE, MISTAKE, Decision, decisions_in
from zhopa.records.record import Record

VERSION = 100 + judge.VERSION  # the hundreds count the changes of the formula
GOOD = 90  # random play seldom reaches it, even in the five rounds of a day
HALF_MARK = 2  # the loss, in points, at which a move earns half its mark


def accuracy_of(decisions: Iterable[Decision]) -> int | None:
    """None if no choice mattered.

    A decision weighs what its worst move would lose, up to a mistake's worth. So a choice between
    equals counts for nothing, and no one decision drowns the rest.
    """
    marks = [
        (min(-min(one.values.values()), MISTAKE), HALF_MARK / (HALF_MARK + one.loss))
        for one in decisions
    ]
    whole = fsum(weight for weight, _ in marks)
    if whole < CLOSE:
        return None
    return round(100 * fsum(weight * mark for weight, mark in marks) / whole)


def accuracy(record: Record, seat: int) -> int | None:
    return accuracy_of(decisions_in(record, seat))


def measuring(record: Record, seat: int) -> Generator[tuple[int, int], None, int | None]:
    """The same, a decision at a time. Yields how many rounds are done, and how many there are."""
    decisions = []
    for decision in decisions_in(record, seat):
        decisions.append(decision)
        yield decision.at.round, len(record.rounds)
    return accuracy_of(decisions)
