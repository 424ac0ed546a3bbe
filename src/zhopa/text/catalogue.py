"""Looks messages up in the Fluent catalogues beside this file: a folder for each language."""

import locale
import os
import subprocess
import sys
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

FOLDER = Path(__file__).parent
LANGUAGES = {"ru": "Русский", "en": "English"}

_chosen: str | None = None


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


def language() -> str:
    global _chosen
    if _chosen is None:
        _chosen = system_language()
    return _chosen


def set_language(code: str | None) -> None:
    """None follows the system."""
    global _chosen
    _chosen = code


@cache
def _bundle(code: str, area: str) -> "FluentBundle":
    # Imported late: a server or a JSON report may never need a word.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([code], use_isolating=False)
    bundle.add_resource(FluentResource((FOLDER / code / f"{area}.ftl").read_text("utf-8")))
    return bundle


@lru_cache(maxsize=2048)
def tr_in(code: str, key: str, /, **values: str | int | float) -> str:
    """The message `key` in one language. The key's first word names its file."""
    bundle = _bundle(code, key.partition("-")[0])
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{code}/{key}: {errors}")
    return str(text)


def tr(key: str, /, **values: str | int | float) -> str:
    return tr_in(language(), key, **values)


class Problem(Exception):
    """An error to tell a player of. `str()` is English, and `told()` the player's language."""

    def __init__(self, key: str, /, **values: "str | int | Problem") -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def told(self, code: str | None = None) -> str:
        values = {
            name: value.told(code) if isinstance(value, Problem) else value
            for name, value in self.values.items()
        }
        return tr_in(code or language(), self.key, **values)

    def __str__(self) -> str:
        return self.told("en")
