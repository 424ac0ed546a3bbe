"""What the lists and the figures need of each archived file, so that it is replayed only once.

It is a cache: one that fails its checksum, or is of another version, is rebuilt from the records.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple
from zlib import crc32

import msgspec
from msgspec import Struct

from zhopa.records.record import Record
from zhopa.rules.game import Game
from zhopa.solo.history.abandoned import Loss
from zhopa.solo.history.rating import RatingStep, contest, trail
from zhopa.solo.history.statistics import Counted, Statistics, counts_of, statistics
from zhopa.solo.history.summary import Summary, digest, fingerprint, summarise
from zhopa.solo.store import Status

VERSION = 7


class Identity(NamedTuple):
    play: str
    id: str

    @classmethod
    def of(cls, record: Record) -> "Identity":
        return cls(fingerprint(record), digest(record.id) if record.id else "")

    def matches(self, other: "Identity") -> bool:
        """The same play is the same game, unless two ids say otherwise."""
        return self.play == other.play and (self.id == other.id or not self.id or not other.id)


class Entry(Struct, frozen=True, array_like=True, gc=False):
    status: Status  # of the file, when it was read
    identity: Identity
    game: Summary
    counts: dict[str, int]

    @classmethod
    def of(cls, key: str, status: Status, record: Record, game: Game) -> "Entry":
        summary = summarise(key, record, game, datetime.fromtimestamp(max(status.time, 0), UTC))
        return cls(status, Identity.of(record), summary, dict(counts_of(record, game)))


class Index(Struct, frozen=True):
    """It is replaced and never changed, so threads may share it."""

    entries: dict[str, Entry] = {}  # by the file's name
    # The rest is worked out from the entries, and holds only while the two stamps do.
    folder_stamp: int | None = None
    losses_stamp: int | None = None
    unread: dict[str, bool] = {}  # the other files, and whether each may hold a game after all
    listed: list[str] = []  # one file of each game, newest first
    rules: dict[bytes, int] = {}  # each set as JSON, with its number of games
    trail: list[RatingStep] = []
    statistics: Statistics | None = None

    def pack(self) -> bytes:
        data = msgspec.msgpack.encode(self)
        return _checksum(data) + data

    @classmethod
    def unpack(cls, packed: bytes) -> "Index":
        data = packed[4:]
        return msgspec.msgpack.decode(data, type=cls) if packed[:4] == _checksum(data) else cls()

    def games(self, losses: Iterable[Loss]) -> list[tuple[Summary, dict[str, int]]]:
        """With the abandoned ones, oldest first."""
        entries = [self.entries[key] for key, *_ in copies(self.entries)]
        finished = {one.identity.id for one in entries if one.game.local_seat is not None}
        games = [(one.game, one.counts) for one in entries]
        games += [(one.game, one.counts) for one in losses if one.game.key not in finished]
        return sorted(games, key=lambda one: (one[0].time, one[0].key))

    def rated(self, games: list[tuple[Summary, dict[str, int]]]) -> list[Counted]:
        """Those that count, each with the rating after it."""
        own = [one for one in games if one[1]]
        steps = trail((contest(*one) for one in own), self.trail)
        return [Counted(*one, step) for one, step in zip(own, steps, strict=True)]

    def recounted(self, losses: list[Loss]) -> "Index":
        games = self.games(losses)
        rated, rules = self.rated(games), defaultdict[bytes, int](int)
        for game, _ in games:
            rules[msgspec.json.encode(game.rules)] += 1
        return msgspec.structs.replace(
            self,
            listed=[game.key for game, _ in reversed(games) if game.key in self.entries],
            rules=dict(rules),
            trail=[one.step for one in rated],
            statistics=statistics(rated),
        )


def copies(entries: dict[str, Entry]) -> list[list[str]]:
    """The files of each game. The first stands for all: the player's own, if there is one."""

    def order(key: str) -> tuple[bool, bool, str]:
        return entries[key].game.local_seat is None, not entries[key].identity.id, key

    by_play: dict[str, dict[str, list[str]]] = defaultdict(dict)  # and then by id
    for key in sorted(entries, key=order):
        play, id = entries[key].identity
        known = by_play[play]
        same = next((one for one in ((id, "") if id else known) if one in known), id)
        known.setdefault(same, []).append(key)
    return [keys for known in by_play.values() for keys in known.values()]


def _checksum(data: bytes) -> bytes:
    return crc32(data, VERSION).to_bytes(4)
