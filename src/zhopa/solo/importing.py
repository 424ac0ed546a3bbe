"""Takes in records from outside: finished games to the archive, and the rest to the saves."""

from typing import Literal

from msgspec.structs import replace

from zhopa.records.reading import parse_game
from zhopa.records.record import Record
from zhopa.solo.history.archive import Archive
from zhopa.solo.saves import Saves, taken_over
from zhopa.solo.store import Store
from zhopa.text.names import name_keys

ImportResult = Literal[
    "added",  # to the archive, as the player's own game
    "watched",  # to the archive, as a game that the player did not sit in
    "saved",  # it is unfinished, so it is among the saves now
    "merged",  # it held all of a player's games, and some were new
    "known",  # it was here already
    "failed",
]


def watched(record: Record) -> Record:
    """Somebody else's copy of a finished game, as the player keeps it."""
    return replace(record, local_seat=None, local_part=None, hinted=False)


class Importer:
    """A game stays the player's own only if whoever exported it played under `own_name`.

    Let `archive` catch up before the first game, and after the last.
    """

    def __init__(self, store: Store, own_name: str) -> None:
        self.archive, self._saves, self._own_name = Archive(store), Saves(store), own_name

    def add(self, data: bytes) -> tuple[ImportResult, Record | None]:
        """With the game, if it is a finished one. Raises a `Problem` that names the cause."""
        record, game = parse_game(data)
        seat = record.local_seat
        exporter = name_keys(record.players[seat].name) if seat is not None else frozenset()
        is_own = bool(exporter & name_keys(self._own_name))  # no name reads as "Player"
        if not game.finished:
            is_new = self._saves.add(record if is_own else taken_over(record, self._own_name))
            return "saved" if is_new else "known", None
        if not is_own:
            record = watched(record)
        if self.archive.add(record, recount=False):
            return "added" if is_own else "watched", record
        return "known", record
