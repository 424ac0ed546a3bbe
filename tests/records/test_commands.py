import json
import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

from tests.games import CASES
from tests.records.helpers import game, write, zhopa
from zhopa.records.record import Player
from zhopa.solo.settings import Profile
from zhopa.storage.disk import read_record
from zhopa.storage.store import user_store


def lines(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.slow
def test_replay_gives_what_every_rule_case_expects(tmp_path):
    files = [tmp_path / f"случай {number}.json" for number in range(len(CASES))]
    for file, case in zip(files, CASES.values(), strict=True):
        file.write_text(json.dumps(case["record"]))
    run = zhopa("replay", "--json", *files)
    assert run.returncode == 1
    for file, case, line in zip(files, CASES.values(), lines(run), strict=True):
        assert line.pop("file") == str(file)
        expected = dict(case["expect"])
        if expected["ok"]:
            for one in (line, expected):
                one.update(legal=sorted(one["legal"]), hands=[*map(sorted, one["hands"])])
        else:
            assert line.pop("error").startswith("round ")
        assert line == expected

    told = zhopa("replay", "--hint", "easy", *files)
    assert len(told.stderr.splitlines()) == sum(not c["expect"]["ok"] for c in CASES.values())
    for words in ("Долг: 2 карты.", "Заказаны", "Подсказка:", "Победа:", "ровно 100"):
        assert words in told.stdout


def test_a_hint_depends_on_no_other_file_and_needs_no_pygame(tmp_path):
    files = [write(tmp_path / f"{n}.json", game(n, moves=n)) for n in range(12)]
    over = write(tmp_path / "over.json", game(1))
    environment = {**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}
    options = ["--json", "--hint", "random", "--seed", 7]
    run = zhopa("replay", *options, *files, *files[::-1], over, env=environment)
    *found, last = lines(run)
    assert run.returncode == 0
    assert found == found[::-1]
    assert all(line["hint"] in line["legal"] or line["turn"] is None for line in found)
    assert last["hint"] is None
    assert "zhopa.rules" in run.stderr
    assert "pygame" not in run.stderr


def test_a_missing_file_is_a_failed_line(tmp_path):
    run = zhopa("replay", "--json", tmp_path / "no", tmp_path, write(tmp_path / "a", game(1)))
    assert [line["ok"] for line in lines(run)] == [False, False, True]


@pytest.mark.slow
def test_names_stay_text_on_the_terminal_in_the_chosen_language(tmp_path):
    file = Profile(user_store())
    file.settings.language = "en"
    file.save()
    file.store.writer.flush()
    names = ["\x1b]0;x\x07\x9b2J", "[bold]a\nb", "%s{0}", "\u202e😀"]
    path = write(tmp_path / "a.json", replace(game(1), players=tuple(map(Player, names))))
    for run in (zhopa("replay", path), zhopa("history", "--import", path)):
        assert run.returncode == 0
        assert "Classic" in run.stdout
        assert "[bold]a b" in run.stdout
        assert run.stdout.replace("\n", "").isprintable()


@pytest.mark.slow
def test_history_imports_past_a_bad_file_and_exports(tmp_path):
    file = Profile(user_store())
    file.settings.name = "Север"
    file.save()
    file.store.writer.flush()
    bad = tmp_path / "bad.json"
    bad.write_text("{")
    records = [game(1), replace(game(1), id=None), game(2), game(3, moves=9)]
    paths = [write(tmp_path / f"{n}.json", record) for n, record in enumerate(records)]
    run = zhopa("history", "--import", bad, *paths, "--json")
    (report,) = lines(run)
    assert (run.returncode, report["games"]) == (1, 2)
    results = [one["result"] for one in report["imported"]]
    assert results == ["failed", "added", "known", "added", "saved"]
    assert report["imported"][0]["error"] == "bad.json: the file is cut short"

    out = tmp_path / "мои партии"
    run = zhopa("history", "--export", out)
    assert run.returncode == 0
    assert "В истории 2 партии." in run.stdout
    assert "Средний штраф" in run.stdout
    assert {read_record(path) for path in out.glob("*.json")} == {game(1), game(2)}
    assert len(list(out.glob("*.html"))) == 2


def test_history_of_a_new_player():
    assert lines(zhopa("history", "--json"))[0]["games"] == 0


@pytest.mark.slow
@pytest.mark.parametrize("code_page", ["cp1251", "cp866"])
def test_an_account_redirected_on_a_russian_windows_stays_readable(tmp_path, code_page):
    command = [sys.executable, "-m", "zhopa", "replay", write(tmp_path / "a.json", game(1))]
    told = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": code_page})
    assert "Раунд 1" in told.decode(code_page)
    assert b"\\u2" not in told


def test_output_redirected_on_a_western_windows_is_utf8_and_json_stays_ascii(tmp_path):
    def replay(*arguments):
        command = [sys.executable, "-m", "zhopa", "replay", *arguments]
        environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
        done = subprocess.run(command, env=environment, capture_output=True)
        return done.stdout + done.stderr

    file = write(tmp_path / "партия.json", game(1))
    told = replay(file, tmp_path / "нет.json").decode("utf-8")
    assert "Раунд 1" in told and "нет.json" in told and "\\u04" not in told
    assert json.loads(replay("--json", file).decode("ascii"))["file"] == str(file)
