"""What holds under any rules, at any table."""

from random import Random
from typing import get_args

import pytest

from tests.rules.rule_sets import random_rules
from tests.rules.test_properties import TRUTHS, hoarder, with_hidden_cards_permuted
from zhopa.rules.cards import DECK, DRAW, MOVES, ORDER, PASS, TAKE, cards_in
from zhopa.rules.game import Game
from zhopa.rules.refusals import Refusal, duty_of, why_refused
from zhopa.rules.round import IllegalMove
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of

SEEDS = range(60)
ROUNDS = 4


def new_game(seed):
    random, seats = Random(seed), 2 + seed % 5
    mode = "team" if seats == 4 and seed % 2 else "classic"
    start = [Standing(random.randrange(50), 3)] * seats  # so that seats soon drop out
    return Game(random_rules(random, seats), mode, start, random.randrange(seats))


def positions(seed):
    """Yields after each deal and each move. In every third game the stock is made to run out."""
    game, random = new_game(seed), Random(seed)
    while not game.finished and len(game.results) < ROUNDS:
        game.deal_at_random(random)
        now = game.round
        while now.turn is not None:
            yield game
            hoards = seed % 3 == 0 and len(now.moves) < 80
            game.play(hoarder(now.legal, random) if hoards else random.choice(now.legal))
        yield game


def turns(every):
    for seed in SEEDS:
        for game in positions(seed):
            now = game.round
            rare = now.top is None or (now.until and PASS in now.legal)
            if now.turn is not None and (rare or len(now.moves) % every == 1):
                yield game


def test_there_are_always_36_cards_a_legal_move_and_a_reachable_score():
    for seed in SEEDS:
        for game in positions(seed):
            now = game.round
            held = [card for hand in now.hands for card in cards_in(hand)]
            assert sorted(held + now.stock + now.pile) == list(DECK)
            assert all(game.rules.can_start_at(standing.score) for standing in game.standings)
            assert bool(now.legal) == (now.turn is not None)
            if now.turn is not None:
                assert {now.turn, now.dealer} <= set(game.playing)
                assert now.clock_move() in now.legal


def test_a_game_replays_from_its_decks_and_moves():
    for seed in SEEDS:
        *_, game = positions(seed)
        again = new_game(seed)
        for result in game.results:
            shuffles = iter(result.shuffles)
            again.deal(result.deck, lambda _, shuffles=shuffles: next(shuffles))
            for move in result.moves:
                again.play(move)
        assert again.results == game.results
        assert all(view_of(again, seat) == view_of(game, seat) for seat in game.seats)


def test_no_view_gives_away_a_hidden_card():
    random = Random(0)
    for game in turns(every=5):
        seat = random.choice(game.seats)
        other = with_hidden_cards_permuted(game, seat, random)
        assert view_of(other, seat) == view_of(game, seat)
        # Nor through the legal moves, which are worked out again here.
        if seat == game.round.turn:
            position = view_of(game, seat).filled_in(other.round.hands, other.round.stock)
            other.resume(position, sorted)
            assert view_of(other, seat) == view_of(game, seat)


def test_a_round_resumed_before_a_move_is_the_same_after_it():
    for seed in SEEDS[::2]:
        resumed = None
        for game in positions(seed):
            now = game.round
            if resumed:
                resumed.round.shuffle = lambda _, now=now: now.shuffles[-1]
                resumed.play(now.moves[-1])
                if len(now.moves) < 1000:  # a position doesn't count the moves before it
                    assert view_of(resumed, 0) == view_of(game, 0)
                    assert resumed.round.legal == now.legal
            resumed = None
            if now.turn is not None:
                resumed = Game(game.rules, game.mode, game.standings, now.dealer)
                resumed.resume(
                    view_of(game, now.turn).filled_in(now.hands, now.stock[::-1]), sorted
                )


HOUSE_TRUTHS = TRUTHS | {
    "lead-first": lambda now, move: not now.moves and not now.pile and move >= DRAW,
    "nothing-to-draw": lambda now, move: move == DRAW and len(now.stock + now.pile) == 1,
    "must-draw": lambda now, move: move == PASS and now.legal == [DRAW],
    "must-play": lambda now, move: (
        move == PASS and max(now.legal) < DRAW and (now.until or now.drawn)
    ),
    "second-draw": lambda now, move: move == DRAW == now.moves[-1] and not now.until,
    "early-pass": lambda now, move: move == PASS and not now.drawn and not now.until,
}


def test_a_move_that_is_not_legal_is_refused_for_a_true_reason():
    given = set()
    for game in turns(every=7):
        now, view = game.round, view_of(game, game.round.turn)
        duty = duty_of(view.top, view.until, view.legal)
        for move in set(MOVES.values()) - set(view.legal):
            why = why_refused(move, view.hand, now.step, view.debt, view.order is not None, duty)
            assert HOUSE_TRUTHS[why](now, move), (why, move, view)
            given.add(why)
        for move in {DRAW, PASS, TAKE, ORDER} - set(view.legal):
            with pytest.raises(IllegalMove):
                game.play(move)
        assert view_of(game, view.seat) == view
    assert given == set(get_args(Refusal))
