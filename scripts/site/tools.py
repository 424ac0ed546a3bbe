"""What the build installs, and keeps for the next one, in build/site."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from run import ROOT

WORK = ROOT / "build" / "site"
# 314.0.8 lacks a guard against a crash on iOS 18 (pyodide#5428).
PYODIDE = "314.0.7"
ESBUILD = "0.28.2"


def digest(*parts: bytes | str) -> str:
    hashes = (sha256(one.encode() if isinstance(one, str) else one).digest() for one in parts)
    return sha256(b"".join(hashes)).hexdigest()[:16]


def made(name: str, inputs: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It is made again only when `inputs` has changed."""
    WORK.mkdir(parents=True, exist_ok=True)
    folder = WORK / f"{name}-{digest(inputs)}"
    with FileLock(WORK / f"{name}.lock"):
        if not folder.exists():
            for old in WORK.glob(f"{name}-*"):
                shutil.rmtree(old)
            draft = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=WORK))
            make(draft)
            draft.rename(folder)
    return folder


def call(program: str, *arguments: object) -> bytes:
    path = shutil.which(program) or sys.exit(
        f"Building the site needs {program}. It comes with Node.js 20 or later: https://nodejs.org"
    )
    done = subprocess.run([path, *map(str, arguments)], stdout=subprocess.PIPE)
    if done.returncode:
        sys.exit(f"{done.stdout.decode(errors='replace')}{Path(program).name} failed: see above.")
    return done.stdout


@cache
def node_modules() -> Path:
    packages = [f"pyodide@{PYODIDE}", f"esbuild@{ESBUILD}"]
    options = ["--loglevel=error", "--no-save", "--no-audit", "--no-fund", "--ignore-scripts"]

    def install(folder: Path) -> None:
        print(f"Installing {' and '.join(packages)}…", file=sys.stderr)
        call("npm", "install", *options, "--prefix", folder, *packages)

    return made("node", " ".join(packages), install) / "node_modules"


def bundled(entry: Path, *options: str) -> bytes:
    """One file in place of many, which a slow network would fetch in turns. Names stay readable."""
    small = ["--minify-whitespace", "--minify-syntax", "--charset=utf8", "--log-level=warning"]
    esbuild = node_modules() / "esbuild" / "bin" / "esbuild"
    return call("node", esbuild, entry, "--bundle", "--target=es2022", *small, *options)
