import os
import threading
import time
from contextlib import closing
from functools import partial

import pytest
from msgspec.structs import replace

from tests.games import played
from tests.records.helpers import game, start_python, write
from tests.stores import any_save, archive, saves, saves_folder
from tests.words import ru
from zhopa.records.record import Player, encode
from zhopa.records.replay import replay
from zhopa.solo.history.archive import Archive
from zhopa.solo.saves import Autosave, Saves
from zhopa.storage.store import DiskStore
from zhopa.system import files
from zhopa.text.catalogue import Problem

PLAYING = """
from msgspec.structs import replace
from tests.games import played
from zhopa.solo.saves import Autosave
from zhopa.storage.store import DiskStore
whole, writer, made = played(4, letters=0), Autosave(DiskStore()), 0
for index, one in enumerate(whole.rounds):
    moves = one.moves.split()
    for count in range(1, len(moves) + 1):
        made += 1
        if one.shuffles:
            rounds = played(4, letters=0, moves=made).rounds
        else:
            rounds = (*whole.rounds[:index], replace(one, moves=" ".join(moves[:count])))
        writer.store(replace(whole, rounds=rounds), False)
        print(made, flush=True)
input()
"""


@pytest.fixture
def store():
    store = DiskStore()
    with closing(store.writer):
        yield store


def troubles(store):
    store.writer.flush()
    return [str(write.problem) for write in store.writer.unwritten()]


def saved(record):
    writer = Autosave(DiskStore())
    writer.store(record, False)
    writer.close()
    return next(save for save in saves().unfinished() if save.record.rounds == record.rounds)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_save_is_the_very_position():
    assert not any_save()
    record = game(3, moves=50)
    save = saved(record)
    assert any_save()
    assert (save.record, save.in_use) == (record, False)
    assert (save.round_number, save.letters) == (replay(record).round_number, (3, 3, 3, 3))
    assert not save.unwritten
    assert save.scores == tuple(standing.score for standing in replay(record).standings)


def test_another_game_never_destroys_a_save_even_with_the_same_id():
    first = saved(game(1, moves=5))
    os.utime(saves_folder() / first.name, (1e9, 1e9))
    second = saved(replace(game(2, moves=5), id=first.record.id))
    assert [save.record for save in saves().unfinished()] == [second.record, first.record]


@pytest.mark.parametrize("game_id", [None, "", "../../out", "CON", "я" * 999])
def test_any_id_stays_in_the_folder_and_in_one_file(store, game_id):
    save = saved(replace(game(1, moves=5), id=game_id))
    assert (saves_folder() / save.name).exists()
    writer = Autosave(store, save)
    writer.store(replace(game(1, moves=6), id=game_id), False)
    writer.close()
    assert [save.record.rounds for save in saves().unfinished()] == [game(1, moves=6).rounds]


def test_a_finished_game_moves_to_the_archive_once_and_a_rematch_is_saved(store):
    writer = Autosave(store)
    writer.store(replace(game(1, moves=5), id=game(1).id), False)
    writer.store(game(1), True)
    writer.store(game(1), True)
    assert (troubles(store), archive().count(), names(saves_folder())) == ([], 1, [])
    writer.store(game(2, moves=1), False)
    assert [save.in_use for save in saves().unfinished()] == [True]
    writer.abandon()
    assert names(saves_folder()) == []


@pytest.mark.parametrize("archived", [False, True])
def test_a_kill_on_the_way_to_the_archive_is_healed(store, archived):
    write(saves_folder() / "a.json", game(1))
    if archived:
        archive().add(game(1))
    assert Saves(store).unfinished() == []
    assert (troubles(store), archive().count(), any_save()) == ([], 1, False)


def test_two_copies_never_play_the_same_save(store):
    save = saved(game(1, moves=5))
    writer = Autosave(store, save)
    for action in (partial(Autosave, store), saves().delete):
        with pytest.raises(Problem, match="open in another window"):
            action(save)
    writer.store(replace(game(1, moves=6), id=save.record.id), False)
    writer.close()
    with pytest.raises(Problem, match="continued"):
        Autosave(store, save)
    saves().delete(save)
    assert names(saves_folder()) == []


@pytest.mark.parametrize("length", [0, 300])
def test_a_damaged_save_is_kept_and_told_once(length):
    good, bad = saved(game(1, moves=5)), saved(game(2, moves=5))
    data = (saves_folder() / bad.name).read_bytes()[:length]
    (saves_folder() / bad.name).write_bytes(data)
    lister = saves()
    assert lister.unfinished() == [good]
    (kept,) = saves_folder().glob("*.damaged")
    assert kept.read_bytes() == data
    assert [kept.name in ru(problem) for problem in lister.problems] == [True]
    lister.unfinished()
    assert lister.problems == []


def test_a_newer_save_is_left_for_the_newer_game():
    path = write(saves_folder() / "a.json", replace(game(1, moves=5), version=3))
    lister = saves()
    for expected in (["a.json: the record is from a newer version: update the game"], []):
        assert lister.unfinished() == []
        assert list(map(str, lister.problems)) == expected
    assert path.exists()


def test_a_power_cut_is_survived_and_no_move_waits_for_the_disk(store, monkeypatch):
    syncing, sync = set(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda fd: (syncing.add(threading.get_ident()), sync(fd)))
    writer = Autosave(store)
    writer.store(game(1, moves=5), False)
    deadline = time.monotonic() + 60
    while not (spares := list(saves_folder().glob("*.spare"))) and time.monotonic() < deadline:
        time.sleep(0.005)
    assert syncing
    assert threading.get_ident() not in syncing
    on_disk = spares[0].read_bytes()
    writer.close()

    spares[0].write_bytes(on_disk)
    spares[0].with_suffix(".json").write_bytes(b"")
    lister = saves()
    assert [save.record for save in lister.unfinished()] == [game(1, moves=5)]
    assert "restored" in str(lister.problems[0])


def test_a_full_disk_loses_no_earlier_move_and_the_end_reaches_the_archive(store, fill_disk):
    save = saved(game(1, moves=5))
    whole = replace(game(1), id=save.record.id)
    writer = Autosave(store, save)
    make_room = fill_disk()
    writer.store(replace(game(1, moves=6), id=whole.id), False)
    assert troubles(store) == ["The game could not be saved: the disk is full."]
    writer.store(whole, True)
    writer.store(game(2, moves=1), False)
    writer.close()
    assert troubles(store)[0] == "The game could not be added to the history: the disk is full."
    assert (saves_folder() / save.name).read_bytes() == encode(save.record)
    make_room()
    assert (troubles(store), archive().count()) == ([], 1)
    assert [(one.record, one.in_use) for one in saves().unfinished()] == [(game(2, moves=1), False)]


def test_a_refused_move_is_written_later_unasked_and_each_change_is_told_once(
    store, fill_disk, monkeypatch
):
    monkeypatch.setattr("zhopa.storage.write_queue.RETRY_SECONDS", 0.01)
    writer, make_room = Autosave(store), fill_disk()
    for moves in (5, 6):
        writer.store(replace(game(1, moves=moves), id="a"), False)
        store.writer.flush()
    make_room()
    deadline = time.monotonic() + 60
    while store.writer.unwritten() and time.monotonic() < deadline:
        time.sleep(0.005)
    assert [one.record.rounds for one in saves().unfinished()] == [game(1, moves=6).rounds]
    assert [one.key for one in store.writer.news()] == ["file-save-unsaved", "file-save-saved"]
    writer.close()


def test_an_abandoned_game_is_not_written_later(store, fill_disk):
    writer, make_room = Autosave(store), fill_disk()
    writer.store(game(1, moves=5), False)
    writer.abandon()
    make_room()
    assert (troubles(store), any_save()) == ([], False)


def test_what_can_never_be_written_is_told_and_not_tried_again(store):
    Archive(store).add_later(game(1, moves=5))
    assert (troubles(store), [one.key for one in store.writer.news()]) == ([], ["file-unfinished"])


@pytest.mark.parametrize("save", [b"", None])
@pytest.mark.parametrize("renames", [True, False])
def test_a_good_spare_outlives_a_full_disk(store, fill_disk, monkeypatch, save, renames):
    spare = write(saves_folder() / "a.spare", game(1, moves=5))
    if save is not None:
        spare.with_suffix(".json").write_bytes(save)
    make_room = fill_disk()
    with monkeypatch.context() as patch:
        if not renames:
            patch.setattr(os, "rename", files.open)
        assert any_save()
        (found,) = saves().unfinished()
        Autosave(store, found).close()
    make_room()
    assert [one.record for one in (found, *saves().unfinished())] == [game(1, moves=5)] * 2


def test_a_damaged_spare_alone_is_kept_and_told():
    write(saves_folder() / "a.spare", game(1, moves=5)).write_bytes(b"{")
    lister = saves()
    assert (lister.unfinished(), any_save()) == ([], False)
    assert "a.spare.damaged" in ru(lister.problems[0])
    assert (saves_folder() / "a.spare.damaged").read_bytes() == b"{"


def test_a_folder_that_cannot_be_made(store, home):
    home.write_text("a file is in the way")
    writer = Autosave(store)
    for record, finished in ((game(1, moves=5), False), (game(1), True)):
        writer.store(record, finished)
    assert ["folder is missing" in one for one in troubles(store)] == [True, True]
    assert (any_save(), saves().unfinished(), archive().count()) == (False, [], 0)


def test_bots_take_the_other_seats_of_a_game_between_people():
    players = (Player("Зина", "hard"), Player("Оля"), Player("Юг"))
    record = saved(replace(game(1, seats=3, moves=5), players=players, local_seat=None)).record
    assert (record.local_seat, [one.bot for one in record.players]) == (1, ["hard", None, "normal"])


@pytest.mark.parametrize(
    "moment", [1, 40, *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 300, 13))]
)
def test_a_kill_loses_at_most_the_move_being_made(moment):
    with start_python(PLAYING) as child:
        for _ in range(moment):
            last = child.stdout.readline()
        # Not by a listing: on Windows a reader and a writer of one file refuse each other.
        (path,) = saves_folder().glob("*.lock")
        assert DiskStore().saves.claim(f"{path.stem}.json") is None
        child.kill()
        told = int([last, *child.stdout.read().split()][-1])
    lister = saves()
    (save,) = lister.unfinished()
    assert save.record.rounds in [played(4, letters=0, moves=n).rounds for n in (told, told + 1)]
    assert (save.in_use, lister.problems) == (False, [])


@pytest.mark.parametrize(("written", "playable"), [(0.001, 2), (7, 7), (3600, 60), (None, None)])
def test_an_imported_blitz_gets_a_clock_that_the_game_offers(written, playable):
    saves().add(replace(played(mode="blitz", moves=3), turn_seconds=written))
    assert saves().unfinished()[0].record.turn_seconds == playable
