"""Positions to ask the bots about."""

from random import Random

import pytest

from tests.rules.rule_sets import random_rules
from zhopa.bots.levels import choose
from zhopa.rules.cards import CARDS, DECK, MOVE_NAMES, card_set, cards_in
from zhopa.rules.events import Event
from zhopa.rules.game import Game, shuffler
from zhopa.rules.position import Position
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import STANDARD
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of

TABLES = [("classic", 2), ("classic", 3), ("classic", 4), ("team", 4)]
ALL_TABLES = [*TABLES, ("classic", 2), ("classic", 5), ("classic", 6)]
LONGEST_ROUND = 150  # careless players can drag one out to its thousandth move
RANDOM_RULES = None  # a new set for each round, at every size of table
SETS = {**PRESETS, "random": RANDOM_RULES}
each_rule_set = pytest.mark.parametrize("rules", SETS.values(), ids=SETS)


def positions(rounds, level="easy", seed=0, rules=STANDARD):
    """Yields a game at each move of so many rounds, at all tables and all sorts of scores."""
    random, given = Random(seed), rules
    tables = TABLES if given == STANDARD else ALL_TABLES
    for number in range(rounds):
        mode, seats = tables[number % len(tables)]
        rules = given or random_rules(random, seats)
        start = [
            Standing(random.randrange(-40, rules.halved_at), random.randrange(4))
            for _ in range(seats)
        ]
        if mode == "team":
            start = start[:2] * 2
        elif seats > 2 and number % 3 == 0:
            start[-1] = Standing(0, 4)
        game = Game(rules, mode, start, 0)
        game.deal_at_random(random)
        while game.round.turn is not None and len(game.round.moves) < LONGEST_ROUND:
            yield game
            game.play(choose(level, view_of(game, game.round.turn), random))


def cards(text):
    return [CARDS[name] for name in text.split()]


def table(top, *hands, mode="classic", start=None, seed=0, rules=STANDARD):
    """Seat 0 is to move on `top`, a plain card. A hand is its cards, or how many it has."""
    random = Random(seed)
    named = [cards(hand) if isinstance(hand, str) else [] for hand in hands]
    free = [card for card in DECK if card != CARDS[top] and not any(card in h for h in named)]
    random.shuffle(free)
    held = [
        own or [free.pop() for _ in range(hand)] for own, hand in zip(named, hands, strict=True)
    ]
    dealer, gone = len(hands) - 1, []
    for seat, hand in enumerate(held):  # the story must account for the number of cards
        for _ in range(rules.hand - (seat == dealer) - len(hand)):
            card = next(card for card in free if rules.effect_of[card] == "plain")
            free.remove(card)
            gone.append(Event("play", seat, card))
    laid = [*gone, Event("open", dealer, CARDS[top])]
    pile, events = [event.value for event in laid], [Event("deal", dealer), *laid]
    position = Position(dealer, 0, list(map(card_set, held)), free[::-1], pile, events=events)
    game = Game(rules, mode, start or [Standing()] * len(hands), dealer)
    game.resume(position, shuffler(random))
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
