"""The table of one who plays alone. It draws any session, and decides nothing."""

from collections.abc import Callable, Iterable
from functools import partial
from math import inf, isinf

from pygame import FRect

from zhopa.protocol import requests
from zhopa.protocol.notices import RoomInfo, State
from zhopa.records.record import Record
from zhopa.solo import session as solo
from zhopa.solo.session import Button, Cue, Session
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.kit.controls import button
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table import sidebar, speech
from zhopa.ui.table.ending import CONFETTI_SECONDS, Ending, EndingButton, draw_confetti
from zhopa.ui.table.pile import PileScreen, draw_pile_control
from zhopa.ui.table.screen import TableScreen
from zhopa.ui.table.spread import eased

LONGEST_TICK = 0.25  # a window that was held or asleep costs no turn
APPEARING = 0.2
KEYS = {"ctrl+z": "take-back"}  # to the tools


class SoloTable(TableScreen):
    """It stands still while any other screen covers it."""

    at_table = True

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, self._take(session))
        self._follow()

    def _take(self, session: Session) -> RoomInfo:
        room, *self._unheard = session.poll(0)
        assert isinstance(room, RoomInfo)
        self.link = self.session = session
        self.in_real_time = room.mode == "blitz"
        self._said = session.speech, session.judgement
        self._age = inf  # of what was said last
        self._lines_said = 0
        self._notes: object = None
        self.focus = "next" if session.speech else None
        return room

    def kind(self) -> str:
        return tr(self.session.kind) if self.session.kind else super().kind()

    # What the session says.

    def update(self, dt: float) -> None:
        if self.app.top is not self:
            return
        dt = min(dt, LONGEST_TICK)
        if self._age < APPEARING or self._celebrating:
            self.app.redraw()
        self._age += dt
        self.advance(dt)  # first, so that one frame saves a bot's move and the next one shows it
        self._unheard = self.session.poll(dt)
        self._follow()

    @property
    def _celebrating(self) -> bool:
        said = self.session.speech
        return bool(said and len(said.faces) > 1) and self._age < CONFETTI_SECONDS

    def arrive(self, state: State, before: State | None) -> None:
        super().arrive(state, before)
        self.session.send(requests.Settled(state.number))

    def _follow(self) -> None:
        """Catches up with the session, after anything that may have changed it."""
        session, unheard, self._unheard = self.session, self._unheard, []
        for notice in unheard:
            self.hear(notice)
        turn, asking = self.turn, session.prompt()
        turn.accepts, turn.wanted = self._accepts, session.wanted
        turn.asking = tr(asking) if asking else ""
        turn.prompts, turn.tips = not session.judgement, not (session.speech or session.judgement)
        if (said := (session.speech, session.judgement)) != self._said:
            self._said, self._age = said, 0.0
            self._lines_said += 1
            if any(said):
                self.refocus()
        if (notes := (session.remark, session.note, session.accuracy)) != self._notes:
            self._notes = notes
            self.app.redraw()
        for cue in session.take_cues():
            self._perform(cue)

    def _perform(self, cue: Cue) -> None:
        app = self.app
        match cue:
            case solo.Toast(text):
                app.toast(tr(text) if text else "")
            case solo.Sound(name):
                app.sounds.play(name)
            case solo.Ask(title, text, answers):
                buttons = [
                    DialogButton(one.id, tr(one.label), self._action(one), one.style)
                    for one in answers
                ]
                app.open(Dialog(app, tr(title), tr(text), buttons))
            case solo.Exit(once_saved=True):
                app.leave("table", partial(app.close, self))
            case solo.Exit("back"):
                app.close(self)
            case solo.Exit(to):
                app.to_menu()
                if to == "ladder":
                    app.go(to)
            case solo.NextSession(session):
                self.session.close()
                app.input.let_go()
                self.paused = None
                self.sit(self._take(session))
                app.set_focus(self, self.focus)
                self._follow()
            case solo.Correct(state):
                self.board.log.restart(state.round, state.log or [])
                self.board.settle_on(state)
                self.turn.present(state if self.session.wanted else None)
            case solo.Show("places") if self.ending:
                self.ending.show_places()
            case solo.Show("rules"):
                super().show_rules()
            case solo.Show("report", Record() as record):
                app.open(app.router.report(record))
            case solo.Show("review", Record() as record, index):
                app.open(app.router.review(record, self.board.room.seat or 0, index))

    def auto_moves(self) -> bool:
        return self.session.auto_moves

    def refocus(self, before: State | None = None) -> None:
        session = self.session
        if self.paused or not (session.speech or session.judgement):
            super().refocus(before)
        else:
            self.app.set_focus(self, (session.speech and session.wanted) or "next")

    def uncovered(self) -> None:
        super().uncovered()
        if self.session.wanted:
            self.refocus()
        if self.turn.hint:  # the settings may have changed its language, or switched hints off
            self._ask_for_hint()

    # What the player does.

    def act(self, action: str) -> None:
        self.session.act(action)
        self._follow()

    def _action(self, choice: Button) -> Callable[[], None] | None:
        return partial(self.act, choice.action) if choice.action else None

    def _buttons(self, choices: Iterable[Button]) -> list[EndingButton]:
        return [EndingButton(one.id, tr(one.label), self._action(one), one.icon) for one in choices]

    def _accepts(self, move: str) -> bool:
        accepted = self.session.accepts(move)
        if self.session.wanted:
            self.refocus()
        return accepted

    def back(self) -> None:
        self.act("leave")

    def show_rules(self) -> None:
        self.act("rules")

    def interrupted(self) -> None:
        if self.in_real_time and self.session.has_rounds and not (self.paused or self.ending):
            self.toggle_pause()

    def key(self, name: str) -> bool:
        tool = next((one for one in self.session.tools() if one.id == KEYS.get(name)), None)
        if tool and tool.action:
            self.act(tool.action)
        elif name == "h" and self._can_hint():
            self.app.ui.keyboard = True
            self._hint()
        elif name == "p" and self._shows_pile():
            self._show_pile()
        else:
            return (self.session.has_rounds or name not in ("f2", "ctrl+o")) and super().key(name)
        return True

    def _shows_pile(self) -> bool:
        in_play = bool(self.board.spread.pile) and not (self.paused or self.ending)
        return in_play and self.session.shows_pile

    def _show_pile(self) -> None:
        self.app.open(PileScreen(self.app, self.session.pile()))

    def _can_hint(self) -> bool:
        return self.session.gives_hints and bool(self.turn.legal) and not self.paused

    def _ask_for_hint(self) -> None:
        hint = self.session.hint()
        self.turn.hint = (hint.move, tr(hint.reason)) if hint else None

    def _hint(self) -> None:
        self._ask_for_hint()
        self.app.set_focus(self, self.turn.hinted)

    def pause_words(self) -> str:
        return tr(self.session.pause_words)

    def round_choices(self, state: State) -> list[EndingButton]:
        return self._buttons(self.session.round_choices())

    def game_choices(self) -> list[EndingButton]:
        return self._buttons(self.session.game_choices())

    # What is drawn.

    def hidden(self) -> bool:
        covered = self.in_real_time and self.session.has_rounds and self.app.top is not self
        return super().hidden() or covered

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not self.paused:
            with ui.unasked(self._lines_said):
                self._draw_speech(ui)

    def _draw_speech(self, ui: Ui) -> None:
        session, layout = self.session, self.layout
        if (said := session.speech) and said.title:
            speech.draw_address(ui, layout, said, self._buttons(said.choices))
            if self._celebrating and not isinf(self.speed):
                draw_confetti(ui, layout.felt, self._age)
        elif said:
            if not (self.ending or self.board.spread.dragged):
                speech.draw_arrow(ui, session.wanted)
            draw = speech.draw_comment if self.ending else speech.draw_line
            with ui.faded(1 if isinf(self.speed) else eased(self._age / APPEARING)):
                draw(ui, layout, tr(said.text))
        if judgement := session.judgement:
            speech.draw_judgement(ui, layout, judgement, self._action(judgement.onward))
        if session.remark and (not self.ending or self.ending.over):
            speech.draw_remark(ui, layout, session.remark)

    def draw_ending(self, ui: Ui, ending: Ending) -> None:
        session = self.session
        if session.speech and session.speech.title:
            ui.veil(self.layout.felt, 0.75)
            return
        ending.notes = [tr(note) for note in (session.note, session.accuracy) if note]
        with ui.unasked((ending.state.number, ending.stage, self._lines_said)):
            super().draw_ending(ui, ending)
        if session.comparison and ending.stage == "results":
            seats = sum(map(bool, self.sheet[-1].counts))
            speech.draw_comparison(ui, self.layout, seats, session.comparison)

    def draw_pile(self, ui: Ui) -> None:
        if self._shows_pile():
            draw_pile_control(ui, self.layout.pile, self._show_pile)

    def draw_extras(self, ui: Ui) -> None:
        actions = self.layout.actions
        if one := self.session.watching_choice():
            rect = FRect(actions.right - 220, actions.bottom - 52, 220, 52)
            button(ui, one.id, rect, tr(one.label), self._action(one), icon=one.icon)
        elif self.session.gives_hints:
            action = self._hint if self._can_hint() else None
            rect = FRect(actions.topleft, (actions.w, 48))
            button(ui, "hint", rect, tr("table-hint"), action, icon="hint")

    def draw_bar(self, ui: Ui) -> None:
        if self.session.has_rounds:
            super().draw_bar(ui)
            return
        corner = FRect(self.layout.felt.right - 138, 18, 120, 40)
        button(ui, "back", corner, tr("common-back"), self.back, icon="back", type=theme.LABEL)
        rules = FRect(corner.x - 120, corner.y, 112, corner.h)
        button(ui, "rules", rules, tr("table-rules"), self.show_rules, type=theme.LABEL)

    def draw_sidebar(self, ui: Ui, rect: FRect) -> None:
        log = sidebar.draw(ui, rect, self.session.sidebar(), self._buttons(self.session.tools()))
        super().draw_sidebar(ui, log)

    def toast_column(self, ui: Ui) -> FRect:
        return super().toast_column(ui).move(0, sidebar.toast_drop(self.session.sidebar()))
