"""A month of deals, with each day's score."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date
from functools import partial

from babel import Locale
from babel.dates import format_date, get_day_names
from pygame import FRect

from zhopa.art import colours
from zhopa.storage import days
from zhopa.storage.days import Scores
from zhopa.text.numbers import signed
from zhopa.ui import theme
from zhopa.ui.kit.controls import button
from zhopa.ui.kit.painter import columns
from zhopa.ui.kit.spots import Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.daily.inks import INKS, ink

WEEK = 56
HEIGHT = 82 + 6 * WEEK + 30


class Calendar:
    def __init__(
        self, day: date, scores: Callable[[date], Scores], pick: Callable[[date], object]
    ) -> None:
        self.month = day.replace(day=1)
        self._scores, self._pick = scores, pick

    def neighbour(self, step: int) -> date | None:
        """The month so many away, if it has a day to open."""
        year, month = divmod(self.month.year * 12 + self.month.month - 1 + step, 12)
        if not date.min.year <= year <= date.max.year:
            return None
        first = date(year, month + 1, 1)
        return first if step < 0 or any(map(self._is_open, _days_of(first))) else None

    def turn(self, step: int) -> None:
        self.month = self.neighbour(step) or self.month

    def _is_open(self, day: date) -> bool:
        return day <= days.today() or bool(self._scores(day).par)

    def draw(self, ui: Ui, rect: FRect, chosen: date) -> None:
        x, y = rect.topleft
        title = format_date(self.month, "LLLL y", locale=tr.language).capitalize()
        ui.text(title, FRect(x + 48, y, rect.w - 96, 40), theme.HEADING, align="centre")
        for id, icon, step, left in (
            ("earlier", "back", -1, x),
            ("later", "forward", 1, rect.right - 40),
        ):
            turn = partial(self.turn, step) if self.neighbour(step) else None
            button(ui, id, FRect(left, y, 40, 40), "", turn, icon=icon)
        first = Locale.parse(tr.language).first_week_day
        names = get_day_names("abbreviated", "stand-alone", tr.language)
        heads = columns(FRect(x, y + 52, rect.w, 24), 7, 4)
        for index, head in enumerate(heads):
            ui.text(names[(first + index) % 7], head, theme.SMALL, colours.FAINT, "centre")
        for place, day in enumerate(_days_of(self.month), (self.month.weekday() - first) % 7):
            week, weekday = divmod(place, 7)
            cell = FRect(heads[weekday].x, y + 82 + week * WEEK, heads[0].w, WEEK - 4)
            self._draw_day(ui, cell, day, day == chosen)
        for how, colour in INKS.items():
            words = FRect(x + 16, y + HEIGHT - 26, rect.right - x - 16, 24)
            ui.box(FRect(x, words.centery - 5, 10, 10), colour, 5)
            x = ui.text(tr("daily-legend", how=how), words, theme.SMALL, colours.MUTED).right + 18

    def _draw_day(self, ui: Ui, cell: FRect, day: date, chosen: bool) -> None:
        if not self._is_open(day):
            ui.text(str(day.day), cell, theme.LABEL, colours.FAINT, "centre")
            return
        id, kept = f"day:{day.isoformat()}", self._scores(day)
        ui.add(Spot(id, cell, partial(self._pick, day)))
        fill = colours.BUTTON_BRIGHT if ui.lit(id) else colours.BUTTON if kept.par else colours.WASH
        ui.box(cell, fill, 10, colours.GOLD if chosen else None, 2.5)
        ui.ring(id, cell.inflate(-4, -4), 8)
        colour = colours.GOLD_BRIGHT if day == days.today() else colours.WHITE
        ui.text(str(day.day), cell.move(0, -10 * bool(kept.par)), theme.LABEL, colour, "centre")
        foot = FRect(cell.x + 2, cell.centery + 2, cell.w - 4, 20)
        if kept.finished:
            score = sum(kept.scores)
            ui.figure(signed(score), foot, theme.TINY, ink(score, sum(kept.par)), "centre")
        elif kept.par:
            ui.icon("pause", foot.center, 14, colours.MUTED)


def _days_of(month: date) -> list[date]:
    return [month.replace(day=day + 1) for day in range(monthrange(month.year, month.month)[1])]
