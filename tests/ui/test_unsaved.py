"""A disk that refuses: the game goes on, keeps trying, and says so before anything is lost."""

import sys
import threading
from functools import partial

import pygame
import pytest
from msgspec.structs import replace

from tests.games import played
from tests.storage.conftest import fill_disk  # noqa: F401
from tests.stores import any_save, archive, saves
from tests.ui.archives import settle
from tests.ui.tables import fresh, my_turn, prepared
from zhopa.protocol.notices import Missed
from zhopa.solo.settings import Profile
from zhopa.storage.disk import read_record
from zhopa.storage.store import user_store
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.unsaved import UnsavedDialog
from zhopa.ui.table.solo import SoloTable

LAST_MOVES = prepared(
    ["AH AS AD AC", "6S 9S 10S"], "9H", moves="AH AS AD", scores=[0, 99], letters=[3, 3]
)


@pytest.fixture
def fill(request):
    return request.getfixturevalue("fill_disk")


@pytest.fixture
def stick(tmp_path, monkeypatch):
    """The folder in which the game's own chooser opens."""
    folder = tmp_path / "флешка"
    folder.mkdir()
    monkeypatch.setitem(sys.modules, "crossfiledialog", None)
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: folder)
    return folder


def tried(game):
    game.app.writes.flush()
    game.tick()
    game.tick()


def close_window(game):
    pygame.event.post(pygame.Event(pygame.QUIT))
    game.tick()


def refused_move(game, fill):
    legal, make_room = my_turn(game), fill()
    game.click(legal[-1])
    tried(game)
    assert game.app.toast_text == "Не удалось сохранить партию: на диске нет места."
    return game.top.session.link.record(), make_room


def test_leaving_saves_what_the_disk_refused_before(start, fill):
    game = start(fresh())
    record, make_room = refused_move(game, fill)
    game.press("escape")
    make_room()
    game.click("save")
    tried(game)
    assert isinstance(game.top, Menu)
    assert [one.record for one in saves().unfinished()] == [record]


def test_leaving_an_unsaved_game_is_asked_and_it_is_saved_once_there_is_room(start, fill):
    game = start(fresh())
    record, make_room = refused_move(game, fill)
    game.press("escape", "enter")
    assert "Партия не сохранена Не удалось сохранить партию: на диске нет места" in game.words()
    game.click("stay")
    assert isinstance(game.top, SoloTable)
    game.press("escape", "enter")
    game.click("anyway")
    tried(game)
    assert isinstance(game.top, Menu)
    game.click("continue")
    assert "ещё не записаны" in game.words()
    game.click("save:0")
    assert "как только" in game.top.text
    game.click("ok")
    make_room()
    tried(game)
    assert game.app.toast_text == "Теперь партия сохранена."
    game.click("save:0")
    assert game.top.session.link.record() == record


@pytest.mark.parametrize("language", ["ru", "en"])
def test_quitting_offers_another_place(start, home, stick, language):
    home.mkdir()
    (home / "saves").write_text("a file where the folder should be")
    game = start(fresh(), language=language)
    my_turn(game)
    record = game.top.session.link.record()
    close_window(game)
    tried(game)
    assert game.app.running and isinstance(game.top, UnsavedDialog)
    game.click("elsewhere")
    settle(settle(game)).click("folder")
    (copy,) = settle(game) and stick.iterdir()
    assert read_record(copy) == record and copy.name in game.top.text and game.app.running
    game.click("ok")
    assert not game.app.running


def test_another_place_that_refuses_too_is_told_and_nothing_is_given_up(start, fill, stick):
    game = start(fresh())
    refused_move(game, fill)
    close_window(game)
    game.click("elsewhere")
    settle(settle(game)).click("folder")
    assert "Не удалось записать" in settle(game).top.text
    game.click("ok")
    assert game.app.running and "elsewhere" in game.ids


def test_a_game_that_ends_on_a_full_disk_reaches_the_history(start, fill):
    game = start(LAST_MOVES, animation="none")
    my_turn(game)
    make_room = fill()
    game.click("AC")
    game.until(lambda: game.top.ending)
    game.app.to_menu()
    tried(game)
    assert "в историю: на диске нет места" in game.top.text
    make_room()
    tried(game)
    assert (type(game.top), archive().count(), any_save()) == (Menu, 1, False)


def test_a_network_game_too(party, fill, monkeypatch):
    owner = party.owner()
    game = party.visit(owner)
    table = party.begin(owner)
    make_room = fill()
    with monkeypatch.context() as patch:
        patch.setattr(
            table.session.link, "poll", lambda dt: [Missed(replace(played(), local_seat=0))]
        )
        game.tick()
    tried(game)
    assert game.top is table  # the others are not kept waiting by a dialog
    game.app.to_menu()
    tried(game)
    assert "elsewhere" in game.ids
    make_room()
    tried(game)
    assert archive().count() == 1


def test_settings_are_told_of_at_quitting_and_saved_once_there_is_room(start, fill):
    game, make_room = start(), fill()
    game.app.change(name="Юг")
    game.click("quit")
    tried(game)
    assert game.app.running and game.top.title == "Настройки не сохранены"
    make_room()
    tried(game)
    assert (game.app.running, Profile(user_store()).settings.name) == (False, "Юг")


def test_the_window_goes_on_while_the_disk_is_slow(start):
    game, disk = start(LAST_MOVES, animation="none"), threading.Event()
    my_turn(game)
    game.app.store.writer.add("a slow write", partial(disk.wait, 120))
    game.click("AC")
    game.until(lambda: game.top.ending)
    close_window(game)
    assert game.top.title == "Сохраняем…" and archive().count() == 0
    disk.set()
    tried(game)
    assert (game.app.running, archive().count()) == (False, 1)
