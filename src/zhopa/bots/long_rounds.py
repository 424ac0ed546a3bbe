"""Rounds that would not end by themselves."""

from random import Random

from zhopa.bots.memory import chance_of, recall
from zhopa.rules.cards import OF_SUIT, ORDER, Move
from zhopa.rules.ruleset import Rules
from zhopa.rules.view import View

QUEENS_IN_A_ROW = 5  # so one of them has come round again
LONG_ROUND, VERY_LONG_ROUND = 250, 500  # events
# Cards that the whole deck's debts make one take. See docs/bots.md for how these were found.
HEAVY_DEBTS, HEAVY_DEBTS_UNTIL = 28, 20


def debts_are_heavy(rules: Rules) -> bool:
    """Whether two players' hands may grow faster than they empty, whoever plays."""
    heavy = HEAVY_DEBTS_UNTIL if rules.draw == "until" else HEAVY_DEBTS
    return sum(rules.debt_of) >= heavy


def way_out(view: View) -> Move | None:
    """The move that gets a stuck round going again. None if the round is not stuck.

    Where everyone draws until a card fits, the hands sort themselves by suit, and the stock comes
    down to a few queens or debts, which then go round the table.
    """
    if view.rules.draw != "until":
        return None
    length = len(view.events)
    if ORDER in view.legal and (length >= LONG_ROUND or _queens_circle(view)):
        return _neighbours_suit(view)
    # By lot, since habits keep a circle turning. The seed keeps a hint the same when asked again.
    return Random(length).choice(view.legal) if length >= VERY_LONG_ROUND else None


def _queens_circle(view: View) -> bool:
    last = [event.value for event in view.events if event.kind == "play"][-QUEENS_IN_A_ROW:]
    return sum(view.rules.effect_of[card] == "order" for card in last) == QUEENS_IN_A_ROW


def _neighbours_suit(view: View) -> Move:
    """The order that the next player is likeliest to follow."""
    memory, queens = recall(view), view.rules.cards_that["order"]
    guess = memory.guess(view.others[0], memory.unseen(view.hand))
    return max(view.legal, key=lambda move: chance_of(OF_SUIT[move - ORDER] & ~queens, guess))
