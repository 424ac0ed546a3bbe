"""Positions to ask the bots about."""

from random import Random

from zhopa.bots.levels import choose
from zhopa.rules.cards import CARDS, DECK, MOVE_NAMES, card_set, cards_in
from zhopa.rules.events import Event
from zhopa.rules.game import Game, shuffler
from zhopa.rules.ruleset import STANDARD
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of

TABLES = [("classic", 2), ("classic", 3), ("classic", 4), ("team", 4)]


def positions(rounds, level="easy", seed=0):
    """Yields a game at each move of so many rounds, at all tables and all sorts of scores."""
    random = Random(seed)
    for number in range(rounds):
        mode, seats = TABLES[number % len(TABLES)]
        start = [Standing(random.randrange(-40, 100), random.randrange(4)) for _ in range(seats)]
        if mode == "team":
            start = start[:2] * 2
        elif seats > 2 and number % 3 == 0:
            start[-1] = Standing(0, 4)
        game = Game(STANDARD, mode, start, 0)
        game.deal_at_random(random)
        while game.round.turn is not None:
            yield game
            game.play(choose(level, view_of(game, game.round.turn), random))


def cards(text):
    return [CARDS[name] for name in text.split()]


def table(top, *hands, mode="classic", start=None, seed=0):
    """Seat 0 is to move on `top`, a plain card. A hand is its cards, or how many it has."""
    random = Random(seed)
    named = [cards(hand) if isinstance(hand, str) else [] for hand in hands]
    free = [card for card in DECK if card != CARDS[top] and not any(card in h for h in named)]
    random.shuffle(free)
    held = [
        own or [free.pop() for _ in range(hand)] for own, hand in zip(named, hands, strict=True)
    ]
    game = Game(STANDARD, mode, start or [Standing()] * len(hands), len(hands) - 1)
    deck = [card for card in DECK if card != CARDS[top]]
    deck.insert(4 * len(hands) - 1, CARDS[top])
    game.deal(deck, shuffler(random))
    now = game.round
    now.hands, now.stock = list(map(card_set, held)), free
    for seat, hand in enumerate(held):  # the story must account for the number of cards
        dealt = 4 - (seat == now.dealer)
        for _ in range(dealt - len(hand)):
            gone = next(card for card in free if card % 9 in (0, 3, 4, 5, 7))
            free.remove(gone)
            now.pile.insert(-1, gone)
            now.events.insert(-1, Event("play", seat, gone))
    now._start_turn(0)
    return game


def move_of(level, game):
    return MOVE_NAMES[choose(level, view_of(game, game.round.turn), Random(0))]


def deal_hidden_cards_anew(game, seat, random):
    now = game.round
    others = [other for other in game.seats if other != seat]
    hidden = now.stock + [card for other in others for card in cards_in(now.hands[other])]
    random.shuffle(hidden)
    for other in others:
        now.hands[other] = card_set(hidden.pop() for _ in range(now.hands[other].bit_count()))
    now.stock = hidden
