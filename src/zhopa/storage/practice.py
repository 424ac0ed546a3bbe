"""Keeps the one practice that is in progress."""

from datetime import date
from typing import Any

import msgspec
from msgspec import Struct

from zhopa.records.cutting import Moment, moment_of
from zhopa.records.practice import Practice
from zhopa.records.reading import parse_record
from zhopa.records.record import RoundRecord
from zhopa.records.replay import steps
from zhopa.solo.daily.game import daily_record
from zhopa.solo.puzzles import PRACTICE_NAME, PRACTICE_WHAT
from zhopa.storage.kept_file import KeptFile
from zhopa.storage.write_queue import WriteQueue
from zhopa.text.catalogue import Problem

NAME, WHAT = PRACTICE_NAME, PRACTICE_WHAT


class _Written(Struct, omit_defaults=True):
    real: dict[str, Any]
    seat: int
    round: int
    move: int
    rounds: tuple[RoundRecord, ...]
    day: date | None = None  # of a deal of the day


class _Contents(Struct):
    practice: _Written | None


def _write(practice: Practice) -> _Written:
    real = msgspec.to_builtins(practice.real)
    return _Written(real, practice.seat, *practice.start, practice.rounds, real.pop("day", None))


def _read(written: _Written) -> Practice:
    """Raises a `ValueError` or a `Problem` if it could not be played."""
    real = parse_record(msgspec.json.encode(written.real))
    if written.day:
        if len(real.players) != 2:
            raise ValueError("players")
        real = daily_record(written.day, real.dealer, real.rounds, real.players[0])
        list(steps(real))
    practice = Practice(real, written.seat, Moment(written.round, written.move), written.rounds)
    for record in [practice.record, *([real] if written.move else [])]:
        games = steps(record)
        if not any(
            moment_of(one) == practice.start and written.seat in one.playing for one in games
        ):
            raise ValueError("start")
        list(games)
    if written.round > len(real.rounds):
        raise ValueError("round")
    return practice


def load(queue: WriteQueue) -> tuple[Practice | None, Problem | None]:
    """With what to tell the player of the file."""
    for write in queue.unwritten():
        if isinstance(write.run, _Keeping):
            return None if write.run.done else write.run.practice, None
    file = KeptFile(
        NAME,
        lambda: _Contents(None),
        WHAT,
        check=lambda kept: kept.practice and _read(kept.practice),
    )
    written = file.load().practice
    return _read(written) if written else None, file.problem


def keep(queue: WriteQueue, practice: Practice, done: bool = False) -> None:
    """In place of any other. One that is `done` is dropped instead."""
    queue.add(NAME, _Keeping(practice, done))


class _Keeping(Struct):
    practice: Practice
    done: bool

    def __call__(self) -> None:
        file = KeptFile(NAME, lambda: _Contents(None), WHAT)
        with file.changing(in_background=True) as kept:
            if not self.done:
                kept.practice = _write(self.practice)
            elif kept.practice and self._is_ours(kept.practice):
                kept.practice = None
        if file.problem:
            raise file.problem

    def _is_ours(self, written: _Written) -> bool:
        """Another copy of the game may have begun its own."""
        return [one.deck for one in written.rounds[:1]] == [self.practice.rounds[0].deck]
