import pytest

from tests.ui.screens import everywhere
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.rules.screen import RulesScreen


@pytest.mark.parametrize("key", ["f1", "escape"])
def test_f1_opens_and_closes_them(start, key):
    game = start()
    game.press("f1")
    assert isinstance(game.top, RulesScreen)
    game.press(key)
    assert isinstance(game.top, Menu)


@everywhere
def test_every_page_fits(start, language, size):
    game = start(RulesScreen, size, language=language)
    for topic in list(game.top.topics)[1:]:
        game.click("next")
        assert game.top.topic == topic
    assert "next" not in game.ids


def test_down_alone_reads_everything(start):
    game = start(RulesScreen, language="en")
    game.click("topic:modes")
    read = ""
    for _ in range(15):
        game.press("down")
        read += game.words()
    assert "The first dealer" in read and "by itself" in read
    assert game.top.topic == "keys"


def test_left_and_right_turn_pages_and_the_top_leads_back(start):
    game = start(RulesScreen)
    game.press("right", "right", "left")
    assert game.top.topic == "turn"
    game.press("up", "up")
    assert game.ui.focus == "back"
    game.press("down")
    assert game.ui.focus == "topic:aim"
    game.press("up", "enter")
    assert isinstance(game.top, Menu)


def test_the_counting_page_counts_right(start):
    game = start(RulesScreen, language="en")
    game.click("topic:counting")
    words = game.words()
    assert "6 7 8 9 10 2 3 4 11" in words
    assert "company +9 Queens only +40 Lone queen of spades +40 Out on a queen −20" in words
