"""Looks messages up in the Fluent catalogues beside this file: a folder for each language."""

import locale
import os
import subprocess
import sys
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zhopa.text.phrase import Phrase, Value

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

FOLDER = Path(__file__).parent
LANGUAGES = {"ru": "Русский", "en": "English"}


def _system_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":  # a program started from the Finder gets no LANG
        command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return ""


def system_language() -> str:
    """The system's language if we have it, Russian if it is unset, and otherwise English."""
    name = _system_locale().strip().lower().split(".")[0]
    if name in ("", "c", "posix"):
        return "ru"
    return name[:2] if name[:2] in LANGUAGES else "en"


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

    def __init__(self, language: str | None = None) -> None:
        self.choose(language)

    def choose(self, language: str | None) -> None:
        """None follows the system."""
        self._language = language

    @property
    def language(self) -> str:
        self._language = self._language or system_language()
        return self._language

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
