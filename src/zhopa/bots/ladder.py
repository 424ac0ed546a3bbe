"""The rungs of the ladder: the named bots, each playing a blend of two neighbouring levels."""

from random import Random

from zhopa.bots.levels import choose
from zhopa.rules.cards import Move
from zhopa.rules.options import LEVELS, Level
from zhopa.rules.view import View

# A place among the `LEVELS`: at 2.25, a quarter of the moves are level 3's and the rest level 2's.
BLENDS = dict(enumerate((0.6, 1, 1.3, 1.55, 1.8, 2, 2.5, 3, 3.25, 3.5, 3.75, 4), 1))


def bot_move(level: Level, rung: int | None, view: View, random: Random) -> Move:
    return blended_move(BLENDS[rung], view, random) if rung else choose(level, view, random)


def blended_move(blend: float, view: View, random: Random) -> Move:
    lower, share = divmod(blend, 1)
    return choose(LEVELS[int(lower) + (random.random() < share)], view, random)
