from random import Random

import pytest

from tests.bots.helpers import move_of, table
from zhopa.bots.coach.judge import best_move
from zhopa.bots.levels import choose
from zhopa.bots.long_rounds import debts_are_heavy
from zhopa.rules.game import Game
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of
from zhopa.text.catalogue import Translator
from zhopa.wording.house import differences

UNTIL = Rules(draw="until")


def moves_of_round(player, seed):
    random = Random(seed)
    game = Game(UNTIL, "classic", [Standing()] * 6, 0)
    game.deal_at_random(random)
    while (seat := game.round.turn) is not None:
        view = view_of(game, seat)
        game.play(best_move(view) if player == "coach" else choose(player, view, random))
    return len(game.round.moves)


@pytest.mark.parametrize(
    ("player", "seeds"),  # in which 1.1.0's bots passed the queens round for hundreds of moves
    [("normal", (12, 54, 62)), ("hard", (12, 155, 184)), ("expert", (5, 14)), ("coach", (5, 21))],
)
def test_the_queens_do_not_go_round_for_ever(player, seeds):
    assert max(moves_of_round(player, seed) for seed in seeds) < 400


def test_a_first_queen_still_orders_the_longest_suit():
    game = table("9H", "QH 6C 7C 8D", 3, rules=UNTIL)
    game.play(game.round.legal[0])
    assert move_of("normal", game) == "order:C"


@pytest.mark.parametrize(
    ("rules", "heavy"),
    [
        *((preset, False) for preset in PRESETS.values()),
        (UNTIL, False),
        (Rules(debts=(("7", 6),)), False),
        (Rules(debts=(("7", 6), ("KS", 4))), True),
        (Rules(debts=(("7", 5),), draw="until"), True),
    ],
)
def test_heavy_debts_are_told_of_among_the_differences(rules, heavy):
    assert debts_are_heavy(rules) == heavy
    told = " ".join(Translator("en")(line.text) for line in differences(rules))
    assert ("may drag on" in told) == heavy
