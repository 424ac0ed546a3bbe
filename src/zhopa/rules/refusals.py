"""Why a move is not legal."""

from collections.abc import Sequence
from typing import Literal

from zhopa.rules.cards import DRAW, PASS, TAKE, Card, CardSet, Move
from zhopa.rules.position import Step

Refusal = Literal[
    "not-in-hand",
    "lead-first",
    "order-first",
    "debt-first",
    "second-draw",
    "needless-draw",
    "nothing-to-draw",
    "must-play",
    "must-draw",
    "early-pass",
    "no-debt",
    "no-queen",
    "against-order",
    "does-not-fit",
]
Duty = Literal["lead", "play", "draw", "pass"]


def duty_of(top: Card | None, until: bool, legal: Sequence[Move]) -> Duty | None:
    """The one kind of move left by a chosen lead, or by drawing until a card fits."""
    if top is None:
        return "lead"
    if not until:
        return None
    return "draw" if DRAW in legal else "pass" if PASS in legal else "play"


def why_refused(
    move: Move, hand: CardSet, step: Step, debt: int, ordered: bool, duty: Duty | None = None
) -> Refusal:
    """For a move that the seat on turn may not make. It needs only what that seat knows.

    `duty` is from `duty_of`. Under the standard rules there never is one.
    """
    if move < DRAW and not hand >> move & 1:
        return "not-in-hand"
    if duty == "lead":
        return "lead-first"
    if step == "order":
        return "order-first"
    if debt:
        return "debt-first"
    if duty and move == DRAW:
        return "needless-draw" if duty == "play" else "nothing-to-draw"
    if duty and move == PASS:
        return "must-play" if duty == "play" else "must-draw"
    if move == DRAW:
        return "second-draw" if step == "drawn" else "needless-draw"
    if move == PASS:
        return "must-play" if step == "drawn" else "early-pass"
    if move >= TAKE:
        return "no-debt" if move == TAKE else "no-queen"
    return "against-order" if ordered else "does-not-fit"
