"""Keeps the rooms on the disk, and replaces a file that is damaged."""

import logging
import sqlite3
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from zhopa.host.snapshot import RoomChange, RoomSnapshot
from zhopa.records.record import RoundRecord
from zhopa.server import database
from zhopa.server.database import FAULTS, Contents, RoomRows, companions, is_damage
from zhopa.system.files import HELD_SECONDS, set_aside, sync_folder, when_free
from zhopa.system.locks import Lock
from zhopa.text.catalogue import Problem

FILE = "rooms.sqlite3"
DRAFT = f"{FILE}.new"
LOCK = "server.lock"
LOCK_WAIT = 3  # seconds, for a server that is just ending
_DISK_FAULTS = (*FAULTS, OSError)

log = logging.getLogger(__name__)


class Repair(NamedTuple):
    damaged: Path  # where the old file is now
    rooms: int  # in the new one


def erase(folder: Path) -> None:
    """The rooms of a folder that no server uses. A file that was set aside stays."""
    for path in (folder / DRAFT, folder / FILE):
        for one in (*companions(path), path):
            when_free(partial(one.unlink, missing_ok=True))


def _decode(code: str, rows: RoomRows) -> tuple[RoomSnapshot, list[RoundRecord]]:
    snapshot = msgspec.json.decode(rows.room, type=RoomSnapshot)
    if snapshot.options.code != code or bool(snapshot.heading) != bool(rows.rounds):
        raise ValueError("its rows do not belong together")
    places = range(len(rows.rounds))
    return snapshot, [msgspec.json.decode(rows.rounds[i], type=RoundRecord) for i in places]


def _readable(contents: Contents) -> Contents:
    readable = {}
    for code, rows in contents.items():
        try:
            _decode(code, rows)
        except (ValueError, TypeError, KeyError, msgspec.MsgspecError) as error:
            log.error("room %r cannot be read: %s", code, error)
        else:
            readable[code] = rows
    return readable


class SqliteStore:
    """The server's `RoomStore`. Raises a `Problem` if the folder cannot be used.

    It holds a copy of every row, so damage that comes while it is open loses nothing.
    """

    def __init__(self, folder: Path, repaired: Callable[[Repair], object] = lambda _: None) -> None:
        self._path, self._draft = folder / FILE, folder / DRAFT
        self._repaired = repaired
        self.repairs = 0
        self._contents: Contents = {}
        self._db: sqlite3.Connection | None = None  # None while the file is known to be damaged
        with ExitStack() as opened:
            try:
                opened.enter_context(Lock(folder / LOCK, LOCK_WAIT))
                opened.callback(self._disconnect)
                self._open()
            except TimeoutError:
                raise Problem("server-data-in-use", folder=str(folder)) from None
            except database.NewerVersion:
                raise Problem("server-data-newer", folder=str(folder)) from None
            except _DISK_FAULTS as error:
                raise Problem("server-data-bad", folder=str(folder), cause=str(error)) from None
            self.close = opened.pop_all().close

    def load(self) -> Iterator[tuple[RoomSnapshot, list[RoundRecord]]]:
        return (_decode(code, rows) for code, rows in self._contents.items())

    def discard(self, codes: Collection[str]) -> None:
        """Leaves rooms that make no sense behind, in a file that is set aside."""
        self._contents = {code: rows for code, rows in self._contents.items() if code not in codes}
        with suppress(*_DISK_FAULTS):  # the next write tries again
            self._replace()

    def write(self, changes: list[RoomChange], closed: Collection[str]) -> None:
        encode = msgspec.json.encode
        changed = {
            code: RoomRows(encode(room) if room else b"", {i: encode(one) for i, one in rounds})
            for code, room, rounds, _ in changes
        }
        new = {change.code for change in changes if change.afresh}
        try:
            db = self._db or self._replace()
            try:
                database.write(db, changed, closed, new)
            except FAULTS as fault:
                if not is_damage(fault):
                    raise
                log.error("%s is damaged: %s", FILE, fault)
                database.write(self._replace(), changed, closed, new)
        except FAULTS as fault:
            raise OSError(str(fault)) from fault
        for code in closed:
            self._contents.pop(code, None)
        for code, (room, rounds) in changed.items():
            # A room that is written goes to the end, as its row does.
            old = self._contents.pop(code, RoomRows(room, {})) if room else self._contents[code]
            rounds = rounds if code in new else old.rounds | rounds
            self._contents[code] = RoomRows(room or old.room, rounds)

    def verify(self) -> None:
        """Before closing: SQLite's cache hides damage, which the next start could not undo."""
        self._disconnect()
        with suppress(*_DISK_FAULTS, database.NewerVersion):
            try:
                with closing(database.connect(self._path)) as db:
                    sound = database.read(db) == self._contents
            except FAULTS as fault:
                sound = not is_damage(fault)
            if not sound:
                self._replace()

    def _open(self) -> None:
        if self._draft.exists() and not self._path.exists():  # a repair was cut short
            self._adopt_draft()
        try:
            self._db = database.connect(self._path)
            found = database.read(self._db)
        except FAULTS as fault:
            if not is_damage(fault):
                raise
            log.error("%s is damaged: %s", FILE, fault)
            self._disconnect()
            found = database.salvage(self._path)
        self._contents = _readable(found)
        if self._db is None or len(self._contents) < len(found):
            self._replace()

    def _replace(self) -> sqlite3.Connection:
        """The old file is moved only once the new one is whole."""
        self._disconnect()
        database.create(self._draft, self._contents)
        self._path.touch(0o600)  # the damage may be that it is gone
        damaged = set_aside(self._path, HELD_SECONDS)
        with suppress(FileNotFoundError):
            when_free(partial(companions(self._path)[0].replace, companions(damaged)[0]))
        self._adopt_draft()
        self.repairs += 1
        self._repaired(Repair(damaged, len(self._contents)))
        self._db = database.connect(self._path)
        return self._db

    def _adopt_draft(self) -> None:
        for stale in companions(self._path):
            when_free(partial(stale.unlink, missing_ok=True))
        when_free(partial(self._draft.rename, self._path))
        sync_folder(self._path.parent)

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = None
