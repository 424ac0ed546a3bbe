"""What tends to follow a move, found by playing it out."""

import pytest

from tests.bots.helpers import RANDOM_RULES, cards, positions, table
from tests.words import en
from zhopa.bots.coach.lines import Contrast, Lines, contrast, happenings
from zhopa.bots.coach.reasons import explain
from zhopa.rules.cards import CARDS, MOVES
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of

SPADES, HEARTS, DIAMONDS, CLUBS = range(4)


def told(game, moves, stock=""):
    view = view_of(game, 0)
    game.round.stock += cards(stock)[::-1]
    for name in moves.split():
        game.play(MOVES[name])
    assert game.round.turn is None
    return list(happenings(view, game))


def test_a_neighbour_who_lacks_the_suit_lets_the_queen_go_out():
    assert told(table("9S", "KS QH", "6H 10D"), "KS draw pass QH", "JC") == [
        Contrast("neighbour-lacks", SPADES),
        Contrast("out-on-queen"),
        Contrast("out-next"),
    ]


def test_a_player_who_lacks_the_ordered_suit_is_caught_with_a_card():
    game = table("9S", "KS AH", "QD 6C", start=[Standing(95), Standing()])
    assert told(game, "KS QD order:C draw pass 6C", "JD") == [
        Contrast("you-lack", CLUBS),
        Contrast("left-with", card=CARDS["AH"]),
        Contrast("letter"),
    ]


def test_a_debt_is_told_of_whoever_takes_it():
    assert Contrast("rival-takes") in told(table("9S", "7S KS", "6H 10D"), "7S take KS")
    assert told(table("9S", "KS 6H", "7S 10S"), "KS 7S take 10S")[0] == Contrast("you-take")


def test_a_rival_who_goes_out_at_once_may_leave_a_score_that_is_cut():
    game = table("9S", "KS 6H", "10S", start=[Standing(95), Standing()])
    assert {Contrast("rival-out"), Contrast("reset")} <= set(told(game, "KS 10S"))


def test_the_plainest_difference_is_named_and_only_for_the_move_that_it_favours():
    view = view_of(table("9H", "QS 6H", 3), 0)
    assert contrast(view, CARDS["6H"], CARDS["QS"]) == Contrast("out-on-queen")
    assert contrast(view, CARDS["QS"], CARDS["6H"]) != Contrast("out-on-queen")


def test_moves_that_differ_only_in_name_are_a_fine_point():
    view = view_of(table("9H", "9D 9C KD KC", 3), 0)
    assert (
        en(explain(view, CARDS["9D"], CARDS["9C"])) == "It is a fine point, with no simple reason."
    )


@pytest.mark.slow
def test_any_choice_under_any_rules_can_be_played_out():
    differed = 0
    for game in positions(14, rules=RANDOM_RULES):
        view = view_of(game, game.round.turn)
        if len(view.legal) > 1 and len(game.round.moves) % 7 == 0:
            lines = Lines(view, view.legal[0], view.legal[-1])
            list(lines.playing(1))
            differed += lines.losses != [0]
    assert differed > 10
