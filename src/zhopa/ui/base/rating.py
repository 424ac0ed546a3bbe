"""How a game that has just ended moved the rating."""

from zhopa.records.record import Record
from zhopa.text.numbers import minus, signed
from zhopa.ui.app import App
from zhopa.ui.base.working import Job, Work
from zhopa.ui.language import tr


class RatingNews:
    """It waits for the game to reach the archive."""

    def __init__(self, app: App, record: Record) -> None:
        self.figures: tuple[int, int] | None = None  # the rating, and the game's share in it
        self._app, self._record = app, record
        self._job: Job | None = None
        self._asked = False

    @property
    def text(self) -> str:
        if self.figures is None:
            return ""
        rating, moved = self.figures
        return tr("results-rating", rating=minus(rating), moved=signed(moved))

    def update(self) -> None:
        if self._job and self._job.done.is_set():
            job, self._job = self._job, None
            job.finish()
        elif not self._asked and not any(one.game for one in self._app.writes.unwritten()):
            self._asked, self._job = True, Job(self._ask(), self._show)

    def close(self) -> None:
        if self._job:
            self._job.cancelled = True

    def _ask(self) -> Work[tuple[int, int] | None]:
        from zhopa.storage.archive import Archive

        archive = Archive(self._app.writes.home)
        yield from archive.catch_up()
        moved = archive.rating_moved(self._record)
        return None if moved is None else (archive.statistics().rating, moved)

    def _show(self, figures: tuple[int, int] | None) -> None:
        self.figures = figures
        self._app.redraw()
