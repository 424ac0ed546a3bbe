"""Finished games: `archive/*.json` is the truth, and `archive.sqlite` a cache of it.

The index is in step while the folder's time is the one that it remembers. Whoever changes the
folder holds the index's write lock meanwhile, so two copies of the game can share both.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from zhopa.records.json_text import storable
from zhopa.records.reading import parse_game
from zhopa.records.record import Record, encode
from zhopa.rules.game import Game
from zhopa.rules.options import Mode
from zhopa.rules.ruleset import Rules
from zhopa.solo.history.abandoned import AbandonedFile
from zhopa.solo.history.statistics import Statistics
from zhopa.solo.history.summary import Outcome, Summary, digest, fingerprint
from zhopa.storage.disk import about_file, read_limited, refusal_as
from zhopa.storage.index import Filters, Index
from zhopa.system.files import numbered, sweep_drafts, user_folder, write_atomically
from zhopa.text.catalogue import Problem

T = TypeVar("T")

STEP_SECONDS = 0.025
LOCK_SECONDS = 10
CLOCK_GRAIN = 4 * 10**9  # nanoseconds: more than the coarsest file system's
NOT_DAMAGE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL)


class Archive:
    """Cheap to make, and it holds nothing open.

    `count`, `page` and `statistics` never raise, and take the same time for any number of games
    once the index is in step. If it is not, they first rebuild it: see `catch_up`.
    """

    def __init__(self, home: Path | None = None) -> None:
        self.folder = (home or user_folder()) / "archive"
        self._path = self.folder.with_suffix(".sqlite")
        self._abandoned = AbandonedFile(self.folder.parent)
        self._memory: sqlite3.Connection | None = None  # stands in if the disk refuses an index

    def catch_up(self) -> Iterator[tuple[int, int]]:
        """Brings the index in step with the files, a few hundredths of a second at a time.

        Yields how many files are done and how many there are to do; usually it yields nothing.
        A window takes a step each frame, and may stop at any point: what is done stays done.
        """
        in_step, counted = self._use(lambda index: (self._in_step(index), self._is_counted(index)))
        if in_step:
            if not counted:
                self._use(self._recount, write=True)
            return
        stamp, keys = self._use(self._compare, write=True)
        done = 0
        while done < len(keys):
            yield done, len(keys)
            done += self._use(partial(self._read_some, keys[done:]), write=True)
        self._use(partial(self._finish, stamp), write=True)

    def count(
        self, mode: Mode | None = None, outcome: Outcome | None = None, rules: Rules | None = None
    ) -> int:
        """How many games pass the filters. None lets all through."""
        return self._ask(lambda index: index.count(Filters(mode, outcome, rules)))

    def page(
        self,
        mode: Mode | None = None,
        outcome: Outcome | None = None,
        rules: Rules | None = None,
        *,
        skip: int = 0,
        size: int = 50,
    ) -> list[Summary]:
        """Newest first: up to `size` of the games that pass the filters, after the first `skip`."""
        return self._ask(lambda index: index.page(Filters(mode, outcome, rules), skip, size))

    def partly_played(self) -> list[Summary]:
        """Newest first: the games that a bot played for the player, or that they joined midway."""
        return self._ask(Index.partly_played)

    def statistics(self, rules: Rules | None = None) -> Statistics:
        return self._ask(lambda index: index.statistics(rules))

    def rating_moved(self, record: Record) -> int | None:
        """By this game. None if it is not among the rated ones."""
        return self._ask(lambda index: index.rating_moved(record))

    def rule_sets(self) -> dict[Rules, int]:
        """Those that occur, with their numbers of games, the most played first."""
        return self._ask(Index.rule_sets)

    def unread(self) -> list[Path]:
        """Files in the folder that hold no finished game. They are left alone, and not listed."""
        return [self.folder / key for key in self._ask(Index.unread)]

    def load(self, key: str) -> Record:
        """Raises a `Problem` that names the file and the cause."""
        try:
            return _finished(read_limited(self.folder / key))[0]
        except Problem as cause:
            # A file that was spoilt in place has not changed the folder's time.
            self._use(lambda index: index.set_folder_stamp(None), write=True)
            raise about_file(self.folder / key, cause) from None

    def add(self, record: Record, *, recount: bool = True) -> bool:
        """Stores a finished game, unless it is here already. Returns whether anything changed.

        The player's own copy of a game takes the place of someone else's. It never waits for a
        rebuild. Raises a `Problem` if the game is unfinished or the disk refuses.

        Recounting goes through all the games, so whoever adds many leaves it to the next question.
        """
        record, game = _finished(encode(record))
        written: list[Path] = []  # the work is done again if the index fails half-way

        def work(index: Index) -> None:
            known = index.find(record)
            path = self.folder / known if known else None
            if path is None or not _holds(path, record):
                path = self._place(record)
            if not path.exists() or _is_better(record, path):
                write_atomically(path, encode(record))
                written.append(path)
            if written:
                _note(index, path, record, game)

        with refusal_as("file-archive-unsaved"):
            self.folder.mkdir(parents=True, exist_ok=True)
            self._change(work, recount)
        return bool(written)

    def delete(self, key: str) -> None:
        """Raises a `Problem` if the disk refuses."""

        def work(index: Index) -> None:
            copies = index.copies(key)
            for name in copies or [key]:
                (self.folder / name).unlink(missing_ok=True)
            for name in copies:
                index.forget(name)

        with refusal_as("file-archive-undeleted"):
            self._change(work, recount=True)

    def _place(self, record: Record) -> Path:
        """The name follows from the game, so that it is stored once even without an index."""
        stem = fingerprint(record) + (f"-{digest(record.id)[:12]}" if record.id else "")
        names = numbered(self.folder / f"{stem}.json")
        return next(path for path in names if not path.exists() or _holds(path, record))

    def _change(self, work: Callable[[Index], None], recount: bool) -> None:
        def keeping_step(index: Index) -> None:
            in_step = self._in_step(index) or (self._is_empty() and not index.entries())
            work(index)
            if in_step:
                index.set_folder_stamp(self._new_stamp())
                if recount and not self._is_counted(index):
                    self._recount(index)

        self._use(keeping_step, write=True)

    def _ask(self, question: Callable[[Index], T]) -> T:
        def if_in_step(index: Index) -> list[T]:
            return [question(index)] if self._in_step(index) and self._is_counted(index) else []

        def as_it_is(index: Index) -> T:
            self._recount(index)
            return question(index)

        for _ in range(3):  # the question itself may be what finds the index damaged
            if answer := self._use(if_in_step):
                return answer[0]
            for _step in self.catch_up():
                pass
        return self._use(as_it_is, write=True)

    def _use(self, work: Callable[[Index], T], *, write: bool = False) -> T:
        """Runs `work` in a transaction: on the index, else on a new one, else on one in memory."""
        for _ in range(2):
            if self._memory is not None:
                break
            try:
                with suppress(OSError):
                    self._path.parent.mkdir(parents=True, exist_ok=True)
                with closing(_connect(self._path)) as db:
                    return _transact(db, work, write)
            except (sqlite3.Error, UnicodeError, MemoryError) as error:
                if getattr(error, "sqlite_errorcode", None) in NOT_DAMAGE:
                    break
                with suppress(OSError):
                    self._path.unlink()
        self._memory = self._memory or _connect(":memory:")
        return _transact(self._memory, work, write)

    def _in_step(self, index: Index) -> bool:
        return index.folder_stamp() == self._stamp()

    def _is_counted(self, index: Index) -> bool:
        return index.is_counted(_file_stamp(self._abandoned.path))

    def _recount(self, index: Index) -> None:
        stamp = _file_stamp(self._abandoned.path)  # first, or a change meanwhile would be missed
        losses = self._abandoned.peek().games
        index.recount(stamp, losses)

    def _stamp(self) -> int:
        try:
            return self.folder.stat().st_mtime_ns
        except OSError:
            return 0

    def _new_stamp(self) -> int:
        """Sets the folder's time back, or a change in the same tick would leave it as it is."""
        with suppress(OSError):
            past = time.time_ns() - CLOCK_GRAIN
            os.utime(self.folder, ns=(past, past))
        return self._stamp()

    def _files(self) -> Iterator[os.DirEntry[str]]:
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                name = entry.name
                if name.lower().endswith(".json") and name[0] != "." and storable(name) == name:
                    yield entry

    def _is_empty(self) -> bool:
        return not any(self._files())

    def _compare(self, index: Index) -> tuple[int, list[str]]:
        """Forgets the files that are gone or changed, and returns those that have to be read."""
        sweep_drafts(self.folder)
        stamp = self._new_stamp()
        present = {entry.name: _file_stamp(entry) for entry in self._files()}
        for entry in index.entries():
            # A file that could not be read may only have been busy.
            if present.get(entry.key) == entry.stamp and entry.summary:
                del present[entry.key]
            else:
                index.forget(entry.key)
        index.set_folder_stamp(-stamp)  # marks the index as the one that this pass began with
        return stamp, sorted(present)

    def _read_some(self, keys: list[str], index: Index) -> int:
        until = time.monotonic() + STEP_SECONDS
        for done, key in enumerate(keys):
            if done and time.monotonic() > until:
                return done
            path = self.folder / key
            try:
                _note(index, path, *_finished(read_limited(path)))
            except (Problem, OSError):
                index.note_unread(key, _file_stamp(path))
        return len(keys)

    def _finish(self, stamp: int, index: Index) -> None:
        self._recount(index)
        if index.folder_stamp() == -stamp:
            index.set_folder_stamp(stamp)


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(
        path, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
    )


def _transact(db: sqlite3.Connection, work: Callable[[Index], T], write: bool) -> T:
    db.execute("PRAGMA secure_delete = ON")  # or damage could bring an old sealed value back
    with db:
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        index = Index(db)
        if write:
            index.make_tables()
        return work(index)


def _finished(data: bytes) -> tuple[Record, Game]:
    record, game = parse_game(data)
    if not game.finished:
        raise Problem("file-unfinished")
    return record, game


def _note(index: Index, path: Path, record: Record, game: Game) -> None:
    archived = datetime.fromtimestamp(max(path.stat().st_mtime, 0), UTC)
    index.note(path.name, _file_stamp(path), record, game, archived)


def _file_stamp(file: Path | os.DirEntry[str]) -> str:
    try:
        status = file.stat()
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


def _holds(path: Path, record: Record) -> bool:
    try:
        return fingerprint(_finished(read_limited(path))[0]) == fingerprint(record)
    except Problem:
        return False


def _is_better(record: Record, path: Path) -> bool:
    return record.local_seat is not None and _finished(read_limited(path))[0].local_seat is None
