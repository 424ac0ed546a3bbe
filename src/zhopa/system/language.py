"""The language that the player's system speaks."""

import locale
import os
import subprocess
import sys
from functools import cache

from zhopa.text.catalogue import LANGUAGES


def system_language() -> str:
    """The system's language if we have it, Russian if it is unset, and otherwise English."""
    variables = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = (next(filter(None, variables), "") or _desktop_locale()).strip().lower().split(".")[0]
    if name in ("", "c", "posix"):
        return "ru"
    return name[:2] if name[:2] in LANGUAGES else "en"


@cache
def _desktop_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":  # a program started from the Finder gets no LANG
        command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return ""
