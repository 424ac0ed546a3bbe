#!/usr/bin/env python3
"""Start ЖОПА from this folder, first installing what it needs into `.venvs`.

python3 run.py [arguments of zhopa]
python3 run.py test [--all] [arguments of pytest]
"""

# Keep the syntax of this file old: Python 3.6 must get as far as this message.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Нужен Python 3.11 или новее: https://www.python.org/downloads/\n"
        "Python 3.11 or later is needed. This is " + sys.version.split()[0] + "."
    )

import io
import json
import os
import signal
import subprocess
import time
import tomllib
from pathlib import Path
from typing import IO, NoReturn

ROOT = Path(__file__).resolve().parent
VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
VENV = ROOT / ".venvs" / f"{sys.platform}-{VERSION}"
if sys.platform == "win32":
    PYTHON = VENV / "Scripts" / "python.exe"
    PACKAGES = VENV / "Lib" / "site-packages"
else:
    PYTHON = VENV / "bin" / "python"
    PACKAGES = VENV / "lib" / f"python{VERSION}" / "site-packages"
# Written last, so an environment without it is half-made.
STAMP = VENV / "installed.json"
PLACE = [str(ROOT), sys.base_prefix]

INSTALLING = """\
Устанавливаем библиотеки. Это нужно один раз и займёт около минуты…
Installing the libraries. This is needed once and takes about a minute…"""
WAITING = """\
Ждём, пока другая копия закончит установку…
Waiting for another copy to finish installing…"""
NO_PIP = f"""\
В этом Python нет установщика pip. В Debian и Ubuntu выполните команду ниже и запустите игру снова.
This Python has no pip. On Debian and Ubuntu, run the command below and start the game again.

    sudo apt install python{VERSION}-venv"""
INSTALL_FAILED = """\
Не удалось установить библиотеки, причина указана выше. Проверьте интернет и запустите игру снова.
Если версия Python вышла совсем недавно, попробуйте предыдущую.
The libraries could not be installed; the reason is above. Check the connection and start again.
If this version of Python is very new, try the one before it."""
CANNOT_WRITE = """\
Не удалось подготовить папку игры. Проверьте, что в неё можно записывать и на диске есть место.
The game's folder could not be prepared. Check that it is writable and the disk is not full."""
NO_PROJECT = """\
Рядом с run.py нет остальных файлов игры. Распакуйте архив целиком и запустите игру снова.
The rest of the game is not beside run.py. Unpack the whole archive and start again."""


def main() -> NoReturn:
    if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
        kept = "ж".encode(sys.stderr.encoding, "ignore")  # a Western code page has no Russian
        sys.stderr.reconfigure(encoding=None if kept else "utf-8", errors="backslashreplace")
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        extras = ["test", "train", "browser"] if "--all" in arguments else ["test"]
        prepare(*extras)
        os.chdir(ROOT)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start hundreds of Pythons
        # The slow tests spend much of their time waiting for other processes.
        workers = str(2 + (os.cpu_count() or 1)) if "--all" in arguments else "auto"
        become("pytest", "-n", workers, "--dist", "worksteal", *arguments[1:])
    prepare()
    become("zhopa", *arguments)


def become(module: str, *arguments: str) -> NoReturn:
    # -P: a stray random.py in the current folder must not shadow the real one.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if sys.platform == "win32":  # it has no real exec, and Ctrl+C reaches the child by itself
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def prepare(*extras: str) -> Path:
    """The environment's Python, with the game's libraries and these extras installed.

    Started from this process, it finds the game.
    """
    if not (ROOT / "pyproject.toml").is_file():
        sys.exit(NO_PROJECT)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = list(project["dependencies"])
    for extra in extras:
        wanted += project["optional-dependencies"][extra]
    if not is_installed(wanted):
        try:
            VENV.parent.mkdir(exist_ok=True)
            with open(VENV.parent / "lock", "ab") as lock:
                wait_for(lock)
                if not is_installed(wanted):
                    install(wanted)
        except OSError as error:
            sys.exit(f"{error}\n{CANNOT_WRITE}")
        except KeyboardInterrupt:
            sys.exit(130)
    # zhopa.pth is not enough: Python skips it if it is hidden, as it is in iCloud's folders.
    paths = [str(ROOT / "src"), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    return PYTHON


def read_stamp() -> dict[str, list[str]]:
    """What is installed. Empty if the environment is missing, half-made or moved."""
    try:
        stamp: dict[str, list[str]] = json.loads(STAMP.read_text("utf-8"))
    except (OSError, ValueError):
        return {}
    return stamp if stamp.get("place") == PLACE and PYTHON.exists() else {}


def packages() -> list[str]:
    return [folder.name for folder in PACKAGES.glob("*.dist-info")]


def is_installed(wanted: list[str]) -> bool:
    stamp = read_stamp()
    return (
        bool(stamp)
        and set(wanted) <= set(stamp["requirements"])
        and set(stamp["packages"]) <= set(packages())
    )


def install(wanted: list[str]) -> None:
    import venv

    print(INSTALLING, file=sys.stderr)
    before = read_stamp()
    STAMP.unlink(missing_ok=True)
    if not before:
        venv.create(VENV, clear=True, symlinks=sys.platform != "win32")
        # A relative path, because Python may read this file in an encoding that has no Cyrillic.
        (PACKAGES / "zhopa.pth").write_text(os.path.relpath(ROOT / "src", PACKAGES), "ascii")
    options = ["--no-user", "--prefer-binary", "--disable-pip-version-check", "--quiet"]
    command = [*find_pip(), "install", *options, *wanted]
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=VENV):
        if before:  # what worked before still does, offline too
            STAMP.write_text(json.dumps(before), "utf-8")
        sys.exit(INSTALL_FAILED)
    stamp = {"place": PLACE, "requirements": wanted, "packages": packages()}
    STAMP.write_text(json.dumps(stamp), "utf-8")


def find_pip() -> list[str]:
    own = [str(PYTHON), "-m", "pip"]
    if works(*own, "--version") or works(str(PYTHON), "-m", "ensurepip"):
        return own
    # Debian ships ensurepip apart from Python, but any other pip can fill the environment.
    others = [[sys.executable, "-m", "pip", "--python", str(PYTHON)]]
    for wheel in Path("/usr/share/python-wheels").glob("pip-*.whl"):
        others.append([str(PYTHON), str(wheel / "pip")])
    for pip in others:
        if works(*pip, "--version"):
            return pip
    sys.exit(NO_PIP)


def works(*command: str) -> bool:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, cwd=VENV)
    return done.returncode == 0


def wait_for(lock: IO[bytes]) -> None:
    if not try_lock(lock):
        print(WAITING, file=sys.stderr)
        while not try_lock(lock):
            time.sleep(0.2)


def try_lock(lock: IO[bytes]) -> bool:
    """The system lets go of this lock when the process ends, however it ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


if __name__ == "__main__":
    main()
