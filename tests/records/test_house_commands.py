"""The commands under house rules."""

import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tests.games import HOUSE_CASES
from tests.records.helpers import game, write
from zhopa.cli import play as playing
from zhopa.cli import zhopa
from zhopa.rules.options import LEVELS
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.solo.settings import Profile
from zhopa.solo.store import MemoryStore

OURS = Rules(debts=(("6", 1), ("KS", 4)), stack=False, draw="free", blanks=("9",), limit=151)
WRITTEN = (
    '{"debts": {"6": 1, "KS": 4}, "stack": false, "draw": "free", "blanks": [9], "limit": 151}'
)


def run(*arguments):
    return CliRunner().invoke(zhopa, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def cases(tmp_path):
    files = {tmp_path / f"{number}.json": case for number, case in enumerate(HOUSE_CASES.values())}
    for file, case in files.items():
        file.write_text(json.dumps(case["record"]))
    return files


@pytest.mark.parametrize("level", LEVELS)
def test_replay_answers_every_case_with_a_legal_hint(cases, level):
    result = run("replay", "--json", "--hint", level, *cases)
    assert result.exit_code == 1
    for case, line in zip(cases.values(), map(json.loads, result.stdout.splitlines()), strict=True):
        expected = dict(case["expect"])
        if expected["ok"]:
            assert line["hint"] in (line["legal"] or [None])
            for one in (line, expected):
                one.update(legal=sorted(one["legal"]), hands=[*map(sorted, one["hands"])])
        assert line.items() >= expected.items()


def test_replay_tells_of_every_case_in_words(cases):
    result = run("replay", "--hint", "easy", *cases)
    assert "сдающий ещё не положил первую" in result.stdout
    assert "правила «jokers» эта версия не знает — обновите игру" in result.stderr


@pytest.mark.slow
def test_replay_review_and_history_follow_the_games_rules_and_word(tmp_path):
    six = game(1, seats=6, level="easy", rules=Rules(limit=51, lead="chosen"), word="ОСЁЛ")
    file = write(tmp_path / "six.json", six)
    told = run("replay", file).stdout
    assert "ОСЁЛ" in told and "ОСЁ·" in told and "51" in told and "ЖОП" not in told
    assert "буква Л" in told and "буква А" not in told

    short = write(tmp_path / "short.json", game(1, seats=6, moves=14, rules=PRESETS["101"]))
    assert json.loads(run("review", short, "--seat", 5, "--json").stdout)["seat"] == 5

    (tmp_path / "Моя папка").mkdir(exist_ok=True)
    (tmp_path / "Моя папка" / "settings.json").write_text('{"name": "Север"}', "utf-8")
    listed = run("history", "--import", file, "--export", tmp_path / "out").stdout
    assert "[Наши правила]" in listed and "Ровно 50: " in listed and "ровно 51: " in listed
    (exported,) = tmp_path.glob("out/*.json")
    assert exported.read_bytes() == file.read_bytes()
    mixed = run("history", "--import", write(tmp_path / "two.json", game(1, seats=2))).stdout
    assert "Счёт делился пополам" in mixed and "Ровно" not in mixed


@pytest.fixture
def play(monkeypatch):
    """Returns the options of the game that the window would be opened on."""

    def deal(*arguments):
        dealt, profile = [], Profile(MemoryStore())
        profile.settings.rules, profile.settings.word = OURS, "ОСЁЛ"
        router = SimpleNamespace(table=lambda session: dealt.append(session.record))
        app = SimpleNamespace(profile=profile, settings=profile.settings, router=router)
        monkeypatch.setattr(playing, "open_window", lambda opening: opening(app))
        assert run("play", *arguments).exit_code == 0
        return dealt[0].options

    return deal


def test_play_takes_six_players_and_a_preset(play):
    options = play("--players", 6, "--rules", "101")
    assert (options.seats, options.rules, options.word) == (6, PRESETS["101"], "ОСЁЛ")
    assert play().rules == play("--rules", "ZHOPA").rules == play("--rules", "{}").rules == STANDARD


@pytest.mark.parametrize(
    "flag",
    [
        WRITTEN,
        WRITTEN.replace('"', ""),  # Windows PowerShell
        "'" + WRITTEN.replace('"', "").replace(" ", "") + "'",  # cmd.exe
        WRITTEN.replace('"', '\\"'),  # escaped for one shell, and typed into another
        WRITTEN.replace('"', "'"),
    ],
)
def test_the_flag_is_read_as_any_shell_delivers_it(play, flag):
    assert play("--rules", flag).rules == OURS


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--rules", '{"limit": 50}'], "«limit»"),
        (["--rules", '{"limit": -101}'], "«limit»"),
        (["--rules", "{jokers: 2}"], "«jokers» эта версия не знает"),
        (["--rules", '{"hand": 6}', "--players", 6], "«hand»"),
        (["--rules", "102"], "zhopa, 101, 108"),
        (["--rules", '{"hand": 5'], "объект JSON"),
        (["--players", 6, "--mode", "team"], "четыре игрока"),
        (["--players", 7], "--players"),
    ],
)
def test_a_flag_that_is_unsound_is_refused_by_name(arguments, told):
    result = run("play", *arguments)
    assert result.exit_code == 2 and told in result.stderr
