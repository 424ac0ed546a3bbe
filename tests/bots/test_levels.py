from itertools import islice, pairwise
from random import Random

import pytest
from msgspec.structs import replace

from tests.bots.helpers import deal_hidden_cards_anew, each_rule_set, move_of, positions, table
from zhopa.bots.arena import interval, play_game
from zhopa.bots.levels import choose
from zhopa.rules.cards import ACE, DRAW, MOVES, rank_of
from zhopa.rules.options import LEVELS
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of

STRONG = ["hard", "expert"]


@pytest.mark.parametrize("level", LEVELS)
@each_rule_set
def test_the_move_is_legal_and_the_same_whatever_the_hidden_cards(level, rules):
    random = Random(0)
    for game in islice(positions(21, "easy", rules=rules), 0, None, 3):
        now = game.round
        move = choose(level, view_of(game, now.turn), Random(1))
        assert move in now.legal
        real = list(now.hands), list(now.stock)
        deal_hidden_cards_anew(game, now.turn, random)
        assert choose(level, view_of(game, now.turn), Random(1)) == move
        now.hands, now.stock = real


def test_easy_plays_any_card_that_fits():
    view = view_of(table("9H", "6H QS 9C KD", 3), 0)
    assert {choose("easy", view, Random(seed)) for seed in range(40)} == set(view.legal)


def test_normal_plays_its_dearest_card_and_keeps_its_queen():
    assert move_of("normal", table("9H", "6H 10H QS KD", 3)) == "10H"
    assert move_of("normal", table("9H", "JH QS KD", 3)) == "JH"


@pytest.mark.parametrize("level", STRONG)
def test_a_run_is_played_to_the_queen(level):
    game = table("9H", "8H AH AC QS", 3)
    for _ in range(4):
        game.play(MOVES[move_of(level, game)])
    assert game.standings[0].score == -40


@pytest.mark.parametrize("level", STRONG)
@pytest.mark.parametrize(("score", "move"), [(20, "10H"), (90, "KH"), (91, "KH"), (97, "10H")])
@pytest.mark.parametrize("limit", [101, 125])
def test_it_keeps_the_card_that_lands_on_the_limit_or_just_under(level, score, move, limit):
    start = [Standing(score + limit - 101, 3), Standing(), Standing()]
    game = table("9H", "10H KH", 1, 1, start=start, rules=Rules(limit=limit))
    assert move_of(level, game) == move


@pytest.mark.parametrize("level", STRONG)
def test_a_run_goes_through_whichever_card_must_be_covered(level):
    for rules, first in ((STANDARD, "8H"), (Rules(cover="6"), "6H"), (STANDARD, "8H")):
        assert move_of(level, table("9H", "8H 6H", 3, rules=rules)) == first


@pytest.mark.slow
@pytest.mark.parametrize("level", STRONG)
def test_it_helps_its_partner(level):
    """An ace gives the turn to the seat opposite, who has one card: a partner, or else a rival."""
    aces = {"team": 0, "classic": 0}
    for game in positions(4000, "normal"):
        seat = game.round.turn
        if game.mode == "team" and game.round.hands[(seat + 2) % 4].bit_count() == 1:
            for mode in aces:
                move = choose(level, replace(view_of(game, seat), mode=mode), Random(0))
                aces[mode] += move < DRAW and rank_of(move) == ACE
    assert aces["team"] > aces["classic"] + 4


@pytest.mark.slow
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(weaker, stronger):
    wins = sum(0 in play_game([stronger, weaker], "classic", 1, n).winners for n in range(80))
    assert interval(wins, 80)[0] > 0.55
