"""Moving one's games: a file with all that a player has, for another device to merge.

It is a ZIP archive of the store's own files, with `zhopa.json` to say what it is and whose.
"""

import json
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import chain, count
from typing import Any, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from msgspec.structs import replace

from zhopa.records.house_rules import parse_rules
from zhopa.records.json_text import LARGEST, parse_object, storable
from zhopa.records.reading import parse_game, parse_record
from zhopa.records.record import encode
from zhopa.solo.daily.days import begun, day_file, day_of, today
from zhopa.solo.daily.result import DayResult
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.results import ABANDONED, REMOVED, Losses, Removed, gaps
from zhopa.solo.history.summary import Identities, Identity
from zhopa.solo.importing import watched
from zhopa.solo.ladder import LADDER, LadderProgress
from zhopa.solo.puzzles.collection import PUZZLES, Puzzles
from zhopa.solo.rule_sets import NAME_LENGTH, SETS, RuleSets
from zhopa.solo.saves import Saves
from zhopa.solo.settings import Profile
from zhopa.solo.slices import Slices
from zhopa.solo.store import SmallFile
from zhopa.text.catalogue import Problem
from zhopa.text.names import is_unnamed, name_keys, shown_name
from zhopa.text.phrase import Phrase
from zhopa.text.plain import clean_name, plain

T = TypeVar("T")

FORMAT, VERSION, HEADING = "zhopa-games", 1, "zhopa.json"
MOST_PACKED, MOST_UNPACKED = 50 * 2**20, 250 * 2**20  # bytes
MOST_FILES = 50_000
KINDS = ("games", "watched", "saves", "results", "days", "ladder", "puzzles", "rules", "reset")
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


def file_name() -> str:
    """Not `.zip`, which a Mac or a phone would unpack."""
    return f"zhopa-{today().isoformat()}.zhopa"


def too_large() -> Problem:
    limits = {"packed": MOST_PACKED >> 20, "unpacked": MOST_UNPACKED >> 20, "files": MOST_FILES}
    return Problem("move-too-large", **limits)


def is_games_file(start: bytes) -> bool:
    return start.startswith(b"PK")


def pack(profile: Profile) -> Slices[tuple[bytes, list[Phrase]]]:
    """Returns the file, and what had to be left out. Raises a `Problem` if it is too large."""
    store, packed = profile.store, BytesIO()
    saves, archive = Saves(store), Archive(store)
    left_out = gaps(store, all_read=True)  # set aside earlier; loading tells of the rest
    contents = {f"saves/{n}.json": encode(one.record) for n, one in enumerate(saves.unfinished())}
    unwritten = filter(None, (write.game for write in store.writer.unwritten()))
    contents |= {f"saves/unwritten-{n}.json": encode(one) for n, one in enumerate(unwritten)}
    left_out += saves.problems
    yield from archive.catch_up()  # last, since a game may be on its way from the saves
    games = [f"archive/{game.key}" for game in archive.page(size=archive.count())]
    files: list[SmallFile[Any]] = [*(one[0] for one in _TAKERS), REMOVED, SETS]
    for file in chain(files, map(day_file, begun(store))):
        value, problem = store.load(file)
        if problem:
            left_out.append(problem)
        elif value != file.empty():
            contents[file.name] = file.encode(value)
    heading = {"format": FORMAT, "version": VERSION, "name": profile.settings.name}
    with ZipFile(packed, "w", ZIP_DEFLATED) as zip:
        zip.writestr(HEADING, json.dumps(heading))
        for done, name in enumerate([*contents, *games]):
            yield done, len(contents) + len(games)
            try:
                zip.writestr(name, contents.get(name) or store.files.read(name) or b"")
            except Problem as cause:
                left_out.append(Problem("file-about", file=plain(name), cause=cause))
    GamesFile(packed.getvalue())  # one that would be refused is of no use
    if unread := len(archive.unread()):
        left_out.append(Phrase("stats-gap-unread", count=unread))
    return packed.getvalue(), left_out


class Merged:
    def __init__(self) -> None:
        self.added = Counter[str]()  # by kind
        self.problems: list[Problem] = []  # of the parts that were passed over

    @property
    def is_news(self) -> bool:
        return any(self.added[kind] for kind in KINDS)

    def lines(self) -> list[Phrase]:
        added = {kind: self.added[kind] for kind in KINDS if self.added[kind]}
        lines = [Phrase(f"move-added-{kind}", count=count) for kind, count in added.items()]
        return lines or [Phrase("move-nothing-new")] * (not self.problems)


class GamesFile:
    """Raises a `Problem` that names the cause, before it has unpacked anything but the heading."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MOST_PACKED or data.count(b"PK\1\2") > MOST_FILES:
            raise too_large()
        try:
            self._zip = ZipFile(BytesIO(data))
        except _ZIP_ERRORS:
            raise Problem("move-broken") from None
        if sum(one.file_size for one in self._zip.infolist()) > MOST_UNPACKED:
            raise too_large()
        if HEADING not in self._zip.namelist():
            raise Problem("move-foreign")
        heading = parse_object(self._read(HEADING))
        version, name = heading.get("version"), heading.get("name")
        if heading.get("format") != FORMAT or not isinstance(version, int):
            raise Problem("move-foreign")
        if version > VERSION:
            raise Problem("file-kept-newer")
        self.name = clean_name(storable(name), NAME_LENGTH) if isinstance(name, str) else ""

    def question(self, profile: Profile) -> Phrase | None:
        """Whether these are the player's own games. None if it goes without asking."""
        store, own_name = profile.store, profile.settings.name
        results = store.peek(ABANDONED).games or store.peek(REMOVED).deleted
        is_new = is_unnamed(own_name) and not (store.archive.list()[1] or results or begun(store))
        if is_new or name_keys(self.name) & name_keys(own_name):
            return None
        return Phrase("move-whose-about", name=shown_name(self.name, None))

    def merge(self, profile: Profile, own: bool) -> Slices[Merged]:
        """Of somebody else's it takes only the finished games, to look at. Never raises."""
        if own and self.name and not profile.settings.name:
            profile.change(name=self.name)  # or the next record from there would not be theirs
        yield from Archive(profile.store).catch_up()
        merger = _Merger(profile, own)
        names = sorted(set(self._zip.namelist()))  # so the finished games come before the saves
        for done, name in enumerate(names):
            yield done, len(names)
            try:
                merger.take(name, partial(self._read, name))
            except Problem as cause:
                about = Problem("file-about", file=plain(name[-80:]), cause=cause)
                merger.merged.problems.append(about)
        yield from merger.archive.catch_up()
        return merger.merged

    def _read(self, name: str) -> bytes:
        with suppress(*_ZIP_ERRORS):
            # The other methods may unpack far more than they are asked for.
            if self._zip.getinfo(name).compress_type in (ZIP_STORED, ZIP_DEFLATED):
                with self._zip.open(name) as file:
                    return file.read(LARGEST + 1)
        raise Problem("file-damaged")


class _Merger:
    def __init__(self, profile: Profile, own: bool) -> None:
        self.merged, self._own, self._store = Merged(), own, profile.store
        self.archive, self._saves = Archive(profile.store), Saves(profile.store)
        deleted = [one.game for one in profile.store.peek(REMOVED).deleted]
        games = [*deleted, *self.archive.page(size=self.archive.count())]
        self._deleted = Identities(game.identity for game in deleted)
        self._finished = {game.id for game in games if game.id and game.local_seat is not None}

    def take(self, name: str, read: Callable[[], bytes]) -> None:
        added = self.merged.added
        if name.startswith(("archive/", "saves/")) and name.endswith(".json"):
            if self._own:
                self._take_game(read())
            elif name.startswith("archive/"):  # under whatever name: the friend may have had none
                added["watched"] += self.archive.add(watched(parse_record(read())), recount=False)
        elif not self._own:
            return
        elif day := day_of(name):
            added["days"] += self._change(day_file(day), read(), _take_day)
        elif name == SETS.name:
            self._take_rules(read())
        elif name == REMOVED.name:  # "Start afresh" on the other device changes the figures here
            retired = len(self._store.peek(REMOVED).retired)
            added["results"] += self._change(REMOVED, read(), _take_removed)
            added["reset"] += len(self._store.peek(REMOVED).retired) - retired
        elif name in _SMALL_FILES:
            file, kind, take = _SMALL_FILES[name]
            added[kind] += self._change(file, read(), take)

    def _take_game(self, data: bytes) -> None:
        record, game = parse_game(data)
        identity, is_own = Identity.of(record), record.local_seat is not None
        if not game.finished:
            is_new = identity.id not in self._finished and self._saves.merge(record)
            self.merged.added["saves"] += is_new
        elif identity not in self._deleted:
            self.merged.added["games"] += self.archive.add(record, recount=False)
            if is_own and identity.id:
                self._finished.add(identity.id)
                self._saves.drop_earlier(record)

    def _take_rules(self, data: bytes) -> None:
        """Other rules of the same name get a number."""
        sets = RuleSets(self._store)
        for name, written in SETS.decode(data).sets.items():
            name, known = clean_name(name, NAME_LENGTH) or "?", sets.load()
            try:
                rules = parse_rules(written)
            except Problem as cause:
                self.merged.problems.append(Problem("file-set-refused", name=name, cause=cause))
                continue
            if rules not in known.values():
                taken = {one.casefold() for one in known}
                numbered = (f"{name[: NAME_LENGTH - 3].strip()} {number}" for number in count(2))
                sets.keep(
                    next(one for one in chain([name], numbered) if one.casefold() not in taken),
                    rules,
                )
                self.merged.added["rules"] += 1

    def _change(self, file: SmallFile[T], data: bytes, take: Callable[[T, T], int]) -> int:
        """`take` returns how many things it added."""
        other, own = file.decode(data), self._store.peek(file)
        before = file.encode(own)
        added = take(own, other)
        if file.encode(own) != before:
            with self._store.changing(file) as own:
                take(own, other)
        return added


def _take_day(own: DayResult, other: DayResult) -> int:
    """Of two different tries the one here stands, unless only the other was finished."""
    before = own.rounds
    if not own.take_in(other) and other.finished and not own.finished:
        own.rounds = ()
        own.take_in(other)
    return own.rounds != before


def _take_losses(own: Losses, other: Losses) -> int:
    """Without the name of its save, a loss takes away no copy that has been played on here."""
    known = {loss.game.key for loss in own.games}
    new = {one.game.key: replace(one, save="") for one in other.games if one.game.key not in known}
    own.games += new.values()
    return len(new)


def _take_removed(own: Removed, other: Removed) -> int:
    known = {one.game.identity for one in own.deleted}
    own.take_in(other.deleted, other.retired)
    return sum(one.game.identity not in known for one in own.deleted)


def _take_ladder(own: LadderProgress, other: LadderProgress) -> int:
    climbed = max(other.beaten - own.beaten, 0)
    own.beaten += climbed
    return climbed


def _take_puzzles(own: Puzzles, other: Puzzles) -> int:
    known = {puzzle.key for puzzle in own.puzzles}
    own.solved = list(dict.fromkeys([*own.solved, *other.solved]))
    own.puzzles = [puzzle for puzzle in own.puzzles if puzzle.key not in own.solved]
    own.add(other.puzzles)
    return sum(puzzle.key not in known for puzzle in own.puzzles)


_TAKERS: tuple[tuple[SmallFile[Any], str, Callable[[Any, Any], int]], ...] = (
    (ABANDONED, "results", _take_losses),
    (LADDER, "ladder", _take_ladder),
    (PUZZLES, "puzzles", _take_puzzles),
)
_SMALL_FILES = {one[0].name: one for one in _TAKERS}
