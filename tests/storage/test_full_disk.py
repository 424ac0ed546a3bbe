"""The commands on a real disk that is full: a small tmpfs in a namespace of its own."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.records.helpers import game, write

ON_A_FULL_DISK = """
mount -t tmpfs -o size=256k none "$DISK" || exit 77
zhopa() { "$PYTHON" -X utf8 -m zhopa "$@"; }
eval "$BEFORE"
cat /dev/zero > "$DISK/filler" 2> /dev/null
eval "$COMMAND"
"""


@pytest.fixture
def on_a_full_disk(tmp_path):
    """The player's folder is on it. It runs a shell's command beside the record a.json."""
    if not shutil.which("unshare") or subprocess.call(["unshare", "-rm", "true"]):
        pytest.skip("needs Linux's namespaces")
    disk = tmp_path / "disk"
    disk.mkdir()
    write(tmp_path / "a.json", game(1))
    write(tmp_path / "b.json", game(2))
    write(tmp_path / "unfinished.json", game(3, moves=5))

    def run(command, before=""):
        names = {"DISK": disk, "ZHOPA_HOME": disk / "home", "PYTHON": sys.executable}
        names |= {"BEFORE": before, "COMMAND": command, "PYTHONPATH": os.pathsep.join(sys.path)}
        done = subprocess.run(
            ["unshare", "-rm", "sh", "-c", ON_A_FULL_DISK],
            cwd=tmp_path,
            env=os.environ | {name: str(value) for name, value in names.items()},
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        if done.returncode == 77:
            pytest.skip("needs a tmpfs")
        return done

    return run


@pytest.mark.parametrize(
    "command",
    [
        "history > disk/out",
        "history --import a.json",
        *(
            pytest.param(command, marks=pytest.mark.slow)
            for command in (
                "history --json > disk/out",
                "history --import unfinished.json",
                "replay a.json > disk/out",
                "review unfinished.json > disk/out",
                "arena easy easy --games 1 > disk/out",
                "arena easy easy --games 1 --out disk/games",
                "server --help > disk/out",
                "--version > disk/out",
            )
        ),
    ],
)
def test_a_command_names_the_cause_in_one_line(on_a_full_disk, command):
    done = on_a_full_disk(f"zhopa {command}")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "на диске нет места" in line) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize("index", ["", "rm disk/home/archive.index"])
def test_the_history_is_still_read_and_nothing_is_lost(on_a_full_disk, index):
    done = on_a_full_disk(
        "zhopa history --import b.json --export disk/out --json;"
        " rm disk/filler; zhopa history --import b.json",
        before=f"zhopa history --import a.json > /dev/null; {index}",
    )
    assert '"games": 1' in done.stdout and "В истории 2 партии" in done.stdout
    assert ["на диске нет места" in line for line in done.stderr.splitlines()] == [True]


@pytest.mark.slow
def test_a_spare_is_restored_with_no_room(on_a_full_disk):
    listing = "from tests.stores import saves; print(len(saves().unfinished()))"
    done = on_a_full_disk(
        f'"$PYTHON" -c "{listing}"; rm disk/filler; "$PYTHON" -c "{listing}"',
        before="mkdir -p disk/home/saves; : > disk/home/saves/a.json;"
        " cp unfinished.json disk/home/saves/a.spare",
    )
    assert done.stdout.split() == ["1", "1"]
