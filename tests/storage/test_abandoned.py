import json
import shutil
import sys
from datetime import datetime
from pathlib import Path
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from tests.duels import cut
from tests.games import played
from tests.records.helpers import duel
from zhopa.records.record import encode
from zhopa.records.replay import replay
from zhopa.solo.history import abandoned
from zhopa.solo.history.abandoned import AbandonedFile, place_on_leaving
from zhopa.solo.history.statistics import Wins
from zhopa.solo.ladder import LadderFile
from zhopa.storage.archive import Archive
from zhopa.storage.importing import import_files
from zhopa.storage.save_file import SaveFile
from zhopa.storage.saves import Saves
from zhopa.text.catalogue import Problem

GAME = played(1)
SAMPLES = Path(__file__).parents[1] / "samples" / "v2"


def saved(record):
    Saves().add(record)
    return Saves().unfinished()[0]


def abandon(record):
    Saves().delete(saved(record))
    assert not Saves().any()
    return Archive().statistics()


def test_it_is_free_in_the_first_round_and_a_loss_after_it():
    Archive().add(duel(True, 1))
    before = Archive().statistics()
    assert abandon(cut(GAME, 1, -1)) == before
    after = abandon(cut(GAME, 1))
    assert (after.total, after.abandoned, after.streak) == (Wins(2, 1), 1, -1)
    assert after.rating < before.rating
    assert Archive().count() == len(Archive().page()) == 1


def test_an_imported_game_of_nobodys_is_not_the_players_loss():
    assert abandon(replace(cut(GAME, 2), local_seat=None)).total.games == 0


def test_one_who_is_out_keeps_their_place_and_one_who_is_in_takes_the_next():
    record = next(one for one in map(played, range(99)) if replay(one).places() == [3, 4, 1, 2])
    told = [place_on_leaving(cut(record, rounds)) for rounds in range(1, len(record.rounds))]
    assert list(dict.fromkeys(told)) == [(4, False), (3, False), (3, True)]
    assert abandon(cut(record, len(record.rounds) - 1)).by_level["normal"] == Wins(3, 1)


def test_a_team_loses_together():
    abandon(cut(played(1, "team"), 1))
    assert AbandonedFile().load().games[0].game.places == (2, 1, 2, 1)


@pytest.mark.parametrize("id", [GAME.id, None], ids=["with an id", "with none"])
def test_a_kill_between_the_two_steps_leaves_one_loss_and_no_save(monkeypatch, id):
    record = replace(GAME, id=id)
    save = saved(cut(record, 3))
    with monkeypatch.context() as patches, pytest.raises(SystemExit):
        patches.setattr(SaveFile, "delete", lambda _: sys.exit())
        Saves().delete(save)
    save.path.write_bytes(encode(cut(record, 2)))  # as after a power cut
    assert Archive().statistics().total == Wins(1, 0)
    assert Saves().unfinished() == [] and not Saves().any()
    assert Archive().statistics().total == Wins(1, 0)


def test_copies_of_a_game_count_once(tmp_path):
    saved(cut(GAME, 2))
    Saves().delete(saved(cut(GAME, 3)))
    (other,) = Saves().unfinished()
    Saves().delete(other)
    assert Archive().statistics().total.games == 1
    (tmp_path / "copy.json").write_bytes(encode(cut(GAME, 2)))
    (result,) = import_files([tmp_path / "copy.json"], "Север")
    assert "abandoned" in str(result.problem)
    Archive().add(GAME)
    assert (Archive().statistics().total.games, Archive().statistics().abandoned) == (1, 0)


def test_a_loss_that_cannot_be_written_keeps_its_save(fill_disk):
    save = saved(cut(GAME, 2))
    fill_disk()
    with pytest.raises(Problem, match="abandoned games"):
        Saves().delete(save)
    assert len(Saves().unfinished()) == 1


def test_a_newer_file_is_left_alone():
    save, path = saved(cut(GAME, 2)), AbandonedFile().path
    path.write_text('{"version": 2}')
    with pytest.raises(Problem):
        Saves().delete(save)
    assert (Archive().statistics().abandoned, path.read_text()) == (0, '{"version": 2}')


@pytest.mark.parametrize(
    "spoilt",
    [
        {"places": [2]},
        {"places": [1, 1, 1, 1]},
        {"local_seat": 7},
        {"rules": {"hand": "many"}},
        {"time": "2026-01-01T00:00:00"},
        {"players": [{"name": "", "bot": "easy", "rung": 99}] * 4},
    ],
)
def test_a_damaged_file_is_set_aside_by_one_who_can_tell_of_it(spoilt):
    abandon(cut(GAME, 2))
    path, saves = AbandonedFile().path, Saves()
    fields = json.loads(path.read_bytes())
    fields["games"][0]["game"] |= spoilt
    path.write_text(json.dumps(fields))
    assert Archive().statistics().abandoned == 0 and path.exists()
    saves.unfinished()
    assert [problem.key for problem in saves.problems] == ["file-kept-damaged"]
    assert not path.exists()


def test_the_samples(home):
    for name in ("abandoned.json", "ladder.json"):
        home.mkdir(exist_ok=True)
        shutil.copy(SAMPLES / name, home)
    figures = Archive().statistics()
    assert (figures.total, figures.abandoned, figures.rounds) == (Wins(1, 0), 1, 3)
    assert LadderFile().load().beaten == 4


def test_a_save_that_has_come_to_cost_a_loss_since_the_question_is_kept():
    save = saved(cut(GAME, 1, 0))
    save.path.write_bytes(encode(cut(GAME, 2)))  # another window has played on
    with pytest.raises(Problem, match="continued"):
        Saves().delete(save)
    assert (Archive().statistics().abandoned, Saves().any()) == (0, True)


@pytest.mark.parametrize("year", [1970, 3001])
def test_a_wild_clock_lets_a_game_be_abandoned(monkeypatch, year):
    clock = Mock(wraps=datetime, now=lambda zone: datetime(year, 1, 1, tzinfo=zone))
    monkeypatch.setattr(abandoned, "datetime", clock)
    assert abandon(replace(cut(GAME, 1), started=f"{year}-01-01T00:00:00Z")).abandoned == 1
