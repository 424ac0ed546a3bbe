import json
from pathlib import Path

import pytest

from tests.games import CASES, case_record
from zhopa.records.replay import replay
from zhopa.rules.cards import CARD_NAMES, CARDS, MOVE_NAMES, MOVES, names_of
from zhopa.rules.game import Game
from zhopa.rules.rules_json import read_rules
from zhopa.rules.ruleset import UnsoundRules
from zhopa.rules.scoring import Standing
from zhopa.text.catalogue import Problem

HOUSE_LINES = Path(__file__).with_name("house-rule-cases.jsonl").read_text("utf-8").splitlines()
HOUSE_CASES = {case["name"]: case for case in map(json.loads, HOUSE_LINES)}


@pytest.mark.parametrize("name", CASES)
def test_rule_case(name):
    expected = dict(CASES[name]["expect"])
    if not expected.pop("ok"):
        with pytest.raises(Problem, match=r"^round \d"):
            replay(case_record(name))
        return
    assert_as_expected(replay(case_record(name)), expected)


def played_through(record):
    """By the engine alone, since the reader of records knows no house rules."""
    seats = len(record["players"])
    rules = read_rules(record["rules"] if record["version"] == 2 else {}, seats)
    start = record.get("start", {"scores": [0] * seats, "letters": [0] * seats})
    standings = list(map(Standing, start["scores"], start["letters"]))
    assert all(map(rules.can_start_at, start["scores"]))
    game = Game(rules, record["mode"], standings, record["dealer"])
    for written in record["rounds"]:
        game.deal([CARDS[name] for name in written["deck"].split()], shuffle=None)
        for name in written["moves"].split():
            game.play(MOVES[name])
    return game


@pytest.mark.parametrize("name", HOUSE_CASES)
def test_house_rule_case(name):
    record, expected = HOUSE_CASES[name]["record"], dict(HOUSE_CASES[name]["expect"])
    if expected.pop("ok"):
        assert_as_expected(played_through(record), expected)
    else:
        with pytest.raises(UnsoundRules) as caught:
            played_through(record)
        assert caught.value.field in record["rules"]


def assert_as_expected(game, expected):
    expected["legal"] = sorted(expected["legal"])
    expected["hands"] = [sorted(hand) for hand in expected["hands"]]
    assert expected == {
        "finished": game.finished,
        "scores": [standing.score for standing in game.standings],
        "letters": [standing.letters for standing in game.standings],
        "winners": game.winners,
        "turn": game.round.turn,
        "legal": sorted(MOVE_NAMES[move] for move in game.round.legal),
        "top": None if game.round.top is None else CARD_NAMES[game.round.top],
        "hands": [sorted(names_of(hand)) for hand in game.round.hands],
    }


def test_sides_that_go_out_together_share_a_place():
    assert sorted(replay(case_record("three go out together")).places()) == [1, 2, 2, 2]


def test_partners_share_a_place():
    game = replay(case_record("team: both partners win"))
    assert game.places() == [1 if seat in game.winners else 2 for seat in range(4)]
