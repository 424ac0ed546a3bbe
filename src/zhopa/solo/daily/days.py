"""Which deals of the day have been played. Each day has a small file, with its first try."""

from calendar import monthrange
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import islice, takewhile

from zhopa.solo.daily.game import DailyRecord
from zhopa.solo.daily.result import DayResult
from zhopa.solo.store import SmallFile, Store
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase


def today() -> date:
    return date.today()


def day_file(day: date) -> SmallFile[DayResult]:
    """A day that has not been begun has no par in it."""
    return SmallFile(
        f"daily/{day.isoformat()}.json",
        lambda: DayResult(day, 0, [], [], (), ()),
        Phrase("file-with-day"),
        lambda stored: stored.check(day),
    )


def glance(store: Store, day: date) -> DayResult:
    """For the menu and the calendar: its moves are not checked."""
    return store.peek(day_file(day))


def has_come(store: Store, day: date) -> bool:
    """One that was begun stays open when the clock is set back."""
    return day <= today() or bool(glance(store, day).par)


def day_of(name: str) -> date | None:
    """Whose file that is."""
    with suppress(ValueError):
        day = date.fromisoformat(name.removeprefix("daily/").removesuffix(".json"))
        return day if day_file(day).name == name else None
    return None


def begun(store: Store) -> list[date]:
    """The latest first."""
    return sorted(filter(None, map(day_of, store.files.names("daily"))), reverse=True)


def last_finished(store: Store, most: int | None = None) -> Iterator[DailyRecord]:
    """The latest first, each read only when it is asked for. A damaged one is passed over."""

    def sound() -> Iterator[DailyRecord]:
        for day in begun(store):
            with suppress(Problem, ValueError):
                if (result := glance(store, day)).finished:
                    result.check(day)
                    yield result.record()

    return islice(sound(), most)


def streak(store: Store) -> int:
    """The finished days in a row up to today, which may be still to play."""
    earlier = range(today().toordinal() - 1, 0, -1)
    played = takewhile(lambda day: glance(store, date.fromordinal(day)).finished, earlier)
    return sum(1 for _ in played) + glance(store, today()).finished


class Month:
    """A page of the calendar."""

    def __init__(self, store: Store, day: date) -> None:
        self._store, self.first = store, day.replace(day=1)
        length = monthrange(day.year, day.month)[1]
        self.days = [day.replace(day=number + 1) for number in range(length)]
        self.open = {one: glance(store, one) for one in self.days if has_come(store, one)}

    def neighbour(self, step: int) -> "Month | None":
        """The one so many away, if it has a day to open."""
        year, month = divmod(self.first.year * 12 + self.first.month - 1 + step, 12)
        if not date.min.year <= year <= date.max.year:
            return None
        other = Month(self._store, date(year, month + 1, 1))
        return other if step < 0 or other.open else None
