"""A turn in which one move is wanted."""

from collections.abc import Callable

from zhopa.art import colours
from zhopa.protocol.notices import State
from zhopa.rules.cards import CARDS, MOVES, ORDER
from zhopa.text.cards import card_text, move_text, suit_text
from zhopa.ui.kit.controls import PILL
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.board import Board
from zhopa.ui.table.turn import Turn

ARROW = 44


class GuidedTurn(Turn):
    """Its hint is the wanted move. `strayed` is called after an attempt at any other."""

    def __init__(
        self, board: Board, send: Callable[[State, str], None], strayed: Callable[[], None]
    ) -> None:
        super().__init__(board, send)
        self._strayed = strayed
        self._nudged = False

    def want(self, move: str) -> None:
        self.hint, self._nudged = (move, ""), False

    def attempt(self, move: str) -> None:
        if move in self.legal and move != self.hinted:
            self._nudged, self._refusal = True, ""
            self.board.sound("chat")
        else:
            super().attempt(move)
        if self.hinted:
            self._strayed()

    def prompt(self, state: State) -> str:
        move = self.hinted
        if move is None:
            return super().prompt(state)
        if self._nudged:
            return tr("lesson-nudge", move=move_text(MOVES[move], state.debt))
        if move in CARDS:
            return tr("lesson-do-play", card=card_text(CARDS[move]))
        if MOVES[move] >= ORDER:
            return tr("lesson-do-order", suit=suit_text(MOVES[move] - ORDER))
        return tr("lesson-do-press", button=tr(f"table-{move}", count=state.debt))

    def draw_tip(self, ui: Ui) -> None:
        """The teacher does the talking, so an arrow at the wanted move is all."""
        spot = ui.spot(self.hinted)
        if spot is None or self.board.spread.dragged:
            return
        if spot.id in CARDS:
            icon, centre = "up", (spot.rect.x + ARROW / 2 + 12, spot.rect.y + spot.rect.h * 2.1)
        else:
            icon, centre = "down", (spot.rect.centerx, spot.rect.y - ARROW / 2 - 8)
        disc = centred(centre, ARROW, ARROW)
        ui.shadow(disc, ARROW / 2, 8)
        ui.box(disc, colours.SKY, PILL, colours.WHITE, 2.5)
        ui.icon(icon, centre, ARROW * 0.64, colours.NIGHT)
