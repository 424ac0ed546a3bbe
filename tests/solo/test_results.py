"""Deleting games, starting afresh, accuracy, and the people and evenings that are remembered."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.duels import cut, ladder_duel
from tests.records.helpers import duel, game
from tests.solo.players import news
from tests.words import en
from zhopa.bots.coach import accuracy as coach
from zhopa.records.record import Part, Player
from zhopa.records.replay import replay
from zhopa.solo.backfill import backfill
from zhopa.solo.history import charts
from zhopa.solo.history.accuracy import ACCURACY
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.people import Companion, Evening, EveningScore
from zhopa.solo.history.report import report
from zhopa.solo.history.statistics import Wins
from zhopa.solo.history.summary import marks
from zhopa.solo.saves import Saves
from zhopa.solo.slices import completed
from zhopa.solo.store import MemoryStore
from zhopa.text.catalogue import Problem

SAMPLES = Path(__file__).parents[1] / "samples" / "v3"


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def archive(store):
    return Archive(store)


def add(archive, *records):
    for record in records:
        archive.add(record)
    return archive.statistics()


def abandon(store, record):
    Saves(store).add(cut(record, 2))
    Saves(store).delete(*Saves(store).unfinished())


def test_a_deleted_game_leaves_the_list_and_keeps_its_result(store, archive):
    before = add(archive, duel(True, 1), duel(False, 2), duel(True, 3))
    for one in archive.page():
        archive.delete(one.key)
        assert archive.statistics() == before
    assert (archive.count(), store.files.names("archive")) == (0, [])
    assert (add(archive, duel(False, 2)), archive.count()) == (before, 1)
    archive.delete(archive.page()[0].key)
    assert add(archive, replace(duel(False, 2), local_seat=None)) == before


def test_a_game_whose_result_cannot_be_kept_is_not_deleted(store, archive):
    add(archive, duel(False))
    store.files.write("results.json", b'{"version": 2}')
    with pytest.raises(Problem, match="newer version"):
        archive.delete(archive.page()[0].key)
    assert archive.count() == 1 and archive.statistics().warning


def test_starting_afresh_resets_every_figure_and_keeps_the_games(store, archive):
    empty, future = archive.statistics(), replace(duel(True), started="2999-01-01T00:00:00Z")
    add(archive, duel(False, 2), future, ladder_duel(3, True))
    archive.delete(archive.page(outcome="lost")[0].key)
    abandon(store, game(1))
    archive.start_afresh()
    assert (archive.statistics(), archive.count()) == (replace(empty, highest_rung=3), 2)
    archive.delete(archive.page()[0].key)
    assert add(archive, duel(False, 2), future).total == Wins(0, 0)
    begun_earlier = replace(duel(True, 5), started="2001-01-01T00:00:00Z")
    assert add(archive, begun_earlier).total == Wins(1, 1)


def test_starting_afresh_ends_the_warning_of_earlier_damage_only(store, archive):
    for _ in range(2):
        store.files.write("abandoned.json", b"{")
        Saves(store).unfinished()
        assert archive.statistics().warning
        archive.start_afresh()
        assert archive.statistics().warning is None


def test_a_stopped_game_is_marked_and_counted_but_moves_no_rating(archive):
    rating = add(archive, duel(True, 1)).rating
    stopped = replace(cut(game(1, letters=0), 3), stopped=True)
    figures = add(archive, stopped)
    assert (figures.total.games, figures.rating, archive.rating_moved(stopped)) == (2, rating, None)
    assert [en(mark) for mark in marks(archive.page()[0])] == ["ended early", "unrated"]
    assert report(en, stopped).count("Victory") == len(replay(stopped).winners) < 4
    assert en(charts.last_change(figures)) == "the last game was unrated"


def test_a_game_gets_its_accuracy_as_it_ends_and_keeps_it_when_deleted(store, archive):
    add(archive, record := game(1, level="easy"))
    percent = coach.accuracy(record, 0)
    assert en(news(store, record).accuracy) == f"Accuracy {percent}%"
    assert archive.rows()[1][0].accuracy == percent
    archive.delete(archive.page()[0].key)
    assert charts.chart(archive.statistics().trend, "accuracy").values == [percent]


def test_old_games_get_their_accuracy_in_slices_and_again_from_a_new_coach(store, archive):
    own = [duel(True, 1), duel(False, 2, seed=1)]
    add(archive, *own, replace(duel(True, 3, seed=2), local_part=Part(9, 1)))
    expected = [*(coach.accuracy(one, one.local_seat) for one in own), None]
    for _ in range(2):
        assert sum(1 for _ in backfill(store)) > 10
        assert [point.accuracy for point in archive.statistics().trend] == expected
        assert list(backfill(store)) == []
        with store.changing(ACCURACY) as measured:
            measured.coach, measured.games = "0", dict.fromkeys(measured.games, 1)


def test_a_newer_file_of_accuracy_is_left_alone_without_a_word(store, archive):
    store.files.write(ACCURACY.name, b'{"version": 2}')
    add(archive, duel(True))
    completed(backfill(store))
    assert news(store, duel(True)).accuracy and store.writer.news() == []
    assert store.files.read(ACCURACY.name) == b'{"version": 2}'


def between(names, time, own="Я"):
    """A game in which they finished in that order. "бот" is a bot."""
    games = (game(seed, seats=len(names)) for seed in range(99))
    record = next(one for one in games if len(set(replay(one).places())) == len(names))
    seated = [names[place - 1] for place in replay(record).places()]
    players = tuple(Player(name, "easy" if name == "бот" else None) for name in seated)
    seat = seated.index(own) if own in seated else None
    return replace(
        record, id=time, started=f"2026-03-{time}:00:00Z", players=players, local_seat=seat
    )


def test_people_are_remembered_by_name(archive):
    figures = add(
        archive,
        between(["мама", "Я", "Папа"], "01T18"),
        between(["Я", "бот", "Мама"], "01T19"),
        between(["бот", "Мама", "Я"], "09T19"),
        between(["Мама", "Папа"], "10T19"),
        duel(True, 11, seed=0),
    )
    assert figures.people[:2] == [
        Companion("Мама", games=3, ahead=2, behind=1, last=1, own_last=1),
        Companion("Папа", games=1, behind=1, last=1),
    ]


@pytest.mark.parametrize("own", ["Я", None], ids=["a player", "a shared table"])
def test_an_evenings_games_stand_together_under_their_tally(archive, own):
    add(
        archive,
        between(["Мама", "Я", "Папа"], "01T22", own),
        between(["Я", "бот"], "01T23"),
        between(["Оля", "Коля"], "02T00"),
        between(["Мама", "Папа", "Я"], "02T01", own),
        between(["Мама", "Я"], "02T19", own),
    )
    count, (alone, evening, *rows) = archive.rows()
    assert (count, alone.in_evening, type(evening)) == (6, False, Evening)
    assert [(one.game.time.hour, one.in_evening) for one in rows] == [
        (1, True),
        (22, True),
        (0, False),
        (23, False),
    ]
    assert evening.tally[0] == EveningScore("Мама", games=2, wins=2)
    assert {one.name: one.last for one in evening.tally} == {"Мама": 0, "Я": 1, "Папа": 1}
    assert archive.rows("team") == (0, [])
    assert archive.rows("classic", skip=1, size=1) == (6, [evening])


def test_an_evening_is_one_rooms_and_counts_nobody_who_was_played_for(archive):
    first, second, elsewhere = (between(["Мама", "Я"], f"01T{hour}") for hour in (18, 19, 20))
    players = tuple(replace(one, substituted=one.name == "Мама") for one in second.players)
    rooms = zip((first, replace(second, players=players), elsewhere), "aab", strict=True)
    figures = add(archive, *(replace(record, evening=room) for record, room in rooms))
    _, (_, evening, *_) = archive.rows()
    assert evening.tally == [EveningScore("Мама", 1, wins=1), EveningScore("Я", 2, last=2)]
    assert figures.people[0].games == 2


def test_the_samples(store, archive):
    for name in ("results.json", "accuracy.json"):
        store.files.write(name, (SAMPLES / name).read_bytes())
    figures = add(archive, duel(True, 1))
    assert (figures.total, figures.warning) == (Wins(1, 0), None)
    assert figures.trend[0].accuracy == 82
