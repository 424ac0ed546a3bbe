"""What the app puts on a table leaves the rest of it in sight."""

import pytest

from tests.app.phones import CONTINUE, settings
from tests.app.screens import back, press, regular

pytestmark = pytest.mark.slow


def box(player, selector):
    return player.page.locator(selector).first.bounding_box()


def is_between_the_pile_and_the_hand(player):
    player.wait(".felt > .paper")
    paper, pile, hand = (box(player, one) for one in (".felt > .paper", ".pile", ".hand"))
    return pile["y"] + pile["height"] <= paper["y"] <= hand["y"] - paper["height"]


def test_the_teacher_and_a_hint_hide_no_rival_and_the_places_are_not_cramped(phone):
    player = phone(reduced_motion="reduce")
    player.holding(regular() | settings(seats=4, auto_move=False)).visit().tap(CONTINUE)
    player.play_until('[data-cover="places"]')
    player.wait(".offer")
    close = box(player, ".offer .round")
    assert close["width"] == pytest.approx(close["height"], abs=1)
    back(player)

    press(player.deal(), "hint", "[data-pointed]")
    assert is_between_the_pile_and_the_hand(player)
    player.page.go_back()
    press(player, "abandon", "home")

    press(player, "rules", "[data-dialog] .topic")
    press(player, "lesson", '[data-cover="address"]')
    press(player, "ready", "[data-pointed]")
    assert is_between_the_pile_and_the_hand(player)
