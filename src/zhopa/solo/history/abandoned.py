"""Solo games that were given up after their first round, and so count as lost.

The loss is written first and the save deleted afterwards. A save that a kill has left between the
two is named here, and goes when the saves are next listed.
"""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from zhopa.records.house_rules import parse_rules
from zhopa.records.record import Record
from zhopa.records.replay import replay
from zhopa.records.rungs import RUNGS
from zhopa.rules.game import Game, side_of
from zhopa.rules.options import START_LETTERS, seats_in
from zhopa.solo.history.statistics import tally
from zhopa.solo.history.summary import YEARS, Summary, digest, fingerprint, summarise
from zhopa.storage.kept_file import KeptFile
from zhopa.text.phrase import Phrase

NAME = "abandoned.json"


class Loss(Struct, frozen=True):
    save: str  # the name of the file that held it
    game: Summary  # its key is from `key_of`
    tally: dict[str, Annotated[int, Meta(ge=0, le=10**9)]]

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
            and self.tally.get("start letters", 0) in START_LETTERS
            and self.tally.get("wins all") == 0
        ):
            raise ValueError("no such game")


class Losses(Struct):
    games: list[Loss] = []


class AbandonedFile(KeptFile[Losses]):
    def __init__(self, home: Path | None = None) -> None:
        super().__init__(NAME, Losses, Phrase("file-with-abandoned"), home=home)

    def add(self, record: Record, save: Path | None) -> None:
        """Does nothing for a game that doesn't count, or is here already. Raises a `Problem`."""
        game = replay(record)
        if places := _places(record, game):
            summary = summarise(key_of(record), record, game, _now())
            counted = dict(tally(record, game, places))
            loss = Loss(save.name if save else "", replace(summary, places=places), counted)
            with self.changing() as losses:
                known = [one for one in losses.games if one.game.key == summary.key]
                losses.games = [one for one in losses.games if one not in known]
                losses.games.append(replace(known[0], save=loss.save) if known else loss)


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


def place_on_leaving(record: Record) -> tuple[int, bool] | None:
    """The place that abandoning would count as, and whether the player is out already.

    None if it would not count.
    """
    game, seat = replay(record), record.local_seat or 0
    places = _places(record, game)
    return (places[seat], game.standings[seat].out) if places else None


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
