import json
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from tests.records.helpers import duel, game, start_python, write
from tests.words import ru
from zhopa.cli.history import history
from zhopa.records.record import Part, Player
from zhopa.solo.history.statistics import Wins
from zhopa.storage import archive as archive_module
from zhopa.storage.archive import Archive
from zhopa.storage.importing import import_files
from zhopa.storage.saves import Saves
from zhopa.text.catalogue import Problem

ADDING = """
import sys
from tests.records.helpers import duel
from zhopa.storage.archive import Archive
print(flush=True)
input()
for day in range(1, 21):
    Archive().add(duel(True, day))
    Archive().add(duel(False, day, seed=int(sys.argv[1])))
    Archive().count()
"""


@pytest.fixture
def archive():
    archive = Archive()
    for record in (duel(True, 1), duel(False, 3), replace(game(2, "team"), local_seat=None)):
        assert archive.add(record)
    return archive


def everything():
    return Archive().count(), Archive().page(), Archive().statistics()


def verdicts(tmp_path, *records, name="Север"):
    paths = [write(tmp_path / f"{n}.json", record) for n, record in enumerate(records)]
    imported = list(import_files(paths, name))
    assert all(one.path.name in ru(one.told()) for one in imported)
    return [one.verdict for one in imported]


def test_filters_and_pages(archive):
    assert [one.outcome for one in archive.page("classic")] == ["lost", "won"]
    assert [one.outcome for one in archive.page("classic", skip=1, size=1)] == ["won"]
    for mode, outcome, count in [
        (None, None, 3),
        ("team", None, 1),
        (None, "won", 1),
        ("team", "watched", 1),
        ("team", "won", 0),
        ("blitz", None, 0),
    ]:
        assert archive.count(mode, outcome) == len(archive.page(mode, outcome)) == count
    assert archive.load(archive.page(outcome="won")[0].key) == duel(True, 1)


def test_adding_and_deleting_leave_the_index_in_step(archive):
    before = everything()
    archive.add(duel(True, 2))
    archive.delete(archive.page(outcome="won")[0].key)
    assert list(archive.catch_up()) == []
    assert everything() == before
    assert len(list(archive.folder.iterdir())) == 3


@pytest.mark.parametrize("ids", [("a", "a"), (None, None), ("a", None), (None, "a")])
def test_the_same_game_twice_is_one(tmp_path, ids):
    copies = [replace(game(1), id=one) for one in ids]
    assert verdicts(tmp_path, *copies) == ["added", "known"]
    assert Archive().count() == 1


def test_different_games_with_one_id_are_both_kept(tmp_path):
    assert verdicts(tmp_path, game(1), replace(game(2), id=game(1).id)) == ["added", "added"]


def test_a_friends_game_is_not_ones_own(tmp_path):
    assert verdicts(tmp_path, game(1), name="Юг") == ["watched"]
    unnamed = replace(game(2), players=(Player(""), *game(2).players[1:]))
    assert verdicts(tmp_path, unnamed, name="Юг") == ["watched"]
    assert Archive().statistics().total.games == 0
    assert verdicts(tmp_path, game(1), name=" север") == ["added"]
    assert verdicts(tmp_path, game(1), name="Юг") == ["known"]
    assert (Archive().count(), Archive().statistics().total.games) == (2, 1)


@pytest.mark.parametrize("written", ["Андреи\u0306", "андрей\u200b", "Aндрей"])
def test_ones_own_game_is_known_however_the_name_is_spelt(tmp_path, written):
    record = replace(game(1), players=(Player(written), *game(1).players[1:]))
    assert verdicts(tmp_path, record, name="Андреи") == ["watched"]
    assert verdicts(tmp_path, record, name="Андрей") == ["added"]
    assert Archive().load(Archive().page()[0].key).players[0].name == written


@pytest.mark.parametrize("written", ["Игрок", "Player", ""])
def test_a_nameless_players_game_is_their_own(tmp_path, written):
    record = replace(game(1), players=(Player(written), *game(1).players[1:]))
    assert verdicts(tmp_path, record, game(2), name="") == ["added", "watched"]


@pytest.mark.parametrize(
    ("part", "wins"),
    [(Part(0, 30), 0), (Part(15, 15, 2), 0), (Part(16, 14), 1), (Part(0, 0, 1), 0)],
)
def test_a_game_counts_only_for_one_who_made_most_decisions(home, part, wins):
    whole, elsewhere = duel(True, 1), Archive(home / "elsewhere")
    elsewhere.add(whole)
    Archive().add(replace(whole, local_part=part))
    for _ in ("as added", "as rebuilt"):
        (listed,) = Archive().page(outcome="won")
        assert (listed.local_part, listed.counted) == (part, bool(wins))
        assert listed.key == elsewhere.page()[0].key
        assert Archive().partly_played() == [listed]
        assert Archive().statistics().total == Wins(wins, wins)
        (home / "archive.sqlite").unlink()


def test_an_uncounted_game_is_still_ones_own_beside_a_friends_copy(tmp_path):
    own = replace(duel(True, 1), local_part=Part(0, 30))
    assert verdicts(tmp_path, own, name="Юг") == ["watched"]
    assert Archive().partly_played() == []
    write(Archive().folder / "z.json", own)
    assert [one.outcome for one in Archive().page()] == ["won"]


def test_the_command_and_the_page_mark_a_partly_played_game(tmp_path):
    Archive().add(duel(True, 1))
    Archive().add(replace(duel(True, 2), local_part=Part(3, 9, 1)))
    (home := Archive().folder.parent).joinpath("settings.json").write_text('{"language": "en"}')
    said = CliRunner().invoke(history, ["--export", str(tmp_path / "out")]).output
    assert said.count("(joined in round 1; own decisions: 3 of 12; not in the statistics)") == 1
    pages = [path.read_text("utf-8") for path in tmp_path.glob("out/*.html")]
    assert sorted("own decisions: 3 of 12" in page for page in pages) == [False, True]
    (marked,) = json.loads(CliRunner().invoke(history, ["--json"]).output)["partly_played"]
    assert (home / "archive" / marked.pop("file")).exists()
    assert marked == {"own": 3, "others": 9, "joined": 1, "counted": False}


def test_an_unfinished_game_becomes_a_save_once(tmp_path):
    assert verdicts(tmp_path, game(1, moves=7), game(1, moves=7)) == ["saved", "known"]
    assert (len(Saves().unfinished()), Archive().count()) == (1, 0)
    with pytest.raises(Problem, match="unfinished"):
        Archive().add(game(1, moves=7))


def test_a_folder_is_imported_whole(tmp_path):
    write(tmp_path / "in" / "a.JSON", game(1))
    (tmp_path / "in" / "a.html").touch()
    assert [one.verdict for one in import_files([tmp_path / "in"], "")] == ["watched"]


def test_a_folder_without_records_says_so(tmp_path):
    (tmp_path / "in" / "inner.json").mkdir(parents=True)
    (one,) = import_files([tmp_path / "in"], "")
    assert str(one.problem).startswith("in: the folder holds no game records")


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(b"not a database" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff")),
        lambda path: run_sql(path, "PRAGMA user_version = 99"),
        lambda path: run_sql(path, "DROP TABLE entries"),
        lambda path: run_sql(path, "UPDATE entries SET sealed = x'00'"),
        lambda path: (path.unlink(), path.mkdir()),
    ],
)
def test_the_index_is_only_a_cache(archive, home, spoil):
    before = everything()
    spoil(home / "archive.sqlite")
    assert not Archive().add(duel(True, 1))
    assert everything() == before


def test_an_index_that_another_copy_holds_is_left_alone(archive, home, monkeypatch):
    monkeypatch.setattr(archive_module, "LOCK_SECONDS", 0)
    with closing(sqlite3.connect(home / "archive.sqlite")) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert Archive().add(duel(True, 9))
        assert Archive().count() == 4
    assert Archive().count() == 4


def test_files_that_come_and_go_behind_its_back_are_noticed(archive):
    original = archive.folder / archive.page(outcome="won")[0].key
    write(archive.folder / "копия.json", duel(True, 1))
    write(archive.folder / "new.json", duel(True, 5))
    (archive.folder / "notes.json").write_text("{}")
    assert (archive.count(), archive.unread()) == (4, [archive.folder / "notes.json"])
    original.unlink()
    assert archive.page(outcome="won")[1].key == "копия.json"
    write(original, duel(True, 1))
    assert archive.count() == 4
    archive.delete("копия.json")
    assert (archive.count(), original.exists()) == (3, False)


def test_a_file_spoilt_in_place_is_told_kept_and_dropped_from_the_list(archive):
    key = archive.page(outcome="won")[0].key
    (archive.folder / key).write_text("{")
    with pytest.raises(Problem, match=f"{key}: the file is cut short"):
        archive.load(key)
    assert archive.count() == 2
    assert archive.add(duel(True, 1))
    assert (archive.count(), (archive.folder / key).read_text()) == (3, "{")


def test_a_rebuild_goes_in_steps_and_can_be_left(archive, home, monkeypatch):
    before = everything()
    monkeypatch.setattr(archive_module, "STEP_SECONDS", -1)
    (home / "archive.sqlite").unlink()
    steps = archive.catch_up()
    assert [next(steps), next(steps)] == [(0, 3), (1, 3)]
    assert list(archive.catch_up()) == [(0, 2), (1, 2)]
    assert everything() == before


def test_a_full_disk_changes_nothing(archive, fill_disk):
    before = everything()
    fill_disk()
    with pytest.raises(Problem, match="disk is full"):
        archive.add(duel(True, 9))
    assert everything() == before


@pytest.mark.slow
def test_two_copies_at_once():
    with start_python(ADDING, 1) as one, start_python(ADDING, 2) as other:
        for child in (one, other):
            child.stdout.readline()
        for child in (one, other):
            print(file=child.stdin, flush=True)
        assert (one.wait(120), other.wait(120)) == (0, 0)
    total = Archive().statistics().total
    assert (total.games, total.wins, len(list(Archive().folder.iterdir()))) == (60, 20, 60)
