"""A round in progress, as the player meets it: the prompt, the tips and the ways to move."""

import math
from collections.abc import Callable

from pygame import FRect

from zhopa.art import colours
from zhopa.art.colours import Colour
from zhopa.protocol.notices import State
from zhopa.rules.cards import CARDS, MOVES
from zhopa.text.cards import move_text
from zhopa.ui import theme
from zhopa.ui.kit.art import dial
from zhopa.ui.kit.controls import PILL
from zhopa.ui.kit.painter import Point, centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.board import Board
from zhopa.ui.table.hand import Hand
from zhopa.wording import advice

REFUSAL_SECONDS = 3.0
_FORCED = (["draw"], ["pass"], ["take"])
HURRY = 3
TICKING = 5
DIAL_STEPS = 90


class ClockFace:
    """The blitz countdown as a player sees it. Only the host's clock makes a move."""

    def __init__(self) -> None:
        self.left: float | None = None
        self._wait = 0.0

    def set(self, state: State) -> None:
        self.left, self._wait = state.clock, state.wait

    def run(self, dt: float) -> bool:
        """Whether one of the last seconds has just begun."""
        running = max(0, dt - self._wait)
        self._wait = max(0, self._wait - dt)
        if self.left is None:
            return False
        before, self.left = self.left, max(0, self.left - running)
        return 0 < math.ceil(self.left) < min(math.ceil(before), TICKING + 1)

    def draw(self, ui: Ui, beside: FRect, whole: float) -> None:
        if self.left is None:
            return
        hurry = self.left <= HURRY
        disc = centred((beside.right + 38, beside.centery), 58, 58)
        ui.box(disc, colours.RED if hurry else colours.PANEL, PILL)
        ui.text(str(math.ceil(self.left)), disc, theme.HEADING, align="centre")
        share = math.ceil(DIAL_STEPS * self.left / whole) / DIAL_STEPS
        ink = colours.PAPER if hurry else colours.GOLD
        ui.image(("dial", share, ink), disc.center, 52, lambda side: dial(share, side, ink))


def _is_mid_run(state: State) -> bool:
    """Whether the player has begun to draw until a card fits, and none has fitted yet."""
    by_clock = any(event.kind == "timeout" for event in state.events)  # which finishes the turn
    return state.until and state.step == "drawn" and state.legal == ["draw"] and not by_clock


def _draw_line(
    ui: Ui, centre: Point, text: str, ink: Colour, fill: Colour = colours.GLASS, cut: bool = False
) -> FRect:
    """A square strip, like a subtitle: whatever is round or filled with gold can be pressed."""
    rect = centred(centre, min(ui.width(text, theme.STRONG) + 52, 820), 44)
    ui.box(rect, fill, 3)
    ui.text(text, rect.inflate(-36, 0), theme.STRONG, ink, "centre", cut=cut)
    return rect


class Turn:
    """`offer` is the state whose moves can be made now. `send` gets a legal move, once."""

    def __init__(self, board: Board, send: Callable[[State, str], None]) -> None:
        self.board = board
        self.hand = Hand(board, self.attempt)
        self.clock = ClockFace()
        self.offer: State | None = None
        self.hint: tuple[str, str] | None = None  # the move, and the reason
        self.prompts = True  # not while a bot plays for this player
        self.alarm = ""  # shown in place of the prompt
        self.stood_in = False  # a bot has been moving for this player
        self.auto_moves = False
        self.accepts: Callable[[str], bool] = lambda move: True  # a refusal here has no words
        self.wanted: str | None = None  # the move that a lesson or a puzzle points at
        self.asking = ""  # the lesson's prompt
        self.tips = True  # not while somebody else does the talking
        self._in_run = False
        self._send = send
        self._awaited: State | None = None  # another seat's turn, until its move has been shown
        self._done_for = ""  # the words of an automatic move, until it has been shown
        self._refusal, self._refusal_left = "", 0.0
        self._prompt_rect = FRect()

    @property
    def legal(self) -> list[str]:
        """What the player has to choose from."""
        return self.offer.legal if self.offer and not self.draws_on else []

    @property
    def draws_on(self) -> bool:
        """Whether the table is drawing for the player, until a card fits."""
        return self._in_run and not self.stood_in  # a move would take the seat from the bot

    @property
    def automatic(self) -> bool:
        """Whether the table is about to make the only move for the player."""
        return self.auto_moves and self.legal in _FORCED

    def present(self, state: State | None) -> None:
        """None while the table is moving, or a move is on its way."""
        self.offer, self.hint, self._refusal = state, None, ""
        if state:
            self._awaited = None if state.legal else state
            self._done_for = ""
            self._in_run = _is_mid_run(state)

    def attempt(self, move: str) -> None:
        state = self.offer
        if state is None or state.turn is None:
            return
        if not self.accepts(move):
            self._refusal = ""
        elif move in state.legal:
            self._done_for = self.prompt(state) if self.automatic else ""
            self._in_run = move == "draw" and state.until
            self._send(state, move)
        elif not (move == "draw" and state.until and state.step == "drawn" and state.legal):
            # The exception is one click too many on the stock, which deserves no scolding.
            self.refuse(move, tr(advice.why_not(self.board.rules, state, move, self.board.names)))

    def refuse(self, move: str, why: str) -> None:
        self._refusal, self._refusal_left = why, REFUSAL_SECONDS
        self.board.sound("nope")
        for sprite in self.hand.sprites:
            if sprite.card == CARDS.get(move):
                sprite.shake()

    def update(self, dt: float) -> bool:
        """Whether it needs drawing again."""
        self._refusal_left -= dt
        if self._refusal and self._refusal_left <= 0:
            self._refusal = ""
            return True
        return False

    @property
    def hinted(self) -> str | None:
        return self.hint[0] if self.hint else self.wanted

    def mark(self, ui: Ui, hidden: bool) -> bool:
        return self.hand.mark(ui, [] if hidden else self.legal, self.hinted)

    def draw(self, ui: Ui, state: State) -> None:
        layout, seat = self.board.spread.layout, self.board.room.seat
        if seat is not None and not self.board.is_out(seat):
            self.hand.draw_stock(ui, self.legal)
            self.hand.add_cards(ui, seat)
            rect = FRect(layout.actions.bottomleft, (layout.actions.w, 52)).move(0, -52)
            self.hand.draw_button(ui, rect, state, self.legal, self.hinted, not self.automatic)
        if self.legal and state.step == "order":
            self.hand.draw_picker(ui, state, self.hinted)
        told = self.offer or self._awaited  # or the prompt would blink with every move
        if (self.draws_on or self._done_for) and state.turn == seat:
            words = tr("table-drawing") if self.draws_on else self._done_for
            with ui.zoomed(layout.zoom, layout.prompt) as centre:
                _draw_line(ui, centre, words, colours.WHITE)
        elif self.prompts and told and told.turn is not None and told.turn == state.turn:
            with ui.zoomed(layout.zoom, layout.prompt) as centre:
                self._draw_prompt(ui, told, told.turn, centre)

    def prompt(self, state: State) -> str:
        if self.automatic:
            return tr(f"table-auto-{state.legal[0]}", count=state.debt)
        return tr(advice.prompt(self.board.rules, state, self.board.names))

    def _draw_prompt(self, ui: Ui, state: State, turn: int, centre: Point) -> None:
        text = self._refusal or self.alarm or self.asking or self.prompt(state)
        calls = state.legal or self.board.room.yours  # a shared table calls whoever is on turn
        fill: Colour = colours.GLASS
        ink = colours.WHITE if self.automatic else colours.GOLD_BRIGHT if calls else colours.MUTED
        if self._refusal or self.alarm:
            fill, ink = colours.RED, colours.WHITE
        self._prompt_rect = rect = _draw_line(ui, centre, text, ink, fill, cut=not state.legal)
        player = self.board.room.players[turn]
        if player and not player.bot and self.offer:
            self.clock.draw(ui, rect, self.board.room.turn_seconds)

    def draw_tip(self, ui: Ui) -> None:
        """Over the player's own plate, where it hides no card."""
        state, pointed = self.board.state, ui.focus if ui.keyboard else ui.hover
        tip, colour = None, colours.GOLD
        if state and pointed in state.hand and not self.board.spread.dragged:
            told = advice.explain(self.board.rules, state, CARDS[pointed], self.board.names)
            tip = told and (tr(told.title).capitalize(), tr(told.text))
        if state and self.hint and (tip is None or pointed == self.hint[0]):
            move = tr(move_text(MOVES[self.hint[0]], state.debt))
            tip, colour = (move[0].upper() + move[1:], self.hint[1]), colours.SKY
        if tip is None or not self.tips or (self.offer is None and ui.keyboard):
            return
        seat = self.board.spread.layout.near
        plate = self.board.spread.layout.plates[seat]
        gap = 58 if seat in self.board.callouts or self.board.has_one_card(seat) else 16
        width = plate.w - 28
        height = ui.height(tip[1], width, theme.SMALL) + 50
        frame = FRect(plate.x, plate.y - gap - height, plate.w, height)
        if frame.colliderect(self._prompt_rect):  # both are long, in a narrow window
            frame.bottom = self._prompt_rect.top - 8
        ui.box(frame, colours.NIGHT, 14, colour, 1.5)
        ui.text(tip[0], FRect(frame.x + 14, frame.y + 10, width, 26), theme.STRONG, colour)
        ui.paragraph(tip[1], FRect(frame.x + 14, frame.y + 39, width, 0), theme.SMALL)
