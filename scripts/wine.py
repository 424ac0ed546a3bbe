"""Runs Windows' own Python on Linux, under Wine: python3 -m scripts.wine COMMAND

setup          puts Windows' Python and the libraries into .venvs/wine; the others start with this
test ARGS      runs the tests, with arguments for pytest
check          runs the tests that tests/on-windows.txt lists
python ARGS    runs that Python
build          builds the Windows archive into dist/, and tries it
"""

import fcntl
import json
import os
import platform
import shlex
import shutil
import signal
import struct
import subprocess
import sys
import threading
import tomllib
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from run import ROOT, prepare
from scripts import build

FOLDER = ROOT / ".venvs" / "wine"
PYTHON = FOLDER / "python" / "python.exe"
# Outside the project, because it links to the root folder, and linters follow links.
PREFIX = Path.home() / ".cache" / f"zhopa-wine-{zlib.crc32(bytes(ROOT)):08x}"
VERSION = "3.11"  # later ones die in platform.platform() on Wine 8
LISTED = ROOT / "tests" / "on-windows.txt"
STEP_SECONDS = 600
TEST_SECONDS = 180
NEEDS = """\
This needs Linux on x86-64, with wine, Xvfb and micromamba on PATH. Not found: {}.
On Debian and Ubuntu: sudo apt install wine wine64 xvfb
For micromamba, see https://mamba.readthedocs.io"""


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def bare_windows() -> dict[str, str]:
    """The environment of a Windows with no Python."""
    dropped = ("PYTHON", "WINE", "XDG_", "WAYLAND_")
    return {name: value for name, value in os.environ.items() if not name.startswith(dropped)} | {
        "CI": "",  # CI provides the programs of Linux only, so a test that lacks one may skip
        "HOME": str(FOLDER),  # Wine links Documents and the like to it
        "LC_ALL": "C.UTF-8",  # or Wine cannot name a file in Russian
        "WINEDEBUG": "-all",
        # No offers to install Mono and Gecko, no entries in the menu, and no dialog after a crash.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d",
        "WINEPREFIX": str(PREFIX),
        "ZHOPA_LAN": "loopback",
    }


def wine(*command: str | Path, seconds: float | None = STEP_SECONDS) -> None:
    """Runs a program with Python in reach, ends all that it started, and exits if it failed."""
    libraries = [PYTHON.parent, PYTHON.parent / "Library" / "bin"]
    environment = bare_windows() | {
        "WINEPATH": ";".join(map(windows_path, libraries)),
        "PYTHONPATH": windows_path(ROOT / "src"),
        # Apart from Linux's, because pytest's bytecode names its source by a full path.
        "PYTHONPYCACHEPREFIX": windows_path(FOLDER / "bytecode"),
    }
    # Python under Wine does not start with a file for a stream, so its output goes through a pipe.
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *command], cwd=ROOT, env=environment, **streams) as process:
        relay = threading.Thread(target=pass_on, args=(process.stdout.fileno(),))
        relay.start()
        try:
            outcome = process.wait(seconds)
        except subprocess.TimeoutExpired:
            outcome = f"Ended after {seconds} s: {' '.join(map(str, command))}"
        finally:
            end_programs()
            process.kill()
            relay.join()
    if outcome:
        sys.exit(outcome)


def pass_on(pipe: int) -> None:
    while data := os.read(pipe, 65536):
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def end_programs() -> None:
    """Only those of our own prefix."""
    for flag in ("--kill", "--wait"):
        subprocess.run(["wineserver", flag], env=bare_windows(), timeout=STEP_SECONDS)


def set_up() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = [*project["dependencies"], *extras["test"], *extras["build"]]
    # Written last, so a folder without it is half-made.
    stamp, made = FOLDER / "installed.json", json.dumps([str(FOLDER), VERSION, wanted])
    if PREFIX.exists() and stamp.exists() and stamp.read_text("utf-8") == made:
        return
    print(f"Setting up Windows' Python in {FOLDER.relative_to(ROOT)}", flush=True)
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()

    create = ["micromamba", "create", "--quiet", "--yes", "--override-channels"]
    # The packages stay in FOLDER, because a build takes their licences from there.
    create += ["--channel", "conda-forge", "--root-prefix", FOLDER / "conda", "--prefix"]
    install(*create, FOLDER / "uv", "uv")
    install(*create, PYTHON.parent, "--platform", "win-64", f"python={VERSION}")
    # Here micromamba lays pip out as for Linux, and to Windows that folder is `Lib` over again.
    shutil.rmtree(PYTHON.parent / "lib", ignore_errors=True)
    pip = [FOLDER / "uv/bin/uv", "pip", "install", "--quiet", "--python", sys.executable]
    pip += ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", VERSION]
    install(*pip, "--target", PYTHON.parent / "Lib" / "site-packages", *wanted)
    PREFIX.mkdir(parents=True, exist_ok=True)
    wine("winecfg", "-v", "win10")
    if not (random := PREFIX / "drive_c/windows/system32/bcryptprimitives.dll").exists():
        random.write_bytes(forwarding_library(b"ProcessPrng", b"advapi32.SystemFunction036"))
    stamp.write_text(made, "utf-8")


def forwarding_library(name: bytes, target: bytes) -> bytes:
    """A DLL with no code, whose one function is another's.

    Wine 8 lacks the source of randomness that Rust uses, and so cannot load `cryptography`.
    """
    base, size = 0x1000, 0x200  # of its one section, which holds the table of exports
    tables, texts = base + 40, base + 50
    exports = struct.pack("<12x7I", texts, 1, 1, 1, tables, tables + 4, tables + 8)
    exports += struct.pack("<2IH", texts + len(name) + 1, texts, 0) + name + b"\0" + target
    head = b"MZ" + struct.pack("<58xI", 64) + b"PE\0\0"
    head += struct.pack("<2H12x2H", 0x8664, 1, 240, 0x2022)
    head += struct.pack("<H22xQ2I6H4x", 0x20B, 0x180000000, base, size, 6, 0, 0, 0, 6, 0)
    head += struct.pack("<2I4x2H36x3I120x", 2 * base, size, 2, 0x140, 16, base, size)
    head += struct.pack("<8s4I12xI", b".edata", size, base, size, size, 0x40000040)
    return head.ljust(size, b"\0") + exports.ljust(size, b"\0")


def install(*command: str | Path) -> None:
    environment = {"UV_SYSTEM_CERTS": "1", **os.environ}  # trust what pip and the browser trust
    subprocess.run(command, env=environment, check=True, timeout=STEP_SECONDS)


def run_tests(*arguments: str, seconds: float | None = None) -> None:
    options = ["-n", "auto", "--dist", "worksteal", "-o", f"cache_dir={windows_path(FOLDER)}/cache"]
    # A test that hangs prints where, and fails.
    options += ["-o", f"faulthandler_timeout={TEST_SECONDS}"]
    options += ["-o", "faulthandler_exit_on_timeout=true"]
    wine(PYTHON, "-m", "pytest", *options, *arguments, seconds=seconds)


def listed_tests() -> list[str]:
    return shlex.split(LISTED.read_text("utf-8"), comments=True)


def build_archive() -> None:
    folder = build.freeze(lambda *arguments: wine(PYTHON, *arguments, seconds=6 * STEP_SECONDS))
    archive = build.pack(folder, "windows", "amd64")
    trial = [prepare("test", "browser"), "-m", "scripts.try_windows", archive]
    try:
        sys.exit(subprocess.call(trial, cwd=ROOT))
    finally:
        end_programs()


@contextmanager
def own_screen() -> Iterator[None]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            yield
        finally:
            server.terminate()


def main() -> None:
    command, *arguments = sys.argv[1:] or [""]
    jobs = {
        "setup": lambda: None,
        "test": lambda: run_tests(*arguments),
        "check": lambda: run_tests("--all", *listed_tests(), *arguments, seconds=STEP_SECONDS),
        "python": lambda: wine(PYTHON, *arguments, seconds=None),
        "build": build_archive,
    }
    if command not in jobs:
        sys.exit(__doc__)
    missing = [name for name in ("wine", "Xvfb", "micromamba") if not shutil.which(name)]
    if missing or platform.machine() != "x86_64":
        sys.exit(NEEDS.format(", ".join(missing) or "x86-64"))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that Wine and Xvfb are ended
    FOLDER.parent.mkdir(exist_ok=True)
    with open(FOLDER.with_suffix(".lock"), "ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # one at a time: each ends every program in the prefix
        with own_screen():
            set_up()
            jobs[command]()


if __name__ == "__main__":
    main()
