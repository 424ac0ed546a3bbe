from itertools import islice
from random import Random

import msgspec
import pytest

from tests.bots.helpers import cards, each_rule_set, positions, table
from zhopa.bots import network
from zhopa.bots.coach.playouts import game_in, worlds
from zhopa.bots.columns import MOVE, POSITION
from zhopa.bots.features import describe
from zhopa.bots.memory import Memory, chance_of, recall
from zhopa.bots.reserve import cost
from zhopa.bots.runs import LONGEST_HAND, OUT, left_after_run, roles_in
from zhopa.rules.cards import DECK, DRAW, HEARTS, OF_SUIT, PASS, QUEENS, TAKE, card_set, cards_in
from zhopa.rules.events import Event
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of


@each_rule_set
def test_memory_counts_the_cards_whatever_is_played(rules):
    shuffles = 0
    for game in positions(50, "random", rules=rules):
        view = view_of(game, game.round.turn)
        memory = recall(view)
        assert tuple(map(len, memory.held)) == view.counts
        assert (memory.stock, memory.pile) == (view.stock, card_set(view.pile))
        assert not card_set(game.round.stock) & ~memory.in_stock
        shuffles += bool(game.round.shuffles)
    assert shuffles > 10


@pytest.mark.slow
@each_rule_set
def test_memory_never_rules_out_a_card_of_a_player_who_hides_nothing(rules):
    for game in positions(80, "normal", rules=rules):
        memory = recall(view_of(game, 0))
        for hand, held in zip(game.round.hands, memory.held, strict=True):
            assert all(any(may_be >> card & 1 for may_be in held) for card in cards_in(hand))


def test_a_draw_and_a_pass_show_a_missing_suit():
    game = table("9H", "6H 7C 8C 9D", "10S JS KD")
    game.round.stock.sort(key=lambda card: card == cards("AC")[0])
    for move in (*cards("6H"), DRAW, PASS):
        game.play(move)
    view = view_of(game, 0)
    guess = recall(view).guess(1, recall(view).unseen(view.hand))
    assert chance_of(OF_SUIT[HEARTS] & ~QUEENS, guess) == 0
    assert chance_of(QUEENS, guess) > 0.4


@pytest.mark.parametrize(
    ("draw", "heart", "queen"),
    [("one", False, True), ("free", True, True), ("until", False, False)],
)
def test_what_a_draw_says_of_the_older_cards_depends_on_the_rules(draw, heart, queen):
    game = table("9H", "6H 7C 8C 9D", "10S JS KD", rules=Rules(draw=draw))
    for move in (*cards("6H"), DRAW):
        game.play(move)
    *older, drawn = recall(view_of(game, 0)).held[1]
    assert (chance_of(OF_SUIT[HEARTS] & ~QUEENS, older) > 0) == heart
    assert (chance_of(QUEENS, older) > 0) == queen
    assert drawn & OF_SUIT[HEARTS] & ~QUEENS


def test_a_debt_taken_across_a_shuffle_says_nothing_of_the_cards_taken():
    memory = Memory(STANDARD, [1, 0])
    memory.stock = 1
    [nine, seven] = cards("9H 7H")
    story = ("open", 1, nine), ("play", 0, seven), ("debt", 1, 2), ("shuffle", 1, 1), ("take", 1, 2)
    *older, from_old_stock, from_new = memory.watch([Event(*event) for event in story]).held[1]
    assert [bool(may_be & STANDARD.answers[seven]) for may_be in older] == [False] * 3
    assert from_old_stock & STANDARD.answers[seven]
    assert from_new == 1 << nine


@pytest.mark.slow
@each_rule_set
def test_every_feature_is_within_its_column(rules):
    for game in positions(21, "random", rules=rules):
        view = view_of(game, game.round.turn)
        position, moves = describe(view, recall(view))
        for row, columns in [(position, POSITION), *((move, MOVE) for move in moves)]:
            assert all(value < column.size for value, column in zip(row, columns, strict=True))


@each_rule_set
def test_a_made_up_world_looks_the_same_from_the_seat(rules):
    random = Random(0)
    for game in islice(positions(21, "random", rules=rules), 0, None, 3):
        view = view_of(game, game.round.turn)
        world = next(worlds(view, random))
        hands, stock = world.hands, world.stock
        assert sorted([*view.pile, *stock, *(c for h in hands for c in cards_in(h))]) == list(DECK)
        assert view_of(game_in(world, view, random), view.seat) == view


def can_go_out(view, world, moves=()):
    """By trying every run of cards in the engine."""
    game = game_in(world, view, Random(0))
    for move in moves:
        game.play(move)
    now = game.round
    duel = len(view.others) == 1
    if duel and now.debt and not view.rules.answers[now.top] & ~(1 << now.top):
        return can_go_out(view, world, (*moves, TAKE))
    if now.turn != view.seat:
        return now.winner == view.seat
    return any(can_go_out(view, world, (*moves, card)) for card in now.legal if card < DRAW)


@pytest.mark.slow
@each_rule_set
def test_the_search_of_runs_agrees_with_the_engine(rules):
    long_runs = 0
    for game in positions(120, rules=rules):
        now, view = game.round, view_of(game, game.round.turn)
        fits = card_set(card for card in view.legal if card < DRAW)
        if fits and not view.debt and view.hand.bit_count() <= LONGEST_HAND:
            roles = roles_in(view)
            found = left_after_run(roles, view.hand, fits, roles.sure_links) <= OUT
            assert found == can_go_out(view, view.filled_in(now.hands, now.stock[::-1]))
            long_runs += found and view.hand.bit_count() > 1
    assert long_runs > 5


@pytest.mark.parametrize(("points", "lost"), [(5, 5), (10, -40), (11, -90), (12, 30), (60, 30)])
def test_points_cost_what_the_limit_makes_of_them(points, lost):
    assert cost(STANDARD, Standing(90, 1), points) == lost


def test_weights_for_other_features_are_refused():
    weights = msgspec.msgpack.decode(network.FILES["house"].read_bytes())
    weights["columns"][0][1] += 1
    with pytest.raises(ValueError, match="other features"):
        network.Network(msgspec.msgpack.encode(weights))
