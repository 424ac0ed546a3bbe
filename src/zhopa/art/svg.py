"""Puts pictures together from the parts in drawings/*.svg.

A part is a top-level group with an id. SDL's renderer knows no <use>, so it is expanded here, and
so are the $blanks that stand for colours and for a choice of part.
"""

import re
from functools import cache
from pathlib import Path
from string import Template
from typing import NamedTuple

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


class Drawing(NamedTuple):
    markup: str
    box: str  # the view box

    def svg(self, width: int, height: int) -> str:
        """A whole document, in which the view box fills exactly that size."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="{self.box}" preserveAspectRatio="none">{self.markup}</svg>'
        )


def draw(markup: str, box: str, **blanks: str) -> Drawing:
    whole = f'<g stroke-linecap="round" stroke-linejoin="round">{_expand(markup, blanks)}</g>'
    return Drawing(whole, box)


def _expand(markup: str, blanks: dict[str, str]) -> str:
    return _USE.sub(
        lambda found: f"<g{found[3]}>{_expand(parts(found[1])[found[2]], blanks)}</g>",
        Template(markup).substitute(blanks),
    )
