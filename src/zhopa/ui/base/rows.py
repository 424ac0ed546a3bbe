"""A list of any length, of which only what shows is drawn."""

from collections.abc import Callable

from pygame import FRect

from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui

GAP = 8


class Rows:
    """A row's id is `row:7`, and the id of a button on it ends the same way."""

    def __init__(self, screen: Screen, height: float) -> None:
        self.scroll = Scroll()
        self.count = 0
        self._screen = screen
        self._step = height + GAP

    def showing(self, window: FRect) -> range:
        """With one more at each end, for the arrow keys to land on."""
        offset = max(0, min(self.scroll.offset, self.count * self._step - GAP - window.h))
        first, last = int(offset // self._step), int((offset + window.h) // self._step)
        return range(max(0, first - 1), min(self.count, last + 2))

    def draw(self, ui: Ui, window: FRect, draw_row: Callable[[int, FRect], None]) -> None:
        step = self._step
        with ui.scrolled("scroll", self.scroll, window, self.count * step - GAP) as top:
            for index in self.showing(window):
                draw_row(index, FRect(window.x, top + index * step, window.w, step - GAP))

    @property
    def focused(self) -> int | None:
        index = (self._screen.app.ui.focus or "").rpartition(":")[2]
        return int(index) if index.isdigit() and int(index) < self.count else None

    def focus(self, index: int) -> None:
        index = max(0, min(self.count - 1, index))
        if window := self.scroll.window:
            top = index * self._step
            self.scroll.offset = min(top, max(self.scroll.offset, top + self._step - window.h))
        self._screen.app.set_focus(self._screen, f"row:{index}")

    def key(self, name: str) -> bool:
        """Keeps the focus on a row that shows, however far the list jumps."""
        ui, here, window = self._screen.app.ui, self.focused, self.scroll.window
        if not self.count or window is None:
            return False
        first, page = round(self.scroll.offset / self._step), int(window.h // self._step)
        lost = here is not None and ui.spot(ui.focus) is None  # the wheel has carried it away
        here = first if here is None or lost else here
        targets = {"home": 0, "end": self.count - 1, "pageup": here - page, "pagedown": here + page}
        if lost:
            targets |= dict.fromkeys(("up", "down", "tab", "enter", "delete"), first)
        if name in targets:
            ui.keyboard = True
            self.focus(targets[name])
        return name in targets
