import pytest

from tests.ui.screens import everywhere
from tests.ui.tables import my_turn, prepared
from zhopa.ui.language import tr
from zhopa.ui.table.ending import CEREMONY_SECONDS, REVEAL


def last_results(start, **settings):
    """The player has gone out, and the bot has spelled the word."""
    hands = ["8S 8H 8D 10D", "JC KC 10C"]
    game = start(prepared(hands, "10S", scores=[0, 100], letters=[0, 3]), **settings)
    table = game.top
    for card in hands[0].split():
        assert card in my_turn(game)
        game.click(card)
    game.until(lambda: table.ending)
    game.wait(2)
    return game, table


@everywhere
def test_the_name_comes_after_the_word_and_the_places_follow(start, language, size):
    game, table = last_results(start, language=language, size=size)
    sounds, who = [], f"{table.board.name(1)}!"
    table.board.sound = sounds.append
    game.click("next")
    game.wait(REVEAL - 0.3)
    assert tr("evening-lead", word="ЖОПА") in game.words() and who not in game.words()
    game.wait(0.6)
    assert who in game.words() and not table.ending.over
    game.wait(CEREMONY_SECONDS - REVEAL)
    assert table.ending.over and who in game.words()
    assert sounds == ["debt", "debt2", "debt3", "debt4", "letter", "win"]


@pytest.mark.parametrize(("animation", "clicks"), [("normal", 2), ("none", 1)])
def test_it_can_be_skipped_and_the_places_still_tell(start, animation, clicks):
    game, table = last_results(start, animation=animation)
    for _ in range(clicks):
        assert not table.ending.over
        game.click("next")
        game.wait(1)
    assert table.ending.over
    assert f"ЖОПА этой партии… {table.board.name(1)}!" in game.words()
