"""Why a move is not legal."""

from typing import Literal

from zhopa.rules.cards import DRAW, PASS, TAKE, CardSet, Move
from zhopa.rules.position import Step

Refusal = Literal[
    "not-in-hand",
    "order-first",
    "debt-first",
    "second-draw",
    "needless-draw",
    "must-play",
    "early-pass",
    "no-debt",
    "no-queen",
    "against-order",
    "does-not-fit",
]


def why_refused(move: Move, hand: CardSet, step: Step, debt: int, ordered: bool) -> Refusal:
    """For a move that the seat on turn may not make. It needs only what that seat knows."""
    if move < DRAW and not hand >> move & 1:
        return "not-in-hand"
    if step == "order":
        return "order-first"
    if debt:
        return "debt-first"
    if move == DRAW:
        return "second-draw" if step == "drawn" else "needless-draw"
    if move == PASS:
        return "must-play" if step == "drawn" else "early-pass"
    if move >= TAKE:
        return "no-debt" if move == TAKE else "no-queen"
    return "against-order" if ordered else "does-not-fit"
