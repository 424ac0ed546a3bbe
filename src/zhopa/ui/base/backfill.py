"""Gives older games their accuracy, a little in each frame, while no table is open."""

from collections.abc import Iterator
from time import perf_counter

from zhopa.ui.app import App
from zhopa.ui.layer import Layer

QUIET = 2.0  # seconds on one screen, before it begins
SLICE = 0.004


class IdleBackfill(Layer):
    """It is never drawn. It looks again each time that the player is back at the menu."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._steps: Iterator[object] | None = None
        self._quiet, self._screens = 0.0, 0

    def update(self, dt: float) -> None:
        screens = self.app.screens
        if any(screen.at_table or screen.in_real_time for screen in screens):
            self._quiet, self._steps = 0.0, None
            return
        if len(screens) != self._screens:
            self._quiet, self._screens = 0.0, len(screens)
            self._steps = self._steps if len(screens) > 1 else None
        self._quiet += dt
        if self._quiet > QUIET:
            from zhopa.solo.backfill import backfill  # late, for the menu's sake

            self._steps, until = self._steps or backfill(self.app.store), perf_counter() + SLICE
            for _ in self._steps:
                if perf_counter() > until:
                    break
