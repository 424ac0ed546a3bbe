import pytest
from msgspec.structs import replace

from tests.records.helpers import duel, game
from zhopa.records.record import Player
from zhopa.records.replay import replay
from zhopa.rules.cards import CARD_NAMES
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.statistics import Wins
from zhopa.solo.store import MemoryStore


@pytest.fixture
def archive():
    return Archive(MemoryStore())


def figures_of(archive, *records):
    for record in records:
        archive.add(record)
    return archive.statistics()


def test_games_that_the_player_did_not_sit_in_count_for_nothing(archive):
    empty = figures_of(
        archive,
    )
    assert (empty.total.share, empty.average_penalty, empty.streak, empty.trend) == (0, 0, 0, ())
    assert figures_of(archive, replace(game(1), local_seat=None)) == empty


def test_streaks_and_the_trend_follow_the_dates_not_the_order_of_import(archive):
    form = "wwwlwwllllwl"
    figures = figures_of(archive, *[duel(one == "w", day) for day, one in enumerate(form, 1)][::-1])
    assert (figures.streak, figures.longest_winning, figures.longest_losing) == (-1, 3, 4)
    assert [point.won for point in figures.trend] == [one == "w" for one in form]
    assert [figures.trend[index].share for index in (0, 3, 11)] == [1, 0.75, 0.4]


def test_a_game_counts_for_its_mode_and_each_rival_but_not_the_partner(archive):
    players = (Player("Я"), Player("a", "easy"), Player("b", "expert"), Player("c", "hard"))
    record = replace(game(2, "team"), players=players)
    wins = Wins(1, 0 in replay(record).winners)
    figures = figures_of(archive, record)
    assert {mode: one for mode, one in figures.by_mode.items() if one.games} == {"team": wins}
    assert {level: one for level, one in figures.by_level.items() if one.games} == {
        "easy": wins,
        "hard": wins,
    }


def test_coming_second_counts_the_bots_that_were_outlasted(archive):
    record = next(one for one in map(game, range(99)) if replay(one).places() == [2, 1, 3, 4])
    players = (Player("Я"), Player("a", "easy"), Player("b", "hard"), Player("c", "easy"))
    figures = figures_of(archive, replace(record, players=players))
    assert figures.total == Wins(1, 0)
    assert (figures.by_level["hard"], figures.by_level["easy"]) == (Wins(1, 1), Wins(2, 1))


def test_the_figures_agree_with_the_score_sheets(archive):
    records = [game(seed, letters=0, level="easy") for seed in range(12)]
    sheet = []  # the score before, the points, and the last card if the player went out
    for record in records:
        score = 0
        for result in replay(record).results:
            if count := result.counts[0]:
                sheet.append((score, count.points, CARD_NAMES[result.top] * (result.winner == 0)))
                score = count.standing.score
    totals = [score + points for score, points, _ in sheet]
    figures = figures_of(archive, *records)
    assert figures.halved == totals.count(100) > 0
    assert figures.zeroed == totals.count(101) > 0
    assert figures.letters == sum(total > 101 for total in totals)
    assert figures.queen_finishes == sum(card[:1] == "Q" for *_, card in sheet) > 0
    assert (figures.rounds, figures.rounds_won) == (len(sheet), sum(bool(row[2]) for row in sheet))
    penalties = sum(points for _, points, card in sheet if not card)
    assert figures.average_penalty == pytest.approx(penalties / len(sheet))
