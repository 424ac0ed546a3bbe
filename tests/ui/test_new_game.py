import pytest

from tests.stores import any_save, saves
from tests.ui.screens import everywhere, reached_by_arrows
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.new_game import NewGameScreen
from zhopa.ui.table.solo import SoloTable


def started(game):
    """The record of the game that the screen starts."""
    game.click("start")
    assert isinstance(game.top, SoloTable)
    game.until(any_save)
    (save,) = saves().unfinished()
    return save.record


def test_the_keyboard_alone_leads_from_the_menu_into_a_game(start):
    game = start()
    game.press("down", "down")
    game.press("enter", "enter")
    assert [type(screen) for screen in game.app.screens] == [Menu, SoloTable]


def test_the_game_is_the_one_on_screen(start):
    game = start(NewGameScreen)
    game.click("name")
    game.type("  Маша ")
    for id in ("mode:blitz", "seats:3", "level1:easy", "level2:hard", "length:2", "seconds"):
        game.click(id)
    game.press("right")
    seconds = game.app.settings.turn_seconds
    assert seconds in (17, 18)  # the middle of the bent slider, and a step
    shown = game.words()
    record = started(game)
    assert (record.mode, record.turn_seconds) == ("blitz", seconds)
    assert record.start.letters == (2, 2, 2)
    players = [(player.name, player.bot) for player in record.players]
    assert players == [("Маша", None), ("Федя", "easy"), ("Тамара", "hard")]
    assert all(name in shown for name, _ in players)


def test_a_bot_does_not_take_the_players_name(start):
    game = start(name="Лёва", seats=2)
    game.click("new")
    assert "Зина" in game.words()
    assert started(game).players[1].name == "Зина"


def test_the_choices_outlast_the_program(start):
    game = start(NewGameScreen)
    game.click("name")
    game.type("Ш" * 25)
    game.press("enter")
    assert game.ui.focus == "start"
    for id in ("seats:2", "add2", "level2:expert", "length:3"):
        game.click(id)
    before = game.words()
    game.press("escape")
    assert isinstance(game.top, Menu)
    game = start(NewGameScreen)
    assert game.words() == before
    assert game.app.settings.name == "Ш" * 20
    assert "Михалыч" in before


def test_team_seats_four_and_keeps_the_other_modes_count(start):
    game = start(NewGameScreen, seats=2)
    game.click("mode:team")
    assert "seats:2" not in game.ids
    assert "напарник Зина" in game.words()
    game.click("mode:classic")
    assert "level2:easy" not in game.ids
    game.click("mode:team")
    assert len(started(game).players) == 4


def test_settings_that_the_screen_does_not_offer(start):
    game = start(name="Я" * 500, levels=("random",) * 3, letters=1)
    game.click("new")
    record = started(game)
    assert [player.bot for player in record.players] == [None, "easy", "easy", "easy"]
    assert (record.players[0].name, record.start) == ("Я" * 20, None)


def test_six_can_play(start):
    game = start(NewGameScreen)
    game.click("seats:6")
    game.click("level5:hard")
    assert [player.bot for player in started(game).players] == [None, *["normal"] * 4, "hard"]


@pytest.mark.parametrize(("mode", "seats"), [("blitz", 3), ("team", 3), ("classic", 6)])
def test_the_arrows_reach_everything(start, mode, seats):
    game = start(NewGameScreen, mode=mode, seats=seats)
    assert reached_by_arrows(game) == set(game.ids)


@everywhere
def test_everything_fits(start, language, size):
    game = start(None, size, language=language, name="Ш" * 20, turn_seconds=60, seats=2)
    game.click("new")
    for id in ("mode:classic", "set:101", "mode:blitz", "set:108", "seats:6", "mode:team"):
        game.click(id)
    for level in ("easy", "normal", "hard", "expert"):
        for mode in ("team", "classic"):
            game.app.change(levels=(level,) * 5, mode=mode)
            game.tick()
    assert all(game.ui.area.contains(spot.rect) for spot in game.ui.spots)
