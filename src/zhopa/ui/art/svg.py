"""Puts pictures together from the parts in drawings/*.svg.

A part is a top-level group with an id. SDL's renderer knows no <use>, so it is expanded here, and
so are the $blanks that stand for colours and for a choice of part.
"""

import io
import re
from functools import cache
from pathlib import Path
from string import Template

import pygame

Rgb = tuple[int, int, int]

_DRAWINGS = Path(__file__).with_name("drawings")
_PART = re.compile(r'^<g id="([\w-]+)"(.*?)(?=^<g id=|^</svg>)', re.MULTILINE | re.DOTALL)
_USE = re.compile(r'<use href="(\w+)\.svg#([\w-]+)"([^>]*)/>')


@cache
def parts(sheet: str) -> dict[str, str]:
    """The markup of each part on a sheet, by its id."""
    text = (_DRAWINGS / f"{sheet}.svg").read_text(encoding="utf-8")
    text = text.replace('href="#', f'href="{sheet}.svg#')
    return {name: f"<g{rest}" for name, rest in _PART.findall(text)}


def use(sheet: str, name: str, transform: str = "") -> str:
    return f'<use href="{sheet}.svg#{name}" transform="{transform}"/>'


def hex_colour(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def render(markup: str, box: str, size: tuple[int, int], **blanks: str) -> pygame.Surface:
    """Draw what lies in the view box so that it fills exactly `size` pixels."""
    document = (
        f'<svg width="{size[0]}" height="{size[1]}" viewBox="{box}" preserveAspectRatio="none">'
        f'<g stroke-linecap="round" stroke-linejoin="round">{_expand(markup, blanks)}</g></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(document.encode()), size)


def _expand(markup: str, blanks: dict[str, str]) -> str:
    return _USE.sub(
        lambda found: f"<g{found[3]}>{_expand(parts(found[1])[found[2]], blanks)}</g>",
        Template(markup).substitute(blanks),
    )
