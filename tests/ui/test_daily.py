"""The deal of the day in the window."""

import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pygame
import pytest
from click.testing import CliRunner

from tests.daily.lines import first_move, last_move, stored_try, tried
from tests.storage.conftest import fill_disk  # noqa: F401
from tests.ui.screens import everywhere, reached_by_arrows
from tests.ui.tables import my_turn
from zhopa.cli import zhopa
from zhopa.rules.cards import MOVE_NAMES
from zhopa.solo.daily import days
from zhopa.solo.daily.par import expert_move
from zhopa.storage.store import DiskStore
from zhopa.text.numbers import signed
from zhopa.ui.kit.field import clipboard
from zhopa.ui.screens.daily import DailyScreen

DAY = date(2026, 12, 25)
QUICK = {"animation": "none", "auto_move": False, "hints": True}


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_clock(day):
        monkeypatch.setattr(days, "today", lambda: day)

    set_clock(DAY)
    return set_clock


def daily(app):
    return app.router.screen("daily")


def stored(day=DAY):
    return DiskStore().load(days.day_file(day))[0]


def nearly(choose, moves_left):
    whole = tried(DAY, choose)
    moves = sum(len(one.moves.split()) for one in whole.rounds)
    stored_try(tried(DAY, choose, moves - moves_left))
    return whole


def play_round(game, choose):
    table = game.top
    while my_turn(game):
        table.turn.attempt(MOVE_NAMES[choose(table.session.link.view())])
    game.wait(1, 0.25)


def test_the_command_opens_its_day(start, monkeypatch):
    games = []
    monkeypatch.setattr("zhopa.cli.daily.open_window", lambda opening: games.append(start(opening)))
    assert CliRunner().invoke(zhopa, ["daily", "--date", "0001-01-01"]).exit_code == 0
    assert games[0].top.day == date.min
    assert "earlier" not in games[0].ids


@everywhere
def test_the_last_round_leads_to_the_result_even_after_midnight(
    start, home, set_clock, language, size
):
    whole = nearly(last_move, 6)
    game = start(daily, size, language=language, **QUICK)
    game.click("main")
    set_clock(DAY + timedelta(1))
    said = game.words()
    play_round(game, last_move)
    said += game.words()
    assert signed(sum(whole.scores)) in game.words()
    game.press("ctrl+o")
    said += game.words()
    assert "101" not in said
    assert not {"Ж", "О", "П", "А"} & set(said.split())
    game.press("escape")
    game.click("next")
    game.app.writes.flush()
    assert (stored(), game.top.result, game.top.streak) == (whole, whole, 1)
    assert "day:2026-12-26" in game.ids
    assert not [*home.glob("archive/*"), *home.glob("saves/*")]


def test_tomorrows_deal_is_promised_once_todays_is_played(start):
    assert "Завтра" not in start(daily).words()
    nearly(first_move, 0)
    assert "Завтра — новый расклад" in start(daily).words()


def test_leaving_only_pauses_the_try_and_it_has_no_hints(start):
    game = start(daily, **QUICK)
    assert "Планка: " in game.words()
    game.click("main")
    game.click(my_turn(game)[0])
    my_turn(game)
    game.press("h")
    assert ("hint" in game.ids, game.top.turn.hint) == (False, None)
    before = game.top.session.link.view()
    game.press("escape")
    assert game.ids == ["save", "stay"]
    game.click("save")
    assert "Сыграно раундов: 0 из 5" in game.words()
    assert "practise" not in game.ids
    game = start(daily)
    game.click("main")
    assert game.top.session.link.view() == before


@pytest.mark.slow
def test_a_kill_only_pauses_the_try(start):
    script = """
import os
from datetime import date
from tests.ui.driver import Driver
from tests.ui.tables import my_turn
game = Driver(lambda app: app.router.daily(date(2026, 12, 25)), animation="none", auto_move=False)
game.click("main")
for _ in range(3):
    game.click(my_turn(game)[0])
my_turn(game)
game.app.writes.flush()
print(game.top.session.link.record().rounds[0].moves, flush=True)
os._exit(0)
"""
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=root)
    game = start(daily)
    game.click("main")
    assert game.top.session.link.record().rounds[0].moves == printed.decode().splitlines()[-1]


@pytest.mark.slow
def test_practice_has_hints_and_changes_nothing(start, home):
    stored_try(counted := tried(DAY, last_move))
    before = (home / "daily/2026-12-25.json").read_bytes()
    game = start(daily, **QUICK)
    game.click("practise")
    my_turn(game)
    game.click("hint")
    assert game.top.turn.hint
    for _ in range(5):
        play_round(game, expert_move)
        game.click("next")
        game.tick(0.1)
    par, kept = signed(sum(counted.par)), signed(sum(counted.scores))
    assert game.app.toast_text == f"На тренировке вышло {par}. В зачёте остаётся {kept}."
    game.app.writes.flush()
    assert (game.top.result, (home / "daily/2026-12-25.json").read_bytes()) == (counted, before)


def test_the_result_shows_where_the_lines_parted_and_can_be_copied(start):
    stored_try(result := tried(DAY, first_move))
    game = start(daily, **QUICK)
    index, difference = next(iter(result.differences().items()))
    for line, move in (("own", difference.own), ("par", difference.par)):
        game.click(f"{line}:{index}")
        said = game.words()
        assert ("Здесь вы решили" in said, "/101" in said) == (True, False)
        replay = game.top
        assert replay.at == replay.states.deals[index] + difference.move
        assert replay.record.rounds[index].moves.split()[difference.move] == MOVE_NAMES[move]
        game.press("escape")
    game.click("main")
    title, _, squares, score = clipboard().splitlines()
    assert (title, len(squares)) == ("🃏 ЖОПА · расклад дня · 25 декабря 2026", 5)
    assert score.startswith(f"Счёт {signed(sum(result.scores))},")


def test_the_calendar_has_earlier_days_and_no_later_ones(start):
    game = start(daily)
    offered = {f"day:2026-12-{day:02}" for day in range(1, 26)}
    assert {id for id in game.ids if id.startswith("day:")} == offered
    assert reached_by_arrows(game) == set(game.ids) == offered | {"back", "main", "earlier"}
    game.click("earlier")
    assert "Ноябрь 2026 пн вт" in game.words()
    game.press("pageup", "right", "enter")
    game.click("main")
    assert game.top.session.link.record().day == date(2026, 10, 2)


def test_setting_the_clock_erases_no_day(start, set_clock):
    for back in (0, 1, 3):
        stored_try(tried(DAY - timedelta(back)))
    game = start(daily)
    assert "2 дня подряд" in game.words()
    for moved, streak in ((400, 0), (-2, 1), (-1, 1), (0, 2)):
        set_clock(DAY + timedelta(moved))
        game.tick()
        assert (game.top.streak, "day:2026-12-25" in game.ids) == (streak, True)
    stored_try(tried(DAY - timedelta(2)))
    game.click("day:2026-12-23")
    assert "4 дня подряд" in game.words()


def test_a_table_closes_when_another_window_has_played_otherwise(start):
    game = start(daily, **QUICK)
    game.click("main")
    my_turn(game)
    game.app.writes.flush()
    stored_try(other := tried(DAY, last_move))
    table = game.top

    def play_on():
        if table.turn.legal:
            table.turn.attempt(table.turn.legal[0])
        game.app.writes.flush()
        return isinstance(game.top, DailyScreen)

    game.until(play_on, step=0.25)
    game.tick()
    assert "в другом окне" in game.app.toast_text
    assert game.top.result == stored() == other


def test_a_damaged_day_is_told_of_and_a_newer_one_cannot_be_played(start, home):
    (home / "daily").mkdir(parents=True)
    (home / "daily/2026-12-25.json").write_text("{")
    (home / "daily/2026-12-20.json").write_text('{"version": 2}')
    game = start(daily)
    assert "2026-12-25.json.damaged" in game.app.toast_text
    game.click("day:2026-12-20")
    assert ("обновите игру" in game.words(), "main" in game.ids) == (True, False)


def test_quitting_with_an_unwritten_try_says_so(start, request):
    game = start(daily, **QUICK)
    request.getfixturevalue("fill_disk")()
    game.click("main")
    game.app.writes.flush()
    pygame.event.post(pygame.Event(pygame.QUIT))
    game.tick()
    assert "Не удалось сохранить файл с раскладом дня" in game.top.text
    assert game.top.title == "Сохранилось не всё"
