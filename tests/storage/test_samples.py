"""Every later version must open what an earlier one wrote. Never change a sample: add a folder."""

import json
import shutil
from pathlib import Path

import pytest

from tests.stores import archive, saves, saves_folder
from zhopa.records.replay import replay
from zhopa.solo.settings import Profile
from zhopa.storage.store import user_store

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def version_1(home):
    shutil.copytree(SAMPLES / "v1", home)


def test_settings():
    file = Profile(user_store())
    found = file.settings
    assert file.problem is None
    assert (found.name, found.volume, found.window) == ("Север", 0.4, (1400, 900))
    assert (found.mode, found.levels[:3]) == ("blitz", ("easy", "hard", "expert"))


def test_a_save_in_the_middle_of_a_debt():
    (save,) = saves().unfinished()
    now = replay(save.record).round
    assert (save.round_number, save.scores, now.turn, now.debt) == (4, (29, 57, 68, 16), 3, 2)


@pytest.mark.parametrize("save", [b"", None])
def test_a_spare_stands_in_for_its_save(save):
    (spare,) = saves_folder().glob("*.spare")
    written = json.loads(spare.read_bytes())
    spare.with_suffix(".json").unlink()
    if save is not None:
        spare.with_suffix(".json").write_bytes(save)
    (found,) = saves().unfinished()
    assert found.record.id == written["id"] == spare.stem
    assert [one.moves for one in found.record.rounds] == [one["moves"] for one in written["rounds"]]


def test_the_archive():
    games = archive()
    listed = sorted((one.mode, one.outcome, one.rounds) for one in games.page())
    assert listed == [("blitz", "won", 12), ("classic", "won", 9), ("team", "lost", 6)]
    blitz = games.load(games.page("blitz")[0].key)
    assert (blitz.turn_seconds, blitz.rounds[0].timed_out) == (7, (2,))
    figures = games.statistics()
    assert (figures.rounds, figures.queen_finishes, figures.halved) == (27, 3, 1)
