import json
import sys
from datetime import datetime
from pathlib import Path
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from tests.duels import cut
from tests.games import played
from tests.records.helpers import duel
from tests.solo.players import news
from tests.words import ru
from zhopa.records.record import encode
from zhopa.records.replay import replay
from zhopa.solo.history import abandoned
from zhopa.solo.history.abandoned import cost_of_abandoning
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.results import ABANDONED
from zhopa.solo.history.statistics import Wins
from zhopa.solo.importing import Importer
from zhopa.solo.saves import Autosave, Saves
from zhopa.solo.store import MemoryStore
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase

GAME = played(1)
SAMPLES = Path(__file__).parents[1] / "samples" / "v2"


@pytest.fixture
def store():
    return MemoryStore()


def saved(store, record):
    Saves(store).add(record)
    return Saves(store).unfinished()[0]


def abandon(store, record):
    Saves(store).delete(saved(store, record))
    assert not store.saves.names()
    return Archive(store).statistics()


def test_it_is_free_in_the_first_round_and_a_loss_after_it(store):
    Archive(store).add(duel(True, 1))
    before = Archive(store).statistics()
    assert abandon(store, cut(GAME, 1, -1)) == before
    after = abandon(store, cut(GAME, 1))
    assert (after.total, after.abandoned, after.streak) == (Wins(2, 1), 1, -1)
    assert after.rating < before.rating
    assert Archive(store).count() == len(Archive(store).page()) == 1


def test_an_imported_game_of_nobodys_is_not_the_players_loss(store):
    assert abandon(store, replace(cut(GAME, 2), local_seat=None)).total.games == 0


def test_one_who_is_out_keeps_their_place_and_one_who_is_in_takes_the_next(store):
    record = next(one for one in map(played, range(99)) if replay(one).places() == [3, 4, 1, 2])
    told = [cost_of_abandoning(cut(record, rounds)) for rounds in range(1, len(record.rounds))]
    assert list(dict.fromkeys(told)) == [
        Phrase("saves-cost-loss"),
        Phrase("saves-cost-place", place=3),
    ]
    assert abandon(store, cut(record, len(record.rounds) - 1)).by_level["normal"] == Wins(3, 1)


def test_a_team_loses_together(store):
    abandon(store, cut(played(1, "team"), 1))
    assert store.peek(ABANDONED).games[0].game.places == (2, 1, 2, 1)


@pytest.mark.parametrize("id", [GAME.id, None], ids=["with an id", "with none"])
def test_a_kill_between_the_two_steps_leaves_one_loss_and_no_save(store, monkeypatch, id):
    record = replace(GAME, id=id)
    save = saved(store, cut(record, 3))
    with monkeypatch.context() as patches, pytest.raises(SystemExit):
        patches.setattr(store.files, "delete", lambda _: sys.exit())
        Saves(store).delete(save)
    store.files.write(f"saves/{save.name}", encode(cut(record, 2)))  # as after a power cut
    assert Archive(store).statistics().total == Wins(1, 0)
    assert Saves(store).unfinished() == [] and not store.saves.names()
    assert Archive(store).statistics().total == Wins(1, 0)


def test_copies_of_a_game_count_once(store):
    saved(store, cut(GAME, 2))
    Saves(store).delete(saved(store, cut(GAME, 3)))
    (other,) = Saves(store).unfinished()
    Saves(store).delete(other)
    assert Archive(store).statistics().total.games == 1
    with pytest.raises(Problem, match="abandoned"):
        Importer(store, "Север").add(encode(cut(GAME, 2)))
    Archive(store).add(GAME)
    assert (Archive(store).statistics().total.games, Archive(store).statistics().abandoned) == (
        1,
        0,
    )


def test_a_loss_that_cannot_be_written_keeps_its_save(store, monkeypatch):
    save = saved(store, cut(GAME, 2))
    monkeypatch.setattr(store.files, "write", Mock(side_effect=Problem("file-disk-full")))
    with pytest.raises(Problem, match="abandoned games"):
        Saves(store).delete(save)
    assert len(Saves(store).unfinished()) == 1


def test_a_newer_file_is_left_alone_and_the_figures_say_so(store):
    save = saved(store, cut(GAME, 2))
    store.files.write("abandoned.json", b'{"version": 2}')
    with pytest.raises(Problem):
        Saves(store).delete(save)
    assert "обновите" in ru(Archive(store).statistics().warning)
    assert store.files.read("abandoned.json") == b'{"version": 2}'


def test_losses_that_a_damaged_file_took_are_missed_at_the_table_and_ever_after(store):
    assert abandon(store, cut(GAME, 2)).warning is None
    store.files.write("abandoned.json", store.files.read("abandoned.json")[:-20])
    assert "неполн" in ru(Archive(store).statistics().warning)
    autosave = Autosave(store)
    autosave.store(cut(played(2), 2), False)
    autosave.abandon()
    assert [one.key for one in store.writer.news()] == ["file-kept-damaged"]
    autosave.store(won := duel(True), True)
    assert "не по всем" in ru(news(store, won).rating)
    assert "abandoned.json.damaged" in ru(Archive(store).statistics().warning)


@pytest.mark.parametrize(
    ("data", "missed"), [(encode(GAME)[:99], True), (b"{}", False)], ids=["cut", "no game"]
)
def test_an_archived_game_that_cannot_be_read_is_missed_too(store, data, missed):
    store.files.write("archive/a.json", data)
    assert bool(Archive(store).statistics().warning) == missed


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
def test_a_damaged_file_is_set_aside_when_the_saves_are_listed(store, spoilt):
    abandon(store, cut(GAME, 2))
    fields, saves = json.loads(store.files.read("abandoned.json")), Saves(store)
    fields["games"][0]["game"] |= spoilt
    store.files.write("abandoned.json", json.dumps(fields).encode())
    assert Archive(store).statistics().abandoned == 0 and Archive(store).statistics().warning
    saves.unfinished()
    assert [problem.key for problem in saves.problems] == ["file-kept-damaged"]
    assert store.files.read("abandoned.json") is None and Archive(store).statistics().warning


def test_the_sample(store):
    store.files.write("abandoned.json", (SAMPLES / "abandoned.json").read_bytes())
    figures = Archive(store).statistics()
    assert (figures.total, figures.abandoned, figures.rounds) == (Wins(1, 0), 1, 3)


def test_a_save_that_has_come_to_cost_a_loss_since_the_question_is_kept(store):
    save = saved(store, cut(GAME, 1, 0))
    store.files.write(f"saves/{save.name}", encode(cut(GAME, 2)))  # another window has played on
    with pytest.raises(Problem, match="continued"):
        Saves(store).delete(save)
    assert (Archive(store).statistics().abandoned, bool(store.saves.names())) == (0, True)


@pytest.mark.parametrize("year", [1970, 3001])
def test_a_wild_clock_lets_a_game_be_abandoned(store, monkeypatch, year):
    clock = Mock(wraps=datetime, now=lambda zone: datetime(year, 1, 1, tzinfo=zone))
    monkeypatch.setattr(abandoned, "datetime", clock)
    assert abandon(store, replace(cut(GAME, 1), started=f"{year}-01-01T00:00:00Z")).abandoned == 1
