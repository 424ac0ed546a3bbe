"""A frame as a list of strokes. Only what differs from the last frame is painted again."""

from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from zhopa.art.colours import Colour

Box = tuple[int, int, int, int]


class Fill(NamedTuple):
    colour: Colour
    blend: int = 0


class Curve(NamedTuple):
    points: tuple[tuple[float, float], ...]
    colour: Colour
    width: int


Stroke = tuple[Surface | Fill | Curve, int, int, Box]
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
