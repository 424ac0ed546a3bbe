from datetime import UTC, datetime
from random import Random
from statistics import mean
from unittest.mock import Mock

import pytest
from msgspec.structs import replace
from openskill.models import BradleyTerryFull

from tests.duels import ladder_duel
from tests.games import played_out
from tests.records.helpers import duel
from zhopa.bots.cast import OF_LEVEL, OF_RUNG
from zhopa.records.record import Part, Player, new_record
from zhopa.records.replay import replay
from zhopa.solo.game import with_head_start
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.rating import START, contest, trail
from zhopa.solo.history.summary import Summary
from zhopa.solo.store import MemoryStore


@pytest.fixture
def archive():
    return Archive(MemoryStore())


def game(places, bots, mode="classic", letters=3, rung=None):
    players = (Player("Я"), *(Player("", bot, rung) for bot in bots))
    summary = Summary("", datetime.now(UTC), mode, players, 0, 1, places, (), (), None, True)
    return contest(summary, {"start letters": letters})


def moved(*args, **more):
    return trail([game(*args, **more)])[0].rating - START


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_each_place_is_worth_more_than_the_next(seats):
    everyone = range(1, seats + 1)
    moves = [
        moved((own, *(place for place in everyone if place != own)), ["easy"] * (seats - 1))
        for own in everyone
    ]
    assert moves == sorted(set(moves), reverse=True)
    assert moves[0] == pytest.approx(-moves[-1])  # the rivals are as strong as a newcomer


def test_a_shared_place_lies_between_the_two():
    second, shared, third = (moved(one, ["hard"] * 2) for one in ((2, 1, 3), (2, 1, 2), (3, 1, 2)))
    assert shared == pytest.approx((second + third) / 2)


def test_a_stronger_rival_gives_more_and_takes_less():
    for places in ((1, 2), (2, 1)):
        by_level = [moved(places, [level]) for level in OF_LEVEL]
        assert by_level == sorted(set(by_level))
        assert moved(places, ["expert"], rung=10) < moved(places, ["expert"])
    assert 0 < moved((1, 2), [None]) < moved((1, 2), ["expert"])  # a person


def test_a_strong_partner_takes_part_of_the_credit():
    weak, strong = (
        moved((1, 2, 1, 2), ["hard", one, "hard"], "team") for one in ("easy", "expert")
    )
    assert 0 < strong < weak


def test_it_settles_at_the_strength_of_the_play():
    random, chance = Random(1), 1 / (1 + 10 ** ((OF_RUNG[6] - 1350) / 400))
    results = [(1, 2) if random.random() < chance else (2, 1) for _ in range(1000)]
    steps = trail(game(places, ["normal"]) for places in results)
    assert mean(step.rating for step in steps[100:]) == pytest.approx(1350, abs=30)


def test_it_follows_the_dates_whatever_was_added_when(archive):
    games, afresh = [duel(day % 3 > 0, day) for day in range(1, 8)], Archive(MemoryStore())
    for record in (*games[3:], *games[:3]):
        archive.add(record)
    figures = archive.statistics()
    for one in reversed(archive.page()):
        afresh.add(archive.load(one.key))
    assert afresh.statistics() == figures
    assert [point.moved > 0 for point in figures.trend] == [point.won for point in figures.trend]
    assert START + sum(point.moved for point in figures.trend) == figures.rating
    assert archive.rating_moved(games[0]) == figures.trend[0].moved


def test_a_new_game_is_the_only_one_to_be_rated_again(archive, monkeypatch):
    for day in range(1, 5):
        archive.add(duel(True, day))
    rate = Mock(side_effect=BradleyTerryFull.rate)
    monkeypatch.setattr(BradleyTerryFull, "rate", lambda *args, **more: rate(*args, **more))
    archive.add(duel(False, 5))
    assert (len(archive.statistics().trend), rate.call_count) == (5, 1)


def test_only_games_that_the_player_played_are_rated(archive):
    won = ladder_duel(5, True)
    others = replace(won, id="a", local_seat=None), replace(won, id="b", local_part=Part(1, 9))
    for record in others:
        archive.add(record)
        assert archive.rating_moved(record) is None
    assert (archive.statistics().rating, archive.statistics().highest_rung) == (START, 0)
    archive.add(won)
    assert archive.statistics().rating == START + round(moved((1, 2), ["normal"], rung=5))


@pytest.mark.parametrize("won", [True, False])
def test_a_head_start_makes_a_win_worth_less_and_a_loss_cost_more(archive, won):
    players = Player("Я"), Player("", "easy")
    heading = with_head_start(new_record("classic", players, 0, letters=3, local_seat=0))
    games = (played_out(heading, Random(seed)) for seed in range(99))
    archive.add(next(one for one in games if (replay(one).winners == [0]) == won))
    even = moved((1, 2) if won else (2, 1), ["easy"])
    assert (archive.statistics().rating - START) / even == pytest.approx(
        0.64 if won else 1.36,  # it wins 68% of the time
        abs=0.02,
    )


@pytest.mark.parametrize(("seats", "outlasted"), [(2, 0.236), (4, 0.365), (6, 0.385)])
def test_one_player_settles_at_one_rating_at_any_table(seats, outlasted):
    """Those are the shares of `normal` rivals that `easy` outlasts in games of one letter."""
    first, last = tuple(range(1, seats + 1)), tuple(range(seats, 0, -1))
    won = (int((n + 1) * outlasted) > int(n * outlasted) for n in range(800))
    steps = trail(game(first if one else last, ["normal"] * (seats - 1)) for one in won)
    assert mean(step.rating for step in steps[400:]) == pytest.approx(1000, abs=15)
