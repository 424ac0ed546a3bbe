"""Fonts: which has a character, and any string cut into runs that can each be drawn in one way."""

import unicodedata
import warnings
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from zhopa.art.assets import Weight, font_file
from zhopa.text.plain import SIMPLE, graphemes
from zhopa.ui.kit import emoji

# Between them these cover most scripts on a stock Windows, macOS or Linux.
_SYSTEM_FONTS = (
    "segoeui", "dejavusans", "notosans", "arial", "segoeuisymbol", "applesymbols",
    "microsoftyahei", "yugothic", "malgungothic", "notosanscjksc", "droidsansfallback",
    "arialunicode", "arialunicodems",
)  # fmt: skip
_PROBE_SIZE = 200
_UNASSIGNED = "\u0378"


class FontFace(NamedTuple):
    file: Path
    right_to_left_script: str = ""

    def width(self, text: str, size: int) -> int:
        return _font(self, size).size(text)[0]

    def cap_height(self, size: int) -> int:
        capital = _font(self, size).metrics("H")[0]
        return capital[3] if capital else 0

    def has(self, char: str) -> bool:
        # SDL_ttf answers for a missing character with the measures of its empty box.
        glyph, box = _font(self, _PROBE_SIZE).metrics(char + _UNASSIGNED)
        return glyph is not None and glyph != box

    def draw(self, text: str, size: int, rgb: tuple[int, int, int]) -> tuple[pygame.Surface, int]:
        """The letters, and how far down their baseline is."""
        font = _font(self, size)
        picture = font.render(text, True, rgb)
        baseline = font.get_ascent()
        if picture.height > font.get_height() and not self.right_to_left_script:
            # A tall accent pushes the whole line down, and SDL_ttf doesn't say by how much.
            alone = font.render("H", True, rgb)
            beside = font.render(f"H  {text}", True, rgb)
            pushed = beside.subsurface(0, 0, min(alone.width, beside.width), beside.height)
            baseline += pushed.get_bounding_rect().top - alone.get_bounding_rect().top
        return picture, baseline


@cache
def system_fonts() -> tuple[Path, ...]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns where there is no fc-list
        found = [pygame.font.match_font(name) for name in _SYSTEM_FONTS]
    return tuple(Path(file) for file in found if file and _opens(Path(file)))


def _opens(file: Path) -> bool:
    try:
        FontFace(file).draw("H", _PROBE_SIZE, (0, 0, 0))
    except (pygame.error, OSError):
        return False
    return True


def _font(face: FontFace, size: int) -> pygame.font.Font:
    try:
        font = _open(face, size)
        font.get_height()
    except pygame.error:  # the font module has not started, or has quit since
        _open.cache_clear()
        pygame.font.init()
        font = _open(face, size)
    return font


@lru_cache(maxsize=48)  # each holds a file open, and macOS allows a process 256
def _open(face: FontFace, size: int) -> pygame.font.Font:
    font = pygame.font.Font(face.file, max(size, 1))
    if face.right_to_left_script:
        font.set_script(face.right_to_left_script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


STAND_IN = "◊"

_SUITS = "♠♥♦♣"
_BLANK = frozenset("\u115f\u1160\u3164\uffa0\ufffc")  # invisible, though classed as visible
_RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}
_MOST_MARKS = 2
_MOST_CHARACTERS = 2000  # wider than any screen


class Letters(NamedTuple):
    text: str
    face: FontFace


class Emoji(NamedTuple):
    text: str


class SuitSign(NamedTuple):
    suit: int


Run = Letters | Emoji | SuitSign


def runs(text: str, weight: Weight) -> list[Run]:
    text = text[:_MOST_CHARACTERS]
    face = FontFace(font_file(weight))
    if SIMPLE.fullmatch(text):
        return [Letters(text, face)]
    found: list[Run] = []
    for grapheme in graphemes(text):
        for run in grapheme_runs(grapheme, face):
            _append(found, run)
    return found


def _append(found: list[Run], run: Run) -> None:
    """Neighbours in one face are joined, to keep their kerning and their reading order."""
    match [*found[-2:], run]:
        case [*_, Letters(before, face), Letters(text, same)] if face == same:
            found[-1] = Letters(before + text, face)
        case [Letters(before, face), Letters(" ", _), Letters(text, same)] if (
            face == same and face.right_to_left_script
        ):
            found[-2:] = [Letters(f"{before} {text}", face)]
        case _:
            found.append(run)


@lru_cache(maxsize=2048)
def grapheme_runs(grapheme: str, face: FontFace) -> tuple[Run, ...]:
    if grapheme == "\r\n":
        return (Letters(" ", face),)
    found: list[Run] = []
    rest = unicodedata.normalize("NFC", grapheme)
    marks = 0
    while rest:
        char = taken = rest[0]
        known = emoji.leading(rest)
        category = unicodedata.category(char)
        if char in _SUITS and known == char:
            found.append(SuitSign(_SUITS.index(char)))
        elif known and not (known == char and char <= "\uffff" and face.has(char)):
            found.append(Emoji(taken := known))
        elif char.isspace():
            found.append(Letters(char if category == "Zs" and face.has(char) else " ", face))
        elif category.startswith("M"):
            marks += 1
            match found:
                case [*_, Letters(_, base)] if marks <= _MOST_MARKS and base.has(char):
                    found.append(Letters(char, base))
        elif category not in ("Cc", "Cf") and char not in _BLANK:
            found.append(_letter(char, face))
        rest = rest[len(taken) :]
    return tuple(found)


def _letter(char: str, face: FontFace) -> Letters:
    if unicodedata.category(char).startswith("C"):  # a lone surrogate, private or unassigned
        return Letters(STAND_IN, face)
    # Fancy letters such as 𝓐 have a plain twin.
    for text in (char, unicodedata.normalize("NFKC", char)):
        if all(map(face.has, text)):
            return Letters(text, face)
    script = _RIGHT_TO_LEFT.get(unicodedata.bidirectional(char), "")
    for file in system_fonts():
        if FontFace(file).has(char):
            return Letters(char, FontFace(file, script))
    return Letters(STAND_IN, face)
