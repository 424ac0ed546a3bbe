"""Chooses a move at a level, or at a rung of the ladder, which blends two neighbouring levels."""

from random import Random

from zhopa.bots import expert, tactics
from zhopa.bots.long_rounds import way_out
from zhopa.rules.cards import DRAW, ORDER, Move, longest_suit
from zhopa.rules.options import LEVELS, Level
from zhopa.rules.view import View


def choose(level: Level, view: View, random: Random) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    if (move := way_out(view)) is not None:
        return move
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


# A place among the `LEVELS`: at 2.25, a quarter of the moves are level 3's and the rest level 2's.
BLENDS = dict(enumerate((0.6, 1, 1.3, 1.55, 1.8, 2, 2.5, 3, 3.25, 3.5, 3.75, 4), 1))


def bot_move(level: Level, rung: int | None, view: View, random: Random) -> Move:
    return blended_move(BLENDS[rung], view, random) if rung else choose(level, view, random)


def blended_move(blend: float, view: View, random: Random) -> Move:
    lower, share = divmod(blend, 1)
    return choose(LEVELS[int(lower) + (random.random() < share)], view, random)
