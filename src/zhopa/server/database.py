"""The rooms' SQLite file as rows of bytes: its schema, and reading it whole or damaged."""

import shutil
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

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


def read(db: sqlite3.Connection) -> Contents:
    """Raises one of `FAULTS` unless the whole file is sound."""
    if (verdict := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict)
    rooms = db.execute("SELECT code, room FROM rooms ORDER BY rowid")
    contents = {code: RoomRows(room, {}) for code, room in rooms}
    for code, place, one in db.execute("SELECT code, place, round FROM rounds"):
        if code in contents:
            contents[code].rounds[place] = one
    return contents


def write(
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


def create(path: Path, contents: Contents) -> None:
    for old in (path, *companions(path)):
        old.unlink(missing_ok=True)
    with closing(connect(path)) as db:
        write(db, contents)
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # closing would hide a failure of this


def salvage(path: Path) -> Contents:
    """The rooms of a damaged file that no row is known to be missing from. It reads a copy."""
    with TemporaryDirectory(dir=path.parent) as folder:
        copy = Path(folder) / path.name
        create(copy, {})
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
