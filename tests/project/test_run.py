"""run.py, on a tiny project whose libraries are wheels in a local folder."""

import ast
import json
import os
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import run

RUN = Path(run.__file__)
GAME = """
import json, os, sys, deck
print(json.dumps({"deck": deck.VERSION, "arguments": sys.argv[1:], "folder": os.getcwd()}))
sys.exit(7)
"""
FAKE_PYTEST = "import sys; print(sys.argv[1:])"


class Checkout:
    def __init__(self, folder):
        self.outside = folder
        self.root = folder / "Мои игры"
        (self.root / "src/zhopa").mkdir(parents=True)
        (self.root / "src/zhopa/__main__.py").write_text(GAME)
        shutil.copy(RUN, self.root)
        self.require("deck==1")
        self.publish("deck", 1, "VERSION = 1")

    def require(self, requirement):
        (self.root / "pyproject.toml").write_text(
            f'[project]\ndependencies = ["{requirement}"]\n'
            '[project.optional-dependencies]\ntest = ["pytest"]\ntrain = []\nbrowser = []'
        )

    def publish(self, name, version, code):
        info = f"{name}-{version}.dist-info"
        with zipfile.ZipFile(self.outside / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr(f"{name}.py", code)
            wheel.writestr(
                f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
            )
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(f"{info}/RECORD", f"{name}.py,,\n{info}/METADATA,,\n{info}/RECORD,,\n")

    def lack(self, module):
        """Take a module away as Debian does, in every Python that run.py starts."""
        (self.outside / "broken").mkdir()
        (self.outside / "broken" / f"{module}.py").write_text("raise SystemExit(1)")

    def run(self, *arguments):
        environment = os.environ | {
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": self.outside.as_uri(),
            "PYTHONIOENCODING": "cp1252",
            "PYTHONPATH": str(self.outside / "broken"),
        }
        return subprocess.run(
            [sys.executable, self.root / "run.py", *arguments],
            cwd=self.outside,
            env=environment,
            capture_output=True,
            encoding="utf-8",
        )

    def play(self):
        """The version of its library that the game got, and whether anything was installed."""
        done = self.run()
        assert done.returncode == 7, done.stderr
        return json.loads(done.stdout)["deck"], "Installing" in done.stderr

    def find(self, name):
        return next((self.root / ".venvs").rglob(name))


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_an_old_python_is_told_so_in_both_languages():
    ast.parse(RUN.read_text("utf-8"), feature_version=(3, 6))
    script = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path(sys.argv[1])"
    done = subprocess.run([sys.executable, "-Xutf8", "-c", script, RUN], capture_output=True)
    assert done.returncode == 1
    assert "3.11 или новее" in done.stderr.decode() and "3.11 or later" in done.stderr.decode()


def test_run_py_alone_asks_for_the_rest(checkout):
    (checkout.root / "pyproject.toml").unlink()
    told = checkout.run().stderr
    assert "Распакуйте архив" in told and "Unpack the whole archive" in told


def test_a_folder_that_cannot_be_written_is_explained(checkout):
    (checkout.root / ".venvs").touch()
    done = checkout.run()
    assert done.returncode == 1
    assert "writable" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.slow
def test_two_copies_install_once_and_pass_on_arguments_and_exit_code(checkout):
    (checkout.outside / "deck.py").write_text("VERSION = 'a stray file'")
    with ThreadPoolExecutor() as pool:
        both = list(pool.map(checkout.run, ["моя игра.json"] * 2, ["--json"] * 2))
    assert sum("Installing" in done.stderr for done in both) == 1
    for done in both:
        assert done.returncode == 7
        assert json.loads(done.stdout) == {
            "deck": 1,
            "arguments": ["моя игра.json", "--json"],
            "folder": str(checkout.outside),
        }
    assert checkout.run().stderr == ""


@pytest.mark.slow
def test_what_changed_or_went_missing_is_installed_and_a_failure_spoils_nothing(checkout):
    assert checkout.play() == (1, True)

    failed = checkout.run("test")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "Не удалось установить" in failed.stderr and "could not be installed" in failed.stderr
    assert checkout.play() == (1, False)

    checkout.publish("pytest", 1, FAKE_PYTEST)
    passed = ["-n", str(2 + os.cpu_count()), "--dist", "worksteal", "--all"]
    assert checkout.run("test", "--all").stdout.strip() == str(passed)
    assert checkout.play() == (1, False)

    checkout.publish("deck", 2, "VERSION = 2")
    checkout.require("deck==2")
    assert checkout.play() == (2, True)

    shutil.rmtree(checkout.find("deck-2.dist-info"))
    checkout.find("deck.py").unlink()
    assert checkout.play() == (2, True)


@pytest.mark.slow
def test_a_half_made_or_moved_environment_is_made_again(checkout):
    checkout.play()
    checkout.find("zhopa.pth").unlink()  # Python skips one that macOS has hidden
    assert checkout.play() == (1, False)

    checkout.find("installed.json").write_text('{"pla')
    checkout.find("deck.py").write_text("VERSION =")
    assert checkout.play() == (1, True)

    checkout.root = checkout.root.rename(checkout.outside / "Другая папка")
    assert checkout.play() == (1, True)


@pytest.mark.slow
def test_without_ensurepip_another_pip_does_the_work(checkout):
    pytest.importorskip("pip")
    checkout.lack("ensurepip")
    assert checkout.play() == (1, True)


def test_with_no_pip_at_all_it_names_the_package_to_install(monkeypatch):
    monkeypatch.setattr(run, "works", lambda *command: False)
    with pytest.raises(SystemExit, match=r"sudo apt install python3\.\d+-venv"):
        run.find_pip()
