"""The commands keep their flags, exit statuses and JSON, and the files that they read and write."""

import re
import shutil

import pytest

from tests.released.commands import lay_out, offered, outcome
from tests.released.comparing import differences
from tests.released.programs import V1, V2, python, read_json, read_lines, zhopa

pytestmark = pytest.mark.slow

FLAGS = read_json(V2 / "commands/flags.json")
LOOSE = ("error", "seconds")
CHOSEN_BY_BOTS = ("hint", "wins", "moves", "round", "move", "played", "better", "points", "par")


def each(name):
    samples = read_lines(V2 / f"commands/{name}.jsonl")
    return pytest.mark.parametrize("old", samples, ids=lambda one: one["command"][:50])


@pytest.fixture
def folder(tmp_path):
    lay_out(tmp_path)
    return tmp_path


def contents(folder):
    return {path.name: read_json(path) for path in folder.glob("*.json")}


@pytest.mark.parametrize("command", FLAGS)
def test_no_flag_choice_or_variable_is_lost(tmp_path, command):
    assert set(FLAGS[command]) - set(offered(tmp_path, command)) == set()


def test_the_version(tmp_path):
    version = python(tmp_path, "-c", "import zhopa; print(zhopa.__version__)").stdout
    assert re.match(r"[1-9]\d*\.\d+\.\d+", version)
    assert zhopa(tmp_path, "--version").stdout == f"zhopa {version}"


@each("answers")
def test_the_status_and_the_json(folder, old):
    assert differences(old, outcome(folder, old["command"]), LOOSE) == []


def test_history_imports_under_the_same_names_and_exports_the_same_records(folder):
    for old in read_lines(V2 / "commands/history.jsonl"):
        assert differences(old, outcome(folder, old["command"]), LOOSE) == []
    archive = contents(folder / "home/archive")
    assert differences(contents(V1 / "archive") | contents(V2 / "archive"), archive) == []
    assert differences(contents(V1 / "saves"), contents(folder / "home/saves")) == []
    exported = contents(folder / "out")
    assert sorted(exported.values(), key=str) == sorted(archive.values(), key=str)
    pages = {path.stem + ".json" for path in folder.glob("out/*.html")}
    assert pages == set(exported)


def test_a_released_folder_with_its_index_tells_the_same_as_its_records_alone(tmp_path):
    home = shutil.copytree(V1, tmp_path / "home")
    indexed = zhopa(tmp_path, "history")
    assert (indexed.returncode, indexed.stderr) == (0, "")
    assert indexed.stdout.count("Север") == 3
    (home / "archive.index").unlink()  # which has taken the place of the released one
    assert zhopa(tmp_path, "history").stdout == indexed.stdout
    assert contents(home / "archive") == contents(V1 / "archive")


@each("bots")
def test_the_json_of_what_bots_choose(folder, old):
    new = outcome(folder, old["command"])
    assert list(new.get("games", ())) == list(old.pop("games", ()))
    for line in (*old["json"], *new["json"]):
        if "blunders" in line:  # how many there are, and what they cost, is the coach's opinion
            del line["blunders"][1:], line["story"][1:]
    assert differences(old, new, LOOSE + CHOSEN_BY_BOTS) == []
