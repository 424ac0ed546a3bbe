"""What deploy/install.sh decides before it touches the machine."""

import re
import subprocess
import sys
from hashlib import md5
from pathlib import Path

import pytest

SCRIPT = (Path(__file__).parents[2] / "deploy/install.sh").read_text("utf-8")
DEBIANS = ":80 {\n\troot * /usr/share/caddy\n}\n"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it is for Debian")


def run(tmp_path, commands, *arguments):
    """With the script's functions, and none of its steps."""
    functions, main = re.split(r'\n(?=choose_name "\$@")', SCRIPT)
    assert main.splitlines()[1] == "check_machine"
    script = tmp_path / "install.sh"
    script.write_text(f"{functions}\n{commands}\n", "utf-8")
    return subprocess.run(["bash", script, *arguments], capture_output=True, encoding="utf-8")


def chosen_name(tmp_path, typed):
    return run(tmp_path, 'choose_name "$@"\necho "$name"', typed)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("cards.example.org", "cards.example.org"),
        (" https://Cards.Example.org./zhopa/\r", "cards.example.org"),
        ("100.128.0.7", "100-128-0-7.sslip.io"),
        ("203.0.113.5", "203-0-113-5.sslip.io"),
    ],
)
def test_a_name_as_people_type_it(tmp_path, typed, name):
    assert chosen_name(tmp_path, typed).stdout == f"{name}\n"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("192.168.1.5", "внешнего адреса"),
        ("100.64.0.7", "внешнего адреса"),
        ("карты.рф", "xn--"),
        ("a.org{|x", "не похоже на имя"),
    ],
)
def test_what_is_no_public_name_is_refused(tmp_path, typed, said):
    done = chosen_name(tmp_path, typed)
    assert (done.returncode, done.stdout) == (1, "")
    assert said in done.stderr and "прервалась" not in done.stderr


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (DEBIANS, "free"),
        (DEBIANS + "blog.example.org {\n}\n", "taken"),
        ("# Written by zhopa's deploy/install.sh.\ncards.example.org {\n}\n", "free"),
    ],
)
def test_a_site_that_was_added_to_debians_caddyfile_is_not_overwritten(tmp_path, text, answer):
    (file := tmp_path / "Caddyfile").write_text(text)
    dpkg = f"dpkg-query() {{ echo ' /etc/caddy/Caddyfile {md5(DEBIANS.encode()).hexdigest()}'; }}"
    commands = f"{dpkg}\nCADDYFILE=$1\nhas_other_sites && echo taken || echo free"
    assert run(tmp_path, commands, file).stdout == f"{answer}\n"
