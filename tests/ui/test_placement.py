"""The window fits the work area, title bar and all."""

from itertools import count
from typing import get_args

import pygame
import pytest
from pygame import Rect

from zhopa.ui import window
from zhopa.ui.app import Place
from zhopa.ui.theme import LAYOUT
from zhopa.ui.window import placed, smallest_size

SCREENS = [(1366, 768), (1600, 900), (1920, 1080), (1920, 1200), (2560, 1440), (3840, 2160)]
TASK_BAR, TITLE_BAR = 48, 31  # Windows 11's, in points


def work_area(screen, percent, task_bar="bottom"):
    width, height = (round(side * 100 / percent) for side in screen)
    if task_bar == "left":
        return Rect(TASK_BAR, 0, width - TASK_BAR, height)
    return Rect(0, TASK_BAR if task_bar == "top" else 0, width, height - TASK_BAR)


@pytest.mark.parametrize("screen", [*SCREENS, (1080, 1920)], ids=str)
def test_any_size_fits_at_any_scale(screen):
    for percent in (100, 125, 150, 175, 200):
        for task_bar in ("bottom", "top", "left"):
            area = work_area(screen, percent, task_bar)
            smallest = smallest_size([area])
            for size in (LAYOUT, (200, 200), (1100, 700), (3800, 2000)):
                inside = placed(size, smallest, area)
                assert area.contains(inside.inflate(2, 2).union(inside.move(0, -TITLE_BAR)))
                assert inside.w >= smallest[0] and inside.h >= smallest[1]


@pytest.mark.parametrize(
    ("screen", "percent", "first", "smallest"),
    [
        ((1366, 768), 100, (1280, 672), (960, 600)),
        ((1366, 768), 125, (1077, 518), (828, 518)),
        ((1366, 768), 200, (667, 288), (460, 288)),
        ((1920, 1080), 100, (1280, 800), (960, 600)),
        ((1920, 1080), 150, (1264, 624), (960, 600)),
        ((1920, 1080), 175, (1081, 521), (833, 521)),
        ((3840, 2160), 100, (2503, 1564), (960, 600)),
        ((3840, 2160), 200, (1280, 800), (960, 600)),
    ],
)
def test_the_first_and_the_smallest_size(screen, percent, first, smallest):
    area = work_area(screen, percent)
    assert smallest_size([area]) == smallest
    assert placed(LAYOUT, smallest, area).size == first


def test_a_remembered_size_is_kept_where_it_fits():
    assert placed((1100, 700), (960, 600), work_area((3840, 2160), 100)).size == (1100, 700)
    assert placed((2400, 1300), (960, 600), work_area((1366, 768), 100)).size == (1350, 672)


def test_the_smallest_size_suits_a_second_screen_too():
    assert smallest_size([work_area((3840, 2160), 100), work_area((1920, 1080), 175)]) == (833, 521)


def test_maximising_on_a_scaled_screen_is_remembered_with_the_size_before(start, monkeypatch):
    area = work_area((1920, 1080), 150)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    monkeypatch.setattr(window, "work_areas", lambda: [area])
    game = start(size=(1000, 600))
    game.wait(1)
    # Windows tells of the size first, and the frame that is drawn for it may take long.
    monkeypatch.setattr("time.monotonic", count(10**9).__next__)
    game.app.window.system.size = area.w, area.h - 23
    for kind in (pygame.WINDOWMAXIMIZED, pygame.WINDOWSIZECHANGED):
        pygame.event.post(pygame.Event(kind))
    game.tick()
    assert (game.app.settings.maximised, game.app.settings.window) == (True, (1000, 600))


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_screens_fit_the_smallest_window_of_the_smallest_screen(start, language):
    """1366x768 at 200%, in pixels. The driver fails on any text that overflows."""
    game = start(language=language, lesson_offered=True)
    game.app.window.system.minimum_size = (1, 1)
    game.resize((920, 576))
    assert game.ui.surface.size == (920, 576)
    for place in get_args(Place):
        game.app.go(place)
        game.tick()
        assert game.ids
        game.app.to_menu()
