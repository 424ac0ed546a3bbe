"""Solo games that were given up after their first round, and so count as lost.

The loss is written first and the save deleted afterwards. A save that a kill has left between the
two is named here, and goes when the saves are next listed.
"""

from datetime import UTC, datetime
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from zhopa.records.house_rules import parse_rules
from zhopa.records.record import Record
from zhopa.records.replay import replay
from zhopa.records.rungs import RUNGS
from zhopa.rules.game import Game, side_of
from zhopa.rules.options import START_LETTERS, seats_in
from zhopa.solo.history.statistics import counts_of
from zhopa.solo.history.summary import YEARS, Summary, digest, fingerprint, summarise
from zhopa.solo.store import SmallFile, Store
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase


class Loss(Struct, frozen=True):
    save: str  # the name of the file that held it
    game: Summary  # its key is from `key_of`
    counts: dict[str, Annotated[int, Meta(ge=0, le=10**9)]] = field(name="tally")

    def __post_init__(self) -> None:
        game, seats = self.game, len(self.game.players)
        if game.rules:
            parse_rules(game.rules)
        if not (
            seats in seats_in(game.mode)
            and seats == len(game.places)
            and game.local_seat in range(seats)
            and game.outcome == "lost"
            and game.time.tzinfo
            and game.time.year in YEARS
            and all(player.rung in (None, *RUNGS) for player in game.players)
            and self.counts.get("start letters", 0) in START_LETTERS
            and self.counts.get("wins all") == 0
        ):
            raise ValueError("no such game")


class Losses(Struct):
    games: list[Loss] = []


FILE = SmallFile("abandoned.json", Losses, Phrase("file-with-abandoned"))


def count_loss(store: Store, record: Record, save: str) -> None:
    """Does nothing for a game that doesn't count, or is here already. Raises a `Problem`."""
    game = replay(record)
    if places := _places(record, game):
        summary = summarise(key_of(record), record, game, _now())
        loss = Loss(save, replace(summary, places=places), dict(counts_of(record, game, places)))
        with store.changing(FILE) as stored:
            known = [one for one in stored.games if one.game.key == summary.key]
            stored.games = [one for one in stored.games if one not in known]
            stored.games.append(replace(known[0], save=save) if known else loss)


def losses(store: Store) -> list[Loss]:
    return store.peek(FILE).games


def stamp(store: Store) -> int:
    """It changes when the losses do."""
    try:
        return crc32(store.files.read(FILE.name) or b"")
    except Problem:
        return -1


def gaps(store: Store) -> list[Phrase]:
    """Why some losses are missing. A damaged file is told of for as long as it lies aside."""
    aside = [one for one in store.files.names() if one.startswith(FILE.name) and "damaged" in one]
    found = [Phrase("file-kept-damaged", what=FILE.what, kept=name) for name in aside[:1]]
    try:
        if (data := store.files.read(FILE.name)) is not None:
            FILE.decode(data)
    except Problem as cause:
        found.append(Phrase("file-kept-unread", what=FILE.what, cause=cause))
    return found


def _now() -> datetime:
    """A clock that has lost its battery may show a year that no list can."""
    first, last = (datetime(year, 6, 1, tzinfo=UTC) for year in (YEARS[0], YEARS[-1]))
    return min(max(datetime.now(UTC), first), last)


def key_of(record: Record) -> str:
    """The same at every move, since a save may fall back to an earlier one."""
    if record.id:
        return digest(record.id)
    first = replace(record.rounds[0], moves="", shuffles=())
    return fingerprint(replace(record, rounds=(first,)))


def cost_of_abandoning(record: Record) -> Phrase:
    """What the player is told first."""
    game, seat = replay(record), record.local_seat or 0
    places = _places(record, game)
    if places and game.standings[seat].out:
        return Phrase("saves-cost-place", place=places[seat])
    return Phrase("saves-cost-loss" if places else "saves-cost-none")


def _places(record: Record, game: Game) -> tuple[int, ...] | None:
    """One who is still in the game goes out now, behind all the others who are."""
    own = record.local_seat
    if own is None or not game.results or game.finished or not record.mostly_own:
        return None
    places = game.places()
    if own in game.playing:
        side = side_of(record.mode, own)
        for seat in side:
            places[seat] = len(game.playing) // len(side)
    return tuple(places)
