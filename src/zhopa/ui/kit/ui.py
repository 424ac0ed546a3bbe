"""A painter that also remembers what it drew for the player to use."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from pygame import FRect, Surface

from zhopa.art import colours
from zhopa.ui import theme
from zhopa.ui.kit.painter import Painter, Point
from zhopa.ui.kit.spots import Scroll, Spot

BAR = 14


class Ui(Painter):
    """Spots come from the frame on screen, so a click always lands on what is drawn."""

    def __init__(self) -> None:
        super().__init__()
        self.spots: list[Spot] = []
        self.scrolls: list[Scroll] = []
        self.hover: str | None = None
        self.focus: str | None = None
        self.pressed: str | None = None
        self.keyboard = True  # the focus is shown until the mouse takes over
        self.four_colours = False
        self._scroll: Scroll | None = None

    def begin(self, surface: Surface) -> None:
        super().begin(surface)
        self.forget_spots()

    def forget_spots(self) -> None:
        """What is drawn so far can no longer be used: something covers it."""
        self.spots = []
        self.scrolls = []

    def add(self, spot: Spot) -> None:
        spot.scroll = self._scroll
        self.spots.append(spot)

    @contextmanager
    def repeating(self, repeats: bool = True) -> Iterator[None]:
        """For controls that are meant to be clicked in a quick run, such as "one more"."""
        first = len(self.spots)
        yield
        for spot in self.spots[first:]:
            spot.repeats = repeats

    @contextmanager
    def unasked(self, cause: Hashable) -> Iterator[None]:
        """For controls that come up while the player is busy. A new `cause` makes them new."""
        first = len(self.spots)
        yield
        for spot in self.spots[first:]:
            spot.unasked = cause

    def spot(self, id: str | None) -> Spot | None:
        return next((spot for spot in self.spots if spot.id == id), None)

    def spot_at(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.holds(point)), None)

    def ringed(self, id: str) -> bool:
        return self.keyboard and self.focus == id

    def lit(self, id: str) -> bool:
        """Whether the player is pointing at it, with the mouse or with the keyboard."""
        return id == (self.focus if self.keyboard else self.hover)

    def ring(self, id: str, rect: FRect, radius: float = theme.RADIUS) -> None:
        if self.ringed(id):
            self.box(rect.inflate(10, 10), None, radius + 5, colours.WHITE, 2.5)

    @contextmanager
    def scrolled(self, id: str, scroll: Scroll, window: FRect, height: float) -> Iterator[float]:
        """Shows `height` units of content through `window`. Yields the y of the content's top.

        The bar lies just outside the window's right edge.
        """
        # Rounded, because a rect keeps its height less exactly than a float does.
        scroll.window, scroll.most = window, max(0, round(height - window.h))
        scroll.by(0)
        self.scrolls.append(scroll)
        self._scroll = scroll
        try:
            with self.clipped(window.inflate(12, 0)):  # room for focus rings
                yield window.y - scroll.offset
        finally:
            self._scroll = None
        if scroll.most:
            self._bar(id, scroll, FRect(window.right + 4, window.y, BAR, window.h), height)

    def _bar(self, id: str, scroll: Scroll, track: FRect, height: float) -> None:
        length = min(track.h / 2, max(36, track.h * track.h / height))
        travel = track.h - length

        def drag(_: Point, to: Point) -> None:
            scroll.by((to[1] - track.y - length / 2) / travel * scroll.most - scroll.offset)

        thumb = FRect(track.x + 4, track.y + travel * scroll.offset / scroll.most, 6, length)
        self.box(FRect(thumb.x, track.y, 6, track.h), colours.WASH)
        self.box(thumb, colours.MUTED if id in (self.hover, self.pressed) else colours.FAINT)
        self.add(Spot(id, track, focusable=False, drag=drag))
