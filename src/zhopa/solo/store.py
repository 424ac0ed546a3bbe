"""Where playing alone keeps things: in the data folder, in a browser's database, or in memory."""

import json
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

import msgspec

from zhopa.records.json_text import parse_object, storable
from zhopa.records.record import Record
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase

Contents = TypeVar("Contents")
Edit = Callable[[Contents], object]

INDEX = "archive.index"


class Status(NamedTuple):
    size: int
    time: float  # of the last change, as a Unix time


class Files:
    """Bytes by name, such as `daily/2026-01-31.json`. These are in memory.

    Elsewhere a write leaves the old file or the new one whenever it is interrupted, and a refusal
    raises a `Problem`, its cause. `status` and `names` never raise.
    """

    def __init__(self) -> None:
        self._data: dict[str, bytes] = {}
        self._statuses: dict[str, Status] = {}

    def read(self, name: str) -> bytes | None:
        return self._data.get(name)

    def status(self, name: str) -> Status | None:
        return self._statuses.get(name)

    def write(self, name: str, data: bytes) -> None:
        self._data[name], self._statuses[name] = data, Status(len(data), time.time())

    def delete(self, name: str) -> None:
        self._data.pop(name, None)
        self._statuses.pop(name, None)

    def names(self, folder: str = "") -> list[str]:
        """What lies right in it, by whole names and in order."""
        return sorted(name for name in self._statuses if name.rpartition("/")[0] == folder)

    def set_aside(self, name: str) -> str:
        """Renames it to NAME.damaged, or the like. Returns that name without its folder."""
        names = (f"{name}{f'-{number}' * (number > 1)}.damaged" for number in count(1))
        aside = next(one for one in names if not self.status(one))
        self.write(aside, self.read(name) or b"")
        self.delete(name)
        return aside.rpartition("/")[2]

    def lock(self, name: str) -> AbstractContextManager[object]:
        """Keeps another running copy of the game from changing it."""
        return nullcontext()


class SaveFolder:
    """The files in `saves/`. What they mean is for `solo.saves`."""

    def __init__(self, files: Files) -> None:
        self.files, self.claimed = files, set[str]()

    def names(self) -> list[str]:
        """It opens no file, so a damaged one counts."""
        return _records_in(self.files, "saves")

    def copies(self, name: str) -> list[str]:
        """Where among the `Files` the save may be, the best first."""
        return [f"saves/{name}"]

    def claim(self, name: str, wait: bool = False) -> "SaveFile | None":
        """None if someone else has it. It need not exist."""
        return None if name in self.claimed else SaveFile(self, name)


class SaveFile:
    """It is ours until it is closed or deleted."""

    def __init__(self, folder: SaveFolder, name: str) -> None:
        self.name, self._folder = name, folder
        folder.claimed.add(name)

    def write(self, data: bytes) -> None:
        with refused_as("file-save-unsaved"):
            self._folder.files.write(f"saves/{self.name}", data)

    def delete(self) -> None:
        self.close()
        with refused_as("file-save-undeleted"):
            self._folder.files.delete(f"saves/{self.name}")

    def close(self) -> None:
        self._folder.claimed.discard(self.name)


class ArchiveFolder:
    """The files in `archive/`, and their index. It never raises."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.index: object = None  # the latest, which `solo.history.archive` leaves here

    def stamp(self) -> int:
        """It changes when a file comes or goes."""
        return crc32("/".join(self.files.names("archive")).encode())

    def list(self) -> tuple[int, dict[str, Status]]:
        """The stamp, which is taken first, and the records."""
        stamp, names = self.stamp(), _records_in(self.files, "archive")
        return stamp, {one: got for one in names if (got := self.files.status(f"archive/{one}"))}

    def read_index(self) -> bytes:
        with suppress(Problem):
            return self.files.read(INDEX) or b""
        return b""

    def write_index(self, data: bytes) -> None:
        with suppress(Problem):
            self.files.write(INDEX, data)


def _records_in(files: Files, folder: str) -> list[str]:
    """Not the hidden ones, nor those whose names could not be stored."""
    names = (name.rpartition("/")[2] for name in files.names(folder))
    sound = (name for name in names if name[0] != "." and storable(name) == name)
    return [name for name in sound if name.lower().endswith(".json")]


@contextmanager
def refused_as(key: str, **values: Phrase) -> Iterator[None]:
    """Makes a refusal the cause of the problem `key`."""
    try:
        yield
    except Problem as cause:
        raise Problem(key, cause=cause, **values) from cause


@dataclass(frozen=True)
class SmallFile(Generic[Contents]):
    """A JSON object with a version. A newer version's is left alone, and a damaged one set aside.

    It is damaged if it doesn't fit the type of `empty()`, or if that type's `__post_init__` or
    `check` raises a `ValueError` or a `Problem`.
    """

    name: str
    empty: Callable[[], Contents]  # the contents of a missing file
    what: Phrase  # ends "the file with…"
    check: Callable[[Contents], object] | None = None
    version: int = 1

    def encode(self, contents: Contents) -> bytes:
        fields = {"version": self.version, **msgspec.to_builtins(contents)}
        return f"{json.dumps(fields, ensure_ascii=False, indent=2)}\n".encode("utf-8", "replace")

    def decode(self, data: bytes, *, checked: bool = True) -> Contents:
        """Raises `file-kept-newer` or `file-damaged`."""
        kind, version = type(self.empty()), 0
        with suppress(msgspec.ValidationError, ValueError, Problem):
            fields = parse_object(data)
            version = stated if isinstance(stated := fields.get("version"), int) else 0
            # A dict keeps what it doesn't know, so any version may write it.
            if kind is dict or (fields and version <= self.version):
                contents = msgspec.convert(fields, kind)
                if self.check and checked:
                    self.check(contents)
                return contents
        raise Problem("file-kept-newer" if version > self.version else "file-damaged")


@dataclass
class Write:
    run: Callable[[], object]
    game: Record | None = None  # what would be lost without it
    problem: Problem | None = None  # why the last try failed
    warned: bool = False  # the player has seen that it is unsaved
    copied: bool = False  # the player has saved the game elsewhere


class Writer:
    """Makes each write at once. The window's makes them beside the frame loop, and retries."""

    def __init__(self) -> None:
        self._news: list[Phrase | Exception] = []

    def add(self, key: Hashable, run: Callable[[], object], game: Record | None = None) -> None:
        """It takes the place of a waiting write with the same key. `run` raises a `Problem`."""
        try:
            run()
        except Problem as problem:
            self.tell(problem)

    def cancel(self, key: Hashable) -> None:
        """Drops a write that is still waiting."""

    def __contains__(self, key: Hashable) -> bool:
        return False

    def unwritten(self) -> list[Write]:
        return []

    def tell(self, news: Phrase) -> None:
        self._news.append(news)

    def news(self) -> list[Phrase]:
        """What to tell the player, once. Raises what a write raised that was no `Problem`."""
        news = []
        while self._news:
            if not isinstance(one := self._news.pop(0), Phrase):
                raise one
            news.append(one)
        return news


class Store:
    """Each call reads a file anew, and a change that is still unwritten counts as made."""

    def __init__(
        self, files: Files, writer: Writer, saves: SaveFolder, archive: ArchiveFolder
    ) -> None:
        self.files, self.writer, self.saves, self.archive = files, writer, saves, archive

    def load(self, file: SmallFile[Contents]) -> tuple[Contents, Problem | None]:
        """Never raises. The problem is `file-kept-damaged`, once, or `file-kept-unread`."""
        waiting = self._waiting(file)  # first, or one that is written meanwhile would be missed
        try:
            contents, problem = self._read(file)
        except Problem as cause:
            contents = file.empty()
            problem = Problem("file-kept-unread", what=file.what, cause=cause)
        return _edited(contents, waiting), problem

    def peek(self, file: SmallFile[Contents]) -> Contents:
        """For a menu: it runs no `check`, and leaves a damaged file for `load` to tell of."""
        waiting, contents = self._waiting(file), file.empty()
        with suppress(Problem):
            if (data := self.files.read(file.name)) is not None:
                contents = file.decode(data, checked=False)
        return _edited(contents, waiting)

    def change(self, file: SmallFile[Contents], edit: Edit[Contents], key: Hashable = None) -> None:
        """Leaves it to the writer, whose news tell of any trouble.

        `edit` changes the contents in place. It may be called more than once, and in a thread.
        It takes the place of a waiting one with the same `key`, if it has one.
        """
        key = edit if key is None else key
        earlier = {other: one for other, one in self._waiting(file).items() if other != key}
        self.writer.add(file.name, _Change(self, file, earlier | {key: edit}))

    @contextmanager
    def changing(self, file: SmallFile[Contents]) -> Iterator[Contents]:
        """Writes at once what the block has made of the contents, or raises `file-kept-unsaved`."""
        with ExitStack() as locked:
            with refused_as("file-kept-unsaved", what=file.what):
                locked.enter_context(self.files.lock(file.name))
                contents, damage = self._read(file)
            if damage:
                self.writer.tell(damage)
            yield contents
            with refused_as("file-kept-unsaved", what=file.what):
                self.files.write(file.name, file.encode(contents))

    def _read(self, file: SmallFile[Contents]) -> tuple[Contents, Problem | None]:
        """Raises the cause, for a file that must be left as it is."""
        if (data := self.files.read(file.name)) is None:
            return file.empty(), None
        try:
            return file.decode(data), None
        except Problem as cause:
            if cause.key == "file-damaged":
                with suppress(Problem):
                    kept = self.files.set_aside(file.name)
                    return file.empty(), Problem("file-kept-damaged", what=file.what, kept=kept)
            raise

    def _waiting(self, file: SmallFile[Contents]) -> dict[Hashable, Edit[Contents]]:
        changes = (one.run for one in self.writer.unwritten() if isinstance(one.run, _Change))
        return next((one.edits for one in changes if one.file.name == file.name), {})


@dataclass
class _Change:
    store: Store
    file: SmallFile[Any]
    edits: dict[Hashable, Edit[Any]]

    def __call__(self) -> None:
        with self.store.changing(self.file) as contents:
            for edit in self.edits.values():
                edit(contents)


def _edited(contents: Contents, edits: dict[Hashable, Edit[Contents]]) -> Contents:
    for edit in edits.values():
        with suppress(Problem):  # the writer tells of it
            edit(contents)
    return contents


class MemoryStore(Store):
    """Needs no thread and no disk. A browser hands it files that also reach its database."""

    def __init__(self, files: Files | None = None) -> None:
        files = files or Files()
        super().__init__(files, Writer(), SaveFolder(files), ArchiveFolder(files))
