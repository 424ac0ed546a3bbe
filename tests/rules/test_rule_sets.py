"""Rules other than the standard ones, and rounds that start from a position."""

import pytest

from zhopa.rules.cards import CARDS, DECK, DRAW, HEARTS, MOVE_NAMES, MOVES, PASS, names_of, set_of
from zhopa.rules.game import Game
from zhopa.rules.position import Position
from zhopa.rules.refusals import why_refused
from zhopa.rules.ruleset import MOVE_LIMIT, STANDARD, Rules
from zhopa.rules.scoring import Standing

DEBTS = Rules(debts=(("6", 1), ("7", 2), ("7S", 3), ("KS", 4)))


def resumed(rules, top, *hands, stock="9C 10C JC KC 9D 10D JD", score=0, **rest):
    """Seat 0 is to move."""
    game = Game(rules, "classic", [Standing(score)] * len(hands), 1)
    held, to_draw = [set_of(hand.split()) for hand in hands], [CARDS[c] for c in stock.split()]
    game.resume(Position(1, 0, held, to_draw, [CARDS[top]], **rest), sorted)
    return game


def after(game, moves=""):
    """Whose turn it is then, and what is legal."""
    for name in moves.split():
        game.play(MOVES[name])
    return game.round.turn, " ".join(MOVE_NAMES[move] for move in game.round.legal)


@pytest.mark.parametrize(
    ("limit", "total", "standing", "fate"),
    [
        (125, 100, Standing(100), "stands"),
        (125, 101, Standing(101), "stands"),
        (125, 123, Standing(123), "stands"),
        (125, 124, Standing(62), "halved"),
        (125, 125, Standing(0), "zeroed"),
        (125, 126, Standing(0, 1), "letter"),
        (108, 107, Standing(53), "halved"),
        (51, 100, Standing(0, 1), "letter"),
    ],
)
def test_the_limit_moves_the_halving_the_zero_and_the_letter(limit, total, standing, fate):
    game = resumed(Rules(limit=limit), "9H", "6H", "10S", score=total - 10)
    after(game, "6H")
    assert (game.standings[1], game.results[0].counts[1].fate) == (standing, fate)


@pytest.mark.parametrize(("card", "debt"), [("6S", 1), ("7S", 3), ("KS", 4), ("JS", 0)])
def test_a_cards_own_debt_beats_its_ranks(card, debt):
    game = resumed(DEBTS, "9S", f"{card} AH", "AD")
    after(game, card)
    assert game.round.debt == debt


def test_a_debt_is_passed_on_only_by_its_own_rank_and_adds_up():
    game = resumed(DEBTS, "9S", "7S AH", "6S 7H KS QS")
    assert after(game, "7S") == (1, "7H take")
    assert after(game, "7H take")[0] == 1
    assert names_of(game.round.hands[0]) == ["AH", "9D", "9C", "10C", "JC", "KC"]


def test_nothing_answers_the_only_king_that_owes():
    assert after(resumed(DEBTS, "9S", "KS AH", "KH 7S"), "KS") == (1, "take")


def test_without_debts_a_seven_is_plain():
    assert after(resumed(Rules(debts=()), "9S", "7S AH", "JS KH"), "7S") == (1, "JS")


def test_another_rank_may_be_the_one_to_cover():
    game = resumed(Rules(cover="9"), "10S", "8S 9S", "AD")
    assert after(game, "9S") == (0, "8S")
    after(game, "8S")
    assert game.results[0].winner == 0


@pytest.mark.parametrize("hand", [3, 6])
def test_the_dealers_last_card_is_turned_up(hand):
    game = Game(Rules(hand=hand), "classic", [Standing()] * 3, 0)
    game.deal(DECK, sorted)
    assert [cards.bit_count() for cards in game.round.hands] == [hand - 1, hand, hand]
    assert game.round.pile == [3 * hand - 1]


@pytest.mark.parametrize(
    ("top", "position", "legal"),
    [
        ("9S", {}, "7S QD"),
        ("9C", {}, "QD draw"),
        ("7C", {"debt": 4}, "7S take"),
        ("QS", {"order": HEARTS, "order_turns": 2}, "6H QD"),
        ("QS", {"step": "order"}, "order:S order:H order:D order:C"),
        ("9S", {"step": "drawn"}, "7S QD pass"),
    ],
)
def test_a_position_gives_its_legal_moves(top, position, legal):
    assert after(resumed(STANDARD, top, "7S 6H QD", "AD", **position)) == (0, legal)


def test_a_card_drawn_after_a_last_eight_may_not_be_kept():
    game = resumed(STANDARD, "8S", "9S", "AD", step="drawn", must_play=True)
    assert after(game) == (0, "9S")
    assert why_refused(PASS, game.round.hands[0], game.round.step, 0, False) == "must-play"


def test_a_resumed_order_lapses_when_its_turns_are_used_up():
    game = resumed(STANDARD, "QS", "6D", "JS", order=HEARTS, order_turns=1)
    assert after(game, "draw pass") == (1, "JS")


def test_playing_leaves_the_position_as_it_was():
    def position():
        return Position(
            1, 0, [set_of(["6D"]), set_of(["JS"])], [CARDS["9H"]], [CARDS["9S"]], events=[]
        )

    game, start = Game(STANDARD, "classic", [Standing()] * 2, 1), position()
    game.resume(start, sorted)
    after(game, "draw 9H")
    assert start == position()


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        (STANDARD, [99]),
        (Rules(exact=False), [99, 101]),
        (Rules(halve=False), [99, 100]),
        (Rules(limit=102), [99, 100]),
    ],
)
def test_a_game_starts_only_at_a_score_that_play_can_reach(rules, scores):
    assert list(filter(rules.can_start_at, range(99, 104))) == scores


def test_a_queen_beside_a_blank_is_not_queens_only():
    assert Rules(blanks=("9",)).hand_points(set_of(["QS", "9H"])) == 3


def test_a_last_card_that_owes_is_paid_with_the_whole_debt():
    game = resumed(DEBTS, "7H", "7S", "7D", "AD", debt=2)
    after(game, "7S")
    assert [hand.bit_count() for hand in game.round.hands] == [0, 6, 1]


@pytest.mark.parametrize(
    ("rules", "legal"),
    [
        (STANDARD, "8H pass"),
        (Rules(draw="free"), "8H pass"),
        (Rules(draw="until"), "8H"),
        (Rules(cover_until=True), "8H"),
    ],
)
def test_a_table_of_eights_is_no_exception_when_drawing_until_a_card_fits(rules, legal):
    assert after(resumed(rules, "8D", "8S", "AD", stock="8H"), "8S draw") == (0, legal)


def test_a_free_draw_after_a_last_cover_card_must_still_be_played():
    game = resumed(Rules(draw="free", cover="6"), "9C", "6C", "AD")
    assert after(game, "6C draw") == (0, "9C")


def test_only_the_turn_that_covers_draws_until_a_card_fits():
    game = resumed(Rules(cover_until=True), "9S", "8S 6H", "AD", stock="JH JS 10D")
    assert after(game, "8S draw draw JS draw") == (1, "pass")


def test_drawing_until_a_card_fits_goes_on_through_a_shuffle():
    game = resumed(Rules(draw="until"), "9S", "9H 6C", "AD", stock="JD")
    assert after(game, "9H draw") == (1, "draw")
    assert after(game, "draw") == (1, "9S")


def test_passes_for_want_of_cards_end_an_order():
    game = resumed(Rules(draw="until"), "QS", "6S", "JD", stock="", order=HEARTS, order_turns=2)
    assert after(game, "pass pass") == (0, "6S")


@pytest.mark.parametrize(("rules", "card"), [(STANDARD, "9S"), (Rules(blanks=("9",)), "JS")])
def test_the_clock_plays_the_card_that_costs_most(rules, card):
    assert resumed(rules, "10S", "9S JS QS", "AD").round.clock_move() == CARDS[card]


def test_a_chosen_lead_turns_nothing_up_and_the_clock_can_make_it():
    game = Game(Rules(lead="chosen"), "blitz", [Standing()] * 2, 0)
    game.deal(DECK, sorted)
    assert [event.kind for event in game.round.events] == ["deal"]
    assert (game.round.top, game.round.clock_move()) == (None, CARDS["9S"])


def test_after_a_void_round_the_deal_passes_on_even_if_winners_deal():
    game = Game(Rules(deals="winner", draw="free", lead="chosen"), "classic", [Standing()] * 3, 1)
    game.deal(DECK, sorted)
    game.play(CARDS["JS"])
    while game.round.turn is not None:
        game.play(DRAW if DRAW in game.round.legal else PASS)
    game.deal(DECK, sorted)
    assert (len(game.results[0].moves), game.round.dealer) == (MOVE_LIMIT, 2)
