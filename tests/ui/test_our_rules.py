from dataclasses import replace

import pytest

from tests.ui.screens import everywhere, reached_by_arrows
from tests.ui.test_new_game import started
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import STANDARD
from zhopa.solo.rule_sets import RuleSets
from zhopa.storage.store import user_store
from zhopa.ui.screens.new_game import NewGameScreen
from zhopa.ui.screens.our_rules import OurRulesScreen
from zhopa.wording.rules_form import rules_form

SIX_CARDS = replace(STANDARD, hand=6)


def opened(start, **settings):
    game = start(**settings)
    game.click("new")
    game.click("our-rules")
    assert isinstance(game.top, OurRulesScreen)
    return game


def answer(game, id):
    """Scrolls to it, and clicks."""
    spot = game.ui.spot(id)
    spot.scroll.reveal(spot.rect)
    game.app.redraw()
    game.tick()
    game.click(id)


def keep(game, name):
    game.click("keep")
    game.type(name)
    game.press("enter")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_takes_one_click_and_is_remembered(start, preset):
    start(NewGameScreen, rules=SIX_CARDS).click(f"set:{preset}")
    assert started(start(NewGameScreen)).options.rules == PRESETS[preset]


def test_the_game_is_played_by_the_answers(start):
    game = opened(start, language="en")
    assert "differs" not in game.words()
    for id in ("hand:0", "debt-KS:5", "limit:2", "limit:more", "blank-9:1"):
        answer(game, f"ask:{id}")
    words = game.words()
    assert words.count("differs") == 4 and "4 differences from the usual" in words
    game.press("escape")
    ours = replace(STANDARD, hand=3, debts=(("7", 2), ("KS", 5)), limit=126, blanks=("9",))
    assert started(game).options.rules == ours


def test_an_answer_that_changes_another_says_so(start):
    game = opened(start, language="ru")
    answer(game, "ask:debt-8:1")
    assert game.top.rules.cover == "9"
    assert "девятку" in game.app.toast_text


def test_six_seats_bar_six_cards(start):
    RuleSets(user_store()).keep("Большая рука", SIX_CARDS)
    game = opened(start, seats=6, language="ru")
    game.click("ask:hand:3")
    assert game.top.rules.hand == 4 and "6 игроков" in game.app.toast_text
    game.click("kept:Большая рука")
    assert game.top.rules.hand == 5 and "по 5" in game.app.toast_text


@pytest.mark.parametrize(("seats", "hand"), [(5, 6), (6, 5)])
def test_six_cards_give_way_to_a_sixth_seat_and_come_back(start, seats, hand):
    game = start(NewGameScreen, rules=SIX_CARDS, language="ru")
    game.click("seats:6")
    assert "сдадим по 5" in game.words()
    game.click(f"seats:{seats}")
    options = started(game).options
    assert (options.seats, options.rules.hand) == (seats, hand)


def test_a_click_on_a_preset_does_not_lose_unnamed_rules(start):
    game = start(NewGameScreen, rules=SIX_CARDS)
    game.click("set:101")
    game.click("set:unnamed")
    assert game.app.settings.rules == SIX_CARDS


def test_a_set_is_kept_chosen_again_replaced_and_removed(start):
    game = opened(start, language="en")
    assert "keep" not in game.ids  # the standard has a name
    game.click("ask:hand:3")
    keep(game, " ")
    assert "Type a name" in game.words()
    game.type("Дача")
    game.press("enter")
    game = start(NewGameScreen)
    game.click("kept:Дача")
    assert game.app.settings.rules == SIX_CARDS

    game.click("our-rules")
    game.click("ask:hand:0")
    keep(game, "ДАЧА")
    assert RuleSets(user_store()).load() == {"Дача": SIX_CARDS}
    game.click("replace")
    assert RuleSets(user_store()).load() == {"ДАЧА": replace(STANDARD, hand=3)}
    game.click("remove:ДАЧА")
    game.click("delete")
    assert RuleSets(user_store()).load() == {} and "kept:ДАЧА" not in game.ids


def test_the_chosen_set_shows_among_more_than_fit(start):
    for limit in range(60, 70):
        RuleSets(user_store()).keep(f"{'Ш' * 27} {limit}", replace(STANDARD, limit=limit))
    game = start(NewGameScreen, rules=replace(STANDARD, limit=60))
    assert f"kept:{'Ш' * 27} 60" in game.ids


def test_a_damaged_file_of_sets_is_told_of(start):
    user_store().files.write("rules.json", b"{")
    assert "rules" in start(NewGameScreen).app.toast_text


def test_the_word_is_set_once_for_every_game(start):
    game = opened(start, language="ru")
    game.click("word:ОСЁЛ")
    assert "Обычные" in game.words() and game.words().count("ЖОПА") == 1  # among the words
    game = start()
    assert "О С Ё Л" in game.words()
    game.click("settings")
    game.click("word:own")
    game.type("козёл")
    game.press("enter")
    assert "ровно четыре буквы" in game.words()
    game.press("backspace", "backspace")
    game.type("а")
    game.press("enter")
    assert started(start(NewGameScreen)).word == "КОЗА"


def test_the_keyboard_reaches_every_answer_and_shows_its_question(start):
    game = opened(start)
    usable = {spot.id for spot in game.ui.spots if spot.focusable}
    assert reached_by_arrows(game) == usable
    game.app.set_focus(game.top, "ask:halve:0")
    game.press("right", "enter")
    assert not game.top.rules.halve
    game.press(*["up"] * 7)
    spot = game.ui.spot(game.ui.focus)
    assert spot.rect.top - spot.scroll.window.top > 30


@everywhere
def test_everything_fits(start, language, size):
    RuleSets(user_store()).keep("Ш" * 30, SIX_CARDS)
    idle = replace(PRESETS["101"], debts=(("KS", 6),), draw="until", limit=301)
    game = opened(start, size=size, language=language, rules=idle, word="ШЩЖЮ", seats=6)
    asked = {id.split(":")[1] for id in game.ids if id.startswith("ask:")}
    assert asked == {one.id for group in rules_form(idle, 6) for one in group.questions}
    for id in ("keep", f"remove:{'Ш' * 30}", "word:own"):
        game.click(id)
        assert game.top.overlay
        game.press("escape")


def test_heavy_debts_are_warned_of_while_they_stand(start):
    game = opened(start, language="en", rules=replace(STANDARD, debts=(("7", 6),)))
    assert "may drag on" not in game.words()
    answer(game, "ask:debt-KS:4")
    assert "may drag on" in game.words()
    answer(game, "ask:debt-KS:0")
    assert "may drag on" not in game.words()
