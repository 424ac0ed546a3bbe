"""What the lists and the figures need of each archived file, so that it is replayed only once.

It is a cache: one that fails its checksum, or is of another version, is rebuilt from the records.
"""

from collections import Counter, defaultdict
from datetime import UTC, datetime
from typing import NamedTuple
from zlib import crc32

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from zhopa.records.record import Record
from zhopa.rules.game import Game
from zhopa.solo.history import results
from zhopa.solo.history.people import Evening, evenings
from zhopa.solo.history.rating import RatingStep, contest, trail
from zhopa.solo.history.statistics import Counted, Statistics, counts_of, highest_rung, statistics
from zhopa.solo.history.summary import Identities, Summary, summarise
from zhopa.solo.store import Status, Store

VERSION = 8


class GameCounts(NamedTuple):
    game: Summary
    counts: dict[str, int]  # empty for a game that doesn't count


class Entry(Struct, frozen=True, array_like=True, gc=False):
    status: Status  # of the file, when it was read
    game: Summary
    counts: dict[str, int]

    @classmethod
    def of(cls, key: str, status: Status, record: Record, game: Game) -> "Entry":
        summary = summarise(key, record, game, datetime.fromtimestamp(max(status.time, 0), UTC))
        return cls(status, summary, dict(counts_of(record, game)))


class Index(Struct, frozen=True):
    """It is replaced and never changed, so threads may share it."""

    entries: dict[str, Entry] = {}  # by the file's name
    # The rest is worked out from the entries, and holds only while the two stamps do.
    folder_stamp: int | None = None
    results_stamp: int | None = None
    results_read: bool = False  # their files are sound
    unread: dict[str, bool] = {}  # the other files, and whether each may hold a game after all
    listed: list[str] = []  # one file of each game: newest first, but an evening's together
    evenings: dict[str, Evening] = {}  # by the key of its last game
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

    def games(self, store: Store) -> list[GameCounts]:
        """With the deleted and the abandoned ones, oldest first."""
        entries = [self.entries[key] for key, *_ in copies(self.entries)]
        games = [GameCounts(one.game, one.counts) for one in entries]
        own = Identities(one.game.identity for one in games if one.counts)
        for result in store.peek(results.REMOVED).deleted:
            if result.game.identity not in own:
                games.append(GameCounts(replace(result.game, key=""), result.counts))
        finished = {one.game.id for one in games if one.game.local_seat is not None}
        for loss in store.peek(results.ABANDONED).games:
            if loss.game.key not in finished:  # from another copy of the save
                games.append(GameCounts(loss.game, loss.counts))
        return sorted(games, key=lambda one: (one.game.time, one.game.identity))

    def counted(self, store: Store, games: list[GameCounts]) -> list[Counted]:
        """Those that count, each with the rating after it."""
        retired = Identities(store.peek(results.REMOVED).retired)
        own = [one for one in games if one.counts and one.game.identity not in retired]
        steps = trail((contest(*one) for one in own), self.trail)
        return [Counted(*one, step) for one, step in zip(own, steps, strict=True)]

    def recounted(self, store: Store) -> "Index":
        games = self.games(store)
        counted = self.counted(store, games)
        listed = [game for game, _ in games if game.key in self.entries]
        together = evenings(listed)
        place = {game.key: index for index, game in enumerate(listed)}
        with_last = {key: place[one.keys[-1]] for one in together for key in one.keys}
        shown = listed + [one.game for one in counted if one.game.key not in self.entries]
        return replace(
            self,
            results_read=not results.unread(store),
            listed=sorted(place, key=lambda key: (-with_last.get(key, place[key]), -place[key])),
            evenings={one.keys[-1]: one for one in together},
            rules=Counter(msgspec.json.encode(game.rules) for game in shown),
            trail=[one.step for one in counted],
            statistics=replace(
                statistics(counted), highest_rung=highest_rung(one.counts for one in games)
            ),
        )


def copies(entries: dict[str, Entry]) -> list[list[str]]:
    """The files of each game. The first stands for all: the player's own, if there is one."""

    def order(key: str) -> tuple[bool, bool, str]:
        return entries[key].game.local_seat is None, not entries[key].game.id, key

    by_play: dict[str, dict[str, list[str]]] = defaultdict(dict)  # and then by id
    for key in sorted(entries, key=order):
        play, id = entries[key].game.identity
        known = by_play[play]
        same = next((one for one in ((id, "") if id else known) if one in known), id)
        known.setdefault(same, []).append(key)
    return [keys for known in by_play.values() for keys in known.values()]


def _checksum(data: bytes) -> bytes:
    return crc32(data, VERSION).to_bytes(4)
