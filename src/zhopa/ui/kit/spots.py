"""The places on a screen that answer to the mouse and the keyboard."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from pygame import FRect

from zhopa.ui.kit.painter import Point

Action = Callable[[], object]

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(slots=True)
class Scroll:
    """How far a list is scrolled. Its screen keeps it, and `Ui.scrolled` moves it."""

    offset: float = 0
    most: float = 0
    window: FRect | None = None

    def by(self, distance: float) -> None:
        self.offset = max(0, min(self.most, self.offset + distance))

    def reveal(self, rect: FRect) -> None:
        if self.window:
            above, below = rect.top - 8 - self.window.top, rect.bottom + 8 - self.window.bottom
            self.by(min(0, above) or max(0, below))


@dataclass(slots=True)
class Spot:
    id: str
    rect: FRect
    action: Action | None = None  # a click, Enter or Space
    focusable: bool = True
    covers: Callable[[Point], bool] | None = None  # for a shape that is not its rect
    drag: Callable[[Point, Point], object] | None = None  # from, to; first called at the press
    drop: Callable[[Point, Point], bool] | None = None  # True if that was a drag and no click
    key: Callable[[str], bool] | None = None  # while focused; True if it took the key
    typed: Callable[[str], object] | None = None  # while focused
    scroll: Scroll | None = None
    quiet: bool = False  # it makes a sound of its own
    repeats: bool = False  # two quick clicks are two steps
    unasked: Hashable = None  # what has brought it up, if that was not the player

    def holds(self, point: Point) -> bool:
        if self.scroll and self.scroll.window and not self.scroll.window.collidepoint(point):
            return False
        return self.covers(point) if self.covers else self.rect.collidepoint(point)


def neighbour(spots: Sequence[Spot], start: Spot, direction: str) -> Spot | None:
    """The nearest spot that way, preferring one in the same row or column."""
    dx, dy = DIRECTIONS[direction]
    here = start.rect

    def distance(spot: Spot) -> float:
        there = spot.rect
        gap_x = max(0, there.left - here.right, here.left - there.right)
        gap_y = max(0, there.top - here.bottom, here.top - there.bottom)
        apart = abs(there.centerx - here.centerx) + abs(there.centery - here.centery)
        return (gap_x + 8 * gap_y if dx else gap_y + gap_x / 8) + apart / 100

    def lies_that_way(spot: Spot) -> bool:
        there = spot.rect
        ahead = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
        return ahead > (min(here.w, there.w) if dx else min(here.h, there.h)) / 2

    return min(filter(lies_that_way, spots), key=distance, default=None)
