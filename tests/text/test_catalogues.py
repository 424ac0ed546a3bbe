import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import zhopa
from tests.words import ru
from zhopa.text.catalogue import FOLDER, LANGUAGES, Problem, Translator, system_language
from zhopa.text.plain import plain
from zhopa.ui.language import tr

SOURCE = "\n".join(path.read_text("utf-8") for path in Path(zhopa.__file__).parent.rglob("*.py"))


class Variables(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def messages(language):
    found = {}
    for path in (FOLDER / language).glob("*.ftl"):
        for entry in parse(path.read_text("utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{path.name}: {entry.content}"
            if isinstance(entry, ast.Message):
                key = entry.id.name
                assert key.partition("-")[0] == path.stem and key not in found, key
                found[key] = Variables(entry).names
    return found


CATALOGUES = {language: messages(language) for language in LANGUAGES}
KEYS = set(CATALOGUES["ru"])
AREAS = "|".join({key.partition("-")[0] for key in KEYS})


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_translation_is_missing(language):
    assert set(CATALOGUES[language]) == KEYS


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_worded(language):
    everything = set().union(*CATALOGUES[language].values())
    for key in KEYS:
        for number in (1, 2, 5):
            assert Translator(language)(key, **dict.fromkeys(everything, number)).strip(), key


def test_every_key_that_the_code_asks_for_exists():
    asked = set(re.findall(r'(?:\btr|\bProblem)\(\s*"([a-z0-9-]+\w)"', SOURCE))
    assert len(asked) > 100
    assert asked - KEYS == set()


def test_every_message_is_used():
    texts = "".join(path.read_text("utf-8") for path in FOLDER.rglob("*.ftl"))
    whole = set(re.findall(r"[\"']([a-z0-9-]+)[\"']", SOURCE) + re.findall(r"{ ([a-z-]+)", texts))
    beginnings = tuple(re.findall(rf"[\"']((?:{AREAS})-[a-z0-9-]*)(?:{{|\" \+)", SOURCE))
    assert {key for key in KEYS - whole if not key.startswith(beginnings)} == set()


def test_russian_has_three_plural_forms():
    said = [tr("common-cards", count=count) for count in (1, 2, 5, 11, 21, 24)]
    assert said == ["1 карта", "2 карты", "5 карт", "11 карт", "21 карта", "24 карты"]


@pytest.mark.parametrize(
    ("lang", "expected"),
    [("C.UTF-8", "ru"), ("POSIX", "ru"), ("ru_RU.UTF-8", "ru"), ("en_GB", "en"), ("de_DE", "en")],
)
def test_the_language_follows_the_system(monkeypatch, lang, expected):
    monkeypatch.setenv("LANG", lang)
    assert system_language() == expected


def test_a_name_stays_text():
    name = "<b>{ $name }%s{0}"
    assert Translator("en")("results-winner", name=name) == f"{name} wins"
    assert plain("a\0b\r\nc\x1b[0m\u202e\ud800 👩‍👧") == "a b c [0m 👩‍👧"


def test_a_problem_is_english_for_programs_and_russian_for_players():
    problem = Problem("replay-at-round", round=2, cause=Problem("replay-after-game"))
    assert str(problem) == "round 2: the game was already over"
    assert ru(problem).startswith("раунд 2: партия")
