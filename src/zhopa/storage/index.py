"""The archive's cache in SQLite: an entry for each file, and the lists and figures made of them.

SQLite doesn't notice a flipped bit, so nothing that it returns is trusted. Each value is sealed
with a checksum that covers its name, and the checksums of all entries must add up to a known sum.
"""

import sqlite3
from collections import Counter, defaultdict
from datetime import datetime
from itertools import product
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct

from zhopa.records.record import Record
from zhopa.rules.game import Game
from zhopa.rules.options import Mode
from zhopa.rules.rules_json import rules_of, write_rules
from zhopa.rules.ruleset import Rules
from zhopa.solo.history.abandoned import Loss
from zhopa.solo.history.rating import START, Step, contest, trail
from zhopa.solo.history.statistics import Statistics, statistics, tally
from zhopa.solo.history.summary import Outcome, Summary, digest, fingerprint, summarise

T = TypeVar("T")
_Game = tuple[Summary, dict[str, int]]  # with its tally
_ANY_RULES = "any"

VERSION = 6
SCHEMA = (
    "CREATE TABLE entries (number INTEGER PRIMARY KEY, play TEXT, sealed BLOB)",
    "CREATE INDEX by_play ON entries (play)",
    "CREATE TABLE facts (name TEXT PRIMARY KEY, sealed BLOB)",
    f"PRAGMA user_version = {VERSION}",
)


class Filters(NamedTuple):
    """None lets all through."""

    mode: Mode | None
    outcome: Outcome | None
    rules: Rules | None


class DamagedIndex(sqlite3.DatabaseError):
    pass


class Entry(Struct, frozen=True, array_like=True):
    key: str  # the file's name
    stamp: str  # its size and time when it was read
    summary: Summary | None = None  # None if it holds no finished game
    play: str = ""
    id: str = ""
    tally: dict[str, int] = {}

    @property
    def is_own(self) -> bool:
        return self.summary is not None and self.summary.local_seat is not None

    def is_game(self, play: str, id: str) -> bool:
        """The same play is the same game, unless two ids say otherwise."""
        return self.play == play and (self.id == id or not self.id or not id)


class _State(Struct):
    folder_stamp: int | None = None  # the folder's time when the index was last in step with it
    checksum: int = 0  # of all the entries
    counted: bool = False  # the lists and the figures are those of the entries
    losses_stamp: str = ""  # of the file of abandoned games, when they were counted
    rated: bool = False  # there is a trail of the rating


class Index:
    """Lives for one transaction, which the caller opens and ends. Raises `DamagedIndex`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version not in (0, VERSION):
            raise DamagedIndex("it is of another version")
        self._is_new = version == 0
        self._state = _State() if self._is_new else self._fact("state", _State)

    def make_tables(self) -> None:
        """Call it first in a transaction that writes."""
        if self._is_new:
            for statement in SCHEMA:
                self._db.execute(statement)
            self._set_fact("state", self._state)

    def is_counted(self, losses_stamp: str) -> bool:
        """Whether `count`, `page`, `statistics` and `unread` can answer. See `recount`."""
        return self._state.counted and self._state.losses_stamp == losses_stamp

    def folder_stamp(self) -> int | None:
        return self._state.folder_stamp

    def set_folder_stamp(self, stamp: int | None) -> None:
        self._state.folder_stamp = stamp
        self._set_fact("state", self._state)

    def entries(self) -> list[Entry]:
        rows = self._db.execute("SELECT number, sealed FROM entries").fetchall()
        entries = [_unseal(number, sealed, Entry) for number, sealed in rows]
        if sum(crc32(sealed[4:]) for _, sealed in rows) != self._state.checksum:
            raise DamagedIndex("an entry is lost")
        if len({entry.key for entry in entries}) != len(entries):
            raise DamagedIndex("an entry is there twice")
        return entries

    def find(self, record: Record) -> str | None:
        """The key of a file that holds this game."""
        play, id = _identity(record)
        rows = self._db.execute("SELECT number, sealed FROM entries WHERE play = ?", (play,))
        entries = (_unseal(number, sealed, Entry) for number, sealed in rows)
        return next((entry.key for entry in entries if entry.is_game(play, id)), None)

    def copies(self, key: str) -> list[str]:
        """The keys of the files that the lists show as this one game."""
        games = ([copy.key for copy in game] for game in _games(self.entries()))
        return next((keys for keys in games if key in keys), [])

    def note(self, key: str, stamp: str, record: Record, game: Game, archived: datetime) -> None:
        summary = summarise(key, record, game, archived)
        self._put(Entry(key, stamp, summary, *_identity(record), dict(tally(record, game))))

    def note_unread(self, key: str, stamp: str) -> None:
        self._put(Entry(key, stamp))

    def forget(self, key: str) -> None:
        """The index must have it."""
        if not self._remove(key):
            raise DamagedIndex("an entry is lost")

    def recount(self, losses_stamp: str, losses: list[Loss]) -> None:
        """Works the lists and the figures out from all the entries, and the abandoned games."""
        entries = self.entries()
        games = [(one.summary, one.tally) for one, *_ in _games(entries) if one.summary]
        finished = {entry.id for entry in entries if entry.is_own}  # from another copy of the save
        games += [(one.game, dict(one.tally)) for one in losses if one.game.key not in finished]
        games.sort(key=lambda game: (game[0].time, game[0].key))
        by_rules: dict[str, list[_Game]] = defaultdict(list)
        for game in games:
            by_rules[_rules_name(game[0].rules)].append(game)
        known = self._fact("trail", list[Step]) if self._state.rated else []
        self._db.execute("DELETE FROM facts")
        self._state.losses_stamp, self._state.rated = losses_stamp, True
        rating = self._rate([game for game in games if game[1]], known)
        self._count_up(_ANY_RULES, games, rating)
        if len(by_rules) > 1:
            for name, chosen in by_rules.items():
                self._count_up(name, chosen, rating)
        self._set_fact("rule sets", {name: len(chosen) for name, chosen in by_rules.items()})
        partly = [_number(summary.key) for summary in _archived(games) if summary.local_part]
        self._set_fact("partly played", partly)
        self._set_fact("unread", sorted(entry.key for entry in entries if not entry.summary))
        self._state.counted = True
        self._set_fact("state", self._state)

    def rule_sets(self) -> dict[Rules, int]:
        """How many games each has, with the abandoned ones, the most played first."""
        counts = Counter(self._fact("rule sets", dict[str, int])).most_common()
        return {rules_of(msgspec.json.decode(name)): count for name, count in counts}

    def count(self, filters: Filters) -> int:
        return len(self._listed(filters))

    def page(self, filters: Filters, skip: int, size: int) -> list[Summary]:
        return self._summaries(self._listed(filters)[skip : skip + size])

    def partly_played(self) -> list[Summary]:
        """Newest first: the games that have a `local_part`."""
        return self._summaries(self._fact("partly played", list[int]))

    def statistics(self, rules: Rules | None) -> Statistics:
        name = self._counted_under(rules)
        return self._fact(f"statistics {name}", Statistics) if name else statistics([], (), START)

    def rating_moved(self, record: Record) -> int | None:
        """By this game. None if it is not among the rated ones."""
        return self._fact("moved", dict[str, int]).get(self.find(record) or "")

    def unread(self) -> list[str]:
        return self._fact("unread", list[str])

    def _rate(self, games: list[_Game], known: list[Step]) -> int:
        """Adds the rating to each game's tally, and returns the last."""
        contests = (
            contest(game, counted.get("start letters", 0), counted.get("head start", 0))
            for game, counted in games
        )
        steps, rating = trail(contests, known), START
        for (_, counted), step in zip(games, steps, strict=True):
            counted["moved"] = round(step.rating) - rating
            counted["rating"] = rating = round(step.rating)
        self._set_fact("trail", steps)
        self._set_fact("moved", {game.key: counted["moved"] for game, counted in games})
        return rating

    def _count_up(self, name: str, games: list[_Game], rating: int) -> None:
        """The lists and the figures of some of the games, which come oldest first."""
        lists: dict[str, list[int]] = defaultdict(list)
        for summary in _archived(games):
            number = _number(summary.key)
            for filters in product((None, summary.mode), (None, summary.outcome)):
                lists[_list_name(name, *filters)].append(number)
        for list_name, numbers in lists.items():
            self._set_fact(list_name, numbers)
        self._set_fact(f"lists {name}", list(lists))
        own = [(summary.time, counted) for summary, counted in games if counted]
        rules = (rules_of(summary.rules) for summary, counted in games if counted)
        self._set_fact(f"statistics {name}", statistics(own, rules, rating))

    def _counted_under(self, rules: Rules | None) -> str | None:
        """None if no game has these rules. The only set of all is not counted a second time."""
        if rules is None:
            return _ANY_RULES
        name, known = _rules_name(write_rules(rules)), self._fact("rule sets", dict[str, int])
        return None if name not in known else name if len(known) > 1 else _ANY_RULES

    def _listed(self, filters: Filters) -> list[int]:
        if name := self._counted_under(filters.rules):
            list_name = _list_name(name, filters.mode, filters.outcome)
            if list_name in self._fact(f"lists {name}", list[str]):
                return self._fact(list_name, list[int])
        return []

    def _summaries(self, numbers: list[int]) -> list[Summary]:
        entries = [_unseal(number, self._sealed_entry(number), Entry) for number in numbers]
        return [entry.summary for entry in entries if entry.summary]

    def _put(self, entry: Entry) -> None:
        self._remove(entry.key)
        number = _number(entry.key)
        sealed = _seal(number, entry)
        self._db.execute("INSERT INTO entries VALUES (?, ?, ?)", (number, entry.play, sealed))
        self._changed(crc32(sealed[4:]))

    def _remove(self, key: str) -> bool:
        number = _number(key)
        if (sealed := self._sealed_entry(number)) is None:
            return False
        _unseal(number, sealed, Entry)
        self._db.execute("DELETE FROM entries WHERE number = ?", (number,))
        self._changed(-crc32(sealed[4:]))
        return True

    def _changed(self, checksum: int) -> None:
        self._state.checksum += checksum
        self._state.counted = False
        self._set_fact("state", self._state)

    def _sealed_entry(self, number: int) -> bytes | None:
        row = self._db.execute("SELECT sealed FROM entries WHERE number = ?", (number,)).fetchone()
        return row[0] if row else None

    def _fact(self, name: str, kind: type[T]) -> T:
        row = self._db.execute("SELECT sealed FROM facts WHERE name = ?", (name,)).fetchone()
        return _unseal(self._dated(name), row and row[0], kind)

    def _set_fact(self, name: str, value: object) -> None:
        sealed = _seal(self._dated(name), value)
        self._db.execute("REPLACE INTO facts VALUES (?, ?)", (name, sealed))

    def _dated(self, name: str) -> str:
        """Damage can make SQLite keep a row that it has replaced, and return that one."""
        if name in ("state", "trail"):  # a trail is checked against the games, step by step
            return name
        return f"{name} {self._state.checksum} {self._state.losses_stamp}"


def _archived(games: list[_Game]) -> list[Summary]:
    """Newest first, and without the abandoned ones."""
    return [summary for summary, counted in reversed(games) if "abandoned" not in counted]


def _games(entries: list[Entry]) -> list[list[Entry]]:
    """The copies of each game. The first stands for all: the player's own, if there is one."""
    games: list[list[Entry]] = []
    by_id: dict[str, dict[str, list[Entry]]] = defaultdict(dict)  # of each play
    for entry in sorted(entries, key=lambda one: (not one.is_own, not one.id, one.key)):
        if entry.summary:
            known = by_id[entry.play]
            ids = (entry.id, "") if entry.id else known
            copies = next((known[id] for id in ids if id in known), None)
            if copies is None:
                copies = known[entry.id] = []
                games.append(copies)
            copies.append(entry)
    return games


def _identity(record: Record) -> tuple[str, str]:
    return fingerprint(record), digest(record.id) if record.id else ""


def _number(key: str) -> int:
    return int(digest(key)[:15], 16)


def _list_name(rules: str, mode: Mode | None, outcome: Outcome | None) -> str:
    return f"list {rules} {mode} {outcome}"


def _rules_name(written: dict[str, Any] | None) -> str:
    return msgspec.json.encode(written or {}).decode()


def _checksum(name: object, data: bytes) -> bytes:
    return crc32(data, crc32(str(name).encode())).to_bytes(4)


def _seal(name: object, value: object) -> bytes:
    data = msgspec.msgpack.encode(value)
    return _checksum(name, data) + data


def _unseal(name: object, sealed: object, kind: type[T]) -> T:
    if not isinstance(sealed, bytes) or sealed[:4] != _checksum(name, sealed[4:]):
        raise DamagedIndex(f"{name} is lost or changed")
    return msgspec.msgpack.decode(sealed[4:], type=kind)
