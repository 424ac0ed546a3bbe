"""Makes up whole positions that agree with what one seat has seen."""

from collections.abc import Iterator
from random import Random

from zhopa.bots.memory import recall
from zhopa.rules.cards import cards_in
from zhopa.rules.game import Game, shuffler
from zhopa.rules.position import Position
from zhopa.rules.view import View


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
