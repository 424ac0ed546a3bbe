"""Gives the search for mistakes a little of each frame, once the player has left a table."""

from typing import TYPE_CHECKING

from zhopa.ui.app import App
from zhopa.ui.layer import Layer

if TYPE_CHECKING:
    from zhopa.solo.review import MistakeSearch

SLICE = 0.004


class IdleSearch(Layer):
    """It is never drawn."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.search: MistakeSearch | None = None
        self._was_at_table = self._wanted = False

    def start(self) -> "MistakeSearch":
        from zhopa.solo.review import MistakeSearch  # late, so that the menu waits for no bots

        if not self.search or self.search.finished:
            self.search = MistakeSearch(self.app.store)
        return self.search

    def update(self, dt: float) -> None:
        if any(screen.at_table or screen.in_real_time for screen in self.app.screens):
            self._was_at_table, self._wanted, self.search = True, False, None
        elif self._was_at_table:
            self._was_at_table, self._wanted = False, True
            self.stored()
        elif self.search:
            self.search.work(SLICE)

    def stored(self) -> None:
        if self._wanted and not self.app.at_risk():  # the game is in the archive
            self._wanted = False
            self.start()
