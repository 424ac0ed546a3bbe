"""Games in files of the player's choosing: importing them, and writing them out."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from zhopa.records.record import Record, encode
from zhopa.solo.history.report import report
from zhopa.solo.importing import Importer, ImportResult
from zhopa.solo.moving import MOST_PACKED, GamesFile, is_games_file
from zhopa.solo.settings import Profile
from zhopa.solo.slices import completed
from zhopa.storage.disk import about_file, read_limited, refusal_as
from zhopa.system.files import numbered, write_atomically
from zhopa.text.catalogue import Problem, Translator
from zhopa.text.names import shown_name
from zhopa.text.phrase import Phrase, sentences
from zhopa.text.plain import plain


class Imported(Struct, frozen=True):
    path: Path
    result: ImportResult
    finished: Record | None = None  # if it is a finished game
    problem: Problem | None = None  # if it failed
    notes: list[Phrase] = []  # on what a file of all a player's games has added

    def told(self) -> Phrase:
        """One line for the player, which names the file."""
        file = plain(self.path.name)
        if self.notes and not self.problem:
            return Phrase("file-about", file=file, cause=sentences(self.notes))
        return sentences(
            [self.problem or Phrase(f"file-import-{self.result}", file=file), *self.notes]
        )


def import_files(profile: Profile, paths: Iterable[Path], mine: bool = False) -> Iterator[Imported]:
    """Imports one file at each step, and never raises. A folder stands for its .json files.

    `mine` says that a file of all a player's games is this player's, whatever its name.
    """
    importer = Importer(profile.store, profile.settings.name)
    importer.archive.count()  # only an index that is in step knows a game that has lost its id
    for path in files_among(paths):
        try:
            if os.path.isdir(path):
                raise Problem("file-none-inside")
            if holds_games(path):
                yield _merge(profile, path, mine)
                importer = Importer(profile.store, profile.settings.name)
            else:
                yield Imported(path, *importer.add(read_limited(path)))
        except Problem as cause:
            yield Imported(path, "failed", None, about_file(path, cause))
    importer.archive.count()


def holds_games(path: Path) -> bool:
    """Whether it looks like the file of "Move my games"."""
    with suppress(Problem):
        return is_games_file(read_limited(path, 4))
    return False


def read_games(path: Path) -> GamesFile:
    """Raises a `Problem` that names the file and the cause."""
    try:
        return GamesFile(read_limited(path, MOST_PACKED))
    except Problem as cause:
        raise about_file(path, cause) from None


def _merge(profile: Profile, path: Path, mine: bool) -> Imported:
    games = GamesFile(read_limited(path, MOST_PACKED))
    own = mine or games.question(profile) is None
    merged = completed(games.merge(profile, own))
    notes = [
        *merged.lines(),
        *[Phrase("move-not-mine", name=shown_name(games.name, None))] * (not own),
    ]
    if merged.problems:
        cause = Problem("move-in-part", count=len(merged.problems), first=merged.problems[0])
        return Imported(path, "failed", None, about_file(path, cause), notes)
    return Imported(path, "merged" if merged.is_news else "known", notes=notes)


def files_among(paths: Iterable[Path]) -> Iterator[Path]:
    """A folder with no records stands for itself, so that the player hears of it."""
    for path in paths:
        inside = []
        if os.path.isdir(path):
            with suppress(OSError):
                inside = sorted(filter(Path.is_file, path.glob("[!.]*.[jJ][sS][oO][nN]")))
        yield from inside or [path]


def export(tr: Translator, record: Record, path: Path) -> Path:
    """Writes the page if `path` ends in .html, and otherwise the record. See `export_data`."""
    is_page = path.suffix.lower() in (".html", ".htm")
    return export_data(report(tr, record).encode() if is_page else encode(record), path)


def export_data(data: bytes, path: Path) -> Path:
    """Returns where it went, or raises a `Problem` if the disk refuses.

    A different file that is in the way stays, and the new one gets a number.
    """
    with refusal_as("file-unwritten", file=plain(str(path))):
        path = next(one for one in numbered(path) if not one.exists() or _holds(one, data))
        write_atomically(path, data, private=False)
    return path


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
