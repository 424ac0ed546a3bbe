"""A recorded game that the player plays on from some moment, in another way, and its file."""

from datetime import date
from random import Random
from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from zhopa.records.cutting import Moment, end_of, moment_of, up_to
from zhopa.records.reading import parse_record
from zhopa.records.record import Record, RoundRecord, spell
from zhopa.records.replay import steps
from zhopa.rules.cards import DECK
from zhopa.solo.daily.game import daily_record
from zhopa.solo.store import SmallFile, Store
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase


class Practice(Struct, frozen=True):
    real: Record
    seat: int
    start: Moment  # it may be the first of a round that the real game never dealt
    rounds: tuple[RoundRecord, ...] = ()  # as played in practice, from the start's round on

    @property
    def record(self) -> Record:
        rounds = (*self.real.rounds[: self.start.round], *self.rounds)
        return replace(self.real, rounds=rounds, stopped=False)

    @property
    def about(self) -> Phrase:
        return Phrase("practice-from", round=self.start.round + 1, move=self.start.move + 1)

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


class _Written(Struct, omit_defaults=True):
    real: dict[str, Any]
    seat: int
    round: int
    move: int
    rounds: tuple[RoundRecord, ...]
    day: date | None = None  # of a deal of the day

    def read(self) -> Practice:
        """Raises a `ValueError` or a `Problem` if it could not be played."""
        real = parse_record(msgspec.json.encode(self.real))
        if self.day:
            if len(real.players) != 2:
                raise ValueError("players")
            real = daily_record(self.day, real.dealer, real.rounds, real.players[0])
            list(steps(real))
        practice = Practice(real, self.seat, Moment(self.round, self.move), self.rounds)
        for record in [practice.record, *([real] if self.move else [])]:
            games = steps(record)
            if not any(
                moment_of(one) == practice.start and self.seat in one.playing for one in games
            ):
                raise ValueError("start")
            list(games)
        if self.round > len(real.rounds):
            raise ValueError("round")
        return practice


class _Unfinished(Struct):
    practice: _Written | None


FILE = SmallFile(
    "practice.json",
    lambda: _Unfinished(None),
    Phrase("file-with-practice"),
    check=lambda file: file.practice and file.practice.read(),
)


def has_practice(store: Store) -> bool:
    return store.peek(FILE).practice is not None


def load_practice(store: Store) -> tuple[Practice | None, Problem | None]:
    file, problem = store.load(FILE)
    return file.practice.read() if file.practice else None, problem


def save_practice(store: Store, practice: Practice) -> None:
    """In place of any other."""
    real = msgspec.to_builtins(practice.real)
    written = _Written(real, practice.seat, *practice.start, practice.rounds, real.pop("day", None))
    store.change(FILE, lambda file: setattr(file, "practice", written), key="save")


def drop_practice(store: Store, practice: Practice) -> None:
    def drop(file: _Unfinished) -> None:
        # Another copy of the game may have begun its own.
        if file.practice and file.practice.rounds[0].deck == practice.rounds[0].deck:
            file.practice = None

    store.change(FILE, drop)
