"""Which system this is, and the windows of its own that the game opens."""

import os
import sys
from pathlib import Path

import click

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
