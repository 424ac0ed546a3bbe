import json
from dataclasses import replace
from random import Random

import pytest

from tests.rules.rule_sets import random_rules
from zhopa.rules import tables
from zhopa.rules.game import Game
from zhopa.rules.presets import PRESETS
from zhopa.rules.rules_json import FIELDS, UnknownRule, read_rules, write_rules
from zhopa.rules.ruleset import STANDARD, Rules, UnsoundRules
from zhopa.rules.scoring import Standing

UNSOUND = {
    "hand": [2, 7, 4.0, "4", True],
    "lead": ["first", 0],
    "deals": ["loser"],
    "debts": [{"9": 1}, {"KH": 1}, {"K": 1}, {"7": 0}, {"7": 7}, {"7": True}, {"7": "2"}],
    "stack": [0, 1, "false"],
    "cover": ["7", 7, "10", "8S", 8.0, True, 10**5000],
    "draw": ["two", False],
    "cover_until": [1],
    "order_lapses": [0],
    "blanks": ["69", ["10"], ["Q"], ["6S"], [[]], [None], {"6": 1}],
    "limit": [50, 302, 101.5, float("nan")],
    "exact": ["yes"],
    "halve": [1.0],
}


def refusal(given, seats=2):
    with pytest.raises(UnsoundRules) as caught:
        read_rules(given, seats)
    return caught.value


@pytest.mark.parametrize("field", FIELDS)
def test_an_unsound_value_is_refused_by_its_fields_name(field):
    for value in [*UNSOUND[field], None, "", [["7", 2]], {"7": []}]:
        error = refusal({field: value})
        assert (type(error), error.field, str(error)) == (UnsoundRules, field, field)


@pytest.mark.parametrize("given", [None, [], "101", 101])
def test_rules_are_an_object(given):
    assert refusal(given).field == "rules"


@pytest.mark.parametrize("field", ["jokers", "Hand", "debt_of", ""])
def test_an_unknown_field_is_told_from_an_unsound_one_and_comes_first(field):
    error = refusal({"hand": 9, field: 2})
    assert (type(error), error.field) == (UnknownRule, field)


@pytest.mark.parametrize("given", [{"debts": {"8": 1}}, {"cover": 6, "debts": {"6": 1}}])
def test_the_rank_to_cover_cannot_owe(given):
    error = refusal(given)
    assert (error.field, error.clashes_with) == ("cover", "debts")


def test_no_more_than_thirty_cards_are_dealt():
    assert (read_rules({"hand": 6}, 5).hand, read_rules({"hand": 5}, 6).hand) == (6, 5)
    assert str(refusal({"hand": 6}, seats=6)) == "hand with seats"
    with pytest.raises(UnsoundRules, match="hand"):
        Game(Rules(hand=6), "classic", [Standing()] * 6, 0)


def test_there_is_no_seventh_seat():
    assert refusal({"hand": 3}, seats=7).field == "seats"


def test_cards_and_ranks_are_read_leniently():
    given = {"cover": 9, "debts": {" к\u200b s": 4, "7s": 3, "6": 1}, "blanks": [9, " 6", "9"]}
    written = {"debts": {"6": 1, "7S": 3, "KS": 4}, "cover": "9", "blanks": ["6", "9"]}
    assert write_rules(read_rules(given, 2)) == written


def test_a_card_spelled_twice_cannot_owe_two_amounts():
    assert refusal({"debts": {"KS": 4, "ks": 5}}).field == "debts"


def test_standard_values_are_not_written():
    spelled_out = {"hand": 4, "debts": {"7": 2}, "cover": 8, "blanks": [], "halve": True}
    assert write_rules(read_rules(spelled_out, 4)) == {}
    assert write_rules(Rules(debts=())) == {"debts": {}}


def test_the_presets():
    assert {name: json.dumps(write_rules(rules)) for name, rules in PRESETS.items()} == {
        "zhopa": "{}",
        "101": '{"hand": 5, "debts": {"6": 1, "7": 2, "KS": 4}, "stack": false, "cover": "9", '
        '"cover_until": true, "order_lapses": false, "blanks": ["9"], "halve": false}',
        "108": '{"debts": {"6": 1, "7": 2, "KS": 5}, "cover_until": true, "order_lapses": false, '
        '"blanks": ["6", "7", "8", "9"], "limit": 108}',
    }


def test_any_rules_come_back_as_the_same_value():
    random, varied = Random(0), set()
    for _ in range(200):
        rules = random_rules(random, 5)
        varied |= set(write_rules(rules))
        again = read_rules(json.loads(json.dumps(write_rules(rules))), 5)
        reordered = replace(rules, debts=rules.debts[::-1], blanks=rules.blanks[::-1])
        assert len({rules, again, reordered}) == 1
    assert varied == set(FIELDS)


def test_tables_are_shared_and_only_so_many_are_kept():
    assert Rules(limit=60).answers is Rules(hand=5).answers
    random = Random(0)
    seen = {random_rules(random, 2).debt_of for _ in range(1000)}
    assert len(seen) > tables.MOST_KEPT == tables.debt_of.cache_info().currsize
    assert Rules().debt_of == STANDARD.debt_of
