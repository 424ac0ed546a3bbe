"""Going out on queens takes points away, and a record may start from any depth."""

import pytest

from tests.ui.archives import settle
from tests.ui.long_games import from_score
from tests.ui.tables import my_turn, prepared
from zhopa.records.replay import replay
from zhopa.text.numbers import minus


@pytest.mark.parametrize("score", [-1500, -1_000_000])
def test_a_low_score_is_whole_at_the_table_and_among_the_saves(start, score):
    hands = ["KH AS AD AC", "6S 9S 10S JS", "6D 9D 10D JD", "6C 9C 10C"]
    game = start(prepared(hands, "9H", scores=[score] * 4))
    my_turn(game)
    assert game.words().count(minus(score)) == 4
    game.click("KH")
    game.app.to_menu()
    game.app.go("saves")
    assert settle(game).words().count(minus(score)) == 4


@pytest.mark.parametrize("score", [-1500, -1_000_000])
def test_it_is_whole_in_the_results_and_on_the_scoreboard(start, score):
    record = from_score(score, rounds=2)
    game = start(lambda app: app.router.replay(record, 0))
    last = [minus(standing.score) for standing in replay(record).standings]
    for key in ("end", "ctrl+o"):
        game.press(key)
        game.wait(1)
        assert all(text in game.words() for text in last)


def test_it_is_whole_in_the_report(start):
    record = from_score(-1500)
    game = start(lambda app: app.router.report(record))
    game.press("home")
    assert settle(game).words().count("−1500") >= 4
