import pytest
from msgspec.structs import replace

from tests.stores import archive
from tests.ui.archives import LOOKS, fill, game, house_game, oddly_named, settle
from zhopa.records.replay import replay
from zhopa.rules.presets import PRESETS
from zhopa.ui.screens.statistics.screen import StatisticsScreen


def test_games_without_the_player_leave_nothing_to_count(start):
    archive().add(replace(game(), local_seat=None))
    driver = settle(start(StatisticsScreen, language="en"))
    assert "Nothing to count yet" in driver.words()
    assert driver.ui.focus == "new"


@pytest.mark.parametrize("won", [True, False])
def test_a_single_game(start, won):
    winner = replay(game()).winners[0]
    archive().add(replace(game(), local_seat=winner if won else (winner + 1) % 4))
    words = settle(start(StatisticsScreen, language="en")).words()
    assert ("100% won" if won else " 0% won") in words
    assert ("1 Wins in a row" if won else "1 Losses in a row") in words
    assert "The first game" in words


def test_the_figures_are_the_archives(start):
    fill(30)
    words = settle(start(StatisticsScreen, language="en")).words()
    figures = archive().statistics()
    team = figures.by_mode["team"]
    assert "24 Games" in words
    assert f"Team {round(100 * team.share)}% {team.wins} of {team.games}" in words
    assert "Expert no games" in words
    assert f"{figures.letters} Letters earned" in words
    assert f"{figures.queen_finishes} Finishes on a queen" in words


@pytest.mark.slow
@pytest.mark.parametrize(("language", "size"), LOOKS)
def test_all_trends_fit(start, language, size):
    fill(70)
    archive().add(replace(oddly_named(game(9)), local_seat=1))
    driver = settle(start(StatisticsScreen, size, language=language))
    rating = archive().statistics().rating
    assert f"Rating {rating}" in driver.words() or f"Рейтинг {rating}" in driver.words()
    driver.press("right", "right", "enter")
    assert "0% 50% 100%" in driver.words()
    driver.press("right", "enter")
    assert "0% 50% 100%" not in driver.words()


def test_they_can_be_narrowed_to_a_set_of_rules_once_there_are_two(start):
    fill(3)
    assert "rules" not in settle(start(StatisticsScreen)).ids
    archive().add(house_game(PRESETS["108"]))
    driver = settle(start(StatisticsScreen, language="en"))
    assert "4 Games" in driver.words() and "Exactly" not in driver.words()
    driver.click("rules")
    driver.click("played:2")
    words = settle(driver).words()
    assert "1 Games" in words and "Exactly 108" in words


def test_nothing_is_said_of_halving_where_no_game_had_it(start):
    archive().add(house_game(PRESETS["101"]))
    words = settle(start(StatisticsScreen, language="en")).words()
    assert "Exactly 101" in words and "halved" not in words
