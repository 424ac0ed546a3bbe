"""Keeps what players type harmless on a screen, in a log and on a terminal."""

import re
import unicodedata

# Controls, lone surrogates, line separators, and the marks that reverse the text around them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")

# Unicode's default ignorable characters, and a few more that fonts draw as nothing.
INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3"
    "\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_EMOJI = r"[\xa9\xae\u203c\u2049\u2122-\u27bf\u2934-\u2b55\u3030\u303d\U0001f000-\U0001faff]"
_VIRAMA = r"[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0bcd\u0c4d\u0ccd\u0d4d\u0dca\u1039\u103a\u17d2]"
# Where an invisible character changes how its neighbours are drawn.
_GLUE = rf"""
    (?: (?<={_EMOJI}) | (?<={_EMOJI} \ufe0f) ) \u200d (?={_EMOJI})            # a family
  | (?<={_EMOJI}) [\ufe0e\ufe0f]                                              # a red heart
  | (?<= [0-9\#*] ) \ufe0f (?= \u20e3 )                                       # a keycap
  | (?<= \U0001f3f4 ) [\U000e0030-\U000e007a]{{3,6}} \U000e007f               # Scotland's flag
  | (?<={_VIRAMA}) [\u200c\u200d]                                             # Indian scripts
  | (?<= [\u0620-\u06d3] ) [\u200c\u200d] (?= [\u0620-\u06d3] )               # Persian
  | (?<= [\u3400-\u9fff\U00020000-\U000323af] ) [\ufe00-\ufe02\U000e0100-\U000e01ef]  # a kanji
  | (?<= [\u1820-\u18aa] ) [\u180b-\u180f]                                    # Mongolian
"""
# No character of these joins the one before it, and the game's font has them all.
SIMPLE = re.compile("[ -~\xa0-\xac\xae-\xffЀ-џ–—‘’“”„•…№−←↑→↓]*")


def plain(text: str) -> str:
    """The text as one line, with single spaces. Emoji keep their joiners."""
    return " ".join(_UNSAFE.sub(" ", text).split())


def graphemes(text: str) -> list[str]:
    """What the eye takes for one letter each, such as a flag or a family of emoji."""
    if SIMPLE.fullmatch(text):
        return list(text)
    from wcwidth import iter_graphemes  # slow to import, and most text is simple

    return list(iter_graphemes(text))


def cut(text: str, most: int) -> str:
    """At most `most` code points, ending where a letter, a flag or an emoji ends."""
    return text if len(text) <= most else "".join(graphemes(text[: most + 1])[:-1])


def clean_name(text: str, most: int) -> str:
    """A name as it is kept, of at most `most` code points. Empty if nothing of it can be seen."""
    name = _tidy(cut(_tidy(text), most))  # the cut may leave a space or a joiner at the end
    seen = any(unicodedata.category(one) not in ("Mn", "Me", "Cf", "Zs") for one in name)
    return name if seen else ""


def _tidy(text: str) -> str:
    if INVISIBLE.search(text):
        text = re.sub(f"(?x)({_GLUE})|{INVISIBLE.pattern}", r"\1", text)
    return unicodedata.normalize("NFC", plain(text))
