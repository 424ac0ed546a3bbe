"""Where a window fits on the screen.

All is in a window's own units: points on Windows and macOS, and pixels on X11.
"""

import ctypes
import sys
from contextlib import suppress

import pygame
from pygame import Rect

from zhopa.ui import theme

Size = tuple[int, int]

TITLE_BAR, BORDER = 40, 8  # a system tells its own only once the window shows
USUAL_HEIGHT, LARGE_HEIGHT = 1080, 1300


def work_areas() -> list[Rect]:
    """Of each screen, the main one first: what its task bar, dock and panels leave free."""
    sizes = pygame.display.get_desktop_sizes()  # in pixels, even where a window counts in points
    return [_usable_bounds(screen) or Rect((0, 0), size) for screen, size in enumerate(sizes)]


def _usable_bounds(screen: int) -> Rect:
    """Empty if it is unknown. pygame has no call for this, so its own copy of SDL is asked."""
    bounds = (ctypes.c_int * 4)()
    with suppress(OSError, AttributeError):
        # Outside Windows, a library's handle also leads to those that it is linked with.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        sdl.SDL_GetDisplayUsableBounds(screen, bounds)
    return Rect(*bounds)


def smallest_size(areas: list[Rect]) -> Size:
    """The usual one, or less if one of the screens could not hold that."""
    width, height = theme.SMALLEST_WINDOW
    share = min(1, *(min(room.w / width, room.h / height) for room in map(_room, areas)))
    return int(width * share), int(height * share)


def placed(size: Size, smallest: Size, area: Rect) -> Rect:
    """The inside of a window that is as near to `size` as fits, in the middle of `area`."""
    room = _room(area)
    zoom = _zoom(area) if size == theme.LAYOUT else 1  # any other size is the player's choice
    width = min(max(round(size[0] * zoom), smallest[0]), room.w)
    height = min(max(round(size[1] * zoom), smallest[1]), room.h)
    return Rect(0, 0, width, height).move_to(center=room.center)


def frame_corner(inside: Rect, area: Rect) -> tuple[int, int]:
    """X11 places a window by the corner of its frame, and the other systems by its inside."""
    room = _room(area)
    return inside.x - (room.x - area.x), inside.y - (room.y - area.y)


def _zoom(area: Rect) -> float:
    """Where the system scales nothing, a window on a 4K screen would be half its usual size."""
    return min(area.size) / USUAL_HEIGHT if min(area.size) >= LARGE_HEIGHT else 1


def _room(area: Rect) -> Rect:
    """What is left for the inside of a window."""
    top, border = round(TITLE_BAR * _zoom(area)), round(BORDER * _zoom(area))
    return Rect(area.x + border, area.y + top, area.w - 2 * border, area.h - top - border)
