import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from run import ROOT
from scripts import smoke

pytestmark = pytest.mark.slow


def test_the_wheel_holds_every_file_and_plays_outside_the_checkout(tmp_path):
    folder = tmp_path / "Мои программы"
    venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [shutil.which("python", path=programs), "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
    [wheel] = tmp_path.glob("*.whl")

    source = ROOT / "src"
    files = {
        file.relative_to(source).as_posix()
        for file in (source / "zhopa").rglob("[!.]*")
        if file.is_file() and "__pycache__" not in file.parts
        if not file.name.endswith(("frames.d.ts", "answers.d.ts"))  # the type check writes these
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if name.startswith("zhopa/")} == files

    subprocess.run([*pip, "install", "--no-compile", wheel], check=True)
    smoke.check(shutil.which("zhopa", path=programs))
