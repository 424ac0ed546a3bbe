"""What holds after every move of seeded games, whoever plays them."""

import copy
from itertools import islice
from random import Random

import pytest

from tests.rules.rule_sets import each_rule_set
from zhopa.protocol.states import state_for
from zhopa.records.record import Player, new_record, with_rounds
from zhopa.records.replay import replay
from zhopa.rules.cards import (
    DECK,
    DRAW,
    MOVES,
    ORDER,
    PASS,
    TAKE,
    card_set,
    cards_in,
    rank_of,
    suit_of,
)
from zhopa.rules.game import Game
from zhopa.rules.refusals import why_refused
from zhopa.rules.round import IllegalMove
from zhopa.rules.ruleset import STANDARD
from zhopa.rules.view import view_of

TABLES = [("classic", 2), ("classic", 3), ("blitz", 4), ("team", 4)]
ROUNDS = 5


def anything(legal, random):
    return random.choice(legal)


def hoarder(legal, random):
    return next((move for move in (TAKE, PASS, DRAW) if move in legal), random.choice(legal))


def positions(mode, seats, seed, rules=STANDARD):
    """Yields after every move. Odd seeds seat only hoarders, and the rest a mixture."""
    random = Random(seed)
    styles = [hoarder if seed % 2 else random.choice([anything, hoarder]) for _ in range(seats)]
    heading = new_record(mode, [Player("x")] * seats, seed % seats, letters=seed % 4)
    game = Game(rules, mode, heading.new_game().start, heading.dealer)
    while not game.finished and len(game.results) < ROUNDS:
        game.deal_at_random(random)
        while game.round.turn is not None:
            yield heading, game
            game.play(styles[game.round.turn](game.round.legal, random))
        yield heading, game


def each_game(test):
    test = pytest.mark.parametrize("seed", range(8))(test)
    return pytest.mark.parametrize(("mode", "seats"), TABLES)(test)


@each_game
def test_there_are_always_36_cards_and_a_legal_move(mode, seats, seed):
    for _, game in positions(mode, seats, seed):
        now = game.round
        held = [card for hand in now.hands for card in cards_in(hand)]
        assert sorted(held + now.stock + now.pile) == list(DECK)
        assert bool(now.legal) == (now.turn is not None)
        assert all(standing.score < 100 for standing in game.standings)


@each_game
def test_a_record_replays_to_the_same_state(mode, seats, seed):
    for index, (heading, game) in enumerate(positions(mode, seats, seed)):
        if index % 101 == 0 or game.round.turn is None:
            again = replay(with_rounds(heading, game))
            assert (again.results, again.round.stock) == (game.results, game.round.stock)
            assert all(view_of(again, seat) == view_of(game, seat) for seat in game.seats)


def with_hidden_cards_permuted(game, seat, random):
    other = copy.copy(game)
    now = other.round = copy.copy(game.round)
    others = [index for index in game.seats if index != seat]
    hidden = now.stock + [card for index in others for card in cards_in(now.hands[index])]
    random.shuffle(hidden)
    now.hands = now.hands.copy()
    for index in others:
        now.hands[index] = card_set(hidden.pop() for _ in range(now.hands[index].bit_count()))
    now.stock, now.deck, now.shuffles = hidden, b"", []
    return other


@each_game
def test_a_view_does_not_change_when_hidden_cards_are_permuted(mode, seats, seed):
    random = Random(seed)
    for index, (_, game) in enumerate(positions(mode, seats, seed)):
        if index % 7 == 0 and game.round.turn is not None:
            seat = random.choice(game.seats)
            other = with_hidden_cards_permuted(game, seat, random)
            assert view_of(other, seat) == view_of(game, seat)
            assert state_for(other, seat, 1, []) == state_for(game, seat, 1, [])


def test_an_illegal_move_changes_nothing():
    for _, game in positions("classic", 3, 2):
        before = view_of(game, 0)
        with pytest.raises(IllegalMove):
            game.play(next(move for move in (DRAW, PASS) if move not in game.round.legal))
        assert view_of(game, 0) == before


def turns(rules):
    """A few thousand positions in which somebody is to move."""
    for seed in range(0, 32, 2):
        for _, game in islice(positions(*TABLES[seed // 2 % len(TABLES)], seed, rules), 200):
            if game.round.turn is not None:
                yield game


@pytest.mark.slow
@each_rule_set
def test_a_resumed_round_plays_on_as_the_dealt_one_does(rules):
    random, steps = Random(0), set()
    for game in turns(rules):
        real, seat = game.round, game.round.turn
        position = view_of(game, seat).filled_in(real.hands, real.stock[::-1])
        steps.add(position.step)
        resumed = Game(rules, game.mode, game.standings, real.dealer)
        resumed.resume(position, sorted)
        dealt = copy.copy(resumed)
        dealt.standings, dealt.results = list(game.standings), []
        dealt.round = copy.copy(real)
        for name in ("hands", "stock", "pile", "events", "moves", "shuffles"):
            setattr(dealt.round, name, getattr(real, name).copy())
        dealt.round.shuffle = sorted
        for _ in range(4):
            assert all(view_of(resumed, one) == view_of(dealt, one) for one in game.seats)
            if dealt.round.legal:
                move = random.choice(dealt.round.legal)
                dealt.play(move)
                resumed.play(move)
    assert steps == {"turn", "drawn", "order"}


def holds_a_card_of(now, move):
    return move < DRAW and now.hands[now.turn] >> move & 1


TRUTHS = {
    "not-in-hand": lambda now, move: move < DRAW and not holds_a_card_of(now, move),
    "order-first": lambda now, move: min(now.legal) >= ORDER,
    "debt-first": lambda now, move: TAKE in now.legal,
    "second-draw": lambda now, move: move == DRAW == now.moves[-1],
    "needless-draw": lambda now, move: move == DRAW and max(now.legal) < DRAW,
    "must-play": lambda now, move: move == PASS and now.moves[-1] == DRAW > max(now.legal),
    "early-pass": lambda now, move: move == PASS and DRAW not in now.moves[-1:],
    "no-debt": lambda now, move: move == TAKE and not now.debt,
    "no-queen": lambda now, move: move >= ORDER > max(now.legal),
    "against-order": lambda now, move: (
        holds_a_card_of(now, move) and now.order not in (None, suit_of(move))
    ),
    "does-not-fit": lambda now, move: (
        holds_a_card_of(now, move)
        and now.order is None
        and suit_of(move) != suit_of(now.pile[-1])
        and rank_of(move) != rank_of(now.pile[-1])
    ),
}


@each_rule_set
def test_every_move_that_is_not_legal_is_refused_for_a_true_reason(rules):
    given = set()
    for game in turns(rules):
        now = game.round
        for move in set(MOVES.values()) - set(now.legal):
            why = why_refused(move, now.hands[now.turn], now.step, now.debt, now.order is not None)
            assert TRUTHS[why](now, move), (why, move, view_of(game, now.turn))
            given.add(why)
    # Those two need a debt, or a rare end of a hand, which test_rule_sets.py sets up.
    assert given | {"debt-first", "must-play"} == set(TRUTHS)
    assert ("debt-first" in given) == bool(rules.debts)
