"""The accuracy of the player's games and days. It takes a moment to measure, so it is stored."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from zhopa.records.record import Record
from zhopa.solo.history.summary import Summary, fingerprint
from zhopa.solo.slices import Slices
from zhopa.solo.store import SmallFile, Store
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase

Percents = dict[str, Annotated[int, Meta(ge=0, le=100)] | None]  # None: no choice mattered


class Measured(Struct):
    coach: str = ""  # the version that measured them
    games: Percents = {}  # by `key_of`


ACCURACY = SmallFile("accuracy.json", Measured, Phrase("file-with-accuracy"))


def key_of(game: Summary | Record) -> str:
    play = game.play if isinstance(game, Summary) else fingerprint(game)
    return f"{play}-{game.local_seat}"


def has_one(game: Summary | Record) -> bool:
    """A record does not say which moves were made for the player."""
    return game.local_seat is not None and not game.local_part


def stored(store: Store) -> Percents:
    """Perhaps by an earlier coach, until `note` has been called."""
    return store.peek(ACCURACY).games


def up_to_date(store: Store) -> Percents:
    from zhopa.bots.coach.accuracy import VERSION  # late, so that a list waits for no coach

    measured = store.peek(ACCURACY)
    return measured.games if measured.coach == str(VERSION) else {}


def measure(record: Record) -> Slices[int | None]:
    from zhopa.bots.coach.accuracy import measuring

    return (yield from measuring(record, record.local_seat or 0))


def note(store: Store, found: Percents) -> None:
    from zhopa.bots.coach.accuracy import VERSION

    def write() -> None:
        # A refusal is not worth a word: they can be measured again.
        with suppress(Problem), store.changing(ACCURACY) as measured:
            if measured.coach != str(VERSION):
                measured.coach, measured.games = str(VERSION), {}
            measured.games |= found

    store.writer.add(write, write)


def accuracy_of(store: Store, record: Record) -> Slices[int | None]:
    """Of a finished game or day. It is measured in slices, unless it is stored."""
    if not has_one(record):
        return None
    if (key := key_of(record)) in (known := up_to_date(store)):
        return known[key]
    percent = yield from measure(record)
    note(store, {key: percent})
    return percent


def accuracy_text(percent: int | None) -> Phrase | None:
    return None if percent is None else Phrase("stats-accuracy", value=percent)
