import json

import pytest

from tests.games import CASES, HOUSE_CASES, case_record
from zhopa.records.reading import parse_game
from zhopa.records.replay import replay
from zhopa.rules.cards import CARD_NAMES, MOVE_NAMES, names_of
from zhopa.text.catalogue import Problem


@pytest.mark.parametrize("name", CASES)
def test_rule_case(name):
    expected = dict(CASES[name]["expect"])
    if not expected.pop("ok"):
        with pytest.raises(Problem, match=r"^round \d"):
            replay(case_record(name))
        return
    assert_as_expected(replay(case_record(name)), expected)


@pytest.mark.parametrize("name", HOUSE_CASES)
def test_house_rule_case(name):
    record, expected = HOUSE_CASES[name]["record"], dict(HOUSE_CASES[name]["expect"])
    data = json.dumps(record).encode()
    if expected.pop("ok"):
        assert_as_expected(parse_game(data)[1], expected)
    else:
        with pytest.raises(Problem) as caught:
            parse_game(data)
        assert caught.value.values["field"] in record["rules"]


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
