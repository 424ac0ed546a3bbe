"""What holds after every move of seeded games, whoever plays them."""

import copy
from random import Random

import pytest

from zhopa.protocol.states import state_for
from zhopa.records.record import Player, new_record, with_rounds
from zhopa.records.replay import replay
from zhopa.rules.cards import DECK, DRAW, PASS, TAKE, card_set, cards_in
from zhopa.rules.round import IllegalMove
from zhopa.rules.view import view_of

TABLES = [("classic", 2), ("classic", 3), ("blitz", 4), ("team", 4)]
ROUNDS = 5


def anything(legal, random):
    return random.choice(legal)


def hoarder(legal, random):
    return next((move for move in (TAKE, PASS, DRAW) if move in legal), random.choice(legal))


def positions(mode, seats, seed):
    """Yields after every move. Odd seeds seat only hoarders, and the rest a mixture."""
    random = Random(seed)
    styles = [hoarder if seed % 2 else random.choice([anything, hoarder]) for _ in range(seats)]
    heading = new_record(mode, [Player("x")] * seats, seed % seats, letters=seed % 4)
    game = heading.new_game()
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
