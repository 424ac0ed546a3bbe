"""Whatever happens to the index's bytes, the answers are those of the records."""

import os
import sqlite3
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from tests.records.helpers import duel, game
from zhopa.storage.archive import Archive

SECTOR = 512


def answers():
    archive = Archive()
    pages = archive.page(), archive.page(skip=2, size=3), archive.page("classic", "won")
    return archive.count(), archive.count("team"), pages, archive.statistics(), archive.unread()


@pytest.fixture
def index(home):
    for day in range(1, 15):
        Archive().add(duel(day % 3 == 0, day, seed=day % 2))
    Archive().add(replace(game(2, "team"), local_seat=None))
    return home / "archive.sqlite"


def zeroed_sectors(data, share):
    for start in range(0, len(data), SECTOR * share):
        yield data[:start] + bytes(SECTOR) + data[start + SECTOR :]


def flipped_bits(data, share):
    random = Random(share)
    used = [place for place, byte in enumerate(data) if byte]
    headers = [page + place for page in range(0, len(data), 4096) for place in range(24)]
    for place in random.sample(used, 400 // share) + random.sample(headers, 120 // share):
        yield data[:place] + bytes([data[place] ^ 1 << random.randrange(8)]) + data[place + 1 :]


@pytest.mark.parametrize("share", [37, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("damage", [zeroed_sectors, flipped_bits])
@pytest.mark.parametrize("then", ["ask", "add", "delete"])
def test_damage_never_changes_an_answer(index, damage, share, then):
    folder, extra = Archive().folder, duel(True, 20)
    Archive().add(extra)
    key, whole = Archive().page(size=2)[1].key, answers()
    assert Archive().load(key) == extra
    Archive().delete(key)
    expected = whole if then == "add" else answers()
    if then == "delete":
        Archive().add(extra)
    files = {path: (path.read_bytes(), path.stat()) for path in folder.iterdir()}
    sound, stamp = index.read_bytes(), folder.stat()

    for damaged in damage(sound, share):
        (folder / key).unlink(missing_ok=True)
        if folder / key in files:
            data, status = files[folder / key]
            (folder / key).write_bytes(data)
            put_time_back(folder / key, status)
        put_time_back(folder, stamp)
        index.write_bytes(damaged)
        if then == "add":
            assert Archive().add(extra)
        elif then == "delete":
            Archive().delete(key)
        assert answers() == expected
        assert list(Archive().catch_up()) == []  # it is rebuilt on the disk, not just in memory


def test_a_list_that_was_true_once_is_not_believed(index):
    with closing(sqlite3.connect(index)) as db, db:
        old = db.execute("SELECT * FROM facts WHERE name LIKE 'list %'").fetchall()
        Archive().add(duel(True, 20))
        db.executemany("REPLACE INTO facts VALUES (?, ?)", old)
    assert Archive().count() == 16


def put_time_back(path, status):
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
