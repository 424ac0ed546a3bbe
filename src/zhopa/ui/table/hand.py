"""How the player makes a move: the hand, the stock, the buttons and the choice of a suit."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import State
from zhopa.rules.cards import (
    CARD_NAMES,
    MOVE_NAMES,
    OF_SUIT,
    ORDER,
    SUITS,
    Card,
    longest_suit,
    set_of,
)
from zhopa.text.cards import suit_text
from zhopa.ui import theme
from zhopa.ui.kit.cards import CORNER, draw_suit
from zhopa.ui.kit.controls import PILL, ButtonStyle, button, pill
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.spots import Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.board import Board
from zhopa.ui.table.layout import CORNER_STRIP, Pose
from zhopa.ui.table.spread import Sprite

PLAYABLE_LIFT = 14
POINTED_LIFT = 12
DRAG_START = 14


def stock_move(legal: list[str]) -> str:
    """What the stock, its key and the button do: they draw, and then they pass."""
    return next((move for move in ("take", "pass") if move in legal), "draw")


def stock_id(legal: list[str]) -> str:
    return "stock-pass" if "pass" in legal else "stock"


def _passes_by(legal: list[str]) -> bool | None:
    """The pass comes up in place of the draw, and a slow double click would skip a good card."""
    return ("pass" in legal and len(legal) > 1) or None


class Hand:
    """Every control has its move's name as its id. `attempt` gets it, legal or not."""

    def __init__(self, board: Board, attempt: Callable[[str], None]) -> None:
        self.board = board
        self.attempt = attempt
        self._grip: Point = (0, 0)

    @property
    def sprites(self) -> list[Sprite]:
        seat = self.board.room.seat
        return [] if seat is None else self.board.spread.hands[seat]

    def first_choice(self, state: State, before: State | None) -> str:
        """Where the focus starts: always on a legal move."""
        if state.step == "order":
            hand = set_of(state.hand)
            return MOVE_NAMES[ORDER + longest_suit(hand & ~self.board.rules.cards_that["order"])]
        cards = [CARD_NAMES[sprite.card] for sprite in self.sprites if sprite.card is not None]
        if state.step == "drawn" and before:
            cards = [card for card in cards if card not in before.hand]
        return next((card for card in cards if card in state.legal), state.legal[-1])

    def mark(self, ui: Ui, legal: list[str], hinted: str | None) -> bool:
        """Raises and lights the cards. Returns whether any has to move."""
        spread, lifts = self.board.spread, {}
        if spread.dragged and ui.pressed is None:  # another screen took the mouse from it
            self.let_go()
        for sprite in self.sprites:
            if sprite.card is None or sprite.flying:
                continue
            name = CARD_NAMES[sprite.card]
            lifts[sprite.card] = PLAYABLE_LIFT * (name in legal) + POINTED_LIFT * ui.lit(name)
            if name not in legal:
                sprite.look = "dim" if legal and not legal[0].startswith("order") else "plain"
            else:
                sprite.look = "hint" if name == hinted else "playable"
            if ui.ringed(name) and name != hinted:
                sprite.look = "focus" if name in legal else "dim-focus"
        if lifts == spread.lifts:
            return False
        spread.lifts = {card: float(lift) for card, lift in lifts.items()}
        spread.arrange()
        return True

    def add_cards(self, ui: Ui, seat: int) -> None:
        poses = self.board.spread.poses(seat)
        for sprite, pose in zip(self.sprites, poses, strict=True):
            if sprite.card is not None:
                ui.add(self._spot(sprite, sprite.card, pose))

    def _spot(self, sprite: Sprite, card: Card, pose: Pose) -> Spot:
        name, whole = CARD_NAMES[card], pose.rect
        return Spot(
            name,
            FRect(whole.x, whole.y, whole.w * CORNER_STRIP * 0.9, whole.w * 0.5),
            partial(self.attempt, name),
            covers=partial(pose.covers, above=self.board.spread.lifts.get(card, 0)),
            drag=partial(self._drag, sprite),
            drop=partial(self._drop, name, pose),
            quiet=True,
        )

    def _drag(self, sprite: Sprite, start: Point, to: Point) -> None:
        spread = self.board.spread
        if spread.dragged is not sprite:
            if math.dist(start, to) < DRAG_START:
                return
            spread.dragged = sprite
            self._grip = sprite.pose.x - start[0], sprite.pose.y - start[1]
        sprite.snap(sprite.target._replace(x=to[0] + self._grip[0], y=to[1] + self._grip[1]))

    def _drop(self, name: str, home: Pose, start: Point, to: Point) -> bool:
        spread = self.board.spread
        if spread.dragged is None:
            return False
        thrown = to[1] < home.rect.top - PLAYABLE_LIFT or start[1] - to[1] > home.width * 0.7
        if thrown:
            self.attempt(name)
        self.let_go()
        return thrown or math.dist(start, to) > 2 * DRAG_START  # less is an unsteady click

    def let_go(self) -> None:
        self.board.spread.dragged = None
        self.board.spread.arrange()

    def draw_stock(self, ui: Ui, legal: list[str]) -> None:
        stock = self.board.spread.layout.stock
        move = stock_move(legal)
        id = stock_id(legal)
        with ui.unasked(_passes_by(legal)):
            ui.add(Spot(id, stock.rect, partial(self.attempt, move), focusable=False, quiet=True))
        if move not in legal:
            return
        pointed = ui.hover == id
        # Gold must not beckon to a pass, or to a draw that is always allowed, while a card fits.
        free = self.board.rules.draw == "free" and move == "draw"
        aside = (free or move == "pass") and len(legal) > 1
        colour = colours.WHITE if pointed else colours.MUTED if aside else colours.GOLD
        line = 2 if aside and not pointed else 4
        ui.box(stock.rect.inflate(6, 6), None, stock.width * CORNER + 3, colour, line)
        if move == "pass":
            pill(ui, stock.rect.center, tr("table-pass"), colours.NIGHT, colour, theme.STRONG)

    def draw_button(
        self, ui: Ui, rect: FRect, state: State, legal: list[str], hinted: str | None, calls: bool
    ) -> None:
        move = stock_move(legal)
        kind: ButtonStyle = "main" if calls and legal == [move] else "plain"
        action = partial(self.attempt, move) if move in legal else None
        with ui.unasked(_passes_by(legal)):
            button(ui, move, rect, tr(f"table-{move}", count=state.debt), action, kind)
        if move == hinted:
            ui.box(rect.inflate(10, 10), None, PILL, colours.SKY, 4)

    def draw_picker(self, ui: Ui, state: State, hinted: str | None) -> None:
        layout = self.board.spread.layout
        frame = FRect(0, 0, 436, 158)
        frame.midbottom = layout.table.centerx, layout.pile.rect.bottom + 39  # over the labels
        ui.shadow(frame, 24)
        ui.box(frame, colours.PANEL, 24, colours.GOLD, 2)
        ui.add(Spot("picker", frame, focusable=False))
        hand = set_of(state.hand)
        for suit, cell in zip(SUITS, columns(frame.inflate(-24, -28), 4, 4), strict=True):
            move = MOVE_NAMES[ORDER + suit]
            ui.add(Spot(move, cell, partial(self.attempt, move), quiet=True))
            disc = centred((cell.centerx, cell.y + 41), 78, 78)
            rim = colours.SKY if move == hinted else colours.GOLD if ui.lit(move) else None
            ui.box(disc, colours.PAPER, PILL, rim, 5)
            ui.ring(move, disc, PILL)
            draw_suit(ui, suit, disc.center, 46)
            line = FRect(cell.x, cell.y + 88, cell.w, 22)
            ui.text(tr(suit_text(suit)).capitalize(), line, theme.LABEL, align="centre")
            held = tr("table-in-hand", count=(hand & OF_SUIT[suit]).bit_count())
            ui.text(held, line.move(0, 22), theme.SMALL, colours.MUTED, "centre")
