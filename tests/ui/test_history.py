import os
import sys
import threading
from contextlib import contextmanager
from itertools import islice
from unittest.mock import patch

import pygame
import pytest
from msgspec.structs import replace
from pygame.event import Event, post

from tests.games import played
from tests.stores import archive, archive_folder
from tests.ui.archives import LOOKS, fill, game, house_game, oddly_named, settle, write_games
from zhopa.records.record import Part, encode
from zhopa.rules.ruleset import Rules
from zhopa.solo.history.archive import Archive
from zhopa.ui.base.chooser import Chooser
from zhopa.ui.language import tr
from zhopa.ui.screens.history.screen import HistoryScreen
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.report import ReportScreen

pytestmark = pytest.mark.slow

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems have a dialog")


@pytest.fixture
def history(start):
    def history(count, **options):
        fill(count)
        return settle(start(HistoryScreen, **{"language": "en", "name": "Север", **options}))

    return history


def press(driver, *keys):
    for key in keys:
        driver.press(key)
        settle(driver)


def click(driver, *ids):
    for id in ids:
        driver.click(id)
        settle(driver)


def rows(driver):
    return [id for id in driver.ids if id.startswith("row:")]


@contextmanager
def slow_disk(files):
    write, go_on = files.write, threading.Event()
    with patch.object(files, "write", lambda *what: go_on.wait(120) and write(*what)):
        yield
        go_on.set()


@pytest.mark.parametrize(
    ("language", "helped", "late", "figures"),
    [
        (
            "en",
            "moves were made for you",
            "joined in round 2 · not in the statistics",
            "decisions: 4 of 50",
        ),
        ("ru", "за вас делали ходы", "со 2-го раунда · не идёт в статистику", "решений: 4 из 50"),
    ],
)
def test_a_partly_played_game_is_marked(history, language, helped, late, figures):
    archive().add(replace(game(7), local_part=Part(40, 3), started="2025-01-01T12:00:00Z"))
    archive().add(replace(game(8), local_part=Part(4, 46, 2)))
    driver = history(1, language=language)
    words = driver.words()
    assert late in words and helped in words and f"{helped} ·" not in words
    click(driver, "row:0")
    assert figures in driver.words()


def test_an_empty_history_invites_an_import(history):
    driver = history(0)
    assert "Your games will be here" in driver.words()
    assert driver.ui.focus == "import"
    driver.press("escape")
    assert isinstance(driver.top, Menu)


@pytest.mark.parametrize(("language", "size"), LOOKS)
def test_strange_names_fit(history, language, size):
    archive().add(oddly_named(game(9, "team")))
    driver = history(5, language=language, size=size)
    assert "<b>{кот}" in driver.words()
    press(driver, "delete")
    assert driver.ui.focus == "keep"


def test_filters_combine(history):
    driver = history(12)
    click(driver, "mode:blitz")
    assert len(rows(driver)) == 4
    click(driver, "outcome:watched")
    assert "1 of 12" in driver.words()
    click(driver, "row:0")
    assert driver.top.record.id == "4"
    press(driver, "escape")
    click(driver, "mode:team")
    assert "No such games yet" in driver.words()
    click(driver, "everything")
    assert "12 games" in driver.words()
    assert driver.ui.focus == "row:0"


def test_the_keyboard_reaches_any_game_of_a_long_list(history):
    driver = history(150)
    press(driver, "end", "pageup", *["up"] * 9, "down")
    assert len(rows(driver)) < 12
    press(driver, "enter")
    assert isinstance(driver.top, ReportScreen)
    assert driver.top.record.id == str(149 - 6 - 9 + 1)
    press(driver, "escape", "home", "enter")
    assert driver.top.record.id == "0"


def test_after_the_wheel_the_keyboard_starts_at_what_shows(history):
    driver = history(40)
    post(Event(pygame.MOUSEWHEEL, x=0, y=-25))
    settle(driver)
    press(driver, "down", "enter")
    assert driver.top.record.id == "18"


def test_deleting_asks_first(history):
    driver = history(2)
    press(driver, "down", "delete", "enter")
    assert archive().count() == 2
    click(driver, "delete:1", "delete")
    assert [one.key for one in archive().page()] == ["0.json"]
    assert driver.ui.focus == "row:0"
    press(driver, "delete", "down", "enter")
    assert "Your games will be here" in driver.words()
    assert driver.ui.focus == "import"


def test_a_game_spoilt_meanwhile_is_told_of_and_leaves_the_list(history):
    driver = history(2)
    (archive_folder() / "0.json").write_bytes(b"")
    press(driver, "enter")
    assert "0.json" in driver.top.text
    press(driver, "enter")
    assert rows(driver) == ["row:0"]


def test_a_rebuild_shows_progress(start, monkeypatch):
    seen, catch_up = threading.Event(), Archive.catch_up

    def held(archive):
        steps = catch_up(archive)
        for step in islice(steps, 1):
            yield step
            seen.wait(120)
        return (yield from catch_up(archive))

    monkeypatch.setattr(Archive, "catch_up", held)
    fill(30)
    driver = start(HistoryScreen, language="en")
    screen = driver.top
    while screen.job and not screen.progress:
        screen.job.done.wait(0.001)
        driver.tick()
    assert "Putting the history in order 0 of 30" in driver.words()
    seen.set()
    assert "30 games" in settle(driver).words()


def test_a_drop_on_the_menu_tells_what_became_of_each_file(start, tmp_path):
    folder = write_games(tmp_path / "от друга", 5)
    (folder / "пустой.json").write_bytes(b"")
    (tmp_path / "half.txt").write_bytes(encode(played(moves=5)))
    (tmp_path / "illegal").write_bytes(encode(game()).replace(b'"moves": "', b'"moves": "take '))
    driver = start(language="en", name="Север")
    driver.drop(folder, tmp_path / "half.txt", tmp_path / "illegal", folder / "0.json")
    words = settle(driver).words()
    assert "Added 4 games of yours" in words
    assert "Added 1 game that is not under your name" in words
    assert "1 game is unfinished" in words
    assert "1 game was here already" in words
    assert "пустой.json the file is empty" in words
    assert "illegal round 1, move 1" in words.lower()
    press(driver, "enter")
    assert len(rows(driver)) == 5


def test_one_imported_game_opens_at_once_even_if_it_was_known(history, tmp_path):
    driver = history(0)
    (file,) = write_games(tmp_path / "от друга", 1).iterdir()
    for _ in range(2):
        driver.drop(file)
        press(settle(driver), "enter")
        assert isinstance(driver.top, ReportScreen)
        assert driver.top.record == archive().load(archive().page()[0].key)
        press(driver, "escape")
        assert rows(driver) == ["row:0"]


def test_the_last_of_many_bad_files_can_be_read_by_keyboard(history, tmp_path):
    driver = history(0)
    driver.drop(*(tmp_path / f"lost-{number}" for number in range(9)))
    assert "lost-8" not in settle(driver).words()
    press(driver, "pagedown", "pagedown")
    assert "lost-8" in driver.words()


def test_an_import_can_be_stopped_and_frames_go_on_while_it_waits(history, tmp_path):
    driver = history(0)
    with slow_disk(driver.app.store.files):
        driver.drop(write_games(tmp_path / "many", 20))
        assert "Adding games" in driver.words()
        driver.press("escape")
    assert "Stopped" in settle(driver).words()
    assert archive().count() == 1


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The only folder on the PATH. The library looks there when it is imported."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    for name in [name for name in sys.modules if name.startswith("crossfiledialog")]:
        del sys.modules[name]
    return folder


@on_linux
@pytest.mark.parametrize(
    ("program", "chosen"), [("zenity", 2), ("zenity", 0), ("kdialog", 1), ("kdialog", 0)]
)
def test_the_systems_dialog(history, tmp_path, programs, program, chosen):
    files = sorted(write_games(tmp_path / "мои партии", chosen).iterdir())
    (programs / program).write_text(f"#!/bin/sh\necho '{'|'.join(map(str, files))}'\n", "utf-8")
    os.chmod(programs / program, 0o755)
    driver = history(0)
    press(driver, "ctrl+o")
    assert archive().count() == chosen
    assert isinstance(driver.top, HistoryScreen) == (not chosen)


@on_linux
def test_our_own_chooser_stands_in(history, tmp_path, programs):
    write_games(tmp_path / "Downloads" / "Партии", 3)
    driver = history(0)
    press(driver, "enter")
    assert isinstance(driver.top, Chooser)
    press(settle(driver), "enter", "backspace", "enter", "down", "enter", "escape")
    assert [archive().load(one.key).id for one in archive().page()] == ["1"]
    click(driver, "import")
    click(settle(driver), "row:0", "folder")
    assert archive().count() == 3


@on_linux
def test_our_chooser_tells_of_a_folder_that_is_gone(history, tmp_path, programs):
    (gone := tmp_path / "Downloads" / "gone").mkdir(parents=True)
    driver = history(0)
    press(driver, "enter")
    settle(driver)
    gone.rmdir()
    press(driver, "enter")
    assert "Could not open the folder" in driver.words()


@pytest.mark.parametrize("language", ["ru", "en"])
def test_games_show_their_rules_and_six_players_and_can_be_narrowed(start, language):
    fill(3)
    archive().add(house_game(Rules(limit=51), seats=6, word="ОСЁЛ"))
    driver = settle(start(HistoryScreen, language=language))
    driver.click("rules")
    assert "51" in driver.words()
    driver.click("played:2")
    words = settle(driver).words()
    assert driver.top.rows.count == 1
    assert words.count("О С Ё Л") == 6 and words.count(tr("ours-unnamed")) == 2
    driver.click("mode:team")
    settle(driver).click("everything")
    assert settle(driver).top.rows.count == 4
