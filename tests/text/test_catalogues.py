from pathlib import Path

import pytest

import zhopa
from tests.text.audit import Fault, catalogue, faults, files_in
from tests.words import ru
from zhopa.system.desktop import system_language
from zhopa.text.catalogue import LANGUAGES, Problem, Translator
from zhopa.text.plain import plain

FILES = files_in(Path(zhopa.__file__).parent)


@pytest.fixture(scope="module")
def found():
    return faults(FILES)


def of_kind(found, *kinds):
    return sorted(fault for fault in found if fault.kind in kinds)


def test_no_translation_is_missing(found):
    assert of_kind(found, "untranslated") == []


def test_every_message_is_used(found):
    assert of_kind(found, "unused") == []


def test_every_message_can_be_worded(found):
    """From the values that the code passes."""
    assert of_kind(found, "unknown", "variables") == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_broken_or_blank(language):
    for key, message in catalogue(FILES, language).items():
        for number in (1, 2, 5):
            assert Translator(language)(key, **dict.fromkeys(message.variables, number)).strip(), (
                key
            )


@pytest.mark.slow
def test_an_unused_key_is_found_in_every_family(found):
    keys = [key.split("-") for key in catalogue(FILES, "ru")]
    planted = {
        "-".join([*key[:at], "zzz", *key[at + 1 :]]) for key in keys for at in range(1, len(key))
    }
    files = dict(FILES)
    for key in planted:
        for language in LANGUAGES:
            files[f"text/{language}/{key.partition('-')[0]}.ftl"] += f"\n{key} = Planted\n"
    assert faults(files) - found == {Fault("unused", key) for key in planted}


SHOP = """
shop-open = Open
shop-price = { $name } costs { $count }
shop-sold-tea = { $who ->
    [you] You sold tea
   *[other] Tea is sold
}
"""
SOUND = {
    "py": """
def draw(name):
    tr("shop-open" if name else "shop-price", name=name, count=1)
    return [Phrase(f"shop-sold-{ware}", who="you") for ware in ("tea",)]
""",
    "js": """
// t("shop-closed")
const about = t(kind === "new" ? "shop-open" : "shop-price", { name, count: max(1, 2) });
const sold = ["tea"].map((ware) => `${icon} ${t("shop-open")}` + t(`shop-sold-${ware}:you`));
""",
}


def shop_faults(kind, old="", new="", english=SHOP, russian=SHOP):
    assert old in SOUND[kind]
    source = SOUND[kind].replace(old, new)
    files = {f"shop/front.{kind}": source, "text/en/shop.ftl": english, "text/ru/shop.ftl": russian}
    return {(fault.kind, fault.key) for fault in faults(files | {"far/away.py": "'milk'"})}


@pytest.mark.parametrize(
    ("kind", "old", "new", "expected"),
    [
        ("py", "", "", []),
        ("py", ", count=1", "", [("variables", "shop-price")]),
        ("py", "count=1", "cuont=1", [("variables", "shop-price")]),
        ("py", ', who="you"', "", [("variables", "shop-sold-tea")]),
        ("py", "return", 'Problem("shop-price", name=name); return', [("variables", "shop-price")]),
        ("py", "return", 'key = "shop-price"; tr(key); return', [("variables", "shop-price")]),
        ("py", "return", 'yield "shop-price", {"name": 1}; return', [("variables", "shop-price")]),
        ("py", '"tea"', '"cake"', [("unused", "shop-sold-tea")]),
        ("py", "shop-open", "shop-opne", [("unknown", "shop-opne"), ("unused", "shop-open")]),
        ("js", "", "", []),
        ("js", "{ name, ", "{ ", [("variables", "shop-price")]),
        ("js", "count:", "cuont:", [("variables", "shop-price")]),
        ("js", ":you", "", [("variables", "shop-sold-tea")]),
        ("js", '"tea"', '"cake"', [("unused", "shop-sold-tea")]),
        ("js", 't("shop-open")', 't("shop-opne")', [("unknown", "shop-opne")]),
    ],
)
def test_a_fault_planted_in_the_code_is_found(kind, old, new, expected):
    assert shop_faults(kind, old, new) == set(expected)


@pytest.mark.parametrize("kind", SOUND)
def test_a_fault_planted_in_a_catalogue_is_found(kind):
    shorter = SHOP.replace("shop-open = Open", "")
    assert shop_faults(kind, english=shorter) == {("untranslated", "shop-open")}
    assert shop_faults(kind, russian=shorter) == {("untranslated", "shop-open")}
    misnamed = SHOP.replace("$count", "$number")
    assert shop_faults(kind, russian=misnamed) == {("variables", "shop-price")}
    longer = f"{SHOP}shop-sold-milk = Only an unrelated file has this word"
    assert shop_faults(kind, english=longer, russian=longer) == {("unused", "shop-sold-milk")}


def test_russian_has_three_plural_forms():
    said = [ru("common-cards", count=count) for count in (1, 2, 5, 11, 21, 24)]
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
