import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from tests.records.helpers import duel, game, start_python, write
from tests.stores import archive, archive_folder
from zhopa.cli.history import history
from zhopa.records.record import Part
from zhopa.solo.settings import Profile
from zhopa.storage.exchange import import_files
from zhopa.storage.store import DiskStore
from zhopa.text.catalogue import Problem

ADDING = """
import sys
from tests.records.helpers import duel
from tests.stores import archive
print(flush=True)
input()
for day in range(1, 21):
    archive().add(duel(True, day))
    archive().add(duel(False, day, seed=int(sys.argv[1])))
    archive().count()
"""


@pytest.fixture
def games():
    games = archive()
    for record in (duel(True, 1), duel(False, 3), replace(game(2, "team"), local_seat=None)):
        assert games.add(record)
    return games


def everything():
    return archive().count(), archive().page(), archive().statistics()


def test_filters_and_pages(games):
    assert [one.outcome for one in games.page("classic")] == ["lost", "won"]
    assert [one.outcome for one in games.page("classic", skip=1, size=1)] == ["won"]
    for mode, outcome, count in [
        (None, None, 3),
        ("team", None, 1),
        (None, "won", 1),
        ("team", "watched", 1),
        ("team", "won", 0),
        ("blitz", None, 0),
    ]:
        assert games.count(mode, outcome) == len(games.page(mode, outcome)) == count
    assert games.load(games.page(outcome="won")[0].key) == duel(True, 1)


def test_adding_and_deleting_leave_the_index_in_step(games):
    before = everything()
    games.add(duel(True, 2))
    games.delete(games.page(outcome="won")[0].key)
    assert list(games.catch_up()) == []
    assert everything()[:2] == before[:2]
    assert len(list(archive_folder().iterdir())) == 3


def test_an_uncounted_game_is_still_ones_own_beside_a_friends_copy():
    own = replace(duel(True, 1), local_part=Part(0, 30))
    archive().add(replace(own, local_seat=None, local_part=None))
    write(archive_folder() / "z.json", own)
    assert [one.outcome for one in archive().page()] == ["won"]


@pytest.mark.parametrize("spoilt", ['{"version": 1, "ga', '{"version": 2}'])
def test_the_command_says_that_the_figures_are_incomplete(home, spoilt):
    archive().add(duel(True, 1))
    (home / "abandoned.json").write_text(spoilt)
    for options in ([], ["--json"]):
        done = CliRunner().invoke(history, options)
        assert (done.exit_code, "неполн" in done.stderr) == (1, True)
    assert json.loads(done.stdout)["incomplete"] is True
    assert (home / "abandoned.json").read_text() == spoilt


def test_the_command_and_the_page_mark_a_partly_played_game(tmp_path):
    archive().add(duel(True, 1))
    archive().add(replace(duel(True, 2), local_part=Part(3, 9, 1)))
    (home := archive_folder().parent).joinpath("settings.json").write_text('{"language": "en"}')
    said = CliRunner().invoke(history, ["--export", str(tmp_path / "out")]).output
    assert said.count("(joined in round 1; own decisions: 3 of 12; not in the statistics)") == 1
    pages = [path.read_text("utf-8") for path in tmp_path.glob("out/*.html")]
    assert sorted("own decisions: 3 of 12" in page for page in pages) == [False, True]
    (marked,) = json.loads(CliRunner().invoke(history, ["--json"]).output)["partly_played"]
    assert (home / "archive" / marked.pop("file")).exists()
    assert marked == {"own": 3, "others": 9, "joined": 1, "counted": False}


def test_a_folder_is_imported_whole(tmp_path):
    write(tmp_path / "in" / "a.JSON", game(1))
    (tmp_path / "in" / "a.html").touch()
    assert [one.result for one in import_files(Profile(DiskStore()), [tmp_path / "in"])] == [
        "watched"
    ]


def test_a_folder_without_records_says_so(tmp_path):
    (tmp_path / "in" / "inner.json").mkdir(parents=True)
    (one,) = import_files(Profile(DiskStore()), [tmp_path / "in"])
    assert str(one.problem).startswith("in: the folder holds no game records")


def test_files_that_come_and_go_behind_its_back_are_noticed(games):
    original = archive_folder() / games.page(outcome="won")[0].key
    write(archive_folder() / "копия.json", duel(True, 1))
    write(archive_folder() / "new.json", duel(True, 5))
    (archive_folder() / "notes.json").write_text("{}")
    assert (games.count(), games.unread()) == (4, ["notes.json"])
    original.unlink()
    assert games.page(outcome="won")[1].key == "копия.json"
    write(original, duel(True, 1))
    assert games.count() == 4
    games.delete("копия.json")
    assert (games.count(), original.exists()) == (3, False)


def test_a_file_spoilt_in_place_is_told_kept_and_dropped_from_the_list(games):
    key = games.page(outcome="won")[0].key
    (archive_folder() / key).write_text("{")
    with pytest.raises(Problem, match=f"{key}: the file is cut short"):
        games.load(key)
    assert games.count() == 2
    assert games.add(duel(True, 1))
    assert (games.count(), (archive_folder() / key).read_text()) == (3, "{")


def test_a_full_disk_changes_nothing(games, fill_disk):
    before = everything()
    fill_disk()
    with pytest.raises(Problem, match="disk is full"):
        games.add(duel(True, 9))
    assert everything() == before


@pytest.mark.slow
def test_two_copies_at_once():
    with start_python(ADDING, 1) as one, start_python(ADDING, 2) as other:
        for child in (one, other):
            child.stdout.readline()
        for child in (one, other):
            print(file=child.stdin, flush=True)
        assert (one.wait(120), other.wait(120)) == (0, 0)
    total = archive().statistics().total
    assert (total.games, total.wins, len(list(archive_folder().iterdir()))) == (60, 20, 60)
