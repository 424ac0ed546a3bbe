"""Takes in records from outside: finished games to the archive, and the rest to the saves."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from zhopa.records.reading import parse_game
from zhopa.records.record import Record
from zhopa.storage.archive import Archive
from zhopa.storage.disk import about_file, read_limited
from zhopa.storage.saves import Saves
from zhopa.text.catalogue import Problem
from zhopa.text.names import name_keys
from zhopa.text.phrase import Phrase
from zhopa.text.plain import plain

Verdict = Literal[
    "added",  # to the archive, as the player's own game
    "watched",  # to the archive, as a game that the player did not sit in
    "saved",  # it is unfinished, so it is among the saves now
    "known",  # it was here already
    "failed",
]


class Imported(Struct, frozen=True):
    path: Path
    verdict: Verdict
    problem: Problem | None = None  # if it failed
    finished: Record | None = None  # if it is a finished game

    def told(self) -> Phrase:
        """One line for the player, which names the file."""
        if self.problem is not None:
            return self.problem
        return Phrase(f"file-import-{self.verdict}", file=plain(self.path.name))


def import_files(paths: Iterable[Path], own_name: str) -> Iterator[Imported]:
    """Imports one file at each step, so a window can take a few in a frame. It never raises.

    A folder stands for the .json files in it. A game stays the player's own only if whoever
    exported it played under `own_name`, the name in the settings.
    """
    archive, saves = Archive(), Saves()
    archive.count()  # only an index that is in step knows a game that has lost its id
    for path in files_among(paths):
        try:
            if os.path.isdir(path):
                raise Problem("file-none-inside")
            record, game = parse_game(read_limited(path))
            verdict: Verdict
            if game.finished:
                record = _as_seen_by(own_name, record)
                verdict = "watched" if record.local_seat is None else "added"
                is_new = archive.add(record, recount=False)
            else:
                verdict, is_new = "saved", saves.add(record)
        except Problem as cause:
            yield Imported(path, "failed", about_file(path, cause))
        else:
            yield Imported(
                path, verdict if is_new else "known", None, record if game.finished else None
            )


def files_among(paths: Iterable[Path]) -> Iterator[Path]:
    """A folder with no records stands for itself, so that the player hears of it."""
    for path in paths:
        inside = []
        if os.path.isdir(path):
            with suppress(OSError):
                inside = sorted(filter(Path.is_file, path.glob("[!.]*.[jJ][sS][oO][nN]")))
        yield from inside or [path]


def _as_seen_by(own_name: str, record: Record) -> Record:
    if record.local_seat is not None:
        exporter = record.players[record.local_seat].name
        if name_keys(exporter) & name_keys(own_name):  # no name reads as "Player"
            return record
    return replace(record, local_seat=None, local_part=None)
