"""Finished games. The records in `archive/` are the truth, and the index is a cache of them."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain, count, islice
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from zhopa.records.reading import parse_game
from zhopa.records.record import Record, encode
from zhopa.rules.game import Game
from zhopa.rules.options import Mode
from zhopa.rules.rules_json import rules_of, write_rules
from zhopa.rules.ruleset import Rules
from zhopa.solo.history import accuracy, results
from zhopa.solo.history.index import Entry, Index, copies
from zhopa.solo.history.people import Evening
from zhopa.solo.history.statistics import Statistics, statistics
from zhopa.solo.history.summary import Identities, Identity, Outcome, Summary, fingerprint
from zhopa.solo.slices import Slices, completed
from zhopa.solo.store import Store, refused_as
from zhopa.text.catalogue import Problem
from zhopa.text.numbers import minus, signed
from zhopa.text.phrase import Phrase
from zhopa.text.plain import plain

STEP_SECONDS = 0.01
STEPS_AFTER_A_CHANGE = 100  # a longer rebuild is left to whoever asks next
NO_GAME = ("file-foreign", "file-unfinished", "file-page", "file-folder")


class GameRow(NamedTuple):
    game: Summary
    accuracy: int | None
    in_evening: bool  # under the nearest `Evening` above


class Archive:
    """Cheap to make. The lists and the figures never raise, and `catch_up` first if they must."""

    def __init__(self, store: Store) -> None:
        self._store, self._folder = store, store.archive
        self._added: dict[str, Entry] = {}  # so that `catch_up` need not replay them again

    def catch_up(self) -> Slices[Index]:
        """Brings the index in step with the files, a hundredth of a second at a time.

        Yields how many files are done and how many there are to do; usually it yields nothing.
        It may be dropped at any point: what is done stays done.
        """
        index, results_stamp = self._index(), results.stamp(self._store)
        if (index.folder_stamp, index.results_stamp) == (self._folder.stamp(), results_stamp):
            return index
        stamp, files = self._folder.list()
        known, unread = index.entries | self._added, {}
        entries = {key: one for key, one in known.items() if files.get(key) == one.status}
        new, pause = sorted(files.keys() - entries.keys()), 0.0
        for done, key in enumerate(new):
            if time.monotonic() > pause:
                self._folder.index = Index(dict(entries), trail=index.trail)
                yield done, len(new)
                pause = time.monotonic() + STEP_SECONDS
            try:
                entries[key] = Entry.of(key, files[key], *self._read(key))
            except Problem as cause:
                unread[key] = cause.key not in NO_GAME
        index = Index(entries, stamp, results_stamp, unread=unread, trail=index.trail)
        return self._keep(index.recounted(self._store))

    def count(
        self, mode: Mode | None = None, outcome: Outcome | None = None, rules: Rules | None = None
    ) -> int:
        """How many games pass the filters. None lets all through."""
        if mode or outcome or rules:
            return sum(1 for _ in self._passing(mode, outcome, rules))
        return len(self._in_step().listed)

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
        return list(islice(self._passing(mode, outcome, rules), skip, skip + size))

    def rows(
        self,
        mode: Mode | None = None,
        outcome: Outcome | None = None,
        rules: Rules | None = None,
        *,
        skip: int = 0,
        size: int = 50,
    ) -> tuple[int, list[GameRow | Evening]]:
        """As `page`, with each evening over its games. First comes how many rows there are."""
        index = self._in_step()
        evening_of = {key: one for one in index.evenings.values() for key in one.keys}

        def all_rows() -> Iterator[Summary | Evening]:
            last = None
            for game in self._passing(mode, outcome, rules):
                if (evening := evening_of.get(game.key)) and evening is not last:
                    yield (last := evening)
                yield game

        total = len(index.listed) + len(index.evenings)
        if mode or outcome or rules:
            total = sum(1 for _ in all_rows())
        percents = accuracy.stored(self._store)
        return total, [
            one
            if isinstance(one, Evening)
            else GameRow(one, percents.get(accuracy.key_of(one)), one.key in evening_of)
            for one in islice(all_rows(), skip, skip + size)
        ]

    def statistics(self, rules: Rules | None = None) -> Statistics:
        index, store = self._in_step(), self._store
        figures = index.statistics
        if rules or not figures:
            figures = statistics(index.counted(store, index.games(store)), rules)
        gaps = results.gaps(store, index.results_read)
        if unread := sum(index.unread.values()):
            gaps.append(Phrase("stats-gap-unread", count=unread))
        percents = accuracy.stored(store)
        trend = tuple(replace(one, accuracy=percents.get(one.measure)) for one in figures.trend)
        return replace(figures, trend=trend, gaps=tuple(gaps))

    def rating_moved(self, record: Record) -> int | None:
        """By this game. None if it is not among the rated ones."""
        game = Identities([Identity.of(record)])
        return next(
            (one.moved for one in reversed(self._in_step().trail) if one.game in game), None
        )

    def start_afresh(self) -> None:
        """The games so far stay in the list, and count no more. Raises a `Problem`."""
        store = self._store
        store.load(results.ABANDONED)  # a damaged one goes aside, to be excused
        games = [one.game.identity for one in self._in_step().games(store) if one.counts]
        with store.changing(results.REMOVED) as removed:
            removed.take_in([], games)
            removed.excused = list(results.set_aside(store))
        self._recount()

    def rule_sets(self) -> dict[Rules, int]:
        """Those that occur, with their numbers of games, the most played first."""
        played = Counter(self._in_step().rules).most_common()
        return {rules_of(msgspec.json.decode(rules)): games for rules, games in played}

    def unread(self) -> list[str]:
        """Files in the folder that hold no finished game. They are left alone, and not listed."""
        return list(self._in_step().unread)

    def load(self, key: str) -> Record:
        """Raises a `Problem` that names the file and the cause."""
        try:
            return self._read(key)[0]
        except Problem as cause:
            # A file that was spoilt in place has not changed the folder's stamp.
            self._keep(replace(self._index(), folder_stamp=None))
            raise Problem("file-about", file=plain(key), cause=cause) from None

    def add(self, record: Record, *, recount: bool = True) -> bool:
        """Stores a finished game, unless it is here already. Returns whether anything changed.

        The player's own copy of a game takes the place of someone else's. Raises a `Problem` if
        the game is unfinished or the disk refuses.

        Recounting goes through all the games, so whoever adds many leaves it until the end.
        """
        record, game = _finished(encode(record))
        identity = Identity.of(record)
        key, stored = self._place(identity)
        if stored and (stored.local_seat is not None or record.local_seat is None):
            return False
        with refused_as("file-archive-unsaved"):
            self._store.files.write(f"archive/{key}", encode(record))
        self._by_play[identity.play][identity.id] = key
        if status := self._store.files.status(f"archive/{key}"):
            self._added[key] = Entry.of(key, status, record, game)
        self._folder.index = replace(self._index(), folder_stamp=None)
        if recount:
            self._recount()
        return True

    def add_later(self, record: Record) -> None:
        key = msgspec.json.encode(record)  # house rules make a record unhashable
        self._store.writer.add(key, partial(self.add, record), record)

    def delete(self, key: str) -> None:
        """Takes it off the list, and leaves its result. Raises a `Problem` if the disk refuses."""
        entries = self._in_step().entries
        files = next((keys for keys in copies(entries) if key in keys), [key])
        if (entry := entries.get(files[0])) and entry.counts:
            with self._store.changing(results.REMOVED) as removed:
                removed.take_in([results.GameResult(entry.game, entry.counts)])
        with refused_as("file-archive-undeleted"):
            for name in files:
                self._store.files.delete(f"archive/{name}")
        self._recount()

    def _index(self) -> Index:
        index = self._folder.index
        if not isinstance(index, Index):
            index = self._folder.index = Index.unpack(self._folder.read_index())
        return index

    def _keep(self, index: Index) -> Index:
        self._folder.index = index
        self._folder.write_index(index.pack())
        return index

    def _in_step(self) -> Index:
        return completed(self.catch_up())

    def _recount(self) -> None:
        for _ in islice(self.catch_up(), STEPS_AFTER_A_CHANGE):
            pass

    def _passing(
        self, mode: Mode | None, outcome: Outcome | None, rules: Rules | None
    ) -> Iterator[Summary]:
        index, written = self._in_step(), rules and write_rules(rules)
        for key in index.listed:
            game = index.entries[key].game
            has_rules = rules is None or written == (game.rules or {})
            if has_rules and mode in (None, game.mode) and outcome in (None, game.outcome):
                yield game

    @cached_property
    def _by_play(self) -> dict[str, dict[str, str]]:
        """The files, by play and then by id. It may be out of date."""
        files: dict[str, dict[str, str]] = defaultdict(dict)
        for key, entry in self._index().entries.items():
            files[entry.game.play][entry.game.id] = key
        return files

    def _place(self, game: Identity) -> tuple[str, Record | None]:
        """The file that holds the game, or else a free name.

        The name follows from the game, so that it is stored once even without an index.
        """
        twins, stem = self._by_play[game.play], game.play + (f"-{game.id[:12]}" * bool(game.id))
        known = [twins[id] for id in ((game.id, "") if game.id else twins) if id in twins]
        for key in chain(known, [f"{stem}.json"], (f"{stem}-{n}.json" for n in count(2))):
            if key not in known and not self._store.files.status(f"archive/{key}"):
                break
            with suppress(Problem):
                if fingerprint(stored := self._read(key)[0]) == game.play:
                    return key, stored
        return key, None

    def _read(self, key: str) -> tuple[Record, Game]:
        if (data := self._store.files.read(f"archive/{key}")) is None:
            raise Problem("file-missing")
        return _finished(data)


class GameNews:
    """How a game that has just ended moved the rating, and how accurate the player was."""

    def __init__(self, store: Store, record: Record) -> None:
        self.rating: Phrase | None = None
        self.accuracy: Phrase | None = None
        self.done = False
        self._steps = self._find_out(store, record)

    def poll(self) -> None:
        """Works for a few milliseconds. The rating waits until the game is in the archive."""
        self.done = next(self._steps, True) is True

    def _find_out(self, store: Store, record: Record) -> Iterator[object]:
        self.accuracy = accuracy.accuracy_text((yield from accuracy.accuracy_of(store, record)))
        while any(write.game for write in store.writer.unwritten()):
            yield None
        archive = Archive(store)
        yield from archive.catch_up()
        if (moved := archive.rating_moved(record)) is not None:
            figures = archive.statistics()
            text = Phrase("results-rating", rating=minus(figures.rating), moved=signed(moved))
            self.rating = figures.qualified(text)
        elif record.hinted:
            self.rating = Phrase("stats-hinted")


def _finished(data: bytes) -> tuple[Record, Game]:
    record, game = parse_game(data)
    if not game.finished:
        raise Problem("file-unfinished")
    return record, game
