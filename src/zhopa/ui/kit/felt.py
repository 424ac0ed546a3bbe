"""The cloth of the table."""

import random

import pygame

from zhopa.art import colours
from zhopa.art.colours import hex_colour
from zhopa.art.svg import draw
from zhopa.ui.kit.art import render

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
