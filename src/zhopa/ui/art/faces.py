"""Round portraits of the characters who sit at the table."""

import pygame

from zhopa.ui.art.svg import render, use

FACES: tuple[str, ...] = (
    "fedya",
    "nyura",
    "kuzya",
    "lyova",
    "zina",
    "gosha",
    "tamara",
    "boris",
    "rita",
    "mikhalych",
    "klava",
    "professor",
)

_BOX = "-50 -56 100 100"


def face(key: str, size: int) -> pygame.Surface:
    portrait = render(use("faces", key), _BOX, (size, size), iris="#4a3024")
    # SDL's renderer cannot clip, so the shoulders are cut round afterwards.
    disc = render(use("faces", "disc"), _BOX, (size, size))
    cutter = pygame.Surface(disc.size, pygame.SRCALPHA)
    cutter.blit(disc)
    cutter.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    portrait.blit(cutter, special_flags=pygame.BLEND_RGBA_MIN)
    return portrait
