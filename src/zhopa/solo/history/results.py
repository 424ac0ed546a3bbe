"""What counts beside the archive's records, and what no longer does.

A game that was abandoned or deleted leaves its result. Starting afresh retires all the games so
far, each by itself, so that a clock cannot bring one back or take a later one away.
"""

from collections.abc import Iterable
from typing import Annotated, Any
from zlib import crc32

from msgspec import Meta, Struct, field

from zhopa.records.house_rules import parse_rules
from zhopa.records.rungs import RUNGS
from zhopa.rules.options import START_LETTERS, seats_in
from zhopa.solo.history.summary import YEARS, Identities, Identity, Summary
from zhopa.solo.store import SmallFile, Store
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase


class GameResult(Struct, frozen=True):
    game: Summary
    counts: dict[str, Annotated[int, Meta(ge=0, le=10**9)]] = field(name="tally")

    def __post_init__(self) -> None:
        game, seats = self.game, len(self.game.players)
        if game.rules:
            parse_rules(game.rules)
        if not (
            seats in seats_in(game.mode)
            and seats == len(game.places)
            and all(1 <= place <= seats for place in game.places)
            and game.local_seat in range(seats)
            and game.time.tzinfo
            and game.time.year in YEARS
            and all(player.rung in (None, *RUNGS) for player in game.players)
            and self.counts.get("start letters", 0) in START_LETTERS
            and self.counts.get("wins all") == (game.outcome == "won")
        ):
            raise ValueError("no such game")


class Loss(GameResult, frozen=True):
    """Of an abandoned game, whose key is from `abandoned.key_of`."""

    save: str  # the name of the file that held it


class Losses(Struct):
    games: list[Loss] = []


class Removed(Struct):
    deleted: list[GameResult] = []
    retired: list[Identity] = []
    excused: list[str] = []  # damaged files that lay aside when the figures were started afresh

    def take_in(self, deleted: Iterable[GameResult], retired: Iterable[Identity] = ()) -> None:
        self.retired = list(dict.fromkeys([*self.retired, *retired]))
        # A retired one stays too, or another device's file would put it back on the list.
        known = Identities(one.game.identity for one in self.deleted)
        for one in deleted:
            if one.game.identity not in known:
                known.add(one.game.identity)
                self.deleted.append(one)


ABANDONED = SmallFile("abandoned.json", Losses, Phrase("file-with-abandoned"))
REMOVED = SmallFile("results.json", Removed, Phrase("file-with-results"))
_FILES: tuple[SmallFile[Any], ...] = ABANDONED, REMOVED


def stamp(store: Store) -> int:
    """It changes when either file does."""
    checksum = 0
    for file in _FILES:
        try:
            checksum = crc32(store.files.read(file.name) or b"", checksum)
        except Problem:
            checksum += 1
    return checksum


def unread(store: Store) -> list[Phrase]:
    found = []
    for file in _FILES:
        try:
            if (data := store.files.read(file.name)) is not None:
                file.decode(data)
        except Problem as cause:
            found.append(Phrase("file-kept-unread", what=file.what, cause=cause))
    return found


def set_aside(store: Store) -> dict[str, Phrase]:
    """The damaged files, by name. Their results are missing for as long as they lie there."""
    return {
        name: Phrase("file-kept-damaged", what=file.what, kept=name)
        for name in store.files.names()
        for file in _FILES
        if name.startswith(file.name) and name.endswith(".damaged")
    }


def gaps(store: Store, all_read: bool = False) -> list[Phrase]:
    """Why some results are missing. `all_read` says that both files are known to be sound."""
    aside = set_aside(store)
    excused = store.peek(REMOVED).excused if aside else []
    missed = [told for name, told in aside.items() if name not in excused]
    return missed if all_read else missed + unread(store)
