"""Makes up whole positions that agree with what one seat has seen."""

from collections.abc import Iterator
from random import Random

from zhopa.bots.features import others_of
from zhopa.bots.memory import recall
from zhopa.rules.cards import ORDER, PASS, Card, CardSet, cards_in
from zhopa.rules.game import Game, shuffler
from zhopa.rules.position import Position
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
    game = Game(view.rules, view.mode, view.standings, view.dealer)
    position = Position(
        view.dealer,
        view.seat,
        hands=world[0],
        stock=world[1][::-1],
        pile=view.pile,
        step="order" if ORDER in view.legal else "drawn" if view.drawn else "turn",
        must_play=PASS not in view.legal,
        debt=view.debt,
        order=view.order,
        order_turns=view.order_turns,
        events=view.events,
    )
    game.resume(position, shuffler(random))
    return game
