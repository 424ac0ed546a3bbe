"""The bots choose exactly as the released ones did.

This is no promise to players: it only guards against a refactoring that changes a bot by accident.
A release that changes one on purpose drops the cases concerned.
"""

import pytest

from tests.released.commands import lay_out, outcome
from tests.released.comparing import differences
from tests.released.programs import V2, read_lines

pytestmark = pytest.mark.slow
CASES = read_lines(V2 / "commands/choices.jsonl")


@pytest.mark.parametrize("old", CASES, ids=lambda one: one["command"][:50])
def test_the_same_choices(tmp_path, old):
    lay_out(tmp_path)
    assert differences(old, outcome(tmp_path, old["command"]), ["seconds"]) == []
