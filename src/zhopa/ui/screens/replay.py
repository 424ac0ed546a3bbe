"""A recorded game on the real table, move by move, with all hands open."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import State
from zhopa.records.record import Record
from zhopa.rules.ruleset import STANDARD
from zhopa.solo.practice.session import PracticeSession
from zhopa.solo.timeline import Timeline, room_of
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.known_sets import GameKinds
from zhopa.ui.kit.controls import button, pill, row, slider, tooltip
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.spots import Action
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.drawing import draw_board
from zhopa.ui.table.ending import CONFETTI_SECONDS, draw_places
from zhopa.ui.table.results import LETTER_LANDS, draw_results
from zhopa.ui.table.scoreboard import Scoreboard
from zhopa.ui.table.screen import BoardScreen

BETWEEN_MOVES = 0.55
ON_RESULTS = 3.0


class ReplayScreen(BoardScreen):
    """Opens at the position before a move. `note` is shown there, and `seat` sits nearest."""

    focus = "forward"

    def __init__(
        self,
        app: App,
        record: Record,
        round_index: int = 0,
        move_index: int = 0,
        note: str = "",
        seat: int | None = None,
    ) -> None:
        super().__init__(app)
        self.states = Timeline(record)
        self.record, self._kind = record, GameKinds(app).of(record.options)
        self._sit((record.local_seat or 0) if seat is None else seat)
        self.playing, self._rest = False, 0.0
        self.jump(self.states.deals[round_index] + move_index)
        self._note, self._noted = note, self.at

    def _sit(self, seat: int) -> None:
        self.set_board(room_of(self.record), seat)
        self.board.open_hands = True

    def _next_seat(self) -> None:
        self._sit((self.layout.near + 1) % len(self.record.players))
        self.jump(self.at)

    def _play_from_here(self) -> None:
        self.playing = False
        seat, playing = self.layout.near, self.states.seats_to_practise(self.at)
        if not playing:
            self.app.toast(tr("practice-daily-first"))
            return
        if seat in playing:
            self._practise(seat)
            return
        names = [short(self.board.name(one), 18) for one in range(len(self.record.players))]
        answers = [
            DialogButton(f"seat:{one}", names[one], partial(self._practise, one)) for one in playing
        ]
        title = tr("practice-out-title", name=names[seat])
        self.app.open(Dialog(self.app, title, tr("practice-out-text"), answers))

    def _practise(self, seat: int) -> None:
        practice = self.states.practice(self.at, seat)
        self.app.open(self.app.router.table(PracticeSession(self.app.profile, practice)))

    def jump(self, at: int) -> None:
        self.at = max(0, min(len(self.states) - 1, at))
        log = self.states.log(self.at)
        self.board.show(replace(self.states[self.at], events=[], log=log))
        self._rest, self._on_places = 0, False
        self.app.redraw()

    def step(self) -> None:
        if self.at + 1 == len(self.states):
            self.playing = False
        else:
            if not self.board.settled:
                self.jump(self.at)
            self.at, self._rest = self.at + 1, 0
            self.board.show(self.states[self.at])
        self.app.redraw()

    def _by_round(self, step: int) -> None:
        self.jump((self.states.deal_before if step < 0 else self.states.deal_after)(self.at))

    def _step_back(self) -> None:
        self.playing = False
        self.jump(self.at - 1)

    def _toggle(self) -> None:
        self.playing, self._rest = not self.playing, ON_RESULTS

    def _show_places(self) -> None:
        self._on_places = True

    def _show_scores(self) -> None:
        state = self.states[self.at]
        rows = self.states.sheet[: state.round - (state.turn is not None)]
        self.app.open(Scoreboard(self.app, self.board, rows))

    def _show_rules(self) -> None:
        self.app.open(self.app.router.rules(self.board.options))

    def key(self, name: str) -> bool:
        actions: dict[str, Action] = {
            "left": self._step_back,
            "right": self.step,
            "pageup": partial(self._by_round, -1),
            "pagedown": partial(self._by_round, 1),
            "home": partial(self.jump, 0),
            "end": partial(self.jump, len(self.states)),
            "space": self._toggle,
            "p": self._play_from_here,
            "s": self._next_seat,
            "ctrl+o": self._show_scores,
            "f1": self._show_rules,
        }
        if name in actions:
            actions[name]()
        return name in actions

    def update(self, dt: float) -> None:
        if self.app.top is not self:
            return
        self.animate(dt)
        if self.playing and self.board.settled:
            self._rest += dt
            if self._rest > (ON_RESULTS if self.states[self.at].turn is None else BETWEEN_MOVES):
                self.step()

    def draw(self, ui: Ui) -> None:
        self.fit(ui)
        layout, state = self.layout, self.states[self.at]
        draw_board(ui, self.board, self._kind)
        self.board.spread.draw(ui, hidden=False, above=True)
        if self._note and self.at == self._noted:
            words = centred(layout.prompt, 620, ui.height(self._note, 620, theme.LABEL))
            ui.box(words.inflate(36, 20), colours.NIGHT, 16, colours.SKY, 2)
            ui.paragraph(self._note, words, theme.LABEL, align="centre")
        elif self.board.settled and state.turn is not None:
            text = tr("advice-other-turn", name=self.board.name(state.turn))
            pill(ui, layout.prompt, text, colours.GLASS, colours.MUTED, theme.STRONG)
        elif self.board.settled:
            self._draw_ending(ui, state)
        corner = FRect(layout.felt.right - 138, 18, 120, 40)
        button(ui, "back", corner, tr("common-back"), self.back, icon="back", type=theme.LABEL)
        scores = FRect(corner.x - 98, corner.y, 90, corner.h)
        button(ui, "scores", scores, tr("table-scores"), self._show_scores, type=theme.LABEL)
        if self.board.rules != STANDARD:
            rules = FRect(scores.x - 120, scores.y, 112, scores.h)
            button(ui, "rules", rules, tr("table-rules"), self._show_rules, type=theme.LABEL)
        side = layout.sidebar.inflate(-40, -40)
        self.board.log_panel.draw(
            ui, FRect(side.topleft, (side.w, side.h - 310)), self.board.room, self.board.name
        )
        self._draw_controls(ui, FRect(side.x, side.bottom - 296, side.w, 176), state)
        self._draw_practice(ui, FRect(side.x, side.bottom - 104, side.w, 104))

    def _draw_practice(self, ui: Ui, rect: FRect) -> None:
        seat = FRect(rect.topleft, (rect.w, 48))
        row(ui, "seat", seat, self._next_seat)
        words = FRect(seat.x + 14, seat.y + 3, seat.w - 58, 20)
        ui.text(tr("practice-seat"), words, theme.SMALL, colours.MUTED)
        ui.text(self.board.name(self.layout.near), words.move(0, 21), theme.LABEL, cut=True)
        ui.icon("swap", (seat.right - 24, seat.centery), 22, colours.WHITE)
        play = FRect(rect.x, rect.bottom - 48, rect.w, 48)
        label = tr("practice-from-here")
        button(ui, "practise", play, label, self._play_from_here, icon="cards")
        tooltip(ui, "seat", seat, tr("practice-seat-key"))
        tooltip(ui, "practise", play, tr("practice-key"))

    def _draw_ending(self, ui: Ui, state: State) -> None:
        ui.veil(self.layout.felt, 0.75)
        onward: Action
        if self._on_places:
            room = draw_places(ui, self.board, state, CONFETTI_SECONDS)
        else:
            room = draw_results(ui, self.board, state, LETTER_LANDS)
        if self.at + 1 < len(self.states):
            label, onward = tr("results-next"), self.step
        elif state.finished and not self._on_places:
            label, onward = tr("results-to-places"), self._show_places
        else:
            label, onward = tr("common-close"), self.back
        button(ui, "next", centred(room.center, 280, room.h), label, onward, "main")

    def _draw_controls(self, ui: Ui, rect: FRect, state: State) -> None:
        move = self.states.moment(self.at).move + (state.turn is not None)
        where = tr("table-replay-at", round=state.round, move=move)
        ui.text(where, FRect(rect.topleft, (rect.w, 26)), theme.LABEL, align="centre")
        if len(self.states) > 1:
            bar = FRect(rect.x, rect.y + 32, rect.w, 32)
            slider(ui, "position", bar, self.at, range(len(self.states)), self.jump)
        controls: tuple[tuple[str, str, Action], ...] = (
            ("first", "first", partial(self._by_round, -1)),
            ("backward", "step-back", self._step_back),
            ("play", "pause" if self.playing else "play", self._toggle),
            ("forward", "step-forward", self.step),
            ("last", "last", partial(self._by_round, 1)),
        )
        cells = columns(FRect(rect.x, rect.y + 72, rect.w, 44), len(controls), 5)
        for (id, icon, action), cell in zip(controls, cells, strict=True):
            with ui.repeating(id != "play"):
                button(ui, id, cell, "", action, "main" if id == "play" else "plain", icon)
        keys = FRect(rect.x, rect.y + 130, rect.w, 46)
        ui.paragraph(tr("table-replay-keys"), keys, theme.SMALL, colours.FAINT, "centre")
