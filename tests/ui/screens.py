"""For the tests of the screens that the menu opens."""

import pytest

from tests.ui.driver import SIZES

everywhere = pytest.mark.parametrize(
    ("language", "size"),
    [
        pytest.param(language, size, marks=[] if size == SIZES[0] else [pytest.mark.slow])
        for language in ("ru", "en")
        for size in (*SIZES, (1000, 1400))
    ],
)


def reached_by_arrows(game):
    """The ids that the arrow keys can bring the focus to, from where it is."""
    found, waiting = {game.ui.focus}, [game.ui.focus]
    while waiting:
        here = waiting.pop()
        for arrow in ("up", "down", "left", "right"):
            game.ui.focus = here
            spot = game.ui.spot(here)
            if not ((spot.key and arrow in ("left", "right")) or game.top.key(arrow)):
                game.app.input.navigate(arrow)
            if game.ui.focus not in found:
                found.add(game.ui.focus)
                waiting.append(game.ui.focus)
    return found
