"""Colour emoji, drawn from Twemoji's SVG files."""

import os
from functools import cache, lru_cache

import pygame

from zhopa.art.assets import emoji_folder

_LONGEST = 10  # a kiss between two skin tones


def leading(text: str) -> str:
    """The longest known emoji that `text` starts with, or an empty string."""
    for length in range(min(len(text), _LONGEST), 0, -1):
        if _key(text[:length]) in _files():
            return text[:length]
    return ""


@lru_cache(maxsize=256)
def picture(emoji: str, size: int) -> pygame.Surface:
    """A known emoji in a square. The surface is shared: don't draw on it."""
    return pygame.image.load_sized_svg(emoji_folder() / _files()[_key(emoji)], (size, size))


def _key(emoji: str) -> str:
    return "-".join(f"{ord(char):x}" for char in emoji if char != "\ufe0f")


@cache
def _files() -> dict[str, str]:
    # Keyboards and file names disagree on where U+FE0F belongs, so both go without it.
    names = os.listdir(emoji_folder())
    return {name.removesuffix(".svg").replace("-fe0f", ""): name for name in names}
