"""Keeps the rooms in an SQLite file, and replaces a file that is damaged."""

import logging
import shutil
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec

from zhopa.host.snapshot import RoomChange, RoomSnapshot
from zhopa.records.record import RoundRecord
from zhopa.system.files import HELD_SECONDS, Lock, set_aside, sync_folder, when_free
from zhopa.text.catalogue import Problem

VERSION = 2  # version 1 has the same tables, and no room with house rules
PAGE = 1024  # bytes; a move rewrites a page
_SCHEMA = f"""
PRAGMA fullfsync = ON;  -- on macOS, a plain sync leaves the data in the drive's cache
PRAGMA page_size = {PAGE};
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA user_version = {VERSION};
PRAGMA cache_size = -256;  -- kB; the system has the pages too, and nothing is read back
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, room BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS rounds (
    code TEXT, place INTEGER, round BLOB NOT NULL, PRIMARY KEY (code, place)
);
"""
_WRITE_ROUND = """
INSERT INTO rounds VALUES (?, ?, ?) ON CONFLICT (code, place) DO UPDATE SET round = excluded.round
"""
_PAGE_COUNT = slice(28, 32)  # in the header; 0 means that the file's size is believed
_WRITE_FORMAT = slice(18, 19)
_BELIEVABLE_VERSIONS = range(100)
_NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
FAULTS = (sqlite3.Error, UnicodeDecodeError)  # the second if SQLite's message quotes the damage
FILE = "rooms.sqlite3"
DRAFT = f"{FILE}.new"
LOCK = "server.lock"
LOCK_WAIT = 3  # seconds, for a server that is just ending
_DISK_FAULTS = (*FAULTS, OSError)

log = logging.getLogger(__name__)


class NewerVersion(Exception):
    pass


class RoomRows(NamedTuple):
    room: bytes  # in a change, empty if it is as it was
    rounds: dict[int, bytes]  # by their place in the record


Contents = dict[str, RoomRows]  # by code, in the order in which the rooms were last stored


def is_damage(fault: Exception) -> bool:
    """As against a disk that is full, locked or failing, where a new file would not help."""
    return (getattr(fault, "sqlite_errorcode", 0) & 0xFF) not in _NOT_THE_FILES_FAULT


def companions(path: Path) -> list[Path]:
    return [Path(f"{path}-{ending}") for ending in ("wal", "shm", "journal")]


def connect(path: Path) -> sqlite3.Connection:
    """Makes the file if there is none."""
    path.touch(0o600)  # it holds the decks
    with path.open("rb") as file:
        if file.read(PAGE)[_WRITE_FORMAT] > b"\2":  # SQLite would only say "read-only"
            raise sqlite3.DatabaseError("the header is damaged")
    db = sqlite3.connect(path, timeout=0.1, isolation_level=None)
    try:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version not in _BELIEVABLE_VERSIONS:
            raise sqlite3.DatabaseError("the version is damaged")
        if version > VERSION:
            raise NewerVersion
        db.executescript(_SCHEMA)
    except BaseException:
        db.close()
        raise
    return db


def read_rows(db: sqlite3.Connection) -> Contents:
    """Raises one of `FAULTS` unless the whole file is sound."""
    if (verdict := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict)
    rooms = db.execute("SELECT code, room FROM rooms ORDER BY rowid")
    contents = {code: RoomRows(room, {}) for code, room in rooms}
    for code, place, one in db.execute("SELECT code, place, round FROM rounds"):
        if code in contents:
            contents[code].rounds[place] = one
    return contents


def write_rows(
    db: sqlite3.Connection, changed: Contents, closed: Collection[str] = (), new: Iterable[str] = ()
) -> None:
    """All or nothing. The rounds of the rooms with a `new` game are deleted first."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for code in closed:
            db.execute("DELETE FROM rooms WHERE code = ?", (code,))
        for code in (*closed, *new):
            db.execute("DELETE FROM rounds WHERE code = ?", (code,))
        for code, (room, rounds) in changed.items():
            if room:
                db.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?)", (code, room))
            for place, one in rounds.items():
                db.execute(_WRITE_ROUND, (code, place, one))


def create_file(path: Path, contents: Contents) -> None:
    for old in (path, *companions(path)):
        old.unlink(missing_ok=True)
    with closing(connect(path)) as db:
        write_rows(db, contents)
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # closing would hide a failure of this


def salvage(path: Path) -> Contents:
    """The rooms of a damaged file that no row is known to be missing from. It reads a copy."""
    with TemporaryDirectory(dir=path.parent) as folder:
        copy = Path(folder) / path.name
        create_file(copy, {})
        # The first page holds only the schema, which is the same in every file.
        first_page = bytearray(copy.read_bytes()[:PAGE])
        first_page[_PAGE_COUNT] = bytes(4)
        copy.write_bytes(first_page + path.read_bytes()[PAGE:].ljust(4 * PAGE, b"\0"))
        with suppress(FileNotFoundError):
            shutil.copyfile(companions(path)[0], companions(copy)[0])
        with closing(sqlite3.connect(copy)) as db:
            rooms = _reachable(db, "rooms", "code", "room")
            contents = {code: RoomRows(room, {}) for code, room in rooms if room}
            for code, place, one in _reachable(db, "rounds", "code, place", "round"):
                if not one:  # a game without its last round would go back in time
                    contents.pop(code, None)
                elif code in contents:
                    contents[code].rounds[place] = one
    return contents


def _reachable(db: sqlite3.Connection, table: str, key: str, value: str) -> Iterator[Any]:
    """Each row that the table or its index leads to, from either end. A lost value is None."""
    keys = {}
    for source in ("NOT INDEXED ORDER BY rowid", "ORDER BY code"):
        for direction in ("ASC", "DESC"):
            with suppress(*FAULTS):
                for rowid, *one in db.execute(
                    f"SELECT rowid, {key} FROM {table} {source} {direction}"
                ):
                    keys[rowid] = one
    for rowid in sorted(one for one in keys if isinstance(one, int)):
        row = None
        with suppress(*FAULTS):
            query = f"SELECT {key}, {value} FROM {table} WHERE rowid = ?"
            row = db.execute(query, (rowid,)).fetchone()
        yield row or (*keys[rowid], None)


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
            except NewerVersion:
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
                write_rows(db, changed, closed, new)
            except FAULTS as fault:
                if not is_damage(fault):
                    raise
                log.error("%s is damaged: %s", FILE, fault)
                write_rows(self._replace(), changed, closed, new)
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
        with suppress(*_DISK_FAULTS, NewerVersion):
            try:
                with closing(connect(self._path)) as db:
                    sound = read_rows(db) == self._contents
            except FAULTS as fault:
                sound = not is_damage(fault)
            if not sound:
                self._replace()

    def _open(self) -> None:
        if self._draft.exists() and not self._path.exists():  # a repair was cut short
            self._adopt_draft()
        try:
            self._db = connect(self._path)
            found = read_rows(self._db)
        except FAULTS as fault:
            if not is_damage(fault):
                raise
            log.error("%s is damaged: %s", FILE, fault)
            self._disconnect()
            found = salvage(self._path)
        self._contents = _readable(found)
        if self._db is None or len(self._contents) < len(found):
            self._replace()

    def _replace(self) -> sqlite3.Connection:
        """The old file is moved only once the new one is whole."""
        self._disconnect()
        create_file(self._draft, self._contents)
        self._path.touch(0o600)  # the damage may be that it is gone
        damaged = set_aside(self._path, HELD_SECONDS)
        with suppress(FileNotFoundError):
            when_free(partial(companions(self._path)[0].replace, companions(damaged)[0]))
        self._adopt_draft()
        self.repairs += 1
        self._repaired(Repair(damaged, len(self._contents)))
        self._db = connect(self._path)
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
