"""What a live table does whoever its host is: a session in this process, or a room."""

from functools import partial
from math import isinf

from pygame import FRect

from zhopa.art import colours
from zhopa.client.link import Link
from zhopa.protocol import requests
from zhopa.protocol.notices import (
    Error,
    Notice,
    Paused,
    Recorded,
    Resumed,
    RoomInfo,
    SheetRow,
    State,
)
from zhopa.records.record import Record
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.known_sets import GameKinds
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, button_width, panel
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import Action
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.board import Board
from zhopa.ui.table.drawing import draw_board
from zhopa.ui.table.ending import Ending, EndingButton
from zhopa.ui.table.hand import stock_id
from zhopa.ui.table.layout import Layout, seated_layout
from zhopa.ui.table.scoreboard import Scoreboard
from zhopa.ui.table.spread import FLIGHT
from zhopa.ui.table.turn import Turn
from zhopa.wording.house import preset_of

AUTO_MOVE_DELAY = 0.9  # to read what is being done for the player; fast animation halves it
RUN_PACE = 0.45  # seconds for each card of a run of draws, its flight included


class BoardScreen(Screen):
    """What a replay has too: a board that fits the window and follows the settings."""

    board: Board

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._fitted_to: object = None

    @property
    def layout(self) -> Layout:
        return self.board.spread.layout

    @property
    def speed(self) -> float:
        return theme.SPEEDS[self.app.settings.animation]

    def set_board(self, room: RoomInfo, near: int) -> None:
        self.board = Board(room, self.make_layout(len(room.players), near), self.app.sounds.play)
        self._fitted_to = None
        self.fit(self.app.ui)

    def fit(self, ui: Ui) -> None:
        """Call it before drawing."""
        settings, spread = self.app.settings, self.board.spread
        wanted = (ui.area.size, settings.card_size, settings.hand_order)
        if wanted != self._fitted_to:
            self._fitted_to = wanted
            spread.layout = self.make_layout(len(spread.hands), spread.layout.near)
            spread.order = settings.hand_order
            spread.arrange(at_once=True)

    def toast_column(self, ui: Ui) -> FRect:
        """Over the log, where it hides no seat and no card."""
        return self.layout.sidebar.inflate(-16, -120)

    def animate(self, dt: float) -> None:
        if self.board.update(dt, self.speed):
            self.app.redraw()
        elif self.app.top is self:
            self.board.spread.prepare(self.app.ui)

    def make_layout(self, seats: int, near: int) -> Layout:
        width = theme.CARD_WIDTHS[self.app.settings.card_size]
        return seated_layout(self.app.ui.area, seats, near, width)


class TableScreen(BoardScreen):
    """A subclass polls the link in `update`, hands each notice to `hear`, and calls `advance`."""

    def __init__(self, app: App, link: Link, room: RoomInfo) -> None:
        super().__init__(app)
        self.link = link
        self.paused: Paused | None = None
        self.sit(room)

    def sit(self, room: RoomInfo) -> None:
        self.set_board(room, room.seat or 0)
        self.board.own_face = self.app.settings.face
        self.turn = Turn(self.board, self.send_move)
        self.latest: State | None = None  # the host's last word; the board may trail it
        self.sheet: list[SheetRow] = []
        self.record: Record | None = None  # once the game is over
        self.ending: Ending | None = None
        self._arrived: State | None = None
        self._idle = 0.0
        self._kinds = GameKinds(self.app)

    def kind(self) -> str:
        """What the table's corner calls this game."""
        return self._kinds.of(self.board.options)

    @property
    def finished(self) -> bool:
        return bool(self.latest and self.latest.finished)

    # What the host says.

    def hear(self, notice: Notice) -> None:
        match notice:
            case RoomInfo():
                old = self.board.room
                moved = notice.seat != old.seat and not self.finished  # the places stay in sight
                if moved or len(notice.players) != len(old.players):
                    self.sit(notice)
                self.board.room = notice
            case State():
                if self.finished and (not notice.finished or notice.log is not None):
                    self.sit(self.board.room)  # a rematch
                self.latest, self.ending = notice, None
                self.turn.present(None)
                self.turn.clock.set(notice)
                self.board.show(notice)
                if notice.log is not None or notice.finished:  # a pause follows a catch-up anew
                    self.paused = None
            case Recorded():
                self.record = notice.record
            case Paused():
                self.paused = notice
                self.refocus()
            case Resumed():
                self.paused, self.turn.clock.left = None, notice.clock
                self.refocus()
            case Error() if self.latest and self.board.settled and not self.turn.offer:
                self.board.settle_on(self.latest)  # takes back what was anticipated
                self.turn.present(self.latest)
        self.app.redraw()

    def advance(self, dt: float) -> None:
        if not self.paused:
            self.animate(dt)
        self.turn.auto_moves = self.auto_moves()
        state = self.latest
        if state and self.board.settled and state is not self._arrived:
            before, self._arrived, self._idle = self._arrived, state, 0.0
            self.arrive(state, before)
        elif not self.paused:
            self._run_clock(dt)
        if self.turn.update(dt) or (self.ending and self.ending.update(dt, self.speed)):
            self.app.redraw()

    def arrive(self, state: State, before: State | None) -> None:
        """The table has finished showing `state`."""
        if state.sheet is not None:
            self.sheet[:] = state.sheet
        self.turn.present(state)
        if state.turn is None and state.sheet:
            self.ending = Ending(self.board, state)
            if state.stopped:  # its last round has been counted before
                self.ending.show_places(ceremony=not isinf(self.speed))
        elif state.legal and not (before and before.legal) and self.turn.prompts:
            self.app.sounds.play("turn")
        self.refocus(before)

    def typing(self) -> bool:
        """Whether the keyboard is busy elsewhere, so that the game must leave the focus alone."""
        return False

    def refocus(self, before: State | None = None) -> None:
        state = self.turn.offer
        if self.typing():
            return
        if self.paused:
            self.app.set_focus(self, next(one.id for one in self.pause_choices() if one.action))
        elif self.ending:
            self.app.set_focus(self, "next")
        elif state and self.turn.legal and self.turn.prompts:
            self.app.set_focus(self, self.turn.hand.first_choice(state, before))
        self.app.redraw()

    def uncovered(self) -> None:
        self._kinds.reload()
        if self.focus not in self.turn.legal:  # or Enter would open that screen again
            self.refocus()

    def clock_runs(self) -> bool:
        return self.board.settled

    def auto_moves(self) -> bool:
        return self.app.settings.auto_move

    def _run_clock(self, dt: float) -> None:
        clock, legal = self.turn.clock, self.turn.legal
        if self.clock_runs() and clock.run(dt) and legal:
            self.app.sounds.play("tick")
        if clock.left and self.turn.offer:
            self.app.redraw()
        self._idle += dt
        if self.turn.draws_on:
            if self.clock_runs() and self._idle > RUN_PACE - FLIGHT / max(1, self.speed):
                self.turn.attempt("draw")
        elif self.turn.automatic and self._idle > AUTO_MOVE_DELAY / min(2, self.speed):
            self.turn.attempt(legal[0])

    # What the player does.

    def send_move(self, state: State, move: str) -> None:
        assert state.seat is not None
        self._idle = 0.0
        self.turn.present(None)
        self.board.anticipate(state.seat, move)
        self.link.send(requests.MakeMove(state.number, move))
        if not self.typing():
            self.app.set_focus(self, None)

    @property
    def pause_action(self) -> Action | None:
        """A spectator's buttons are greyed out."""
        return self.toggle_pause if self.board.room.has_place else None

    def toggle_pause(self) -> None:
        self.app.input.let_go()  # a card that is being dragged goes back to the hand
        self.link.send(requests.Resume() if self.paused else requests.Pause())

    def show_scores(self) -> None:
        self.app.open(Scoreboard(self.app, self.board, self.sheet))

    def show_rules(self) -> None:
        self.app.open(self.app.router.rules(self.board.options))

    def key(self, name: str) -> bool:
        if name == "f2" or (name == "escape" and self.paused and self.pause_action):
            self.toggle_pause()
        elif name == "ctrl+o":
            self.show_scores()
        elif name == "f1":
            self.show_rules()
        elif name == "d" and not self.paused:
            self.app.input.use(stock_id(self.turn.legal), name)
        else:
            return False
        return True

    def round_choices(self, state: State) -> list[EndingButton]:
        """The buttons under a round's results. The last one is the main one, with the id "next"."""
        raise NotImplementedError

    def game_choices(self) -> list[EndingButton]:
        """The same under the places."""
        raise NotImplementedError

    def open_report(self) -> None:
        if self.record:
            self.app.open(self.app.router.report(self.record))

    # What is drawn.

    def hidden(self) -> bool:
        """Whether the cards are covered."""
        return self.paused is not None

    def draw(self, ui: Ui) -> None:
        self.fit(ui)
        hidden, state = self.hidden(), self.board.state
        if self.turn.mark(ui, hidden):
            self.app.redraw()
        draw_board(ui, self.board, self.kind(), hidden=hidden, points=self.app.settings.hints)
        playing = state and not (hidden or self.ending)
        if state and playing:
            self.draw_pile(ui)
            self.turn.draw(ui, state)
            self.draw_extras(ui)
        self.board.spread.draw(ui, hidden, above=True)
        if playing:
            self.turn.draw_tip(ui)
        if self.paused:
            ui.veil(self.layout.felt)
            if self.app.top is self:  # it would stick out from under a dialog
                self._draw_pause(ui)
        elif self.ending:
            self.draw_ending(ui, self.ending)
        self.draw_bar(ui)
        self.draw_sidebar(ui, self.layout.sidebar.inflate(-40, -40))

    def draw_pile(self, ui: Ui) -> None:
        """Makes the pile a control, where it may be looked through."""

    def draw_extras(self, ui: Ui) -> None:
        """More controls for a round in progress."""

    def draw_sidebar(self, ui: Ui, rect: FRect) -> None:
        self.board.log_panel.draw(ui, rect, self.board.room, self.board.name)

    def pause_words(self) -> str:
        return tr("table-paused-alone")

    def pause_choices(self) -> list[EndingButton]:
        """The first one is the main one."""
        settings = partial(self.app.go, "settings")
        label = tr("people-end-break" if self.paused and self.paused.is_break else "table-resume")
        return [
            EndingButton("resume", label, self.pause_action, "play"),
            EndingButton("settings", tr("menu-settings"), settings, "settings"),
            EndingButton("leave", tr("table-leave"), self.back, "exit"),
        ]

    def draw_ending(self, ui: Ui, ending: Ending) -> None:
        if ending.over or (ending.state.finished and self.board.room.rounds):  # it has no places
            choices = self.game_choices()
        else:
            choices = self.round_choices(ending.state)
            if ending.state.finished:
                others = choices[:-1] if ending.stage == "results" else []
                choices = [
                    *others,
                    EndingButton("next", tr("results-to-places"), ending.show_places),
                ]
        ending.draw(ui, choices, self._keep_action() if ending.over else None)

    def _keep_action(self) -> Action | None:
        """For rules that the player has no name for."""
        rules = self.board.rules
        if preset_of(rules):
            return None
        sets = self._kinds.sets
        return None if sets.knows(rules) else partial(sets.ask_to_keep, rules)

    def draw_bar(self, ui: Ui) -> None:
        right = self.layout.felt.right - 18
        for id, action in (
            ("pause", self.pause_action),
            ("rules", self.show_rules),
            ("scores", self.show_scores),
        ):
            label = tr(f"table-{id}")
            width = button_width(ui, label, type=theme.LABEL) - 6
            button(ui, id, FRect(right - width, 18, width, 40), label, action, type=theme.LABEL)
            right -= width + 8

    def _draw_pause(self, ui: Ui) -> None:
        words, choices, width = self.pause_words(), self.pause_choices(), 404
        height = ui.height(words, width) + 60 * (1 + len(choices))
        inside = panel(ui, centred(self.layout.felt.center, width, height).inflate(56, 56))
        x, y = inside.topleft
        title = tr("people-break" if self.paused and self.paused.is_break else "table-pause")
        ui.text(title, FRect(x, y, inside.w, 44), theme.TITLE, align="centre")
        bottom = ui.paragraph(
            words, FRect(x, y + 50, width, 0), theme.BODY, colours.MUTED, "centre"
        )
        for index, (id, label, action, icon) in enumerate(choices):
            rect = FRect(x, bottom + 22 + 60 * index, width, theme.CONTROL)
            button(ui, id, rect, label, action, "plain" if index else "main", icon)

    def closed(self) -> None:
        self.link.close()
