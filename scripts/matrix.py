"""Runs the tests at the edges of what pyproject.toml allows. Needs micromamba.

python3 -m scripts.matrix [oldest] [newest] [lowest] [-- arguments of pytest]
"""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from run import ROOT, prepare

WORK = ROOT / "build" / "matrix"
PYTHON = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"


def claimed_pythons() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return re.findall(r"Python :: (3\.\d+)", "\n".join(project["classifiers"]))


def conda_python(version: str) -> Path:
    prefix = WORK / f"python{version}"
    python = prefix / ("python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(prefix)]
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run([*create, *channel, f"python={version}"], check=True)
    return python


def passes(name: str, version: str, resolution: str, arguments: list[str]) -> bool:
    print(f"== {name}: Python {version}, {resolution} dependencies", flush=True)
    venv = WORK / name
    subprocess.run([conda_python(version), "-m", "venv", "--clear", venv], check=True)
    install = [prepare("matrix"), "-m", "uv", "pip", "install", "--quiet"]
    install += ["--python", venv / PYTHON, "--resolution", resolution, "--editable", ".[test]"]
    test = [venv / PYTHON, "-m", "pytest", "-q", "-n", "auto", *arguments]
    environment = {"UV_SYSTEM_CERTS": "1", **os.environ}  # trust what pip and the browser trust
    return all(subprocess.call(step, cwd=ROOT, env=environment) == 0 for step in (install, test))


def main() -> None:
    oldest, *_, newest = claimed_pythons()
    edges = {
        "oldest": (oldest, "highest"),
        "newest": (newest, "highest"),
        "lowest": (oldest, "lowest-direct"),
    }
    words = sys.argv[1:]
    cut = words.index("--") if "--" in words else len(words)
    names, arguments = words[:cut] or list(edges), words[cut + 1 :]
    if not edges.keys() >= set(names) or not shutil.which("micromamba"):
        sys.exit(__doc__)
    results = {name: passes(name, *edges[name], arguments) for name in names}
    for name, passed in results.items():
        print(f"{name}: {'passed' if passed else 'FAILED'}")
    sys.exit(not all(results.values()))


if __name__ == "__main__":
    main()
