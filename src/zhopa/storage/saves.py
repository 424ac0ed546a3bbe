"""Unfinished games: the list of them, and the keeper of the one being played.

A save is `saves/NAME.json`. Whoever plays it holds `NAME.lock`. A move replaces the file without
waiting for the disk, which a power cut may leave empty, so a thread follows with `NAME.spare`.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from zhopa.records.disk import read_limited, refusal, refusal_as
from zhopa.records.reading import about_file, parse_game, read_record
from zhopa.records.record import Record, encode
from zhopa.rules.game import Game
from zhopa.rules.options import LONGEST_TURN, SHORTEST_TURN
from zhopa.storage.summary import fingerprint
from zhopa.system.files import numbered, set_aside, sweep_drafts, user_folder, write_atomically
from zhopa.text.catalogue import Problem
from zhopa.text.plain import plain

if TYPE_CHECKING:
    from filelock import BaseFileLock

SPARE_SECONDS = 2.0
LOCK_SECONDS = 0.5  # another copy holds a lock for a moment when it lists the saves


class Save(Struct, frozen=True):
    path: Path
    record: Record  # it has a `local_seat`, and a bot in every other seat
    modified: datetime  # in local time
    round_number: int
    scores: tuple[int, ...]
    letters: tuple[int, ...]
    in_use: bool  # a keeper has it, usually in another running copy


class Saves:
    def __init__(self) -> None:
        self.folder = user_folder() / "saves"
        self.problems: list[Problem] = []  # those that the last listing met for the first time
        self._told: set[str] = set()

    def any(self) -> bool:
        """Whether there is anything to list. It opens no file."""
        return bool(self._paths())

    def unfinished(self) -> list[Save]:
        """Newest first. Sets damaged files aside, and moves finished games into the archive."""
        self.problems = []
        sweep_drafts(self.folder)
        found = []
        for path in self._paths():
            try:
                with refusal_as("file-about", file=plain(path.name)), _borrowed(path) as free:
                    if save := self._look_at(path, free):
                        found.append(save)
            except Problem as problem:
                if os.path.exists(path) and str(problem) not in self._told:
                    self._told.add(str(problem))
                    self.problems.append(problem)
        return sorted(found, key=lambda save: save.modified, reverse=True)

    def add(self, record: Record) -> bool:
        """Makes a save of a game from outside, unless there is one at that very move."""
        for path in self._paths():
            with suppress(Problem):
                if fingerprint(read_record(path)) == fingerprint(record):
                    return False
        writer = self.writer()
        writer.store(record, finished=False)
        writer.close()
        if writer.problem is not None:
            raise writer.problem
        return True

    def delete(self, save: Save) -> None:
        """Raises a `Problem` if the save is being played, or the disk refuses."""
        with refusal_as("file-save-undeleted"), _borrowed(save.path) as free:
            if not free:
                raise Problem("file-save-in-use")
            _remove(save.path)

    def writer(self, save: Save | None = None) -> "SaveWriter":
        """For a new game, or to go on with a save.

        Raises a `Problem` if another copy has taken the save, or played on, since it was listed.
        """
        return SaveWriter(self.folder, save)

    def _paths(self) -> list[Path]:
        try:
            return [path for path in self.folder.glob("*.json") if path.name[0] != "."]
        except OSError:
            return []

    def _look_at(self, path: Path, free: bool) -> Save | None:
        try:
            found = self._read(path, mend=free)
        except Problem as cause:
            raise about_file(path, cause) from None
        if found is None:
            return None
        record, game = found
        if game.finished:  # the game was killed between its last move and the archive
            if free:
                _archive(record, path)
            return None
        return Save(
            path,
            _solo(record),
            datetime.fromtimestamp(path.stat().st_mtime, UTC).astimezone(),
            game.round_number,
            tuple(standing.score for standing in game.standings),
            tuple(standing.letters for standing in game.standings),
            in_use=not free,
        )

    def _read(self, path: Path, mend: bool) -> tuple[Record, Game] | None:
        data = read_limited(path)
        try:
            return parse_game(data)
        except Problem as problem:
            if problem.key == "file-newer" or not mend:
                raise
            cause = problem
        try:
            kept = plain(set_aside(path).name)
        except OSError:
            raise cause from None
        try:
            found = parse_game(read_limited(_spare(path)))
        except Problem:
            self.problems.append(Problem("file-save-damaged", cause=cause, kept=kept))
            return None
        write_atomically(path, encode(found[0]))
        self.problems.append(Problem("file-save-restored", kept=kept))
        return found


class SaveWriter:
    """Saves one game after another. Once it is made, nothing here raises: see `problem`."""

    def __init__(self, folder: Path, save: Save | None) -> None:
        self.problem: Problem | None = None  # why the last call failed, if it did
        self._folder = folder
        self._id: str | None = None
        self._archived: Record | None = None
        self._path: Path | None = None
        self._lock: BaseFileLock | None = None
        self._follower: _Follower | None = None
        if save is not None:
            self._resume(save)

    def store(self, record: Record, finished: bool) -> None:
        """Call it after every move. A record with another id starts another save."""
        if record == self._archived:
            return
        if record.id != self._id:
            self.close()
            self._id = record.id
        try:
            with refusal_as("file-save-unsaved"):
                self._write(record)
            self.problem = None
        except Problem as problem:
            self.problem = problem
        if finished:
            self._stop_following()
            try:
                _archive(record, self._path)
            except Problem as problem:
                self.problem = problem
            else:
                self._archived, self.problem = record, None
                self.close()

    def abandon(self) -> None:
        """Deletes the save."""
        self._stop_following()
        try:
            if self._path is not None:
                _remove(self._path)
        except OSError as error:
            self.problem = Problem("file-save-undeleted", cause=refusal(error))
        self.close()

    def close(self) -> None:
        """Waits until the save is on the disk, and lets go of it."""
        self._stop_following()
        if self._path is not None:
            with suppress(OSError):  # then the spare stays
                with self._path.open("r+b") as file:
                    os.fsync(file.fileno())
                _spare(self._path).unlink(missing_ok=True)
            _unlock(self._lock, self._path)
        self._path = self._lock = None

    def _resume(self, save: Save) -> None:
        try:
            self._lock = _lock(save.path, LOCK_SECONDS)
        except TimeoutError:
            raise Problem("file-save-in-use") from None
        self._path, self._id = save.path, save.record.id
        with suppress(Problem):
            if read_record(save.path).rounds == save.record.rounds:
                return
        _unlock(self._lock, save.path)
        raise Problem("file-save-changed")

    def _write(self, record: Record) -> None:
        if self._path is None:
            self._path, self._lock = _new_path(self._folder, record)
        data = encode(record)
        write_atomically(self._path, data, sync=False)
        if self._follower is None:
            self._follower = _Follower(_spare(self._path), data)
        self._follower.data = data

    def _stop_following(self) -> None:
        if self._follower is not None:
            self._follower.stop()
        self._follower = None


class _Follower:
    """Keeps a copy of `data` that has reached the disk, at most a few seconds old."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.data = data
        self._stopped = Event()
        self._thread = Thread(target=self._follow, args=(path,), name="spare save", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _follow(self, path: Path) -> None:
        written = None
        while True:
            if (data := self.data) is not written:
                with suppress(OSError):  # the save itself meets the same trouble, and tells of it
                    write_atomically(path, data)
                    written = data
            if self._stopped.wait(SPARE_SECONDS):
                return


def _solo(record: Record) -> Record:
    """An imported game may have any number of people in it, and any clock."""
    people = [seat for seat, player in enumerate(record.players) if player.bot is None]
    own = record.local_seat if record.local_seat is not None else min(people, default=0)
    players = tuple(
        replace(player, bot=None if seat == own else player.bot or "normal")
        for seat, player in enumerate(record.players)
    )
    clock = record.turn_seconds and min(max(record.turn_seconds, SHORTEST_TURN), LONGEST_TURN)
    return replace(record, players=players, local_seat=own, turn_seconds=clock)


def _archive(record: Record, save: Path | None) -> None:
    from zhopa.storage.archive import Archive  # late, so that the menu doesn't wait for SQLite

    Archive().add(record)
    if save is not None:
        with refusal_as("file-save-undeleted"):
            _remove(save)


def _spare(path: Path) -> Path:
    return path.with_suffix(".spare")


def _remove(path: Path) -> None:
    _spare(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)


def _new_path(folder: Path, record: Record) -> "tuple[Path, BaseFileLock | None]":
    folder.mkdir(parents=True, exist_ok=True)
    stem = record.id if re.fullmatch(r"[0-9a-f-]{36}", record.id or "") else "game"
    names = numbered(folder / f"{stem}.json")
    while True:
        path = next(names)
        with suppress(TimeoutError):
            lock = _lock(path, 0)
            if not path.exists():
                return path, lock
            _unlock(lock, path)


def _lock(path: Path, seconds: float) -> "BaseFileLock | None":
    """Raises `TimeoutError` if it is taken. None where the disk allows no lock."""
    from filelock import FileLock  # late, because it is slow to import

    lock = FileLock(path.with_suffix(".lock"), timeout=seconds, thread_local=False)
    try:
        lock.acquire()
    except TimeoutError:
        raise
    except (OSError, NotImplementedError):
        return None
    return lock


def _unlock(lock: "BaseFileLock | None", path: Path) -> None:
    if lock is not None:
        with suppress(OSError):
            lock.release()
            if not path.exists():
                os.unlink(lock.lock_file)


@contextmanager
def _borrowed(path: Path) -> Iterator[bool]:
    """Whether the save is free. If so, it is ours meanwhile."""
    lock, free = None, True
    try:
        lock = _lock(path, 0)
    except TimeoutError:
        free = False
    try:
        yield free
    finally:
        _unlock(lock, path)
