"""The system's window: its size, its sharpness, maximising and fullscreen."""

import ctypes
import math
import os
import sys
from contextlib import suppress

import pygame
from pygame import Rect
from pygame.event import Event

from zhopa.text.catalogue import Problem
from zhopa.ui import theme
from zhopa.ui.kit.art import app_icon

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


_NO_SCREEN = ("offscreen", "dummy", "evdev")
SIZING = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED)
LEAST_MAXIMISED = 0.75  # of a work area's width; a panel that SDL doesn't know may take the rest
ONE_CHANGE = 0.3  # seconds within which a desktop tells all about one change of size


class Window:
    def __init__(self, title: str, size: tuple[int, int], maximised: bool = False) -> None:
        _start_video()
        smallest = theme.SMALLEST_WINDOW
        inside = Rect(0, 0, max(size[0], smallest[0]), max(size[1], smallest[1]))
        if pygame.display.get_driver() not in _NO_SCREEN:
            areas = work_areas()
            smallest = smallest_size(areas)
            inside = placed(size, smallest, areas[0])
            if pygame.display.get_driver() == "x11":
                inside.topleft = frame_corner(inside, areas[0])
        self.system = pygame.Window(
            title, inside.size, inside.topleft, resizable=True, allow_high_dpi=True
        )
        self.system.minimum_size = smallest
        self.system.get_surface()  # pictures are converted to its format
        self.system.set_icon(app_icon(128))
        self.fullscreen = False
        self.maximised = maximised
        self.own_size = self._size_before = inside.size  # when neither maximised nor fullscreen
        self._resized = -math.inf
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        pygame.key.set_repeat(400, 40)
        if maximised:
            self.system.maximize()

    def follow(self, event: Event, now: float) -> None:
        """Takes the events of `SIZING`. The new size may come before the word of maximising.

        `now` is the tick's time, so a slow frame between the two doesn't part them.
        """
        if self.fullscreen:
            return
        settled = now - self._resized > ONE_CHANGE
        if event.type == pygame.WINDOWMAXIMIZED:
            self.maximised = True
            self.own_size = self.own_size if settled else self._size_before
            return
        # WINDOWRESTORED would not do: it also follows minimising, and does not always come.
        size = self.system.size
        narrowest = min(area.w for area in work_areas())
        self.maximised &= size != self.own_size and size[0] > narrowest * LEAST_MAXIMISED
        if not self.maximised:
            self._size_before = self.own_size if settled else self._size_before
            self.own_size, self._resized = size, now

    def set_title(self, title: str) -> None:
        if title != self.system.title:
            self.system.title = title

    def set_fullscreen(self, on: bool) -> None:
        if on == self.fullscreen:
            return
        self.fullscreen = on
        if on:
            self.system.set_fullscreen(desktop=True)
        else:
            self.system.set_windowed()
            if self.maximised:
                self.system.maximize()

    def keep_awake(self, on: bool) -> None:
        """Holds off the screen saver, and the switching off of an idle screen."""
        pygame.display.set_allow_screensaver(not on)

    def set_cursor(self, shape: int) -> None:
        if shape != self._cursor:
            self._cursor = shape
            with suppress(pygame.error):  # not every system has these shapes
                pygame.mouse.set_cursor(shape)

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        """On a HiDPI screen the mouse counts in points, and the surface in pixels."""
        ratio = self.system.get_surface().width / self.system.size[0]
        return point[0] * ratio, point[1] * ratio

    def close(self) -> None:
        self.system.destroy()


def _start_video() -> None:
    chosen_on_purpose = bool(os.environ.get("SDL_VIDEODRIVER"))
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "zhopa")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error:
        raise Problem("app-no-screen") from None
    if pygame.display.get_driver() in _NO_SCREEN and not chosen_on_purpose:
        raise Problem("app-no-screen")
    if pygame.display.get_driver() == "x11":
        # X11 takes a plain surface as it is. Through OpenGL, a flip can cost fifty times as much.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
