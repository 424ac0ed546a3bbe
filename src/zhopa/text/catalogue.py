"""Looks messages up in the Fluent catalogues beside this file: a folder for each language."""

from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zhopa.text.phrase import Phrase, Value

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

FOLDER = Path(__file__).parent
LANGUAGES = {"ru": "Русский", "en": "English"}


def _capital(text: object) -> Any:
    return str(text)[:1].upper() + str(text)[1:]


@cache
def _bundle(code: str, area: str) -> "FluentBundle":
    # Imported late: a server or a JSON report may never need a word.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([code], functions={"CAPITAL": _capital}, use_isolating=False)
    bundle.add_resource(FluentResource((FOLDER / code / f"{area}.ftl").read_text("utf-8")))
    return bundle


@lru_cache(maxsize=2048)
def _format(code: str, key: str, /, **values: str | int | float) -> str:
    """The key's first word names its file."""
    bundle = _bundle(code, key.partition("-")[0])
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{code}/{key}: {errors}")
    return str(text)


class Translator:
    """Puts keys and phrases into one language."""

    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, message: str | Phrase, /, **values: Value) -> str:
        if isinstance(message, Phrase):
            values, message = message.values, message.key
        worded = {
            name: self(one) if isinstance(one, Phrase) else one for name, one in values.items()
        }
        return _format(self.language, message, **worded)


class Problem(Phrase, Exception):
    """An error to tell a player of. `str()` is English, for programs."""

    def __str__(self) -> str:
        return Translator("en")(self)
