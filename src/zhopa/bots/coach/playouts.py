"""Plays a position's moves out to the round's end, in deals that agree with a seat's view."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from zhopa.bots.levels import choose
from zhopa.bots.memory import recall
from zhopa.rules.cards import Move, cards_in
from zhopa.rules.game import Game, shuffler
from zhopa.rules.options import Level
from zhopa.rules.position import Position
from zhopa.rules.view import View, view_of

LONGEST_PLAYOUT = 300  # moves; under heavy debts a round may go on and on
# Work is counted, a forced move as 1, and never timed: so an answer is the same on every machine.
WORK_OF_A_DEAL, WORK_OF_AN_OPTION = 30, 10


def worlds(view: View, random: Random) -> Iterator[Position]:
    memory = recall(view)
    unseen = memory.unseen(view.hand)
    hidden = [(may_be, seat) for seat in view.others for may_be in memory.guess(seat, unseen)]
    hidden.sort(key=lambda card: card[0].bit_count())  # the fussiest choose first
    while True:
        hands, free = [0] * len(view.counts), unseen
        hands[view.seat] = view.hand
        for may_be, seat in hidden:
            card = 1 << random.choice(cards_in(may_be & free or free))
            hands[seat] |= card
            free ^= card
        stock = cards_in(free)
        random.shuffle(stock)
        yield view.filled_in(hands, stock[::-1])


def game_in(world: Position, view: View, random: Random) -> Game:
    """The view's game, ready to be played on from this position."""
    game = Game(view.rules, view.mode, view.standings, view.dealer)
    game.resume(world, shuffler(random))
    return game


class Playout(NamedTuple):
    game: Game  # once the round is over
    work: int


def played_out(world: Position, view: View, move: Move, level: Level, shuffles: int) -> Playout:
    """If this move is made, and then bots play every seat."""
    random = Random(shuffles)
    game = game_in(world, view, random)
    game.play(move)
    now, options = game.round, 0
    while (seat := now.turn) is not None and len(now.moves) < LONGEST_PLAYOUT:
        if len(now.legal) == 1:
            game.play(now.legal[0])
        else:
            options += len(now.legal)
            game.play(choose(level, view_of(game, seat), random))
    return Playout(game, WORK_OF_A_DEAL + len(now.moves) + WORK_OF_AN_OPTION * options)
