"""The judge's move, with a reason that tells it from the other legal moves."""

from msgspec import Struct

from zhopa.bots.coach import judge
from zhopa.bots.coach.decisions import CLOSE
from zhopa.bots.coach.reasons import explain, reasons
from zhopa.rules.cards import DRAW, PASS, TAKE, Move
from zhopa.rules.view import View
from zhopa.text.cards import move_text
from zhopa.text.phrase import Phrase


class Advice(Struct, frozen=True):
    move: Move
    reason: Phrase


def hint(view: View) -> Advice:
    """For the seat whose turn it is."""
    if len(view.legal) == 1:
        return Advice(view.legal[0], _why_forced(view))
    values = judge.values(view)
    move, *others = values
    if reason := next(reasons(view, move, others), None):
        return Advice(move, reason)
    second = move_text(others[0], view.debt)
    if -values[others[0]] < CLOSE:
        return Advice(move, Phrase("coach-close-to", other=second))
    reason = explain(view, move, others[0])
    return Advice(move, Phrase("coach-rather", other=second, reason=reason))


def _why_forced(view: View) -> Phrase:
    [move] = view.legal
    if move == TAKE:
        return Phrase("coach-no-answer" if view.rules.stack else "coach-no-passing-on")
    if move == PASS and view.drawn:
        return Phrase("coach-still-nothing")
    return Phrase("coach-nothing-fits" if move in (DRAW, PASS) else "coach-only-move")
