"""The desktop around the game: its language, and opening its own windows."""

import locale
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import click

from zhopa.text.catalogue import LANGUAGES

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


def show_file(path: Path) -> bool:
    """Opens its folder. Returns whether that worked."""
    if SYSTEM == "windows":
        # Not by click: Explorer exits with 1 when all is well, and needs just these quotes.
        return _start("explorer.exe", f'/select,"{path}"')
    return click.launch(str(path), locate=True) == 0


def show_windows_firewall() -> bool:
    """Opens the list of the programs that it lets through. Returns whether that worked."""
    return _start("control.exe", "/name Microsoft.WindowsFirewall /page pageConfigureApps")


def _start(program: str, arguments: str) -> bool:
    try:
        os.startfile(program, arguments=arguments)  # type: ignore[attr-defined, unused-ignore]
    except OSError:
        return False
    return True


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
