"""The strong levels and the review, where a house rule changes what is wise."""

import pytest
from msgspec.structs import replace

from tests.bots.helpers import cards, move_of, table
from zhopa.bots import features, runs
from zhopa.bots.coach.review import review
from zhopa.bots.expert import course_for
from zhopa.bots.network import trained
from zhopa.records.record import Player, RoundRecord, new_record, spell
from zhopa.rules.cards import DECK, MOVES, card_set
from zhopa.rules.game import Game
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of

strong = pytest.mark.parametrize("level", ["hard", "expert"])


def deck_from(first):
    return cards(first) + [card for card in DECK if card not in cards(first)]


@strong
def test_a_duel_is_won_through_a_debt_that_has_no_answer(level):
    assert move_of(level, table("9S", "KS 6S", 2, rules=Rules(debts=(("KS", 4),)))) == "KS"


@strong
def test_a_blank_is_kept_when_a_rival_is_about_to_go_out(level):
    for rules, move in ((STANDARD, "9H"), (Rules(blanks=("9",)), "6H")):
        assert move_of(level, table("JH", "9H 6H", 1, 1, rules=rules)) == move


@strong
def test_a_free_draw_is_not_taken_for_nothing(level):
    assert move_of(level, table("9H", "10H KD 6C", 3, rules=Rules(draw="free"))) == "10H"


@strong
def test_a_chosen_lead_starts_the_run_that_goes_out(level):
    game = Game(Rules(lead="chosen"), "classic", [Standing()] * 2, 1)
    game.deal(deck_from("6D 8H 9D AH 10D AC JD QS"), list)
    assert game.round.hands[1] == card_set(cards("8H AH AC QS"))
    for _ in range(4):
        game.play(MOVES[move_of(level, game)])
    assert game.standings[1].score == -40


def test_the_standard_network_plays_once_four_are_left_under_the_standard_rules():
    def network(rules, *letters):
        game = Game(rules, "classic", [Standing(0, count) for count in letters], 0)
        game.deal(DECK, list)
        return trained(course_for(view_of(game, 0)))

    assert network(STANDARD, 0, 0, 0, 0, 4) is trained("standard")
    assert network(STANDARD, 0, 0, 0, 0, 3) is network(PRESETS["101"], 0, 0) is trained("house")


def test_every_cache_that_depends_on_the_rules_is_bounded():
    names = [vars(module).values() for module in (features, runs)]
    sizes = [
        one.cache_info().maxsize for each in names for one in each if hasattr(one, "cache_info")
    ]
    assert sizes
    assert None not in sizes


def test_the_review_prices_a_move_by_the_rules_of_its_record():
    """K♠ would have cost the rival four cards and the turn, and then 6♠ goes out."""
    rules = Rules(hand=3, debts=(("KS", 4),))
    heading = new_record("classic", [Player("Север"), Player("Лёва", "hard")], 1, rules=rules)
    written = RoundRecord(spell(deck_from("8S 10C KS JD 6S 9S")), "8S 6S")
    [blunder] = review(replace(heading, rounds=(written,)), 0, 0).mistakes
    assert (blunder.decision.at.move, blunder.better) == (1, MOVES["KS"])
    assert blunder.points > 15
