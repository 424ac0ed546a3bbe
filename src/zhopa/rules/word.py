"""The word that a loser spells, letter by letter. It changes no rule."""

import re
import unicodedata

from zhopa.rules.scoring import WORD

WORDS = (WORD, "ОСЁЛ")  # that a player is offered
# The game's font has every capital in these: Latin, Greek and Cyrillic, with their accents.
LETTER_RANGES = "A-\u03e0\u03f4-\u0478\u048a-\u052e\u1e80-\u1e84\u1e9e-\u1ef8\u1f08-\u1ffb"
_IN_FONT = re.compile(f"[{LETTER_RANGES}]")


def read_word(text: object) -> str | None:
    """In capitals, as the tiles show it. None unless it is four letters that can be drawn."""
    if not isinstance(text, str):
        return None
    word = _capitals(text.strip())
    if word == WORD:
        return WORD  # msgspec leaves a default out only if it is that very object
    return word if len(word) == len(WORD) and all(map(is_letter, word)) else None


def is_letter(typed: str) -> bool:
    """Whether it makes one letter of a word."""
    capital = _capitals(typed)
    return bool(_IN_FONT.fullmatch(capital)) and unicodedata.category(capital) == "Lu"


def _capitals(text: str) -> str:
    return unicodedata.normalize("NFC", text.upper())
