import sys

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.text.names import name_keys, shown_name, told_apart
from zhopa.text.plain import INVISIBLE, clean_name, cut

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
PIECES = st.sampled_from(
    [*"аи \u0306\u200b\u200c\u200d\ufe0f\u3164\n❤یक\u094d🇷🇺", FAMILY, SCOTLAND]
)
AWKWARD = st.lists(PIECES | st.characters()).map("".join)


def test_every_character_that_unicode_calls_ignorable_is_invisible():
    ignorable = "".join(regex.findall(r"\p{DI}", "".join(map(chr, range(sys.maxunicode + 1)))))
    assert len(ignorable) > 4000
    assert INVISIBLE.sub("", ignorable) == ""


@pytest.mark.parametrize(
    "name", ["", " ", "\u200b", "\u3164\u3164", "\u2800", "\u200d \ufe0f", "\u0301", "\U000e0067"]
)
def test_a_name_that_cannot_be_seen_is_none(name):
    assert clean_name(name, 20) == ""
    assert Translator("ru")(shown_name(name, None)) == "Игрок"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("А\u200bня\u200d", "Аня"),
        ("А\u200dня \u2060 К\ufe0f", "Аня К"),
        ("Андреи\u0306", "Андрей"),
        ("Андреи\u200b\u0306", "Андрей"),
        ("\u202eАня\n", "Аня"),
        ("7\ufe0f", "7"),
    ],
)
def test_a_name_loses_what_cannot_be_seen(typed, kept):
    assert clean_name(typed, 20) == kept


@pytest.mark.parametrize(
    "name",
    [
        FAMILY,
        SCOTLAND,
        "❤\ufe0f\u200d🔥",
        "👩🏽\u200d🚀",
        "7\ufe0f\u20e3",
        "علی\u200cرضا",
        "ශ්\u200dරී",
    ],
)
def test_joiners_stay_where_they_join(name):
    assert clean_name(f"\u200d{name}\u200b", 20) == name


@pytest.mark.parametrize("whole", [FAMILY, SCOTLAND, "🇷🇺", "👍🏽", "а\u0301"])
def test_a_cut_splits_nothing(whole):
    for most in range(2, 2 + len(whole)):
        assert cut(f"Я {whole}!", most) == "Я "
        assert clean_name(f"Я {whole}!", most) == "Я"
    assert cut(f"Я {whole}!", 2 + len(whole)) == f"Я {whole}"


@given(st.lists(PIECES).map("".join), st.integers(0, 20))
def test_a_cut_keeps_as_many_whole_letters_as_fit(text, most):
    ends = [0, *(found.end() for found in regex.finditer(r"\X", text))]
    assert cut(text, most) == text[: max(end for end in ends if end <= most)]


@given(AWKWARD, st.integers(0, 20))
def test_a_clean_name_fits_and_stays_as_it_is(text, most):
    name = clean_name(text, most)
    assert len(name) <= most
    assert clean_name(name, most) == name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Аня", "аНЯ"),
        ("Аня", "Аня\u200b"),
        ("Андрей", "Андреи\u0306"),
        ("Вера", "Bepa"),
        ("Лёва", "Лëвa"),
        ("Max", "Ｍａｘ"),
        ("❤", "❤\ufe0f"),
        ("Игрок", "Player"),
        ("Игрок", "player"),
        ("Игрок 2", "Player 2"),
        ("", "Игрок"),
    ],
)
def test_names_that_look_alike(one, other):
    assert name_keys(one) & name_keys(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Аня", "Аня 2"), ("Игрок", "Player 2"), ("Лёва", "Lyova"), ("Мой", "Мои"), ("👍", "👍🏽")],
)
def test_names_that_differ(one, other):
    assert not name_keys(one) & name_keys(other)


def test_a_bot_is_like_its_name_in_every_language():
    for name in ("Лёва", "Lyova"):
        assert name_keys("Лёва", bot=True) & name_keys(name)
        assert name_keys("Лёва 2", bot=True) & name_keys(f"{name} 2")


NAMES = ["", "\u200b", "Игрок", "Player", "Player 2", "Игрок 3", "Лёва", "Lyova", "lyova 2", "Аня"]


@given(st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from([None, "easy"])), max_size=6))
def test_no_two_at_a_table_read_alike(players):
    names = told_apart([shown_name(*player) for player in players])
    for language in LANGUAGES:
        assert len({Translator(language)(name).lower() for name in names} - {""}) == len(players)
