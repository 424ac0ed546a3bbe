"""A recorded game that the player plays on from some moment, in another way."""

from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from zhopa.records.cutting import Moment, end_of, moment_of, up_to
from zhopa.records.record import Record, RoundRecord, spell
from zhopa.records.replay import steps
from zhopa.rules.cards import DECK


class Practice(Struct, frozen=True):
    real: Record
    seat: int
    start: Moment  # it may be the first of a round that the real game never dealt
    rounds: tuple[RoundRecord, ...] = ()  # as played in practice, from the start's round on

    @property
    def record(self) -> Record:
        return replace(self.real, rounds=(*self.real.rounds[: self.start.round], *self.rounds))

    def deck(self, round_index: int) -> str:
        """The real one for as long as there is one, and always the same after that."""
        if round_index < len(self.real.rounds):
            return self.real.rounds[round_index].deck
        return spell(Random(f"{self.real.rounds[0].deck} {round_index}").sample(DECK, len(DECK)))

    def played_to(self, record: Record) -> Self:
        return replace(self, rounds=record.rounds[self.start.round :])

    def afresh(self) -> Self:
        if self.start.round < len(self.real.rounds):
            return self.played_to(up_to(self.real, self.start))
        return replace(self, rounds=(RoundRecord(self.deck(self.start.round), ""),))

    def taken_back(self) -> Self | None:
        """None if the player has not moved yet."""
        choice = last_choice(self.record, self.seat, self.start)
        return self.played_to(up_to(self.record, choice)) if choice else None


def last_choice(record: Record, seat: int, since: Moment) -> Moment | None:
    """A forced move would only be made again: with no other, it is `since`. With none, None."""
    choice, end = None, end_of(record)
    for game in steps(record):
        if game.round.turn == seat and since <= moment_of(game) < end:
            choice = moment_of(game) if len(game.round.legal) > 1 else choice or since
    return choice


def practice_from(real: Record, seat: int, start: Moment) -> Practice:
    return Practice(real, seat, start).afresh()
