"""The deal of the day: one day, to play or to look back on, beside the calendar."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.rules.cards import DRAW, ORDER, Move
from zhopa.solo.daily import days
from zhopa.solo.daily.days import Month
from zhopa.solo.daily.deals import PLAYER, ROUNDS
from zhopa.solo.daily.game import RIVAL_NAME
from zhopa.solo.daily.mark import DayMark, for_friends, mark_of, stars
from zhopa.solo.daily.result import DayResult, Divergence
from zhopa.solo.daily.session import DaySession, open_day
from zhopa.solo.store import Store
from zhopa.text.cards import move_text
from zhopa.text.numbers import signed
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.cards import draw_card, draw_suit
from zhopa.ui.kit.controls import PILL, button, page, panel, row
from zhopa.ui.kit.field import copy
from zhopa.ui.kit.marks import portrait, seat_colour
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.spots import Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.sidebar import PAR_INKS, lead_ink
from zhopa.wording.daily import date_text, verdict
from zhopa.wording.dates import month_text, week

CALENDAR_WIDTH = 420


class DailyScreen(Screen):
    focus = "main"

    def __init__(self, app: App, day: date | None = None) -> None:
        super().__init__(app)
        self._today = days.today()
        self.calendar = MonthPicker(app.store, self._show)
        self._show(day or self._today)

    def _show(self, day: date) -> None:
        store, self.day = self.app.store, day
        self.result, self._refusal = open_day(store, day)
        self._differences = self.result.differences() if self.result.finished else {}
        self.mark = mark_of(store, self.result) if self.result.finished else None
        self.streak, self._done_today = days.streak(store), days.glance(store, self._today).finished
        self.calendar.show(days.Month(store, day))
        self.app.redraw()

    def uncovered(self) -> None:
        self._show(self.day)

    def stored(self) -> None:
        self.calendar.show(self.calendar.month)  # a day may have got its star
        self.app.redraw()

    def update(self, dt: float) -> None:
        if self.app.top is self and self._today != days.today():
            self._today = days.today()
            self._show(self.day)

    def key(self, name: str) -> bool:
        if name in ("pageup", "pagedown"):
            self.calendar.turn(-1 if name == "pageup" else 1)
            self.app.set_focus(self, f"day:{self.calendar.month.first.isoformat()}")
        elif name == "ctrl+c" and self.result.finished:
            self._copy()
        else:
            return False
        return True

    def _play(self) -> None:
        was_finished = self.result.finished
        self._show(self.day)  # another copy of the game may have played meanwhile
        if self._refusal is None and self.result.finished == was_finished:
            self.app.open(self.app.router.table(DaySession(self.app.profile, self.result)))

    def _review(self) -> None:
        record = self.result.record(self.app.settings.name)
        self.app.open(self.app.router.review(record, record.local_seat or 0, None))

    def _copy(self) -> None:
        copy(for_friends(tr, self.app.store, self.result))
        self.app.toast(tr("daily-copied"))

    def _look(self, index: int, at_par: bool) -> None:
        result, name = self.result, self.app.settings.name
        record = result.par_record(tr("common-level-expert")) if at_par else result.record(name)
        difference = self._differences.get(index)
        move, note = (difference.move, tr(difference.note())) if difference else (0, "")
        self.app.open(self.app.router.replay(record, index, move, note))

    def draw(self, ui: Ui) -> None:
        heading, body = page(ui, tr("daily-title"), self.back)
        if self.result.finished:
            corner = FRect(heading.right - 180, heading.y, 180, heading.h)
            button(ui, "review", corner, tr("report-review"), self._review, icon="search")
        body.h = min(body.h, 760)
        inside = panel(ui, FRect(body.topleft, (body.w - CALENDAR_WIDTH - 16, body.h)))
        title = FRect(inside.x, inside.y - 6, inside.w, 40)
        end = ui.text(date_text(tr, self.day), title, theme.HEADING).right
        if self.day == self._today:
            beside = FRect(end + 14, title.y + 2, 120, title.h)
            ui.text(tr("archive-today").lower(), beside, theme.LABEL, colours.GOLD)
        rest = FRect(inside.x, inside.y + 44, inside.w, inside.h - 44)
        if self.mark:
            self._draw_result(ui, rest, self.mark)
        else:
            self._draw_offer(ui, rest)
        side = FRect(body.right - CALENDAR_WIDTH, body.y, CALENDAR_WIDTH, body.h)
        self._draw_days(ui, panel(ui, side))

    def _draw_offer(self, ui: Ui, rect: FRect) -> None:
        x, y, result = rect.centerx, rect.y + (rect.h - 576) / 2, self.result
        for place in range(ROUNDS):
            turn = place - ROUNDS // 2
            draw_card(ui, None, (x + 70 + turn * 44, y + 92 + turn * turn * 4), 92, turn * 9)
        portrait(ui, (x - 160, y + 96), 120, RIVAL_NAME, "expert", seat_colour("classic", 1))
        words = FRect(x - 300, y + 196, 600, 0)
        words.y = ui.paragraph(tr("daily-about"), words, theme.STRONG, align="centre") + 10
        ui.paragraph(tr("daily-scoring"), words, theme.BODY, colours.MUTED, "centre")
        goal = centred((x, y + 400), 600, 84)
        ui.box(goal, colours.WASH, 16)
        par = tr("daily-par-is", par=signed(sum(result.par)))
        ui.text(par, centred((x, goal.y + 28), 570, 32), theme.HEADING, colours.GOLD, "centre")
        about = centred((x, goal.y + 60), 570, 24)
        ui.text(tr("daily-par-about"), about, theme.LABEL, colours.MUTED, "centre")
        if self._refusal is not None:
            words.y = goal.bottom + 24
            ui.paragraph(tr(self._refusal), words, theme.BODY, colours.CORAL, "centre")
            return
        label, note = tr("daily-play"), tr("daily-first-try")
        if result.rounds:
            label, score = tr("menu-continue"), signed(sum(result.scores))
            note = tr("daily-paused", done=len(result.scores), rounds=ROUNDS, score=score)
        main = centred((x, y + 496), 320, 60)
        button(ui, "main", main, label, self._play, "main", "play", theme.HEADING)
        ui.text(note, centred((x, y + 556), rect.w, 24), theme.SMALL, colours.MUTED, "centre")

    def _draw_result(self, ui: Ui, rect: FRect, mark: DayMark) -> None:
        result, (x, y) = self.result, rect.topleft
        score, par = sum(result.scores), sum(result.par)
        end = ui.text(
            signed(mark.lead), FRect(x, y, 200, 68), theme.HUGE, lead_ink(mark.lead)
        ).right
        words = FRect(end + 18, y + 6, rect.right - end - 18 - 110, 30)
        ui.text(tr(verdict(mark.lead)), words, theme.HEADING)
        about = tr("daily-share-score", score=signed(score), par=signed(par))
        ui.text(about, words.move(0, 29), theme.LABEL, colours.MUTED)
        if mark.accuracy is not None:
            corner = FRect(rect.right - 120, y, 120, 42)
            ui.text(tr("stats-percent", value=mark.accuracy), corner, theme.TITLE, align="right")
            label = FRect(corner.x, y + 38, corner.w, 24)
            ui.text(tr("stats-trend-accuracy").lower(), label, theme.LABEL, colours.MUTED, "right")
        band, ink = FRect(x, y + 74, rect.w, 36), colours.GOLD if mark.star else colours.MUTED
        ui.box(band, (*colours.GOLD, 36) if mark.star else colours.WASH, 12)
        ui.icon("star", (x + 22, band.centery), 22, ink)
        ui.text(tr(mark.about_star), band.inflate(-50, 0).move(19, 0), theme.LABEL, ink)
        table = FRect(x, y + 124, rect.w, rect.h - 124 - 62)
        draw_rounds(ui, table, result, self._differences, self._look)
        again, share = columns(FRect(x, rect.bottom - 52, rect.w, 52), 2)
        button(ui, "practise", again, tr("daily-practise"), self._play, icon="again")
        button(ui, "main", share, tr("daily-copy"), self._copy, "main", "copy")

    def _draw_days(self, ui: Ui, rect: FRect) -> None:
        self.calendar.draw(ui, rect, self.day)
        x, y = rect.x, rect.y + CALENDAR_HEIGHT + 14
        colour = colours.GOLD if self.streak else colours.MUTED
        ui.icon("bolt", (x + 14, y + 18), 28, colour)
        streak = tr("daily-streak", count=self.streak)
        ui.text(streak, FRect(x + 38, y, rect.w - 38, 36), theme.HEADING, colour)
        about = FRect(x, y + 44, rect.w, rect.bottom - y - 44)
        words = "daily-tomorrow" if self._done_today else "daily-streak-about"
        ui.paragraph(tr(words), about, theme.SMALL, colours.MUTED)


WEEK = 56
CALENDAR_HEIGHT = 82 + 6 * WEEK + 30


class MonthPicker:
    def __init__(self, store: Store, pick: Callable[[date], object]) -> None:
        self._store, self._pick = store, pick

    def show(self, month: Month) -> None:
        self.month, self._stars = month, stars(self._store, month)
        self._neighbours = {step: month.neighbour(step) for step in (-1, 1)}

    def turn(self, step: int) -> None:
        self.show(self._neighbours[step] or self.month)

    def draw(self, ui: Ui, rect: FRect, chosen: date) -> None:
        x, y = rect.topleft
        title = month_text(tr, self.month.first)
        ui.text(title, FRect(x + 48, y, rect.w - 96, 40), theme.HEADING, align="centre")
        for id, icon, step, left in (
            ("earlier", "back", -1, x),
            ("later", "forward", 1, rect.right - 40),
        ):
            turn = partial(self.turn, step) if self._neighbours[step] else None
            with ui.repeating():
                button(ui, id, FRect(left, y, 40, 40), "", turn, icon=icon)
        first, names = week(tr)
        heads = columns(FRect(x, y + 52, rect.w, 24), 7, 4)
        for index, head in enumerate(heads):
            ui.text(names[index], head, theme.SMALL, colours.FAINT, "centre")
        for place, day in enumerate(self.month.days, (self.month.first.weekday() - first) % 7):
            line, weekday = divmod(place, 7)
            cell = FRect(heads[weekday].x, y + 82 + line * WEEK, heads[0].w, WEEK - 4)
            self._draw_day(ui, cell, day, day == chosen)
        for how, colour in PAR_INKS.items():
            words = FRect(x + 16, y + CALENDAR_HEIGHT - 26, rect.right - x - 16, 24)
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
            ui.figure(signed(result.lead), foot, theme.TINY, lead_ink(result.lead), "centre")
            if day in self._stars:
                ui.icon("star", (cell.right - 8, cell.y + 8), 11, colours.GOLD)
        elif result.par:
            ui.icon("pause", foot.center, 14, colours.MUTED)


HEAD = 28
TALLEST = 96


def draw_rounds(
    ui: Ui,
    rect: FRect,
    result: DayResult,
    differences: dict[int, Divergence],
    look: Callable[[int, bool], object],
) -> None:
    """`look` is given a round, and whether to look at par's line."""

    def cells(y: float, height: float) -> list[FRect]:
        edges = (0, 52), (54, 76), (132, 46), (180, 62), (250, rect.w - 250)
        return [FRect(rect.x + left, y, width, height) for left, width in edges]

    heads = map(
        tr, ("results-round", "daily-difference", "common-you", "daily-par", "daily-parted")
    )
    for words, cell in zip(heads, cells(rect.y, 22), strict=True):
        ui.text(words, cell, theme.SMALL, colours.FAINT, "centre")
    step = min(TALLEST, (rect.h - HEAD) / len(result.par))
    for index, (score, par) in enumerate(zip(result.scores, result.par, strict=True)):
        number, lead, own, pars, moves = cells(rect.y + HEAD + index * step, step - 6)
        ui.text(str(index + 1), number, theme.STRONG, colours.MUTED, "centre")
        ui.figure(signed(score - par), lead, theme.HEADING, lead_ink(score - par), "centre")
        ui.figure(signed(score), own, theme.LABEL, colours.WHITE, "centre")
        ui.figure(signed(par), pars, theme.LABEL, colours.MUTED, "centre")
        if difference := differences.get(index):
            for at_par, half in enumerate(columns(moves, 2, 6)):
                id = f"{'par' if at_par else 'own'}:{index}"
                row(ui, id, half, partial(look, index, bool(at_par)))
                _draw_move(ui, half, difference, bool(at_par))
        else:
            row(ui, f"own:{index}", moves, partial(look, index, False))
            ui.text(tr("daily-same"), moves, theme.LABEL, colours.MUTED, "centre")


def _draw_move(ui: Ui, rect: FRect, difference: Divergence, at_par: bool) -> None:
    move, line = difference.par if at_par else difference.own, "par" if at_par else "own"
    _draw_sign(ui, move, (rect.x + 31, rect.centery))
    words = FRect(rect.x + 60, rect.centery - 24, rect.w - 66, 22)
    who = tr("daily-line" if difference.seat == PLAYER else "daily-rival-line", line=line)
    ui.text(who, words, theme.SMALL, colours.MUTED)
    ui.text(tr(move_text(move, difference.debt)), words.move(0, 24), theme.LABEL)


def _draw_sign(ui: Ui, move: Move, centre: Point) -> None:
    if move >= ORDER:
        ui.box(centred(centre, 38, 38), colours.PAPER, PILL)
        draw_suit(ui, move - ORDER, centre, 23)
    elif move <= DRAW:
        draw_card(ui, move if move < DRAW else None, centre, 38)
    else:
        ui.icon("skip", centre, 26, colours.MUTED)
