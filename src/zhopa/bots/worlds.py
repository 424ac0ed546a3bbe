"""Makes up whole positions that agree with what one seat has seen."""

from collections.abc import Iterator
from random import Random

from zhopa.bots.features import others_of
from zhopa.bots.memory import recall
from zhopa.rules.cards import DECK, Card, CardSet, cards_in
from zhopa.rules.game import Game, shuffler
from zhopa.rules.view import View

World = tuple[list[CardSet], list[Card]]  # every hand, and the stock


def worlds(view: View, random: Random) -> Iterator[World]:
    memory = recall(view)
    unseen = memory.unseen(view.hand)
    hidden = [(may_be, seat) for seat in others_of(view) for may_be in memory.guess(seat, unseen)]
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
        yield hands, stock


def game_in(world: World, view: View, random: Random) -> Game:
    """The view's position with the hidden cards filled in, ready to be played on."""
    game = Game(view.mode, view.standings, view.dealer)
    game.deal(DECK, shuffler(random))
    now = game.round
    now.hands, now.stock = list(world[0]), list(world[1])
    now.pile, now.events = list(view.pile), list(view.events)
    now.turn, now.legal, now.drawn = view.turn, list(view.legal), view.drawn
    now.debt, now.order, now.order_turns = view.debt, view.order, view.order_turns
    return game
