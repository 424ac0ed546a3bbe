"""One name that pytest cannot find would stop the whole run under Wine."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_each_listed_test_exists():
    listed = (ROOT / "tests/on-windows.txt").read_text("utf-8")
    found = re.findall(r"^(tests/[\w/]+\.py)(?:::(\w+))?", listed, re.MULTILINE)
    assert found
    for file, test in found:
        defined = re.findall(r"^def (test_\w+)", (ROOT / file).read_text("utf-8"), re.MULTILINE)
        assert not test or test in defined, file
