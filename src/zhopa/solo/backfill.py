"""Gives older games and days their accuracy, while nothing else is going on."""

from collections.abc import Callable, Generator
from contextlib import suppress
from functools import partial

from zhopa.records.record import Record
from zhopa.solo.daily.days import last_finished
from zhopa.solo.history import accuracy
from zhopa.solo.history.archive import Archive
from zhopa.solo.store import Store
from zhopa.text.catalogue import Problem

AT_A_TIME = 10  # games to a write


def backfill(store: Store, most: int | None = None) -> Generator[tuple[int, int], None, None]:
    """Yields every few milliseconds, and may be dropped. `most` takes only the latest games."""
    archive = Archive(store)
    yield from archive.catch_up()
    games = [one for one in archive.page(size=archive.count()) if accuracy.has_one(one)][:most]
    loaders: dict[str, Callable[[], Record]] = {}
    for game in games:
        loaders[accuracy.key_of(game)] = partial(archive.load, game.key)
    for day in () if most else last_finished(store):
        loaders[accuracy.key_of(day)] = partial(lambda record: record, day)
        yield 0, 1
    if not loaders or store.load(accuracy.ACCURACY)[1]:  # it could not be stored
        return
    known, found = accuracy.up_to_date(store), accuracy.Percents()
    missing = [key for key in loaders if key not in known]
    for done, key in enumerate(missing, 1):
        with suppress(Problem):  # the history tells of it
            found[key] = yield from accuracy.measure(loaders[key]())
        if found and (len(found) == AT_A_TIME or done == len(missing)):
            accuracy.note(store, found)
            found = {}
