"""The people one has played with."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.solo.history import charts
from zhopa.solo.history.people import Companion
from zhopa.text.names import shown_name
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.rows import Rows
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import page, panel, row
from zhopa.ui.kit.marks import portrait
from zhopa.ui.kit.painter import columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

NAME = 330


class PeopleScreen(Screen):
    focus = "back"

    def __init__(self, app: App, people: list[Companion]) -> None:
        super().__init__(app)
        self._people, self._rows = people, Rows(self, 64)
        self._rows.count = len(people)

    def key(self, name: str) -> bool:
        return self._rows.key(name)

    def draw(self, ui: Ui) -> None:
        _, body = page(ui, tr("stats-people-title"), self.back)
        inside = panel(ui, body)
        heads = charts.together(self._people[0], self.app.settings.word)
        for figure, cell in zip(
            heads, _cells(FRect(inside.topleft, (inside.w, 28)), len(heads)), strict=True
        ):
            ui.text(tr(figure.label), cell, theme.SMALL, colours.MUTED, "centre")
        window = FRect(inside.x, inside.y + 36, inside.w, inside.h - 36)
        self._rows.draw(ui, window, partial(self._draw_row, ui))

    def _draw_row(self, ui: Ui, index: int, rect: FRect) -> None:
        one, colour = self._people[index], colours.SEATS[index % len(colours.SEATS)]
        row(ui, f"row:{index}", rect, partial(self._rows.focus, index))
        portrait(ui, (rect.x + 36, rect.centery), 44, one.name, None, colour)
        name = FRect(rect.x + 72, rect.y, NAME - 80, rect.h)
        ui.text(tr(shown_name(one.name, None)), name, theme.STRONG, cut=True)
        figures = charts.together(one, self.app.settings.word)
        leader = (
            "you-ahead" if one.behind > one.ahead else "ahead" if one.ahead > one.behind else ""
        )
        for (id, _, value), cell in zip(figures, _cells(rect, len(figures)), strict=True):
            ink = colours.GOLD if id == leader else colours.WHITE if value else colours.FAINT
            ui.text(tr("stats-number", value=value), cell, theme.HEADING, ink, "centre")


def _cells(line: FRect, count: int) -> list[FRect]:
    return columns(FRect(line.x + NAME, line.y, line.w - NAME, line.h), count, 4)
