"""Keeps the rooms in SQLite."""

import logging
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from zhopa.host.snapshot import RoomChange, RoomSnapshot
from zhopa.records.record import RoundRecord
from zhopa.text.catalogue import Problem

FILE = "rooms.sqlite3"
LOCK = "server.lock"
VERSION = 1
LOCK_WAIT = 3  # seconds, for a server that is just ending
_SCHEMA = f"""
PRAGMA page_size = 1024;  -- a move rewrites a page
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, room BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS rounds (
    code TEXT, place INTEGER, round BLOB NOT NULL, PRIMARY KEY (code, place)
);
PRAGMA user_version = {VERSION};
"""
_KEEP_ROUND = """
INSERT INTO rounds VALUES (?, ?, ?) ON CONFLICT (code, place) DO UPDATE SET round = excluded.round
"""

log = logging.getLogger(__name__)


class Store:
    """Raises a `Problem` if the folder cannot be used."""

    def __init__(self, folder: Path) -> None:
        with ExitStack() as opened:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                opened.enter_context(FileLock(folder / LOCK, timeout=LOCK_WAIT))
                (folder / FILE).touch(0o600)  # it holds the decks
                self._db = sqlite3.connect(folder / FILE, timeout=0.1, isolation_level=None)
                opened.callback(self._db.close)
                if self._db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                    raise Problem("server-data-newer", folder=str(folder))
                self._db.executescript(_SCHEMA)
                self._rooms = self._db.execute("SELECT * FROM rooms ORDER BY rowid").fetchall()
            except Timeout:
                raise Problem("server-data-in-use", folder=str(folder)) from None
            except (OSError, sqlite3.Error) as error:
                raise Problem("server-data-bad", folder=str(folder), cause=str(error)) from None
            self.close = opened.pop_all().close

    def load(self) -> Iterator[tuple[RoomSnapshot, list[RoundRecord]]]:
        """Once, at the start. A damaged room is passed over and stays in the file."""
        rooms, self._rooms = self._rooms, []
        for code, room in rooms:
            try:
                query = "SELECT round FROM rounds WHERE code = ? ORDER BY place"
                rows = self._db.execute(query, (code,))
                rounds = [msgspec.json.decode(one, type=RoundRecord) for (one,) in rows]
                yield msgspec.json.decode(room, type=RoomSnapshot), rounds
            except (ValueError, TypeError, msgspec.MsgspecError, sqlite3.Error) as error:
                log.error("room %s cannot be read: %s", code, error)

    def write(self, changes: list[RoomChange], closed: Iterable[str]) -> None:
        """All of it is on the disk afterwards, or none, with a `sqlite3.Error`."""
        db, encode = self._db, msgspec.json.encode
        try:
            db.execute("BEGIN IMMEDIATE")
            for code in closed:
                db.execute("DELETE FROM rooms WHERE code = ?", (code,))
                db.execute("DELETE FROM rounds WHERE code = ?", (code,))
            for code, room, rounds, afresh in changes:
                if room:
                    db.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?)", (code, encode(room)))
                if afresh:
                    db.execute("DELETE FROM rounds WHERE code = ?", (code,))
                for place, one in rounds:
                    db.execute(_KEEP_ROUND, (code, place, encode(one)))
            db.execute("COMMIT")
        except sqlite3.Error:
            db.rollback()
            raise
