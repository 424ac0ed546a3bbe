"""Games in files of the player's choosing: importing them, and writing them out."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from zhopa.records.record import Record, encode
from zhopa.solo.history.report import report
from zhopa.solo.importing import Importer, ImportResult
from zhopa.solo.store import Store
from zhopa.storage.disk import about_file, read_limited, refusal_as
from zhopa.system.files import numbered, write_atomically
from zhopa.text.catalogue import Problem, Translator
from zhopa.text.phrase import Phrase
from zhopa.text.plain import plain


class Imported(Struct, frozen=True):
    path: Path
    result: ImportResult
    finished: Record | None = None  # if it is a finished game
    problem: Problem | None = None  # if it failed

    def told(self) -> Phrase:
        """One line for the player, which names the file."""
        return self.problem or Phrase(f"file-import-{self.result}", file=plain(self.path.name))


def import_files(store: Store, paths: Iterable[Path], own_name: str) -> Iterator[Imported]:
    """Imports one file at each step, and never raises. A folder stands for its .json files."""
    importer = Importer(store, own_name)
    importer.archive.count()  # only an index that is in step knows a game that has lost its id
    for path in files_among(paths):
        try:
            if os.path.isdir(path):
                raise Problem("file-none-inside")
            yield Imported(path, *importer.add(read_limited(path)))
        except Problem as cause:
            yield Imported(path, "failed", None, about_file(path, cause))
    importer.archive.count()


def files_among(paths: Iterable[Path]) -> Iterator[Path]:
    """A folder with no records stands for itself, so that the player hears of it."""
    for path in paths:
        inside = []
        if os.path.isdir(path):
            with suppress(OSError):
                inside = sorted(filter(Path.is_file, path.glob("[!.]*.[jJ][sS][oO][nN]")))
        yield from inside or [path]


def export(tr: Translator, record: Record, path: Path) -> Path:
    """Writes the page if `path` ends in .html, and otherwise the record. Returns where.

    A different file that is in the way stays, and the new one gets a number. Raises a `Problem` if
    the disk refuses.
    """
    data = (
        report(tr, record).encode() if path.suffix.lower() in (".html", ".htm") else encode(record)
    )
    with refusal_as("file-unwritten", file=plain(str(path))):
        path = next(one for one in numbered(path) if not one.exists() or _holds(one, data))
        write_atomically(path, data, private=False)
    return path


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
