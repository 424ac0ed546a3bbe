"""The archive's cache in SQLite: a row for each file, and running totals."""

import sqlite3
from datetime import UTC, datetime

import msgspec

from zhopa.records.record import Record
from zhopa.rules.game import Game
from zhopa.rules.options import MODES, Mode
from zhopa.storage.statistics import (
    TREND_GAMES,
    TREND_WINDOW,
    Statistics,
    Tally,
    statistics,
    streaks,
    tally,
)
from zhopa.storage.summary import OUTCOMES, Outcome, Summary, digest, fingerprint, summarise

VERSION = 1
SCHEMA = f"""
BEGIN IMMEDIATE;
-- A file with no row in `games` is a second copy of its `twin`, or else no finished game.
CREATE TABLE IF NOT EXISTS files (key TEXT PRIMARY KEY, stamp TEXT, twin TEXT);
CREATE TABLE IF NOT EXISTS games (
    key TEXT PRIMARY KEY, play TEXT, id TEXT, time REAL, mode TEXT, outcome TEXT,
    summary BLOB, tally BLOB
);
CREATE TABLE IF NOT EXISTS totals (name TEXT PRIMARY KEY, value INTEGER);
CREATE INDEX IF NOT EXISTS twins ON files (twin);
CREATE INDEX IF NOT EXISTS by_play ON games (play, id);
CREATE INDEX IF NOT EXISTS by_time ON games (time, key);
CREATE INDEX IF NOT EXISTS by_mode ON games (mode, time, key);
CREATE INDEX IF NOT EXISTS by_outcome ON games (outcome, time, key);
CREATE INDEX IF NOT EXISTS by_both ON games (mode, outcome, time, key);
CREATE INDEX IF NOT EXISTS own ON games (time, key, outcome) WHERE outcome != 'watched';
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Index:
    """The caller opens and ends transactions. A game's key is its file's name."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version == 0:
            db.executescript(SCHEMA)
        elif version != VERSION:
            raise sqlite3.DatabaseError("the index is of another version")

    def folder_stamp(self) -> int | None:
        """The folder's time when the index was last in step with it."""
        row = self._db.execute("SELECT value FROM totals WHERE name = 'folder'").fetchone()
        return row[0] if row else None

    def set_folder_stamp(self, stamp: int | None) -> None:
        self._db.execute("REPLACE INTO totals VALUES ('folder', ?)", (stamp,))

    def file_stamps(self) -> dict[str, str]:
        return dict(self._db.execute("SELECT key, stamp FROM files"))

    def unread(self) -> list[str]:
        query = "SELECT key FROM files WHERE twin = '' ORDER BY key"
        return [key for (key,) in self._db.execute(query)]

    def twins(self, key: str) -> list[str]:
        return [twin for (twin,) in self._db.execute("SELECT key FROM files WHERE twin=?", (key,))]

    def find(self, record: Record) -> Summary | None:
        """The same play is the same game, unless two ids say otherwise."""
        query, values = "SELECT summary FROM games WHERE play = ?", [fingerprint(record)]
        if record.id:
            query += " AND id IN ('', ?)"
            values.append(digest(record.id))
        row = self._db.execute(query, values).fetchone()
        return msgspec.json.decode(row[0], type=Summary) if row else None

    def note_unread(self, key: str, stamp: str) -> None:
        self.forget(key)
        self._db.execute("INSERT INTO files VALUES (?, ?, '')", (key, stamp))

    def note(self, key: str, stamp: str, record: Record, game: Game, archived: datetime) -> None:
        self.forget(key)
        twin = self.find(record)
        self._db.execute("INSERT INTO files VALUES (?, ?, ?)", (key, stamp, twin and twin.key))
        if twin:
            return
        summary = summarise(key, record, game, archived)
        counted = tally(record, game)
        counted[f"listed {summary.mode} {summary.outcome}"] = 1
        row = (
            key,
            fingerprint(record),
            digest(record.id) if record.id else "",
            summary.time.timestamp(),
            summary.mode,
            summary.outcome,
            msgspec.json.encode(summary),
            msgspec.json.encode(dict(counted)),
        )
        self._db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
        self._add_to_totals(counted, 1)

    def forget(self, key: str) -> None:
        """Its twins are forgotten too, so that one of them can take its place."""
        self._db.execute("DELETE FROM files WHERE key = :key OR twin = :key", {"key": key})
        if row := self._db.execute("SELECT tally FROM games WHERE key = ?", (key,)).fetchone():
            self._db.execute("DELETE FROM games WHERE key = ?", (key,))
            self._add_to_totals(_tally(row[0]), -1)

    def recount_streaks(self) -> None:
        """They depend on the order of the games, so they cannot be kept as sums."""
        (form,) = self._db.execute(
            "SELECT group_concat(substr(outcome, 1, 1), '') FROM"
            " (SELECT outcome FROM games WHERE outcome != 'watched' ORDER BY time, key)"
        ).fetchone()
        self._db.executemany("REPLACE INTO totals VALUES (?, ?)", streaks(form or "").items())

    def count(self, mode: Mode | None, outcome: Outcome | None) -> int:
        totals = self._totals()
        return sum(
            totals[f"listed {one} {other}"]
            for one in ([mode] if mode else MODES)
            for other in ([outcome] if outcome else OUTCOMES)
        )

    def page(
        self, mode: Mode | None, outcome: Outcome | None, skip: int, size: int
    ) -> list[Summary]:
        wanted = {name: value for name, value in (("mode", mode), ("outcome", outcome)) if value}
        where = " AND ".join(f"{name} = ?" for name in wanted) or "1"
        rows = self._db.execute(
            f"SELECT summary FROM games WHERE {where} ORDER BY time DESC, key DESC LIMIT ?, ?",
            (*wanted.values(), skip, size),
        )
        return [msgspec.json.decode(summary, type=Summary) for (summary,) in rows]

    def statistics(self) -> Statistics:
        rows = self._db.execute(
            "SELECT time, tally FROM games WHERE outcome != 'watched'"
            " ORDER BY time DESC, key DESC LIMIT ?",
            (TREND_GAMES + TREND_WINDOW - 1,),
        )
        latest = [(datetime.fromtimestamp(time, UTC), _tally(counted)) for time, counted in rows]
        return statistics(self._totals(), latest[::-1])

    def _totals(self) -> Tally:
        return Tally(dict(self._db.execute("SELECT name, value FROM totals")))

    def _add_to_totals(self, counted: Tally, sign: int) -> None:
        self._db.executemany(
            "INSERT INTO totals VALUES (?, ?)"
            " ON CONFLICT (name) DO UPDATE SET value = value + excluded.value",
            [(name, sign * value) for name, value in counted.items()],
        )


def _tally(stored: bytes) -> Tally:
    return Tally(msgspec.json.decode(stored, type=dict[str, int]))
