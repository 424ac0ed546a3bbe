import pytest

from tests.games import played
from tests.ui.evenings import finish, own_game
from tests.ui.monkey import CHECK_EVERY, TOUR, Monkey, fenced
from zhopa.client.identity import forget
from zhopa.rules.options import MODES


@pytest.mark.slow
def test_a_monkey_breaks_nothing_and_always_finds_the_menu(start, tmp_path):
    visited = Monkey(start(), 1, tmp_path).run(CHECK_EVERY * len(TOUR))
    assert {"GameSession", "FriendsScreen", "HistoryScreen"} <= set(visited)
    assert "OurRulesScreen" in visited
    assert "DailyScreen" in visited
    assert "LadderScreen" in visited


@pytest.mark.slow
def test_a_monkey_practises_and_solves_puzzles(start, tmp_path):
    game = start(animation="none")
    monkey = Monkey(game, 1, tmp_path)
    with fenced():
        for seed, mode in enumerate(MODES):
            game.app.open(game.app.router.replay(played(seed, mode), 1))
            game.press("p")
            for _ in range(150):
                monkey.act()
            monkey.find_the_menu()
        game.app.go("puzzles")
        game.press("enter")
        for _ in range(100):
            monkey.act()
        monkey.find_the_menu()
    monkey.company.close()
    assert {"PracticeSession", "PuzzleSession"} <= set(monkey.visited)


EVENING = {"people", "autoplay", "take-back", "break", "stand", "locked", "remove", "arrange"}


@pytest.mark.slow
def test_a_monkey_spends_an_evening_with_friends(party, tmp_path):
    """It is let loose in a game and on the final places in turn."""
    met = set()
    for seed in range(12):
        game, table = own_game(party, (), {"seats": 2}, auto_move=False)
        if seed % 2:
            finish(party, table)
        monkey = Monkey(game, seed, tmp_path)
        with fenced():
            for _ in range(400):
                met.update(game.ids)
                monkey.act()
            monkey.find_the_menu()
        monkey.company.close()
        forget(party.address)  # it may have only stepped away
        if seed >= 3 and met >= EVENING:
            break
    assert met >= EVENING
