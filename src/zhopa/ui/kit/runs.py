"""Any string, cut into runs that can each be drawn in one way."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from zhopa.art.assets import Weight, font_file
from zhopa.text.plain import SIMPLE, graphemes
from zhopa.ui.kit import emoji
from zhopa.ui.kit.fonts import FontFace, system_fonts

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
