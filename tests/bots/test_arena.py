import json
import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from zhopa.bots.arena import interval, play_game
from zhopa.bots.cast import CAST, bot_name
from zhopa.cli import zhopa
from zhopa.records.replay import replay
from zhopa.rules.presets import PRESETS
from zhopa.rules.rules_json import write_rules
from zhopa.storage.disk import read_record
from zhopa.text.names import BOT_KEYS


def arena(*arguments):
    return CliRunner().invoke(zhopa, ["arena", *map(str, arguments)])


def test_the_records_bear_out_the_count(home):
    result = arena("normal", "easy", "random", "--games", 7, "--seed", 3, "--out", home, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    records = [read_record(path) for path in sorted(home.iterdir())]
    games = list(map(replay, records))
    winners = [r.players[game.winners[0]].bot for r, game in zip(records, games, strict=True)]
    told = json.loads(result.stdout)
    assert told.pop("seconds") > 0
    assert told == {
        "games": 7,
        "bots": ["normal", "easy", "random"],
        "wins": [winners.count(bot) for bot in ("normal", "easy", "random")],
        "moves": sum(len(one.moves.split()) for record in records for one in record.rounds),
    }
    assert [record.players[0].bot for record in records[:3]] == ["normal", "easy", "random"]
    bots = ["normal", "easy", "random"]
    assert records == [play_game(bots, "classic", 3, number).record for number in range(7)]
    assert records[0] != play_game(bots, "classic", 4, 0).record


@pytest.mark.parametrize(
    ("seats", "rules", "written", "version"),
    [
        (2, "zhopa", None, 1),
        (6, "zhopa", None, 2),
        (2, "108", write_rules(PRESETS["108"]), 2),
        (5, '{"lead": "chosen", "limit": 51}', {"lead": "chosen", "limit": 51}, 2),
    ],
)
def test_a_record_has_the_rules_and_the_version_that_it_needs(home, seats, rules, written, version):
    result = arena(*["normal"] * seats, "--rules", rules, "--games", 1, "--out", home, "--json")
    [record] = map(read_record, home.iterdir())
    assert (record.rules, record.version) == (written, version)
    assert len({player.name for player in record.players} & BOT_KEYS.keys()) == seats
    assert json.loads(result.stdout)["wins"][replay(record).winners[0]] == 1


def test_a_level_that_has_run_out_of_names_borrows_from_the_nearest():
    assert bot_name("expert", CAST["expert"]) in CAST["hard"]


def test_a_teams_win_counts_for_both_partners():
    for number in range(4):
        outcome = play_game(["normal", "easy", "random", "easy"], "team", 0, number)
        assert sorted(outcome.winners) in ([0, 2], [1, 3])
        assert len({player.name for player in outcome.record.players}) == 4


def test_shares_are_printed_with_their_intervals():
    header, first, *_ = arena("normal", "random", "--games", 4).stdout.splitlines()
    assert "95%" in header
    assert first.split() == ["normal", "4", "100,0%", "51,0%", "–", "100,0%"]


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("easy", "от двух до шести"),
        ("easy " * 7, "от двух до шести"),
        ("easy easy --mode team", "четыре бота"),
        ("easy clever", "'clever' is not one of"),
        ("easy easy --games 0", "--games"),
        ('easy easy --rules {"limit":50}', "limit"),
        ('easy easy --rules {"jokers":true}', "jokers"),
        ("easy " * 6 + '--rules {"hand":6}', "hand"),
    ],
)
def test_bad_arguments_get_a_clear_error(arguments, told):
    result = arena(*arguments.split())
    assert result.exit_code == 2
    assert told in result.stderr


def test_a_folder_that_cannot_be_made_gets_a_clear_error(tmp_path):
    (tmp_path / "file").touch()
    result = arena("easy", "easy", "--games", 1, "--out", tmp_path / "file" / "games")
    assert result.exit_code == 1
    assert "Не удалось сохранить партии" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("how", ["kill", "interrupt"])
def test_no_worker_outlives_the_arena(how, tmp_path):
    if how == "interrupt" and sys.platform == "win32":
        pytest.skip("Windows has no process groups to send Ctrl+C to")
    command = [sys.executable, "-m", "zhopa", "arena", "easy", "easy", "--games", "1000000"]
    process = subprocess.Popen(
        [*command, "--out", tmp_path / "games"], stderr=subprocess.PIPE, start_new_session=True
    )
    try:
        while not (tmp_path / "games").exists():
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.05)
        if how == "interrupt":
            os.killpg(process.pid, signal.SIGINT)
            process.wait(60)
    finally:
        process.kill()
    _, errors = process.communicate(timeout=60)  # the pipe is open while any worker lives
    assert b"Traceback" not in errors
