"""Chooses a move at a level."""

from random import Random

from zhopa.bots import expert, tactics
from zhopa.rules.cards import DRAW, ORDER, Move, longest_suit
from zhopa.rules.options import Level
from zhopa.rules.view import View


def choose(level: Level, view: View, random: Random) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    match level:
        case "random":
            return random.choice(view.legal)
        case "easy":
            return random.choice([move for move in view.legal if move < DRAW] or view.legal)
        case "normal":
            return _sensible(view)
        case "hard":
            return tactics.best_move(tactics.tuned()[tactics.table_of(view)], view)
        case "expert":
            return expert.favourite(view)


def _sensible(view: View) -> Move:
    """The dearest card first, queens last, and the longest suit for an order."""
    if ORDER in view.legal:
        return ORDER + longest_suit(view.hand & ~view.rules.cards_that["order"])
    return view.rules.dearest(move for move in view.legal if move < DRAW)
