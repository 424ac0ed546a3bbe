"""The menu, the quick game, and what a new player starts with."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from scripts.measure_minutes import first_game
from tests.daily.lines import stored_try, tried
from tests.duels import cut
from tests.games import played, played_out
from tests.stores import archive
from tests.text.test_any_rules import NO_SEVENS
from tests.ui.driver import SIZES
from tests.ui.screens import reached_by_arrows
from tests.ui.test_saves import save
from zhopa.art import colours
from zhopa.client.identity import HeldSeat, SeatMemory
from zhopa.protocol.address import Address
from zhopa.records.replay import replay
from zhopa.rules.presets import PRESETS
from zhopa.solo.daily.days import day_file, today
from zhopa.solo.game import open_game, usual_game
from zhopa.solo.settings import Profile
from zhopa.storage.store import user_store
from zhopa.text.numbers import signed
from zhopa.ui.table.solo import SoloTable

RELEASED = Path(__file__).parents[1] / "samples" / "v1"


def golden(game):
    def colour(spot):
        point = (spot.rect.x + 16) * game.ui.scale, spot.rect.centery * game.ui.scale
        return game.ui.surface.get_at(point)[:3]

    spots = [spot for spot in game.ui.spots if not spot.id.startswith("language")]
    return [spot.id for spot in spots if colour(spot) in (colours.GOLD, colours.GOLD_BRIGHT)]


def rivals(game):
    assert isinstance(game.top, SoloTable)
    return [player.bot for player in game.top.session.link.record().players[1:]]


@pytest.mark.parametrize(("language", "size"), [("ru", (920, 576)), ("en", SIZES[0])])
def test_there_is_always_one_obvious_thing_to_press(start, language, size):
    game = start(None, size, language=language)

    def leads_with(id):
        game.top.uncovered()
        game.tick()
        assert golden(game) == [id] == [game.ui.focus] == game.ids[:1]
        assert all(game.ui.area.contains(spot.rect) for spot in game.ui.spots)
        assert reached_by_arrows(game) == set(game.ids)

    leads_with("learn")
    game.app.change(lesson_offered=True)
    leads_with("quick")
    save("Маша")
    leads_with("continue")
    memory = SeatMemory(address := Address("127.0.0.1"))
    memory.keep(HeldSeat(address, "token", "K7QM2X", "Кухня"))
    game.app.writes.flush()
    memory.release()
    leads_with("return")


def test_a_quick_game_has_one_letter_and_the_last_rivals_and_rules(start):
    usual = {"seats": 3, "levels": ("hard", "easy", "easy", "easy", "easy"), "letters": 2}
    game = start(rules=PRESETS["101"], word="ОСЁЛ", **usual)
    game.click("quick")
    assert rivals(game) == ["hard", "easy"]
    options = game.top.board.options
    assert (options.letters, options.rules, options.word) == (3, PRESETS["101"], "ОСЁЛ")
    assert game.app.settings.letters == 2 and not game.app.toast_text


def test_a_new_players_quick_game_is_a_duel_until_they_have_chosen_rivals(start):
    game = start()
    game.app.profile.welcome()
    game.click("quick")
    assert rivals(game) == ["easy"] and game.top.latest.scores == [0, 33]
    assert "101" in game.app.toast_text and "33" in game.app.toast_text
    game = start()
    game.app.profile.welcome()
    game.click("quick")
    assert rivals(game) == ["easy"] and game.app.settings.auto_move
    for id in ("new", "start"), ("quick",):
        game.app.to_menu()
        game.tick()
        for one in id:
            game.click(one)
        assert rivals(game) == ["normal"] * 3 and game.top.latest.scores == [0] * 4


@pytest.mark.parametrize("won", [True, False])
def test_the_head_start_lasts_through_rematches_until_the_first_win(start, won):
    game = start(animation="none")
    game.app.profile.welcome()
    quick = usual_game(game.app.profile, quick=True)
    heading, scores = replace(quick, dealer=0), [0, 0 if won else 33]
    games = (played_out(heading, Random(seed)) for seed in range(99))
    record = next(one for one in games if (replay(one).winners == [0]) == won)
    table = game.app.router.table(
        open_game(game.app.profile, cut(record, len(record.rounds), -1), 1)
    )
    game.app.open(table)
    if won:
        game.until(lambda: table.turn.legal or table.finished)
        table.turn.attempt(record.rounds[-1].moves.split()[-1])
    game.until(lambda: table.ending)
    while not table.ending.over:
        table.ending.show_places()
    game.wait(1, step=0.25)
    game.click("next")
    game.tick()
    assert not game.top.finished and game.top.latest.scores == scores
    game.app.to_menu()
    game.tick()
    game.click("quick")
    assert rivals(game) == ["easy"] and game.top.latest.scores == scores


@pytest.mark.parametrize("trace", ["settings.json", "saves", "archive", "seats"])
def test_someone_who_has_played_the_release_keeps_moving_by_hand(start, home, trace):
    home.mkdir()
    if trace == "settings.json":
        stored = json.loads((RELEASED / trace).read_text("utf-8"))
        del stored["auto_move"], stored["fullscreen"]
        (home / trace).write_text(json.dumps(stored))
    else:
        shutil.copytree(RELEASED / trace, home / trace)
    game = start()
    game.app.profile.welcome()
    assert not game.app.settings.auto_move and game.app.settings.rivals_chosen


def test_a_new_player_who_switches_automatic_moves_off_is_left_so(start):
    game = start()
    game.app.profile.welcome()
    game.wait(1)
    game.app.writes.flush(60)
    assert Profile(user_store()).settings.auto_move
    game.app.change(auto_move=False)
    game = start()
    game.app.profile.welcome()
    assert not game.app.settings.auto_move


def test_minutes_are_given_only_for_rules_that_were_measured(start):
    game = start(language="en")
    assert "3 normal bots, 6 min" in game.words()
    game.click("new")
    assert "about 6 minutes · 10 rounds" in game.words()
    game.app.change(animation="fast")
    assert "about 4 minutes · 10 rounds" in game.words()
    game.app.change(rules=NO_SEVENS)
    assert "minutes" not in game.words()
    game.press("escape")
    game.app.change(lesson_offered=True)
    game.top.uncovered()
    assert "one letter" in game.words() and " min" not in game.words()


@pytest.mark.slow
def test_the_first_game_takes_about_five_minutes_and_can_be_won(start):
    game = start(language="en")
    game.app.profile.welcome()
    assert "a duel with a head start, 5 min" in game.words()
    minutes, won = first_game(game.app, "normal", range(8))
    assert minutes == pytest.approx(5, rel=0.3) and won >= 0.5


def test_the_deal_of_the_day_says_how_it_stands(start):
    game = start(language="en")
    assert "Deal of the day not played today" in game.words()
    whole = tried(today())
    for moves, state in (9, "unfinished"), (10_000, f"today {signed(whole.lead)}"):
        stored_try(tried(today(), moves=moves))
        game.top.uncovered()
        assert f"Deal of the day {state}" in game.words()


@pytest.mark.parametrize(("name", "state"), [("puzzles", "waiting"), ("practice", "unfinished")])
def test_puzzles_are_offered_only_when_there_is_something_to_do(start, home, name, state):
    game = start(language="en")
    assert "puzzles" not in game.ids
    home.mkdir(exist_ok=True)
    shutil.copy(RELEASED.with_name("v2") / f"{name}.json", home)
    game.top.uncovered()
    assert state in game.words()
    game.click("puzzles")
    assert len(game.app.screens) == 2


def test_the_menu_loads_no_table_no_bot_and_no_archive():
    archive().add(played())
    code = "import sys, zhopa.ui.loop as l; l.start().tick(0); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = ("zhopa.bots.levels", "zhopa.host", "zhopa.ui.table", "zhopa.solo.history", "openskill")
    heavy += ("asyncssh", "cryptography")
    assert "zhopa.ui.screens.menu" in loaded
    assert [name for name in loaded if name.startswith(heavy)] == []


@pytest.mark.parametrize(
    "more", ['"version": 2', '"deep": ' + "[" * 100_000], ids=["newer", "too-deep"]
)
def test_files_that_cannot_be_opened_put_nothing_on_the_menu(start, home, more):
    files = {
        home / day_file(today()).name: '"scores": [77], "par": [1]',
        home / "puzzles.json": '"puzzles": [{}]',
        home / "practice.json": '"practice": {}',
        home / "ladder.json": '"beaten": 7',
    }
    (home / "daily").mkdir(parents=True)
    for path, fields in files.items():
        path.write_text(f"{{\n{fields}, {more}}}")
    game = start()
    assert "puzzles" not in game.ids and "7" not in game.words()
    assert all(path.exists() for path in files)
