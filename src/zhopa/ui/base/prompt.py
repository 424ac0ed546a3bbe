"""Asks for one line of text."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from zhopa.art import colours
from zhopa.text.catalogue import Problem
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, panel
from zhopa.ui.kit.field import Field
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

T = TypeVar("T")
WIDTH = 540


class Prompt(Screen, Generic[T]):
    """`key` names its words. It stays open, and says why, while `read` raises a `Problem`."""

    overlay = True
    focus = "answer"

    def __init__(
        self,
        app: App,
        key: str,
        read: Callable[[str], T],
        then: Callable[[T], object],
        limit: int = 200,
        yes: str = "friends-go",
    ) -> None:
        super().__init__(app)
        self._key, self._read, self._then, self._yes = key, read, then, yes
        self._problem: Problem | None = None
        self._field = Field(limit=limit, on_change=self._changed, on_enter=self._submit)

    def _changed(self, _: str) -> None:
        self._problem = None

    def _submit(self) -> None:
        try:
            answer = self._read(self._field.text)
        except Problem as problem:
            self._problem = problem
            self.app.set_focus(self, "answer")
        else:
            self.app.close(self)
            self._then(answer)

    def draw(self, ui: Ui) -> None:
        inside = panel(ui, centred(ui.area.center, WIDTH + 56, 308))
        x, y = inside.topleft
        ui.text(tr(self._key), FRect(x, y, WIDTH, 32), theme.HEADING, align="centre")
        text = tr(self._problem) if self._problem else tr(f"{self._key}-about")
        colour = colours.CORAL if self._problem else colours.MUTED
        top = y + 82 - ui.height(text, WIDTH) / 2
        ui.paragraph(text, FRect(x, top, WIDTH, 80), theme.BODY, colour, "centre")
        line = FRect(x, y + 132, WIDTH, theme.CONTROL)
        self._field.draw(ui, "answer", line, tr(f"{self._key}-example"))
        yes, no = columns(line.move(0, 72), 2)
        button(ui, "go", yes, tr(self._yes), self._submit, "main")
        button(ui, "cancel", no, tr("common-cancel"), self.back)
