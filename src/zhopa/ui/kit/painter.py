"""Draws in layout units, at the window's own sharpness."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from zhopa.art import colours
from zhopa.art.colours import Colour
from zhopa.ui import theme
from zhopa.ui.kit import lettering
from zhopa.ui.kit.art import icon
from zhopa.ui.kit.pictures import Pictures, felt, premultiplied, rounded_box, shadow
from zhopa.ui.theme import TextStyle

Box = tuple[int, int, int, int]


class Fill(NamedTuple):
    colour: Colour
    blend: int = 0


class Polyline(NamedTuple):
    points: tuple[tuple[float, float], ...]
    colour: Colour
    width: int


Stroke = tuple[Surface | Fill | Polyline, int, int, Box]
"""What is painted, its x and y, and the part of the window that it may touch."""


def repaint(surface: Surface, strokes: list[Stroke], before: list[Stroke]) -> None:
    """`surface` shows `before`. A picture is never changed in place, so it is known by identity."""
    boxes = [stroke[3] for stroke in strokes]
    for patch in _patches(strokes, before):
        for index in patch.collidelistall(boxes):
            _paint(surface, strokes[index], patch)
    surface.set_clip(None)


def _patches(strokes: list[Stroke], before: list[Stroke]) -> list[Rect]:
    both = set(strokes).intersection(before)
    changed = [stroke for stroke in (*strokes, *before) if stroke not in both]
    kept, were = ([stroke for stroke in frame if stroke in both] for frame in (strokes, before))
    if kept != were:  # one has come over another, or is painted twice
        changed += [
            one for pair in zip(kept, were, strict=False) if pair[0] != pair[1] for one in pair
        ]
        changed += kept[len(were) :] + were[len(kept) :]
    patches: list[Rect] = []
    for stroke in changed:
        patch = Rect(stroke[3])
        while (index := patch.inflate(32, 32).collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        patches.append(patch)
    return patches


def _paint(surface: Surface, stroke: Stroke, patch: Rect) -> None:
    what, x, y, box = stroke
    part = patch.clip(box)
    surface.set_clip(part)
    if isinstance(what, Surface):
        opaque = not what.get_flags() & pygame.SRCALPHA
        surface.blit(what, (x, y), special_flags=0 if opaque else pygame.BLEND_PREMULTIPLIED)
    elif isinstance(what, Fill):
        surface.fill(what.colour, part, what.blend)
    else:
        for start, end in pairwise(what.points):
            pygame.draw.aaline(surface, what.colour, start, end, what.width)


Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

SHARE_LEFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
SMALLEST_SQUEEZE = 0.85
SMALLEST_FIGURE = 10
LEADING = 1.36
PICTURE_BUDGET = 4_500_000  # in square layout units
FACE_BUDGET = 3_000_000


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(rect: FRect, count: int, gap: float = theme.GAP) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


class Painter:
    """`area` is the window in layout units. `overflows` names the texts that did not fit."""

    surface: Surface

    def __init__(self) -> None:
        self.area = FRect((0, 0), theme.LAYOUT)
        self.scale = 1.0
        self.pictures = Pictures()
        self.faces = Pictures()  # upright cards, kept apart so that nothing crowds them out
        self.overflows: list[str] = []
        self._opacity = 1.0
        self._clip = Rect()
        self._felt = Surface((0, 0))
        self._strokes: list[Stroke] = []
        self._on_screen: list[Stroke] = []
        self._layers: dict[Hashable, tuple[Hashable, list[Stroke]]] = {}

    def begin(self, surface: Surface) -> None:
        self.surface, self._strokes, self._opacity = surface, [], 1.0
        self.overflows.clear()
        if self._clip != surface.get_rect():
            self.start_afresh()
        self._clip = surface.get_rect()
        scale = min(surface.width / theme.LAYOUT[0], surface.height / theme.LAYOUT[1])
        if scale != self.scale:
            self.pictures.clear()
            self.faces.clear()
        self.scale = scale
        self.area = FRect(0, 0, surface.width / scale, surface.height / scale)
        self.pictures.budget = int(PICTURE_BUDGET * scale**2)
        self.faces.budget = int(FACE_BUDGET * scale**2)

    def finish(self) -> None:
        """Paints what was drawn since `begin`."""
        repaint(self.surface, self._strokes, self._on_screen)
        self._on_screen = self._strokes

    def start_afresh(self) -> None:
        """The window may have lost its picture."""
        self._on_screen = []
        self._layers.clear()

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        return Rect(round(rect.x * scale), round(rect.y * scale), self.px(rect.w), self.px(rect.h))

    def put(self, picture: Surface, x: int, y: int) -> None:
        """Blits a premultiplied picture, at a place in pixels."""
        if self._opacity < 1:
            picture = picture.copy()
            picture.fill([int(255 * self._opacity)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
        self._stroke(picture, Rect((x, y), picture.size))

    def _stroke(self, what: Surface | Fill | Polyline, place: Rect) -> None:
        if box := place.clip(self._clip):
            self._strokes.append((what, place.x, place.y, (box.x, box.y, box.w, box.h)))

    def put_centred(self, picture: Surface, centre: Point) -> None:
        x, y = (
            centre[0] * self.scale - picture.width / 2,
            centre[1] * self.scale - picture.height / 2,
        )
        self.put(picture, round(x), round(y))

    def image(
        self, key: Hashable, centre: Point, size: float, make: Callable[[int], Surface]
    ) -> None:
        """`make` gets the size in pixels, and is called only if `key` is new at that size."""
        side = self.px(size)
        self.put_centred(self.pictures.get((key, side), lambda: premultiplied(make(side))), centre)

    def icon(
        self, name: str, centre: Point, size: float = 24, colour: Colour = colours.WHITE
    ) -> None:
        self.image((name, colour), centre, size, lambda side: icon(name, side, colour[:3]))

    def felt(self, part: FRect | None = None) -> None:
        place = self.pixels(part or self.area)
        if self._felt.size != place.size:
            self._felt = felt(place.size).convert(self.surface)
        self._stroke(self._felt, place)

    def fill(self, rect: FRect, colour: Colour) -> None:
        """An opaque rectangle."""
        self._stroke(Fill(colour), self.pixels(rect))

    def veil(self, rect: FRect, strength: float = 1) -> None:
        """Darkens what is already drawn."""
        red, green, blue = (round(255 - (255 - light) * strength) for light in colours.VEIL)
        self._stroke(Fill((red, green, blue), pygame.BLEND_RGB_MULT), self.pixels(rect))

    def box(
        self,
        rect: FRect,
        fill: Colour | None = colours.GLASS,
        radius: float = theme.RADIUS,
        border: Colour | None = None,
        line: float = 1,
    ) -> None:
        """A rounded box. With a large radius it is a pill or a disc."""
        place = self.pixels(rect)
        corner = min(round(radius * self.scale), place.w // 2, place.h // 2)
        shape = (place.size, corner, fill, border, self.px(line))
        self.put(self.pictures.get(shape, lambda: rounded_box(*shape)), place.x, place.y)

    def shadow(self, rect: FRect, radius: float = theme.RADIUS, blur: float = 20) -> None:
        place, soft = self.pixels(rect.move(0, blur / 3)), self.px(blur)
        shape = (place.size, self.px(radius), soft, 120)
        self.put(self.pictures.get(shape, lambda: shadow(*shape)), place.x - soft, place.y - soft)

    def curve(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        """An opaque, smooth line through the points."""
        at = tuple((x * self.scale, y * self.scale) for x, y in points)
        around = Rect(at[0], (1, 1)).unionall([Rect(point, (1, 1)) for point in at])
        margin = 2 * self.px(width) + 4
        self._stroke(Polyline(at, colour, self.px(width)), around.inflate(margin, margin))

    def width(self, text: str, type: TextStyle = theme.BODY) -> float:
        return lettering.width(text, self.px(type.size), type.weight) / self.scale

    def text(
        self,
        text: str,
        rect: FRect,
        type: TextStyle = theme.BODY,
        colour: Colour = colours.WHITE,
        align: Align = "left",
        *,
        cut: bool = False,
    ) -> FRect:
        """One line, at the rect's middle height. Returns where it went.

        A line that is too long is squeezed a little, and then cut short. Say `cut` where that is
        expected, as for a player's name.
        """
        size, weight, room = self.px(type.size), type.weight, math.ceil(rect.w * self.scale) + 1
        if lettering.width(text, size, weight) > room:
            smallest = math.ceil(size * SMALLEST_SQUEEZE)
            while size > smallest and lettering.width(text, size, weight) > room:
                size -= 1
            whole, text = text, lettering.shorten(text, room, size, weight)
            if text != whole and not cut:
                self.overflows.append(whole)
        line = (text, size, weight, colour)
        picture = self.pictures.get(line, lambda: premultiplied(lettering.render(*line)))
        width = picture.width / self.scale
        x = rect.x + (rect.w - width) * SHARE_LEFT[align]
        self.put(
            picture, round(x * self.scale), round(rect.centery * self.scale - picture.height / 2)
        )
        return FRect(x, rect.y, width, rect.h)

    def figure(
        self, text: str, rect: FRect, type: TextStyle, colour: Colour, align: Align = "left"
    ) -> FRect:
        """A number. It is made as small as it must be, because cut short it would be another."""
        while type.size > SMALLEST_FIGURE and self.width(text, type) > rect.w:
            type = type._replace(size=type.size - 1)
        return self.text(text, rect, type, colour, align)

    def lines(self, text: str, width: float, type: TextStyle = theme.BODY) -> Sequence[str]:
        return lettering.wrap(text, self.px(width), self.px(type.size), type.weight)

    def height(self, text: str, width: float, type: TextStyle = theme.BODY) -> float:
        """Of a paragraph."""
        return len(self.lines(text, width, type)) * type.size * LEADING

    def paragraph(
        self,
        text: str,
        rect: FRect,
        type: TextStyle = theme.BODY,
        colour: Colour = colours.WHITE,
        align: Align = "left",
    ) -> float:
        """Wrapped text, from the rect's top. Returns its bottom. A height of 0 sets no limit."""
        step, y = type.size * LEADING, rect.y
        for line in self.lines(text, rect.w, type):
            self.text(line, FRect(rect.x, y, rect.w, step), type, colour, align)
            y += step
        if rect.h and y > rect.bottom + 1:
            self.overflows.append(text)
        return y

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        before = self._opacity
        self._opacity *= max(0.0, min(1.0, opacity))
        try:
            yield
        finally:
            self._opacity = before

    @contextmanager
    def zoomed(self, zoom: float, fixed: Point) -> Iterator[Point]:
        """Draws everything that much larger. Yields where the point `fixed` is meanwhile."""
        before = self.scale
        self.scale *= zoom
        try:
            yield fixed[0] / zoom, fixed[1] / zoom
        finally:
            self.scale = before

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before, self._clip = self._clip, self.pixels(rect).clip(self._clip)
        try:
            yield
        finally:
            self._clip = before

    def layer(self, name: Hashable, key: Hashable, rect: FRect, draw: Callable[[], None]) -> None:
        """Shows what `draw` puts inside `rect`, calling it again only when `key` has changed."""
        key = (key, tuple(rect), tuple(self._clip), self._opacity)
        drawn_for, strokes = self._layers.get(name, (None, []))
        if drawn_for == key:
            self._strokes += strokes
            return
        first = len(self._strokes)
        with self.clipped(rect):
            draw()
        self._layers[name] = key, self._strokes[first:]
