import os
import time

import pytest
from msgspec.structs import replace

from tests.games import played
from tests.stores import claim, saves, saves_folder
from tests.ui.screens import everywhere
from tests.ui.tables import fresh
from zhopa.records.record import Player, encode
from zhopa.ui.base.dialog import Dialog
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.new_game import NewGameScreen
from zhopa.ui.screens.saves import SavesScreen
from zhopa.ui.table.solo import SoloTable


def save(name, days_ago=0, mode="classic", moves=60):
    record = played(mode=mode, letters=0, moves=moves)
    record = replace(record, players=(Player(name), *record.players[1:]))
    path = saves_folder() / f"{record.id}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(record))
    os.utime(path, (time.time() - days_ago * 86400,) * 2)
    return path


def in_use():
    return [one.record.players[0].name for one in saves().unfinished() if one.in_use]


def test_enter_alone_continues_the_newest(start):
    save("Старая", 3)
    save("Свежая")
    game = start()
    game.press("enter")
    words = game.words()
    assert words.index("Свежая") < words.index("Старая")
    game.press("enter")
    assert [type(screen) for screen in game.app.screens] == [Menu, SoloTable]
    assert in_use() == ["Свежая"]


def test_continue_goes_straight_to_the_only_game(start):
    save("Маша")
    game = start()
    game.press("enter")
    assert [type(screen) for screen in game.app.screens] == [Menu, SoloTable]
    assert in_use() == ["Маша"]


def test_the_only_game_can_still_be_deleted(start):
    path = save("Маша")
    game = start()
    game.press("right", "enter", "delete")
    game.click("delete")
    game.press("escape")
    assert not path.exists() and not {"continue", "saves"} & set(game.ids)


def test_continue_stops_at_the_list_when_there_is_something_to_tell(start):
    save("Маша")
    other = claim(saves().unfinished()[0])
    game = start()
    game.click("continue")
    assert "Открыта в другом" in game.words()
    other.close()
    (saves_folder() / "torn.json").write_text("{")
    game = start()
    game.click("continue")
    assert "torn" in game.top.text


def test_a_namesake_of_a_bot_is_told_apart(start):
    save("Lyova")
    words = start(SavesScreen, language="en").words()
    assert "Lyova Ж" in words and words.index("Lyova Ж") < words.index("Lyova 2")


def test_a_row_shows_how_the_game_stands(start):
    save("Маша", mode="team", moves=200)
    (saved,) = saves().unfinished()
    words = start(SavesScreen).words().replace("−", "-")
    assert f"Командный, раунд {saved.round_number}" in words
    for name, score in zip(("Маша", "Лёва"), saved.scores[:2], strict=True):
        assert f"{name} Ж О П А {score}" in words
    assert "Зина ваш напарник" in words and "Гоша напарник — Лёва" in words


def test_deleting_asks_first(start):
    kept, doomed = save("Первая"), save("Вторая", 1)
    game = start(SavesScreen)
    game.click("delete:1")
    game.press("enter")
    assert doomed.exists()
    game.press("delete")
    game.click("delete")
    assert (kept.exists(), doomed.exists()) == (True, False)
    assert "Вторая" not in game.words()
    game.press("right", "enter", "down", "enter")
    assert "Недоигранных партий нет" in game.words()
    game.press("enter")
    assert isinstance(game.top, NewGameScreen)


@pytest.mark.slow
def test_a_game_that_another_copy_plays_is_marked_and_left_alone(start):
    path = save("Маша")
    other = claim(saves().unfinished()[0])
    game = start(SavesScreen)
    assert "Открыта в другом" in game.words()
    assert "delete:0" not in game.ids
    game.press("enter")
    assert "в другом окне" in game.top.text
    game.press("escape", "delete", "down", "enter")
    assert "в другом окне" in game.top.text
    assert path.exists()
    other.close()
    game.press("escape", "enter")
    assert isinstance(game.top, SoloTable)


def test_a_game_that_vanished_is_told_of(start):
    path = save("Маша")
    game = start(SavesScreen)
    path.unlink()
    game.click("save:0")
    assert isinstance(game.top, Dialog)
    game.press("enter")
    assert "Недоигранных партий нет" in game.words()


def test_damaged_files_are_told_of_once_and_hide_nothing(start):
    save("Маша")
    for name in ("one", "two"):
        (saves_folder() / f"{name}.json").write_text("{")
    game = start(SavesScreen)
    assert "one" in game.top.text and "two" in game.top.text
    game.press("enter")
    assert isinstance(game.top, SavesScreen)
    assert "Маша" in game.words()


def test_the_keyboard_walks_a_long_list(start):
    for number in range(12):
        save(f"Игрок {number}", number, moves=3)
    game = start(SavesScreen)
    game.press(*["down"] * 11)
    game.click(game.ui.focus)
    assert in_use() == ["Игрок 11"]


@everywhere
def test_everything_fits(start, language, size):
    game = start(SavesScreen, size, language=language)
    assert "new" in game.ids
    for days_ago in (0, 100, 400):
        save("Ш" * 20, days_ago, "team", 300)
    other = claim(saves().unfinished()[1])
    game = start(SavesScreen, size, language=language)
    other.close()
    game.click("delete:2")
    assert isinstance(game.top, Dialog)


def test_a_player_with_no_name_is_called_as_at_the_table(start):
    game = start(fresh())
    game.press("escape", "enter")
    game.click("saves")
    assert "Вы" in game.words().split() and "Игрок" not in game.words()
