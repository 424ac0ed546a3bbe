"""The table during the lesson."""

from collections import deque
from math import isinf

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol import requests
from zhopa.protocol.notices import RoomInfo, State
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.kit.controls import PILL, button, progress
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.lesson import teacher
from zhopa.ui.screens.lesson.game import lesson_link
from zhopa.ui.screens.lesson.script import DEALS, Step
from zhopa.ui.screens.lesson.turn import GuidedTurn
from zhopa.ui.table.ending import DEAF, Ending, EndingButton
from zhopa.ui.table.screen import TableScreen
from zhopa.ui.table.sprites import eased

APPEARING = 0.2
STEPS = sum(len(deal.steps) for deal in DEALS)


class LessonScreen(TableScreen):
    """No line goes away by itself: each waits for the player."""

    turn: GuidedTurn
    focus = "next"

    def __init__(self, app: App) -> None:
        link = lesson_link(app.settings.word)
        room, self._first_deal = link.poll(0)  # which waits until the greeting has been read
        assert isinstance(room, RoomInfo)
        super().__init__(app, link, room)
        self.turn = GuidedTurn(self.board, self.send_move, self.refocus)
        self.step: Step | None = None  # the line on show
        self.dealt = 0
        self.done = False
        self._steps = deque(step for deal in DEALS for step in deal.steps)  # yet to be done
        self._age = 0.0  # of the line

    def update(self, dt: float) -> None:
        if self.app.top is not self:
            return
        if self._age < APPEARING:
            self.app.redraw()
        self._age += dt
        for notice in self.link.poll(dt):
            self.hear(notice)
        self.advance(dt)

    def arrive(self, state: State, before: State | None) -> None:
        super().arrive(state, before)
        self.link.send(requests.Settled(state.number))
        if state.legal or self.ending:
            self._say()

    def _say(self) -> None:
        self.step, self._age = self._steps[0], 0.0
        if self.step.move:
            self.turn.want(self.step.move)
        self.refocus()

    def _finish_step(self) -> None:
        self.step = None
        self._steps.popleft()

    def refocus(self, before: State | None = None) -> None:
        self.app.set_focus(self, "resume" if self.paused else self.turn.hinted or "next")

    def uncovered(self) -> None:
        self.refocus()

    def auto_moves(self) -> bool:
        return False

    def send_move(self, state: State, move: str) -> None:
        self._finish_step()
        super().send_move(state, move)

    def _deal(self) -> None:
        if self.dealt:
            self.link.send(requests.Ready())
        else:
            self.hear(self._first_deal)
        self.dealt += 1

    def _read_on(self) -> None:
        if self.step is None or self._age < DEAF:  # a double click must not skip a line
            return
        self._finish_step()
        if not self._steps:
            self.done, self._age = True, 0.0
            self.app.sounds.play("win")
        elif self._steps[0].move:
            self._deal()
        else:
            self._say()

    def _play_for_real(self) -> None:
        if self._age >= DEAF:
            self.app.close(self)
            self.app.go("quick")

    def round_choices(self, state: State) -> list[EndingButton]:
        return [EndingButton("next", tr("lesson-next"), self._read_on)]

    def pause_words(self) -> str:
        return tr("lesson-paused")

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.paused:
            return
        if not self.dealt:
            begin = EndingButton("next", tr("lesson-begin"), self._deal)
            teacher.draw_address(ui, self.layout, "hello", [begin])
        elif self.step:
            draw = teacher.draw_comment if self.ending else teacher.draw_remark
            with ui.faded(1 if isinf(self.speed) else eased(self._age / APPEARING)):
                draw(ui, self.layout, tr(self.step.text(self.board.options.word)))

    def _draw_ending(self, ui: Ui, ending: Ending) -> None:
        if not self.done:
            super()._draw_ending(ui, ending)
            return
        ui.veil(self.layout.felt, 0.75)
        menu = EndingButton("menu", tr("results-menu"), self.back)
        play = EndingButton("next", tr("menu-quick"), self._play_for_real, "clock")
        teacher.draw_address(ui, self.layout, "farewell", [menu, play])

    def draw_sidebar(self, ui: Ui, rect: FRect) -> None:
        x, y, now = rect.x, rect.y, max(1, self.dealt)
        line = FRect(x, y, rect.w, 30)
        ui.text(tr("menu-lesson"), line, theme.STRONG)
        count = tr("lesson-progress", number=now, count=len(DEALS))
        ui.text(count, line, theme.LABEL, colours.GOLD, "right")
        progress(ui, FRect(x, y + 40, rect.w, 8), 1 - len(self._steps) / STEPS)
        for number, deal in enumerate(DEALS, 1):
            line = FRect(x, y + 28 + 36 * number, rect.w, 32)
            _draw_part(ui, line, number, tr(f"lesson-part-{deal.name}"), now + self.done)
        skip = FRect(x, line.bottom + 16, rect.w, 44)
        if not self.done:
            button(ui, "skip", skip, tr("lesson-skip"), self.back, type=theme.LABEL)
        top = skip.bottom + 24
        super().draw_sidebar(ui, FRect(x, top, rect.w, rect.bottom - top))


def _draw_part(ui: Ui, line: FRect, number: int, title: str, now: int) -> None:
    disc = centred((line.x + 13, line.centery), 26, 26)
    if number < now:
        ui.box(disc, colours.MINT, PILL)
        ui.icon("check", disc.center, 18, colours.NIGHT)
    else:
        fill, ink = (colours.GOLD, colours.INK) if number == now else (colours.WASH, colours.MUTED)
        ui.box(disc, fill, PILL)
        ui.text(str(number), disc, theme.LABEL, ink, "centre")
    colour = colours.WHITE if number == now else colours.MUTED
    ui.text(title, FRect(line.x + 38, line.y, line.w - 38, line.h), theme.LABEL, colour)
