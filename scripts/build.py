"""Builds the stand-alone archive for this system into dist/: python3 -m scripts.build"""

import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from run import ROOT, prepare
from scripts import smoke

SYSTEM, PROGRAM = {
    "win32": ("windows", "zhopa-console.exe"),
    "darwin": ("macos", "Zhopa.app/Contents/MacOS/zhopa"),
    "linux": ("linux", "zhopa"),
}[sys.platform]
MOST_MEGABYTES = 60  # for Windows


def own_python(*arguments: str) -> None:
    subprocess.run([prepare("build"), *arguments], cwd=ROOT, check=True)


def freeze(python: Callable[..., None]) -> Path:
    """`python` runs, in the project's folder, the Python of the system to build for."""
    work = "build/bundle"
    shutil.rmtree(ROOT / work, ignore_errors=True)
    options = ["--log-level=WARN", f"--workpath={work}/work", f"--distpath={work}"]
    python("-m", "PyInstaller", *options, "bundle/zhopa.spec")
    return ROOT / work / "zhopa"


def pack(folder: Path, system: str, machine: str) -> Path:
    version = runpy.run_path(str(ROOT / "src" / "zhopa" / "__init__.py"))["__version__"]
    base = ROOT / "dist" / f"zhopa-{version}-{system}-{machine}"
    base.parent.mkdir(exist_ok=True)
    if system == "macos":  # zipfile would break the app's links, and so its signature
        archive = Path(f"{base}.zip")
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        kind = "zip" if system == "windows" else "gztar"
        archive = Path(shutil.make_archive(str(base), kind, folder.parent, folder.name))
    megabytes = archive.stat().st_size / 1e6
    print(f"{archive.relative_to(ROOT)}: {megabytes:.1f} MB", flush=True)
    if system == "windows" and megabytes > MOST_MEGABYTES:
        sys.exit(f"That is more than {MOST_MEGABYTES} MB.")
    return archive


def try_out(archive: Path) -> None:
    with tempfile.TemporaryDirectory(prefix="Мои игры ", ignore_cleanup_errors=True) as folder:
        if SYSTEM == "windows":
            shutil.unpack_archive(archive, folder)
        elif SYSTEM == "macos":
            subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
        else:
            subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
        smoke.check(Path(folder, "zhopa", PROGRAM))


def main() -> None:
    try_out(pack(freeze(own_python), SYSTEM, platform.machine().lower()))
    print("Unpacked elsewhere, it runs.")


if __name__ == "__main__":
    main()
