"""Pictures that are costly to make, kept while they are in use."""

import random
from collections import OrderedDict
from collections.abc import Callable, Hashable
from io import BytesIO

import pygame
from pygame import Surface

from zhopa.art import colours
from zhopa.art.colours import Colour, hex_colour
from zhopa.art.svg import draw
from zhopa.ui.kit.art import render


class Pictures:
    """Forgets the least recently used once they hold more than `budget` pixels."""

    def __init__(self) -> None:
        self.budget = 0
        self._pixels = 0
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._kept

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        picture = self._kept.get(key)
        if picture is not None:
            self._kept.move_to_end(key)
            return picture
        picture = self._kept[key] = make()
        self._pixels += picture.width * picture.height
        while self._pixels > self.budget and len(self._kept) > 1:
            _, old = self._kept.popitem(last=False)
            self._pixels -= old.width * old.height
        return picture

    def clear(self) -> None:
        self._kept.clear()
        self._pixels = 0


def premultiplied(picture: Surface) -> Surface:
    """The form in which a picture is kept: it is blitted twice as fast."""
    converted = picture.convert_alpha()
    return converted.premul_alpha() if picture.width and picture.height else converted


def _paint(what: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{what}="none"'
    opacity = colour[3] / 255 if len(colour) == 4 else 1
    return f'{what}="rgb{colour[:3]}" {what}-opacity="{opacity:.3f}"'


def rounded_box(
    size: tuple[int, int], radius: int, fill: Colour | None, border: Colour | None, line: int
) -> Surface:
    """Only the corners are rasterised, and the sides stretched, so a large box is cheap too."""
    width, height = size
    edge = max(radius, line) + 1
    w, h = min(width, 2 * edge + 1), min(height, 2 * edge + 1)
    inset = line / 2 if border else 0
    svg = (
        f'<svg width="{w}" height="{h}">'
        f'<rect width="{w}" height="{h}" rx="{radius}" {_paint("fill", fill)}/>'
        f'<rect x="{inset}" y="{inset}" width="{w - 2 * inset}" height="{h - 2 * inset}" '
        f'rx="{max(0, radius - inset)}" fill="none" {_paint("stroke", border)} '
        f'stroke-width="{line}"/></svg>'
    )
    small = premultiplied(pygame.image.load(BytesIO(svg.encode()), "box.svg"))
    return stretched(small, size)


def stretched(picture: Surface, size: tuple[int, int]) -> Surface:
    """Grows a picture by repeating its middle column and row."""

    def cuts(old: int, new: int) -> list[tuple[int, int, int, int]]:
        half = old // 2
        rest = old - half - 1
        if old == new:
            return [(0, old, 0, new)]
        return [
            (0, half, 0, half),
            (half, 1, half, new - old + 1),
            (half + 1, rest, new - rest, rest),
        ]

    whole = Surface(size, pygame.SRCALPHA)
    for x, w, to_x, to_w in cuts(picture.width, size[0]):
        for y, h, to_y, to_h in cuts(picture.height, size[1]):
            if w and h:
                target = whole.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(picture.subsurface(x, y, w, h), (to_w, to_h), target)
    return whole


def shadow(size: tuple[int, int], radius: int, blur: int, darkness: int) -> Surface:
    """A soft shadow for a box of `size`. It is `blur` larger on every side."""
    full = (size[0] + 2 * blur, size[1] + 2 * blur)
    core = [min(side, 2 * (radius + blur) + 1) for side in size]
    small = Surface((core[0] + 2 * blur, core[1] + 2 * blur), pygame.SRCALPHA)
    pygame.draw.rect(small, (0, 0, 0, darkness), (blur, blur, *core), border_radius=radius)
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, blur // 2))
    return stretched(small, full)


_LIGHT = ((0, colours.FELT_LIGHT), (0.6, colours.FELT), (1, colours.FELT_DARK))
_TILE = 256
_GRAIN = 8


def felt(size: tuple[int, int], centre: tuple[float, float] = (0.5, 0.45)) -> pygame.Surface:
    """Opaque green cloth, lit around `centre`, which is given in fractions of the size."""
    cloth = pygame.transform.smoothscale(_light(centre), size)
    grain = _grain()
    for x in range(0, size[0], _TILE):
        for y in range(0, size[1], _TILE):
            cloth.blit(grain, (x, y), special_flags=pygame.BLEND_RGBA_ADD)
    return cloth


def _light(centre: tuple[float, float]) -> pygame.Surface:
    # The grain adds this much light on average.
    dim = _GRAIN // 2
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{hex_colour((r - dim, g - dim, b - dim))}"/>'
        for offset, (r, g, b) in _LIGHT
    )
    markup = (
        '<radialGradient id="light" gradientUnits="userSpaceOnUse" r="76"'
        f' cx="{centre[0] * 100:f}" cy="{centre[1] * 100:f}">{stops}</radialGradient>'
        '<rect width="100" height="100" fill="url(#light)"/>'
    )
    return render(draw(markup, "0 0 100 100"), 160)


def _grain() -> pygame.Surface:
    """Short fibres lying across and along. They also hide the steps of the gradient."""
    chance = random.Random(101)
    levels = bytes(value % (_GRAIN // 2 + 1) for value in range(256))
    grain = pygame.Surface((_TILE, _TILE), pygame.SRCALPHA)
    grain.fill("black")
    for size in ((_TILE, _TILE // 2), (_TILE // 2, _TILE)):
        noise = chance.randbytes(size[0] * size[1]).translate(levels)
        fibres = pygame.image.frombytes(noise, size, "P")
        fibres.set_palette([(level, level, level) for level in range(_GRAIN)])
        layer = pygame.Surface(grain.size, pygame.SRCALPHA)
        layer.blit(pygame.transform.scale(fibres, grain.size))
        grain.blit(layer, special_flags=pygame.BLEND_RGB_ADD)
    return grain
