"""Font files: which has a character, and a run of letters drawn on a known baseline."""

import warnings
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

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
