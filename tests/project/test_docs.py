import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_tests_that_the_docs_name_exist():
    table = (ROOT / "docs/contributing.md").read_text("utf-8").partition("## Faults")[2]
    code = "".join(path.read_text("utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    named = re.findall(r"`([a-z]\w+[a-z])`", table)
    assert len(named) > 30
    assert [name for name in named if f"def test_{name}(" not in code] == []
