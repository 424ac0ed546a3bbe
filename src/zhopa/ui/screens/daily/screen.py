"""The deal of the day: one day, to play or to look back on, beside the calendar."""

from datetime import date

from pygame import FRect

from zhopa.art import colours
from zhopa.solo.daily import days
from zhopa.solo.daily.deals import ROUNDS
from zhopa.solo.daily.game import RIVAL_NAME
from zhopa.solo.daily.session import DaySession, open_day
from zhopa.text.numbers import signed
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.cards import draw_card
from zhopa.ui.kit.controls import button, page, panel
from zhopa.ui.kit.field import copy
from zhopa.ui.kit.marks import portrait, seat_colour
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.daily import calendar
from zhopa.ui.screens.daily.rounds import draw_rounds
from zhopa.ui.table.sidebar import ink_beside_par
from zhopa.wording.daily import date_text, shared, verdict

CALENDAR_WIDTH = 420


class DailyScreen(Screen):
    focus = "main"

    def __init__(self, app: App, day: date | None = None) -> None:
        super().__init__(app)
        self._today = days.today()
        self.calendar = calendar.Calendar(self._show)
        self._show(day or self._today)

    def _show(self, day: date) -> None:
        store, self.day = self.app.store, day
        self.result, self._refusal = open_day(store, day)
        self._differences = self.result.differences() if self.result.finished else {}
        self.streak, self._done_today = days.streak(store), days.glance(store, self._today).finished
        self.calendar.show(days.Month(store, day))
        self.app.redraw()

    def uncovered(self) -> None:
        self._show(self.day)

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

    def _copy(self) -> None:
        copy(shared(tr, self.day, self.result.scores, self.result.par, self.streak))
        self.app.toast(tr("daily-copied"))

    def _look(self, index: int, at_par: bool) -> None:
        result, name = self.result, self.app.settings.name
        record = result.par_record(tr("common-level-expert")) if at_par else result.record(name)
        difference = self._differences.get(index)
        move, note = (difference.move, tr(difference.note())) if difference else (0, "")
        self.app.open(self.app.router.replay(record, index, move, note))

    def draw(self, ui: Ui) -> None:
        _, body = page(ui, tr("daily-title"), self.back)
        body.h = min(body.h, 760)
        inside = panel(ui, FRect(body.topleft, (body.w - CALENDAR_WIDTH - 16, body.h)))
        title = FRect(inside.x, inside.y - 6, inside.w, 40)
        end = ui.text(date_text(tr, self.day), title, theme.HEADING).right
        if self.day == self._today:
            beside = FRect(end + 14, title.y + 2, 120, title.h)
            ui.text(tr("archive-today").lower(), beside, theme.LABEL, colours.GOLD)
        rest = FRect(inside.x, inside.y + 44, inside.w, inside.h - 44)
        if self.result.finished:
            self._draw_result(ui, rest)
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

    def _draw_result(self, ui: Ui, rect: FRect) -> None:
        result, (x, y) = self.result, rect.topleft
        score, par = sum(result.scores), sum(result.par)
        end = ui.text(
            signed(score), FRect(x, y, 200, 68), theme.HUGE, ink_beside_par(score, par)
        ).right
        words = FRect(end + 20, y + 6, rect.right - end - 20, 30)
        ui.text(tr(verdict(score, par)), words, theme.HEADING)
        about = tr("daily-par-was", par=signed(par))
        ui.text(about, words.move(0, 29), theme.LABEL, colours.MUTED)
        table = FRect(x, y + 88, rect.w, rect.h - 88 - 66)
        draw_rounds(ui, table, result, self._differences, self._look)
        again, share = columns(FRect(x, rect.bottom - 52, rect.w, 52), 2)
        button(ui, "practise", again, tr("daily-practise"), self._play, icon="again")
        button(ui, "main", share, tr("daily-copy"), self._copy, "main", "copy")

    def _draw_days(self, ui: Ui, rect: FRect) -> None:
        self.calendar.draw(ui, rect, self.day)
        x, y = rect.x, rect.y + calendar.HEIGHT + 14
        colour = colours.GOLD if self.streak else colours.MUTED
        ui.icon("bolt", (x + 14, y + 18), 28, colour)
        streak = tr("daily-streak", count=self.streak)
        ui.text(streak, FRect(x + 38, y, rect.w - 38, 36), theme.HEADING, colour)
        about = FRect(x, y + 44, rect.w, rect.bottom - y - 44)
        words = "daily-tomorrow" if self._done_today else "daily-streak-about"
        ui.paragraph(tr(words), about, theme.SMALL, colours.MUTED)
