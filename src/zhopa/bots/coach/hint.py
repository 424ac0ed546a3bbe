"""The expert's move, with a reason that tells it from the other legal moves."""

from math import exp

from msgspec import Struct

from zhopa.bots.coach.reasons import reasons
from zhopa.bots.expert import ratings
from zhopa.rules.cards import DRAW, PASS, TAKE, Move
from zhopa.rules.view import View
from zhopa.text.cards import move_text
from zhopa.text.phrase import Phrase

CLOSE_ODDS = 3  # to one: the expert was trained to play either move


class Advice(Struct, frozen=True):
    move: Move
    reason: Phrase


def hint(view: View) -> Advice:
    """For the seat whose turn it is."""
    if len(view.legal) == 1:
        return Advice(view.legal[0], _why_forced(view))
    rated = ratings(view)
    move, *others = sorted(view.legal, key=lambda move: -rated[move])
    if reason := next(reasons(view, move, others), None):
        return Advice(move, reason)
    odds = [exp(rated[other] - rated[move]) for other in others]
    second = move_text(others[0], view.debt)
    if odds[0] * CLOSE_ODDS > 1:
        return Advice(move, Phrase("coach-close-to", other=second))
    if reason := next(reasons(view, move, others[:1]), None):
        return Advice(move, Phrase("coach-rather", other=second, reason=reason))
    return Advice(move, Phrase("coach-sure", share=min(99, round(100 / (1 + sum(odds))))))


def _why_forced(view: View) -> Phrase:
    [move] = view.legal
    if move == TAKE:
        return Phrase("coach-no-answer" if view.rules.stack else "coach-no-passing-on")
    if move == PASS and view.drawn:
        return Phrase("coach-still-nothing")
    return Phrase("coach-nothing-fits" if move in (DRAW, PASS) else "coach-only-move")
