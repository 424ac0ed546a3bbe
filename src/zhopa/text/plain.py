"""Keeps what players type harmless on a screen, in a log and on a terminal."""

import re

# Controls, lone surrogates, line separators, and the marks that reverse the text around them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")


def plain(text: str) -> str:
    """The text as one line, with single spaces. Emoji keep their joiners."""
    return " ".join(_UNSAFE.sub(" ", text).split())
