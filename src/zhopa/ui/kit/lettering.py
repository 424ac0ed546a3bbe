"""Text as surfaces. Sizes are in pixels, and any string at all can be drawn."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache

import pygame

from zhopa.art.assets import Weight, font_file
from zhopa.art.colours import Colour
from zhopa.text.plain import graphemes as graphemes
from zhopa.ui.kit import emoji
from zhopa.ui.kit.art import suit_sign
from zhopa.ui.kit.fonts import Emoji, FontFace, Letters, Run, SuitSign, runs

# In ems.
_LINE = 1.3
_EMOJI, _EMOJI_WIDTH = 1.08, 1.22
_SUIT, _SUIT_WIDTH = 0.76, 0.84

# A Russian line neither ends in a short preposition nor starts with a particle or a dash.
_LEADS = r"[«(]?(?:[авикосуя]|во|до|за|из|ко|на|не|ни|но|об|от|по|со) "
_TRAILS = r" (?:бы|же|ли|—)[.,:!?]?(?![^ ])"
_PHRASE = re.compile(f"(?:{_LEADS})*[^ ]+(?:{_TRAILS})*", re.IGNORECASE)


def line_height(size: int) -> int:
    return max(1, round(size * _LINE))


@lru_cache(maxsize=4096)
def width(text: str, size: int, weight: Weight) -> int:
    return _measure(text, size, weight)


def render(text: str, size: int, weight: Weight, colour: Colour) -> pygame.Surface:
    """One line with straight alpha, its capitals centred between top and bottom."""
    rgb = colour[:3]
    parts = [(run, _advance(run, size)) for run in runs(text, weight)]
    height = line_height(size)
    line = pygame.Surface((sum(advance for _, advance in parts), height), pygame.SRCALPHA)
    line.fill((*rgb, 0))  # or scaling would give the letters a dark fringe
    caps = FontFace(font_file(weight)).cap_height(size)
    baseline = (height + caps) // 2
    x = 0
    for run, advance in parts:
        if not advance:
            continue
        if isinstance(run, Letters):
            picture, own_baseline = run.face.draw(run.text, size, rgb)
            line.blit(picture, (x, baseline - own_baseline))
        else:
            picture = _sign(run, size, rgb)
            top = baseline - (caps + picture.height) // 2
            line.blit(picture, (x + (advance - picture.width) // 2, top))
        x += advance
    if len(colour) == 4:
        line.fill((255, 255, 255, colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return line


@lru_cache(maxsize=1024)
def shorten(text: str, limit: int, size: int, weight: Weight) -> str:
    """The text if it fits in `limit`, or else as much of it as fits with an ellipsis."""
    if width(text, size, weight) <= limit:
        return text
    if width("…", size, weight) > limit:
        return ""
    parts, end = graphemes(text), "…"
    # Namesakes differ only in a number at the end.
    if text[-2:-1] == " " and text[-1].isdigit() and width(end + text[-2:], size, weight) <= limit:
        end += text[-2:]
    return "".join(parts[: _fitting(parts, end, limit, size, weight)]).rstrip() + end


@lru_cache(maxsize=1024)
def wrap(text: str, limit: int, size: int, weight: Weight) -> tuple[str, ...]:
    """Lines within `limit`. Only a single character that is wider than that sticks out."""
    lines: list[str] = []
    for paragraph in text.replace("\r\n", "\n").split("\n"):
        line = ""
        for word in _unbroken(paragraph, limit, size, weight):
            longer = f"{line} {word}" if line else word
            if _measure(longer, size, weight) <= limit:
                line = longer
                continue
            if line:
                lines.append(line)
            *full, line = _break_word(word, limit, size, weight)
            lines += full
        lines.append(line)
    return tuple(lines)


def _unbroken(paragraph: str, limit: int, size: int, weight: Weight) -> Iterator[str]:
    for phrase in _PHRASE.findall(paragraph):
        split = " " in phrase and _measure(phrase, size, weight) > limit
        yield from phrase.split(" ") if split else [phrase]


def _break_word(word: str, limit: int, size: int, weight: Weight) -> list[str]:
    if _measure(word, size, weight) <= limit:
        return [word]
    parts = graphemes(word)
    pieces = []
    while parts:
        count = max(1, _fitting(parts, "", limit, size, weight))
        pieces.append("".join(parts[:count]))
        del parts[:count]
    return pieces


def _fitting(parts: list[str], ending: str, limit: int, size: int, weight: Weight) -> int:
    """How many of the first parts fit, with `ending` after them."""

    def needed(count: int) -> int:
        return _measure("".join(parts[:count]) + ending, size, weight)

    most = 32
    while most < len(parts) and needed(most) <= limit:
        most *= 2
    return bisect_right(range(1, min(most, len(parts)) + 1), limit, key=needed)


def _measure(text: str, size: int, weight: Weight) -> int:
    return sum(_advance(run, size) for run in runs(text, weight))


def _advance(run: Run, size: int) -> int:
    if isinstance(run, Letters):
        return run.face.width(run.text, size)
    return round(size * (_EMOJI_WIDTH if isinstance(run, Emoji) else _SUIT_WIDTH))


def _sign(run: Emoji | SuitSign, size: int, rgb: tuple[int, int, int]) -> pygame.Surface:
    if isinstance(run, Emoji):
        return emoji.picture(run.text, round(size * _EMOJI))
    return suit_sign(run.suit, round(size * _SUIT), rgb)
