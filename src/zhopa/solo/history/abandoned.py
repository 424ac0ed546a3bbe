"""Solo games that were given up after their first round, and so count as lost.

The loss is written first and the save deleted afterwards. A save that a kill has left between the
two is named here, and goes when the saves are next listed.
"""

from datetime import UTC, datetime

from msgspec.structs import replace

from zhopa.records.record import Record
from zhopa.records.replay import replay
from zhopa.rules.game import Game, side_of
from zhopa.solo.history.results import ABANDONED, Loss
from zhopa.solo.history.statistics import counts_of
from zhopa.solo.history.summary import YEARS, digest, fingerprint, summarise
from zhopa.solo.store import Store
from zhopa.text.phrase import Phrase


def count_loss(store: Store, record: Record, save: str) -> None:
    """Does nothing for a game that doesn't count, or is here already. Raises a `Problem`."""
    game = replay(record)
    if places := _places(record, game):
        summary = replace(summarise(key_of(record), record, game, _now()), places=places, play="")
        loss = Loss(summary, dict(counts_of(record, game, places)), save)
        with store.changing(ABANDONED) as stored:
            known = [one for one in stored.games if one.game.key == summary.key]
            stored.games = [one for one in stored.games if one not in known]
            stored.games.append(replace(known[0], save=save) if known else loss)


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
        key = "saves-cost-place-unrated" if record.hinted else "saves-cost-place"
        return Phrase(key, place=places[seat])
    if places and record.hinted:
        return Phrase("saves-cost-unrated")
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
