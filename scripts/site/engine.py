"""Python for the browser: Pyodide, the libraries and the game, compiled and packed."""

import gzip
import json
import re
import sys
import sysconfig
import tempfile
import tomllib
from collections.abc import Callable
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from run import ROOT, VENV, find_pip
from scripts.site.tools import PYODIDE, call, digest, made, node_modules
from zhopa.text.catalogue import LANGUAGES

HERE = Path(__file__).parent
GAME = ROOT / "src" / "zhopa"
PIECE = 256 * 1024
LIBRARIES = ("babel", "charset-normalizer", "fluent.runtime", "msgspec", "openskill", "wcwidth")
DESKTOP_ONLY = re.compile(
    r"(__main__|ui|cli|client|server|storage|system|art/qr|web/(page|serving|files|bundle))[./]"
    r"|.*\.(wav|pyc)$"
)
UNUSED_STANDARD = re.compile(
    r"(_pyrepl|_pyio|_pydatetime|_pydecimal|bdb|cProfile|dbm|doctest|ftplib|imaplib|mailbox"
    r"|multiprocessing|optparse|pdb|pickletools|poplib|profile|pstats|pydoc|smtplib|sqlite3|tarfile"
    r"|trace|unittest|wsgiref|xml|xmlrpc)[./]"
    r"|encodings/(big5|cp(?!437|1251)|euc|gb|iso|mac)"
)
UNUSED_LIBRARY = re.compile(
    rf"bin/|[^/]*\.dist-info/|babel/locale-data/(?!(root|{'|'.join(LANGUAGES)})\.dat)"
    r"|babel/messages/|pytz/zoneinfo/|wcwidth/table_grapheme_overrides/_known|.*\.(pyi|c|h)$"
)
# Python runs it first of all. A start makes little garbage, and would spend long looking for some.
SITECUSTOMIZE = b"import gc; gc.set_threshold(100_000)"


def pyodide() -> Path:
    return node_modules() / "pyodide"


@cache
def platform() -> dict[str, str]:
    return json.loads((pyodide() / "pyodide-lock.json").read_bytes())["info"]


def python_version() -> str:
    return platform()["python"].rpartition(".")[0]


def engine() -> tuple[dict[str, Any], dict[str, bytes], dict[str, bytes]]:
    """`ENGINE` of page/engine/site.d.ts, Pyodide's scripts, and the pieces of the packs."""
    folder = f"engine/pyodide-{PYODIDE}/"
    # Named .js, because many hosts know no type for .mjs.
    scripts = {
        f"{folder}{name}.js": (pyodide() / f"{name}.mjs").read_bytes()
        for name in ("pyodide", "pyodide.asm")
    }
    recipe = digest(PYODIDE, Path(__file__).read_bytes(), (HERE / "compile.js").read_bytes())
    sources = _files(GAME, DESKTOP_ONLY)
    packs = {
        "wasm": _gzipped("wasm", PYODIDE, (pyodide() / "pyodide.asm.wasm").read_bytes),
        "library": _gzipped("library", recipe + wheels().name, _library),
        "game": _gzipped(
            "game",
            digest(recipe, *sources, *sources.values()),
            lambda: _pack({f"site-packages/zhopa/{name}": one for name, one in sources.items()}),
        ),
    }
    described: dict[str, Any] = {
        "pyodide": folder,
        "lib": _lib(),
        "lock": {"info": platform(), "packages": {}},
    }
    pieces = {}
    for name, data in packs.items():
        path = f"engine/{name}-{digest(data)}"
        own = {f"{path}-{at // PIECE}.bin": data[at:][:PIECE] for at in range(0, len(data), PIECE)}
        described[name] = {
            "path": path,
            "type": "application/wasm" if name == "wasm" else "application/octet-stream",
            "pieces": [{"path": where, "size": len(piece)} for where, piece in own.items()],
        }
        pieces |= own
    return described, scripts, pieces


@cache
def wheels() -> Path:
    """The libraries, as they are built for Pyodide."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [one for one in project["dependencies"] if re.split("[<>=]", one)[0] in LIBRARIES]

    def install(folder: Path) -> None:
        print("Installing the libraries for Pyodide…", file=sys.stderr)
        pip = find_pip() if Path(sys.prefix) == VENV else [sys.executable, "-m", "pip"]
        call(
            *pip,
            *("install", "--quiet", "--disable-pip-version-check", "--no-compile", "--no-user"),
            *("--only-binary=:all:", f"--python-version={python_version()}", f"--target={folder}"),
            f"--platform=pyemscripten_{platform()['abi_version']}_wasm32",
            *wanted,
        )

    return made("wheels", " ".join([PYODIDE, *wanted]), install)


def licences() -> str:
    python = next(
        path
        for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)
        if (path := Path(folder, "LICENSE.txt")).exists()
    )
    texts = {
        "ЖОПА": [ROOT / "LICENSE", ROOT / "CREDITS.md"],
        f"Pyodide {PYODIDE}, unchanged. Its source: https://github.com/pyodide/pyodide": [
            HERE / "MPL-2.0.txt"
        ],
        f"Python {platform()['python']}": [python],
    }
    font = metadata.distribution("fontpkg-fira-sans")
    for package in [font, *sorted(metadata.distributions(path=[str(wheels())]), key=_name)]:
        files = [
            Path(str(file.locate()))
            for file in package.files or ()
            if re.match(r"(?i)licen[cs]e|ofl", file.name)
        ]
        if _name(package).startswith("fluent"):  # their wheels carry none
            files = [ROOT / "bundle" / "notices" / "Apache-2.0.txt"]
        texts[f"{package.name} {package.version}"] = files or sys.exit(
            f"{package.name} has no licence file."
        )
    return "".join(
        f"{'=' * 80}\n{title}\n\n"
        + "".join(dict.fromkeys(f"{file.read_text('utf-8')}\n" for file in files))
        for title, files in texts.items()
    )


def _lib() -> str:
    return f"/lib/python{python_version()}"


def _name(package: metadata.Distribution) -> str:
    return package.name.lower()


def _library() -> bytes:
    with ZipFile(pyodide() / "python_stdlib.zip") as archive:
        names = [one for one in archive.namelist() if not one.endswith("/")]
        standard = {name: archive.read(name) for name in names if not UNUSED_STANDARD.match(name)}
    others = _files(wheels(), UNUSED_LIBRARY) | {"sitecustomize.py": SITECUSTOMIZE}
    return _pack(standard | {f"site-packages/{name}": data for name, data in others.items()})


def _files(folder: Path, unused: re.Pattern[str] | None = None) -> dict[str, bytes]:
    names = sorted(one.relative_to(folder).as_posix() for one in folder.rglob("*") if one.is_file())
    return {one: (folder / one).read_bytes() for one in names if not (unused and unused.match(one))}


def _pack(files: dict[str, bytes]) -> bytes:
    """Compiled, as `unpack` of worker.js reads it. Python starts sooner from files than a zip."""
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        call("node", HERE / "compile.js", pyodide(), folder)
        files = _files(Path(folder))
    index = [(f"{_lib()}/{name}", len(data)) for name, data in files.items()]
    return b"".join([json.dumps(index).encode(), b"\n", *files.values()])


def _gzipped(name: str, inputs: str, make: Callable[[], bytes]) -> bytes:
    def write(folder: Path) -> None:
        (folder / "gz").write_bytes(gzip.compress(make(), mtime=0))

    return (made(name, inputs, write) / "gz").read_bytes()
