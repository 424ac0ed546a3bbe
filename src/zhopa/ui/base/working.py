"""A screen whose slow work runs beside the frame loop."""

from collections.abc import Callable, Generator
from threading import Event, Thread
from typing import Any, TypeVar

from zhopa.text.catalogue import Problem
from zhopa.ui.app import App
from zhopa.ui.base.dialog import show_problem
from zhopa.ui.base.screen import Screen

T = TypeVar("T")
Work = Generator[tuple[int, int], None, T]
"""Yields how many steps are done and how many there are, and returns its result."""

PATIENCE = 0.012  # work that ends this soon shows in the same frame, so nothing flickers


def in_one_step(call: Callable[[], T]) -> Work[T]:
    yield from ()
    return call()


class Job:
    def __init__(self, work: Work[T], then: Callable[[T], object]) -> None:
        self.progress: tuple[int, int] | None = None
        self.done = Event()
        self.cancelled = False
        self._then = then
        self._result: Any = None
        self._error: Exception | None = None
        # A daemon, so that a file dialog left open does not keep the game from quitting.
        Thread(target=self._run, args=(work,), daemon=True).start()

    def _run(self, work: Work[Any]) -> None:
        try:
            while True:  # the first step is always taken: it may be all that the player asked for
                self.progress = next(work)
                if self.cancelled:
                    break
        except StopIteration as stop:
            self._result = stop.value
        except Exception as error:
            self._error = error
        self.done.set()

    def finish(self) -> None:
        """Hands on the result, or raises what the work raised."""
        if self._error:
            raise self._error
        self._then(self._result)


class WorkingScreen(Screen):
    """It has one job at a time. A job's `Problem` is shown in a dialog."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.job: Job | None = None
        self.progress: tuple[int, int] | None = None

    def run(self, work: Work[T], then: Callable[[T], object]) -> None:
        """Drops the job in hand. `then` is called in the frame loop, perhaps at once."""
        self._drop_job()
        self.job = Job(work, then)
        self.job.done.wait(PATIENCE)
        self._collect()

    def update(self, dt: float) -> None:
        self._collect()

    def closed(self) -> None:
        self._drop_job()

    def _drop_job(self) -> None:
        if self.job:
            self.job.cancelled = True
        self.job = self.progress = None

    def _collect(self) -> None:
        job = self.job
        if job and job.done.is_set():
            self._drop_job()
            self.app.redraw()
            try:
                job.finish()
            except Problem as problem:
                show_problem(self.app, problem)
        elif job and job.progress != self.progress:
            self.progress = job.progress
            self.app.redraw()
