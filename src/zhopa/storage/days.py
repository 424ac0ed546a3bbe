"""Which deals of the day have been played. Each day has a small file, and this reads its scores."""

from collections.abc import Callable
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from zhopa.storage.kept_file import Contents, KeptFile
from zhopa.text.phrase import Phrase

Score = Annotated[int, Meta(ge=-9999, le=9999)]


class Scores(Struct):
    """Round by round. Both are empty for a day that has not been begun."""

    scores: list[Score]
    par: list[Score]

    @property
    def finished(self) -> bool:
        return len(self.scores) == len(self.par) > 0


def today() -> date:
    return date.today()


def file_of(
    day: date, empty: Callable[[], Contents], check: Callable[[Contents], object] | None = None
) -> KeptFile[Contents]:
    return KeptFile(f"daily/{day.isoformat()}.json", empty, Phrase("file-with-day"), check=check)


def scores_file(day: date) -> KeptFile[Scores]:
    return file_of(day, lambda: Scores([], []))


def todays_scores() -> Scores:
    """For the menu. A damaged file is left for the day's own screen to tell of."""
    return scores_file(today()).peek()


def has_come(day: date) -> bool:
    """One that was begun stays open when the clock is set back."""
    return day <= today() or scores_file(day).path.exists()


def streak(finished: Callable[[date], bool]) -> int:
    """The finished days in a row around today, which may be still to play."""

    def run(days: range) -> int:
        gaps = (count for count, day in enumerate(days) if not finished(date.fromordinal(day)))
        return next(gaps, len(days))

    now = today().toordinal()
    return run(range(now - 1, 0, -1)) + run(range(now, date.max.toordinal() + 1))
