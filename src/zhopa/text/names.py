"""Players' names as they are shown. A bot's is translated, under a key that also picks its face."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.text.phrase import Phrase, verbatim
from zhopa.text.plain import INVISIBLE, clean_name

BOT_KEYS = {
    "Федя": "fedya",
    "Нюра": "nyura",
    "Кузя": "kuzya",
    "Лёва": "lyova",
    "Зина": "zina",
    "Гоша": "gosha",
    "Тамара": "tamara",
    "Борис": "boris",
    "Рита": "rita",
    "Михалыч": "mikhalych",
    "Баба Клава": "klava",
    "Профессор": "professor",
}
_NUMBERED = re.compile("(.+) ([0-9]+)")
# Cyrillic and Greek letters that look Latin, in one case or the other.
_AS_LATIN = str.maketrans(
    "авекмнорстухіјѕһԁԛԝαβεζηικμνορτυχ",
    "abekmhopctyxijshdqwabezhikmnoptyx",
)
_READERS = [Translator(code) for code in LANGUAGES]


@lru_cache(maxsize=1024)
def is_unnamed(name: str) -> bool:
    """A player who gave no name is recorded as "Player", in the language of that day."""
    return _cleaned(name) in ("", *(tr("common-player") for tr in _READERS))


@lru_cache(maxsize=1024)
def shown_name(name: str, bot: str | None) -> Phrase:
    return _shown(_cleaned(name), bool(bot))


@lru_cache(maxsize=1024)
def name_keys(name: str, bot: bool = False) -> frozenset[str]:
    """Two names are alike if they share a key: somebody could take one for the other."""
    return _keys(_shown(_cleaned(name), bot))


def told_apart(names: Sequence[Phrase], first: Iterable[int] = ()) -> list[Phrase]:
    """Numbers each name that reads like an earlier one. Those at `first` count as the earliest."""
    keys = [_keys(name) for name in names]
    apart = list(names)
    taken: set[str] = set()
    for index in dict.fromkeys((*first, *range(len(names)))):
        if taken & keys[index]:
            forms = (_numbered(names[index], str(number)) for number in count(2))
            apart[index] = next(form for form in forms if not _keys(form) & taken.union(*keys))
        taken |= _keys(apart[index])
    return apart


def _cleaned(name: str) -> str:
    return clean_name(name, 3 * len(name))  # uncut: NFC at most triples a text


def _shown(name: str, bot: bool) -> Phrase:
    numbered = _NUMBERED.fullmatch(name)
    stem = numbered[1] if numbered else name
    if bot and stem in BOT_KEYS:
        translated = Phrase(f"common-bot-{BOT_KEYS[stem]}")
    elif is_unnamed(stem):
        translated = Phrase("common-player")
    else:
        return verbatim(name)
    return _numbered(translated, numbered[2]) if numbered else translated


def _numbered(name: Phrase, number: str) -> Phrase:
    return Phrase("names-numbered", name=name, number=number)


@lru_cache(maxsize=1024)
def _keys(name: Phrase) -> frozenset[str]:
    return frozenset(_outline(tr(name)) for tr in _READERS)


def _outline(text: str) -> str:
    """What is left of a text when everything that the eye can miss is gone."""
    letters = unicodedata.normalize("NFKD", INVISIBLE.sub("", text)).casefold()
    return " ".join(letters.translate(_AS_LATIN).split())
