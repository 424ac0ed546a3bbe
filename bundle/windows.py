"""What only the Windows build has: the programs' properties, and a read-me."""

import re
from pathlib import Path

from zhopa import __version__

HERE = Path(__file__).parent
NAME = "ЖОПА"
RUSSIAN, UNICODE = 0x0419, 1200


def version_resource(program: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # it imports only on Windows

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    licence = (HERE.parent / "LICENSE").read_text("utf-8")
    strings = {
        "FileDescription": NAME,  # what the firewall and the Task Manager call it
        "FileVersion": __version__,
        "InternalName": program,
        "LegalCopyright": re.search("Copyright.*", licence)[0],
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": __version__,
    }
    table = [info.StringStruct(key, value) for key, value in strings.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([info.StringTable(f"{RUSSIAN:04X}{UNICODE:04X}", table)]),
            info.VarFileInfo([info.VarStruct("Translation", [RUSSIAN, UNICODE])]),
        ],
    )


def write_readme(folder: Path) -> None:
    """With a BOM and CRLF, so that every Notepad reads it right."""
    text = (HERE / "README-windows.txt").read_text("utf-8")
    (folder / "README.txt").write_text(text, "utf-8-sig", newline="\r\n")
