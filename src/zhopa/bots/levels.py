"""Chooses a move at a level."""

from random import Random

from zhopa.records.record import Level
from zhopa.rules.cards import DRAW, ORDER, QUEEN, QUEENS, Move, longest_suit, rank_of
from zhopa.rules.scoring import POINTS
from zhopa.rules.view import View


def choose(level: Level, view: View, random: Random) -> Move:
    if level == "random":
        return random.choice(view.legal)
    cards = [move for move in view.legal if move < DRAW]
    if level == "easy":
        return random.choice(cards or view.legal)
    if ORDER in view.legal:
        return ORDER + longest_suit(view.hand & ~QUEENS)
    if not cards:
        return view.legal[0]
    return max(cards, key=lambda card: (rank_of(card) != QUEEN, POINTS[rank_of(card)]))
