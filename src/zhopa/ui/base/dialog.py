"""A question, a message or a request for a line of text, over the current screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from zhopa.art import colours
from zhopa.text.catalogue import Problem
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import ButtonStyle, button, panel
from zhopa.ui.kit.field import Field
from zhopa.ui.kit.painter import Align, centred, columns
from zhopa.ui.kit.spots import Action, Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

TALLEST_TEXT = 400


class DialogButton(NamedTuple):
    id: str
    label: str
    action: Action | None = None  # after the dialog has closed
    kind: ButtonStyle = "plain"


class Dialog(Screen):
    """The focus starts on the first answer, and Esc gives none."""

    overlay = True

    def __init__(
        self, app: App, title: str, text: str, answers: Sequence[DialogButton] = ()
    ) -> None:
        super().__init__(app)
        self.title, self.text = title, text
        self.answers = answers or [DialogButton("ok", tr("common-ok"), kind="main")]
        self.focus = self.answers[0].id
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        width = 500 if len(self.text) < 200 else 680
        title_height = ui.height(self.title, width, theme.HEADING) + 12
        text_height = ui.height(self.text, width) if self.text else 0
        shown = min(text_height, TALLEST_TEXT)
        step = theme.CONTROL + theme.GAP
        height = title_height + shown + 8 + step * len(self.answers)
        inside = panel(ui, centred(ui.area.center, width, height).inflate(56, 56))
        ui.paragraph(self.title, inside, theme.HEADING, align="centre")
        window = FRect(inside.x, inside.y + title_height, width, shown)
        with ui.scrolled("scroll", self._scroll, window, text_height) as top:
            align: Align = "left" if "\n" in self.text else "centre"
            ui.paragraph(
                self.text, FRect(inside.x, top, width, 0), theme.BODY, colours.MUTED, align
            )
        for index, answer in enumerate(self.answers):
            rect = FRect(
                inside.centerx - 200, window.bottom + 20 + index * step, 400, theme.CONTROL
            )
            button(ui, answer.id, rect, answer.label, partial(self._answer, answer), answer.kind)

    def _answer(self, answer: DialogButton) -> None:
        self.app.close(self)
        if answer.action:
            answer.action()


def confirm(app: App, title: str, text: str, yes: DialogButton) -> None:
    """A hasty Enter cancels."""
    app.open(Dialog(app, title, text, (DialogButton("cancel", tr("common-cancel")), yes)))


def show_problem(app: App, problem: Problem) -> None:
    app.open(Dialog(app, tr("app-problem"), tr(problem)))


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
        text: str = "",
    ) -> None:
        super().__init__(app)
        self._key, self._read, self._then, self._yes = key, read, then, yes
        self._problem: Problem | None = None
        self._field = Field(text, limit=limit, on_change=self._changed, on_enter=self._submit)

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
