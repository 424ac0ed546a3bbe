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
# Where an invisible character changes how its neighbours are drawn.
_GLUE = r"""
    (?<= \p{ExtPict} [\ufe0f\p{Emoji_Modifier}]? ) \u200d (?= \p{ExtPict} )  # a family
  | (?<= \p{ExtPict} ) [\ufe0e\ufe0f]                                        # a red heart
  | (?<= [0-9\#*] ) \ufe0f (?= \u20e3 )                                      # a keycap
  | (?<= \U0001f3f4 ) [\U000e0030-\U000e007a]{3,6} \U000e007f                # Scotland's flag
  | (?<= \p{ccc=Virama} ) [\u200c\u200d]                                     # Indian scripts
  | (?<= \p{Joining_Type=D} \p{Mn}* ) [\u200c\u200d] (?= \p{Arabic} )        # Persian
  | (?<= \p{Han} ) [\ufe00-\ufe02\U000e0100-\U000e01ef]                      # a kanji's variant
  | (?<= [\u1820-\u18aa] ) [\u180b-\u180f]                                   # Mongolian
"""
# No character of these joins the one before it.
_SIMPLE = re.compile("[ -~\u0400-\u045f]*")


def plain(text: str) -> str:
    """The text as one line, with single spaces. Emoji keep their joiners."""
    return " ".join(_UNSAFE.sub(" ", text).split())


def cut(text: str, most: int) -> str:
    """At most `most` code points, ending where a letter, a flag or an emoji ends."""
    if len(text) <= most or _SIMPLE.fullmatch(text, 0, most + 1):
        return text[:most]
    import regex  # slow to import, and most text is plain

    return "".join(regex.findall(r"\X", text[: most + 1])[:-1])


def clean_name(text: str, most: int) -> str:
    """A name as it is kept, of at most `most` code points. Empty if nothing of it can be seen."""
    name = _tidy(cut(_tidy(text), most))  # the cut may leave a space or a joiner at the end
    seen = any(unicodedata.category(one) not in ("Mn", "Me", "Cf", "Zs") for one in name)
    return name if seen else ""


def _tidy(text: str) -> str:
    if INVISIBLE.search(text):
        import regex

        text = regex.sub(f"(?x)({_GLUE})|{INVISIBLE.pattern}", r"\1", text)
    return unicodedata.normalize("NFC", plain(text))
