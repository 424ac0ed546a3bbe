"""A month of deals, with each day's score."""

from collections.abc import Callable
from datetime import date
from functools import partial

from babel import Locale
from babel.dates import format_date, get_day_names
from pygame import FRect

from zhopa.art import colours
from zhopa.solo.daily import days
from zhopa.solo.daily.days import Month
from zhopa.text.numbers import signed
from zhopa.ui import theme
from zhopa.ui.kit.controls import button
from zhopa.ui.kit.painter import columns
from zhopa.ui.kit.spots import Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.sidebar import PAR_INKS, ink_beside_par

WEEK = 56
HEIGHT = 82 + 6 * WEEK + 30


class Calendar:
    def __init__(self, pick: Callable[[date], object]) -> None:
        self._pick = pick

    def show(self, month: Month) -> None:
        self.month = month
        self._neighbours = {step: month.neighbour(step) for step in (-1, 1)}

    def turn(self, step: int) -> None:
        self.show(self._neighbours[step] or self.month)

    def draw(self, ui: Ui, rect: FRect, chosen: date) -> None:
        x, y = rect.topleft
        title = format_date(self.month.first, "LLLL y", locale=tr.language).capitalize()
        ui.text(title, FRect(x + 48, y, rect.w - 96, 40), theme.HEADING, align="centre")
        for id, icon, step, left in (
            ("earlier", "back", -1, x),
            ("later", "forward", 1, rect.right - 40),
        ):
            turn = partial(self.turn, step) if self._neighbours[step] else None
            button(ui, id, FRect(left, y, 40, 40), "", turn, icon=icon)
        first = Locale.parse(tr.language).first_week_day
        names = get_day_names("abbreviated", "stand-alone", tr.language)
        heads = columns(FRect(x, y + 52, rect.w, 24), 7, 4)
        for index, head in enumerate(heads):
            ui.text(names[(first + index) % 7], head, theme.SMALL, colours.FAINT, "centre")
        for place, day in enumerate(self.month.days, (self.month.first.weekday() - first) % 7):
            week, weekday = divmod(place, 7)
            cell = FRect(heads[weekday].x, y + 82 + week * WEEK, heads[0].w, WEEK - 4)
            self._draw_day(ui, cell, day, day == chosen)
        for how, colour in PAR_INKS.items():
            words = FRect(x + 16, y + HEIGHT - 26, rect.right - x - 16, 24)
            ui.box(FRect(x, words.centery - 5, 10, 10), colour, 5)
            x = ui.text(tr("daily-legend", how=how), words, theme.SMALL, colours.MUTED).right + 18

    def _draw_day(self, ui: Ui, cell: FRect, day: date, chosen: bool) -> None:
        if day not in self.month.open:
            ui.text(str(day.day), cell, theme.LABEL, colours.FAINT, "centre")
            return
        id, result = f"day:{day.isoformat()}", self.month.open[day]
        ui.add(Spot(id, cell, partial(self._pick, day)))
        fill = (
            colours.BUTTON_BRIGHT if ui.lit(id) else colours.BUTTON if result.par else colours.WASH
        )
        ui.box(cell, fill, 10, colours.GOLD if chosen else None, 2.5)
        ui.ring(id, cell.inflate(-4, -4), 8)
        colour = colours.GOLD_BRIGHT if day == days.today() else colours.WHITE
        ui.text(str(day.day), cell.move(0, -10 * bool(result.par)), theme.LABEL, colour, "centre")
        foot = FRect(cell.x + 2, cell.centery + 2, cell.w - 4, 20)
        if result.finished:
            score = sum(result.scores)
            ui.figure(
                signed(score), foot, theme.TINY, ink_beside_par(score, sum(result.par)), "centre"
            )
        elif result.par:
            ui.icon("pause", foot.center, 14, colours.MUTED)
