import pytest

from tests.ui.monkey import Monkey


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing_and_always_finds_the_menu(start, tmp_path, seed):
    visited = Monkey(start(), seed, tmp_path).run(3300)
    assert {"SoloTable", "LessonScreen", "FriendsScreen", "HistoryScreen"} <= set(visited)
