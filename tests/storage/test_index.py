"""Whatever happens to the index's bytes, the answers are those of the records."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.records.helpers import duel, game
from tests.stores import archive
from zhopa.solo.history import archive as archive_module
from zhopa.solo.history import index as index_module

SECTOR = 512


def answers():
    games = archive()
    pages = games.page(), games.page(skip=2, size=3), games.page("classic", "won")
    return games.count(), games.count("team"), pages, games.statistics(), games.unread()


@pytest.fixture
def index(home):
    for day in range(1, 5):
        archive().add(duel(day % 3 == 0, day, seed=day % 2))
    archive().add(replace(game(2, "team"), local_seat=None))
    return home / "archive.index"


def zeroed_sectors(data):
    for start in range(0, len(data), SECTOR):
        yield data[:start] + bytes(SECTOR) + data[start + SECTOR :]


def flipped_bits(data):
    random = Random(1)
    for place in random.sample(range(len(data)), 12):
        yield data[:place] + bytes([data[place] ^ 1 << random.randrange(8)]) + data[place + 1 :]


def cut_short(data):
    return (data[:length] for length in (0, 3, 4, len(data) // 2, len(data) - 1))


@pytest.mark.parametrize("damage", [zeroed_sectors, flipped_bits, cut_short])
def test_damage_never_changes_an_answer(index, damage):
    expected = answers()
    for damaged in damage(index.read_bytes()):
        index.write_bytes(damaged)
        assert next(archive().catch_up()) == (0, 5)
        assert answers() == expected
        assert list(archive().catch_up()) == []  # it is rebuilt on the disk, not just in memory


def test_an_index_of_another_version_is_rebuilt(index, monkeypatch):
    monkeypatch.setattr(index_module, "VERSION", index_module.VERSION + 1)
    assert next(archive().catch_up()) == (0, 5)


def test_an_index_that_was_true_once_is_not_believed(index):
    old = index.read_bytes()
    archive().add(duel(True, 20))
    index.write_bytes(old)
    assert archive().count() == 6


def test_an_index_that_cannot_be_written_stays_in_memory(index):
    expected, games = answers(), archive()
    index.unlink()
    index.mkdir()
    assert not games.add(duel(False, 1, seed=1))
    assert (games.count(), list(games.catch_up()), answers()) == (5, [], expected)


def test_a_rebuild_goes_in_steps_and_can_be_left(index, monkeypatch):
    expected, games = answers(), archive()
    monkeypatch.setattr(archive_module, "STEP_SECONDS", -1)
    index.unlink()
    steps = games.catch_up()
    assert [next(steps) for _ in range(3)] == [(0, 5), (1, 5), (2, 5)]
    assert list(games.catch_up()) == [(0, 3), (1, 3), (2, 3)]
    assert answers() == expected
