"""Only `rules` knows what a card does. The rest of the code asks the game's own `Rules`."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RANKS = {"SIX", "SEVEN", "SEVENS", "EIGHT", "NINE", "TEN", "JACK", "QUEEN", "KING", "ACE"}
OF_QUEENS = {"QUEEN", "QUEENS", "QUEEN_OF_SPADES"}  # no rule set changes a queen, and she is drawn
NUMBERS = {36, 39, 101}  # the deck, the first order and the limit
ASKERS = ("src/zhopa/bots", "src/zhopa/wording", "src/zhopa/text", "training")
CHOOSES_THE_RULES = "training/tables.py"
COMPARES_THE_RULES = [f"src/zhopa/wording/{name}.py" for name in ("house", "rules_form", "lengths")]


def leaks(path, source):
    """The names and numbers that a file at this path may not know."""
    if path.startswith(("src/zhopa/rules/", "src/zhopa/art/")):
        return set()
    barred = RANKS - OF_QUEENS
    if path.startswith(ASKERS):
        barred |= OF_QUEENS | NUMBERS | (set() if path == CHOOSES_THE_RULES else {"STANDARD"})
    if path in COMPARES_THE_RULES:
        barred -= {"STANDARD"}
    found = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.alias(name=known) | ast.Attribute(attr=known):
                found |= {known} & barred
            case ast.Compare() | ast.BinOp() | ast.Call() | ast.Assign():
                operands = ast.iter_child_nodes(node)
                found |= {one.value for one in operands if isinstance(one, ast.Constant)} & barred
        match node:
            case ast.BinOp(op=ast.Mod() | ast.FloorDiv(), right=ast.Constant(9)):
                found |= {9} if path.startswith(ASKERS) else set()
    return found


def test_nothing_outside_the_rules_knows_them():
    files = [*ROOT.glob("src/zhopa/**/*.py"), *ROOT.glob("training/*.py")]
    sources = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}
    assert all(any(path.startswith(asker) for path in sources) for asker in ASKERS)
    assert {path: found for path in sources if (found := leaks(path, sources[path]))} == {}


@pytest.mark.parametrize(
    ("path", "source", "leak"),
    [
        ("src/zhopa/ui/x.py", "from zhopa.rules.cards import SEVEN as S", "SEVEN"),
        ("src/zhopa/host/x.py", "skips = rank == cards.ACE", "ACE"),
        ("src/zhopa/bots/x.py", "from zhopa.rules.cards import QUEENS", "QUEENS"),
        ("src/zhopa/wording/x.py", "from zhopa.rules.ruleset import STANDARD", "STANDARD"),
        ("src/zhopa/text/x.py", "rank = card % 9", 9),
        ("training/x.py", "over = score > 101", 101),
    ],
)
def test_a_planted_leak_is_found(path, source, leak):
    assert leaks(path, source) == {leak}
    assert leaks("src/zhopa/rules/x.py", source) == set()
