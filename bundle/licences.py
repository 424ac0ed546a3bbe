"""Gathers the licences of whatever went into a build. A missing one stops the build."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|^lgpl", re.IGNORECASE)
# Their wheels carry no licence file, so `notices` does.
IN_NOTICES = {"fluent.runtime", "fluent.syntax"}


def gather(entries: list[tuple[str, str, str]], folder: Path) -> None:
    """`entries` are PyInstaller's: a name in the build, the file it came from, and its kind."""
    sources = {Path(source) for _, source, kind in entries if source and kind != "SYMLINK"}
    shutil.copytree(HERE / "notices", folder)
    shutil.copy(HERE.parent / "LICENSE", folder / "zhopa.txt")
    shutil.copy(HERE.parent / "CREDITS.md", folder)
    shutil.copy(_python_licence(), folder / "Python.txt")
    for package in metadata.distributions():
        files = [Path(str(file.locate())) for file in package.files or ()]
        # PyInstaller's loader is the program's own executable.
        if package.name == "pyinstaller" or sources.intersection(files):
            sources.difference_update(files)
            _copy_licence(package, files, folder)
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        files = [Path(sys.base_prefix, name) for name in package["files"]]
        if sources.intersection(files):
            sources.difference_update(files)
            _copy_conda_licence(package, folder)
    if sys.platform == "linux":
        for library in sorted(file for file in sources if file.name.startswith("lib")):
            _copy_debian_licence(library, folder)


def _python_licence() -> Path:
    places = [
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),  # conda-forge's, on Windows
    ]
    return next(filter(Path.exists, places), None) or sys.exit("Python has no licence file.")


def _copy_licence(package: metadata.Distribution, files: list[Path], folder: Path) -> None:
    texts = [
        file.read_bytes()
        for file in files
        if LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    if texts:
        file = folder / f"{package.name}-{package.version}.txt"
        file.write_bytes(b"\n\n".join(dict.fromkeys(texts)))
    elif package.name not in IN_NOTICES:
        sys.exit(f"{package.name} has no licence file: add its licence to bundle/notices.")


def _copy_conda_licence(package: dict[str, Any], folder: Path) -> None:
    """Conda's Python takes OpenSSL, zlib and Microsoft's runtime from packages of their own."""
    name = package["name"]
    if name in ("python", "libsqlite"):  # one is in Python.txt, the other in the public domain
        return
    files = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
    texts = [
        file.read_bytes()
        for file in sorted(files)
        if file.is_file() and file.suffix.lower() not in (".docx", ".rtf")
    ]
    if not texts:
        sys.exit(f"{name} has no licence file in conda's cache: make this Python anew.")
    (folder / f"{name}-{package['version']}.txt").write_bytes(b"\n\n".join(texts))


def _copy_debian_licence(library: Path, folder: Path) -> None:
    if library.name.startswith("libpython"):
        return
    if shutil.which("dpkg-query"):
        search = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
        package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
        if package:
            shutil.copy(f"/usr/share/doc/{package}/copyright", folder / f"{package}.txt")
            return
    sys.exit(f"No licence is known for {library}: build on Debian or Ubuntu, with its libraries.")
