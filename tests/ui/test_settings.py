import pygame
import pytest

from tests.ui.screens import everywhere
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.settings import SettingsScreen

CHANGES = {
    "language:en": ("language", "en"),
    "sound": ("mute", True),
    "animation:fast": ("animation", "fast"),
    "card_size:large": ("card_size", "large"),
    "hand_order:rank": ("hand_order", "rank"),
    "four_colours": ("four_colours", True),
    "hints": ("hints", False),
    "banter": ("banter", False),
    "auto_move": ("auto_move", True),
    "fullscreen": ("fullscreen", True),
}


def preview(game):
    return pygame.image.tobytes(game.ui.surface.subsurface(560, 90, 340, 370), "RGB")


def test_each_setting_applies_and_lasts(start):
    game = start(SettingsScreen)
    for id, (name, value) in CHANGES.items():
        assert getattr(game.app.settings, name) != value
        game.click(id)
    assert "Four-colour deck" in game.words()
    game.press("escape")
    assert isinstance(game.top, Menu)
    settings = start().app.settings
    assert all(getattr(settings, name) == value for name, value in CHANGES.values())


@pytest.mark.parametrize("id", ["card_size:large", "hand_order:rank", "four_colours", "hints"])
def test_the_preview_shows_the_change(start, id):
    game = start(SettingsScreen)
    before = preview(game)
    game.click(id)
    assert preview(game) != before


def test_the_preview_deals_at_the_chosen_speed_and_comes_to_rest(start):
    game = start(SettingsScreen)
    rest, ticks = preview(game), []
    for speed in ("slow", "normal", "fast", "none"):
        game.click(f"animation:{speed}")
        ticks.append(0)
        while preview(game) != rest:
            game.tick(0.1)
            ticks[-1] += 1
            assert ticks[-1] < 50
    assert ticks[0] > ticks[1] > ticks[2] > ticks[3] == 0
    game.top.draw = lambda ui: pytest.fail("drawn at rest")
    game.wait(1)


def test_the_volume_is_heard_and_unmutes(start):
    game = start(SettingsScreen, mute=True)
    heard = []
    game.app.sounds.play = lambda name: heard.append(game.app.sounds.volume)
    game.app.set_focus(game.top, "volume")
    for _ in range(4):
        game.key("left")
    game.wait(1)
    assert heard == [0.65, 0.5]  # not a rattle, and the last value for certain


def test_the_arrows_alone_change_everything(start):
    game = start(SettingsScreen)
    for way in (
        "right",
        "right",
        "left",
        "left",
        "right",
        "right",
        "right",
        "right",
        "left",
        "left",
        "right",
    ):
        game.press(way, "down")
    game.press(*["up"] * 9, "left")  # the volume has switched the sound on again
    assert game.app.settings.volume == 0.65
    assert all(getattr(game.app.settings, name) == value for name, value in CHANGES.values())
    game.press(*["up"] * 3, "enter")
    assert isinstance(game.top, Menu)


@everywhere
def test_every_setting_is_explained_and_fits(start, language, size):
    game = start(SettingsScreen, size, language=language, volume=1.0)
    said = set()
    for id in {id.partition(":")[0]: id for id in game.ids}.values():
        game.app.set_focus(game.top, id)
        said.add(game.words())
    assert len(said) == 13


def test_they_open_over_a_game_and_lead_back_to_it(start):
    game = start()
    game.click("new")
    game.press("enter")
    table = game.top
    game.app.open(SettingsScreen(game.app))
    game.wait(0.2)
    for id in ("language:en", "card_size:large", "animation:none"):
        game.click(id)
    game.press("escape")
    assert game.top is table
    assert "Lyova" in game.words()
