"""Builds the stand-alone archive for this system into dist/: python3 -m scripts.build"""

import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from run import ROOT, prepare
from scripts import smoke

SYSTEM, PROGRAM = {
    "win32": ("windows", "zhopa-console.exe"),
    "darwin": ("macos", "Zhopa.app/Contents/MacOS/zhopa"),
    "linux": ("linux", "zhopa"),
}[sys.platform]


def freeze() -> Path:
    work = ROOT / "build" / "bundle"
    shutil.rmtree(work, ignore_errors=True)
    options = ["--log-level=WARN", f"--workpath={work / 'work'}", f"--distpath={work}"]
    recipe = ROOT / "bundle" / "zhopa.spec"
    subprocess.run([prepare("build"), "-m", "PyInstaller", *options, recipe], check=True)
    return work / "zhopa"


def pack(folder: Path) -> Path:
    version = runpy.run_path(str(ROOT / "src" / "zhopa" / "__init__.py"))["__version__"]
    base = ROOT / "dist" / f"zhopa-{version}-{SYSTEM}-{platform.machine().lower()}"
    base.parent.mkdir(exist_ok=True)
    if SYSTEM == "macos":  # zipfile would break the app's links, and so its signature
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{base}.zip"], check=True)
        return Path(f"{base}.zip")
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(base), kind, folder.parent, folder.name))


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
    archive = pack(freeze())
    print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size / 1e6:.0f} MB", flush=True)
    try_out(archive)
    print("Unpacked elsewhere, it runs.")


if __name__ == "__main__":
    main()
