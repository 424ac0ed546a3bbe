"""What deploy/install.sh makes of its argument, before it touches the machine."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = (Path(__file__).parents[2] / "deploy/install.sh").read_text("utf-8")

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it is for Debian")


def chosen_name(tmp_path, typed):
    functions, main = re.split(r'\n(?=choose_name "\$@")', SCRIPT)
    assert main.splitlines()[1] == "check_machine"
    script = tmp_path / "install.sh"
    script.write_text(f'{functions}\nchoose_name "$@"\necho "$name"\n', "utf-8")
    return subprocess.run(["bash", script, typed], capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("cards.example.org", "cards.example.org"),
        (" https://Cards.Example.org./zhopa/\r", "cards.example.org"),
        ("203.0.113.5", "203-0-113-5.sslip.io"),
    ],
)
def test_a_name_as_people_type_it(tmp_path, typed, name):
    assert chosen_name(tmp_path, typed).stdout == f"{name}\n"


@pytest.mark.parametrize(
    ("typed", "said"),
    [("192.168.1.5", "внешнего адреса"), ("карты.рф", "xn--"), ("a.org{|x", "не похоже на имя")],
)
def test_what_is_no_public_name_is_refused(tmp_path, typed, said):
    done = chosen_name(tmp_path, typed)
    assert (done.returncode, done.stdout) == (1, "")
    assert said in done.stderr and "прервалась" not in done.stderr
