"""What every table against bots shares: the link's time, the bots' pace, and hints."""

from pygame import FRect

from zhopa.protocol import requests
from zhopa.protocol.notices import RoomInfo, State
from zhopa.rules.cards import MOVE_NAMES
from zhopa.solo.link import SoloLink
from zhopa.ui.app import App
from zhopa.ui.kit.controls import button
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.pile import PileScreen, draw_pile_control
from zhopa.ui.table.screen import TableScreen

LONGEST_TICK = 0.25  # a window that was held or asleep costs no turn
BOT_PACE = {"slow": 1.4, "normal": 1.0, "fast": 0.6, "none": 0.6}


class BotTable(TableScreen):
    """It stands still while any other screen covers it. A subclass keeps the game, and ends it."""

    at_table = True
    link: SoloLink

    def __init__(self, app: App, link: SoloLink) -> None:
        room, *rest = link.poll(0)
        assert isinstance(room, RoomInfo)
        super().__init__(app, link, room)
        self.in_real_time = room.mode == "blitz"
        for notice in rest:
            self.hear(notice)

    def update(self, dt: float) -> None:
        if self.app.top is not self:
            return
        dt = min(dt, LONGEST_TICK)
        self.link.pace = BOT_PACE[self.app.settings.animation]
        self.advance(dt)  # first, so that one frame saves a bot's move and the next one shows it
        for notice in self.link.poll(dt):
            self.hear(notice)

    def arrive(self, state: State, before: State | None) -> None:
        super().arrive(state, before)
        self.link.send(requests.Settled(state.number))

    def clock_runs(self) -> bool:
        return self.board.settled

    def hidden(self) -> bool:
        return super().hidden() or (self.board.room.mode == "blitz" and self.app.top is not self)

    def interrupted(self) -> None:
        if self.board.room.mode == "blitz" and not self.paused and not self.ending:
            self.toggle_pause()

    def key(self, name: str) -> bool:
        if name == "h" and self._can_hint():
            self.app.ui.keyboard = True
            self._hint()
            return True
        if name == "p" and self._shows_pile():
            self._show_pile()
            return True
        return super().key(name)

    def _shows_pile(self) -> bool:
        return bool(self.board.spread.pile) and not (self.paused or self.ending)

    def _show_pile(self) -> None:
        self.app.open(PileScreen(self.app, self.link.view().pile))

    def draw_pile(self, ui: Ui) -> None:
        if self._shows_pile():
            draw_pile_control(ui, self.layout.pile, self._show_pile)

    def gives_hints(self) -> bool:
        return self.app.settings.hints

    def _can_hint(self) -> bool:
        return self.gives_hints() and bool(self.turn.legal) and not self.paused

    def uncovered(self) -> None:
        super().uncovered()
        if self.turn.hint:  # the settings may have changed its language, or switched hints off
            self.turn.hint = self._advice() if self.gives_hints() else None

    def _advice(self) -> tuple[str, str]:
        from zhopa.bots.coach.hint import hint

        advice = hint(self.link.view())
        return MOVE_NAMES[advice.move], tr(advice.reason)

    def _hint(self) -> None:
        self.turn.hint = self._advice()
        self.app.set_focus(self, self.turn.hinted)

    def draw_extras(self, ui: Ui) -> None:
        if self.gives_hints():
            actions = self.layout.actions
            action = self._hint if self._can_hint() else None
            rect = FRect(actions.topleft, (actions.w, 48))
            button(ui, "hint", rect, tr("table-hint"), action, icon="hint")
