"""Duels on the ladder, and games left half-way."""

from functools import cache
from itertools import count
from random import Random

from msgspec.structs import replace

from tests.games import played_out
from zhopa.records.replay import replay
from zhopa.rules.scoring import WORD
from zhopa.solo.game import new_duel
from zhopa.text.catalogue import Translator


@cache
def ladder_duel(rung, won):
    """Both sides play as `normal` does."""
    heading = new_duel(Translator("ru"), "Север", rung, WORD, seed=0)
    games = (played_out(heading, Random(seed)) for seed in count())
    return next(game for game in games if (replay(game).winners == [0]) == won)


def cut(record, rounds, moves=None):
    """The first rounds, and of the last of them the first moves. It must need no shuffle."""
    *whole, last = record.rounds[:rounds]
    if moves is not None:
        last = replace(last, moves=" ".join(last.moves.split()[:moves]))
        last = replace(last, shuffles=last.shuffles if moves < 0 else ())
    return replace(record, rounds=(*whole, last))
