"""A player's decisions in a recorded game, each with the judge's word on it."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from zhopa.bots.coach import judge
from zhopa.records.cutting import Moment, moment_of
from zhopa.records.record import Record
from zhopa.records.replay import steps
from zhopa.rules.cards import MOVES, Move
from zhopa.rules.view import View, unscored, view_of

# In points. A smaller loss is within the judge's own error, and is no mistake on its word alone.
MISTAKE = 4
CLOSE = 1  # moves that differ by less are as good as each other

Values = dict[Move, float]  # as the judge gives them: the best first, at 0


class Decision(NamedTuple):
    """A move of the player's own that had an alternative."""

    at: Moment
    view: View  # just before the move
    played: Move
    values: Values

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    @property
    def loss(self) -> float:
        return -self.values[self.played]

    @property
    def is_mistake(self) -> bool:
        return self.loss >= MISTAKE

    @property
    def gain(self) -> float:
        """Over a move picked at random."""
        return self.values[self.played] - fsum(self.values.values()) / len(self.values)

    @property
    def runner_up(self) -> Move:
        """The best of the moves that were not played."""
        return next(move for move in self.values if move != self.played)

    def margin(self, other: Move) -> float:
        """By which the played move beats this one."""
        return self.values[self.played] - self.values[other]


def choices_in(
    record: Record, seat: int, only_round: int | None = None
) -> Iterator[tuple[Moment, View, Move]]:
    """Where the seat chose, what it saw and what it played. The clock's moves are left out."""
    moves = [written.moves.split() for written in record.rounds]
    for game in steps(record):
        at = moment_of(game)
        if game.round.turn != seat or len(game.round.legal) < 2:
            continue
        if only_round not in (None, at.round) or at.move == len(moves[at.round]):
            continue
        if at.move not in record.rounds[at.round].timed_out:
            view = view_of(game, seat)
            played = MOVES[moves[at.round][at.move]]
            yield at, unscored(view) if game.fixed_rounds else view, played


def decisions_in(record: Record, seat: int) -> Iterator[Decision]:
    for at, view, played in choices_in(record, seat):
        yield Decision(at, view, played, judge.values(view))
