from dataclasses import replace

import pytest

from tests.ui.screens import everywhere
from zhopa.rules.options import GameOptions
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import Rules
from zhopa.solo.rule_sets import RuleSets
from zhopa.storage.store import user_store
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.rules import RulesScreen

ODD = replace(PRESETS["101"], lead="chosen", deals="winner", draw="free", limit=125, exact=False)


@pytest.mark.parametrize("key", ["f1", "escape"])
def test_f1_opens_and_closes_them(start, key):
    game = start()
    game.press("f1")
    assert isinstance(game.top, RulesScreen)
    game.press(key)
    assert isinstance(game.top, Menu)


@everywhere
@pytest.mark.parametrize("rules", [PRESETS["zhopa"], ODD], ids=["standard", "odd"])
def test_every_page_fits(start, language, size, rules):
    game = start(None, size, language=language, rules=rules)
    game.click("rules")
    game.click(f"topic:{next(iter(game.top.topics))}")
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


def test_the_menu_shows_the_players_rules_and_lets_others_be_read(start):
    game = start(language="ru", rules=ODD, word="ОСЁЛ")
    game.click("rules")
    assert "125" in game.words() and "О С Ё Л" in game.words()
    game.click("topic:letters")
    game.click("set:108")
    assert game.top.topic == "letters" and "107" in game.words()
    game.press("left", "left", "enter")
    assert "house" not in game.top.topics and "107" not in game.words()
    assert game.app.settings.rules == ODD


def test_a_game_opens_them_on_its_differences_and_they_can_be_kept(start):
    game = start(language="ru", rules=ODD)
    game.click("quick")
    game.app.change(rules=PRESETS["108"])
    game.press("f1")
    assert game.top.topic == "house" and "больше 125" in game.words()
    game.press("up", "right", "enter")
    game.type("Дача")
    game.press("enter")
    assert RuleSets(user_store()).load() == {"Дача": ODD}
    assert "Дача" in game.words() and "keep" not in game.ids


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_longest_names_of_cards_fit(start, language):
    game = start(language=language)
    for kind, cover in (("8", "6"), ("7S", "9"), ("KS", "8")):
        options = GameOptions(rules=Rules(debts=((kind, 6),), cover=cover, limit=301, exact=False))
        game.app.open(RulesScreen(game.app, options))
        game.wait(0.5, step=0.5)
        for topic in ("debt", "cover", "letters"):
            game.click(f"topic:{topic}")
        assert "302" in game.words()
