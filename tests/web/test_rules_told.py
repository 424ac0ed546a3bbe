"""What the server tells a page of a set of rules, without a browser."""

import asyncio
import json
from itertools import product

import pytest

from tests.server.helpers import serving
from zhopa.rules.options import SEATS
from zhopa.rules.rules_json import read_rules
from zhopa.rules.ruleset import CHOICES
from zhopa.text.catalogue import Translator
from zhopa.web.game import fits
from zhopa.web.rules import LONGEST_RULES, BadQuery, answer

EVERY_OPTION = {
    "hand": 5,
    "lead": "chosen",
    "deals": "winner",
    "debts": {"6": 1, "7": 3, "7S": 6, "8": 2, "KS": 4},
    "stack": False,
    "cover": "9",
    "draw": "until",
    "cover_until": True,
    "order_lapses": False,
    "blanks": ["6", "7", "8", "9"],
    "limit": 251,
    "exact": False,
    "halve": False,
}


def told(part, rules, **query):
    query = {"language": "ru", "rules": json.dumps(rules)} | query
    return json.loads(answer(part, query))


@pytest.mark.parametrize("part", ["differences", "book"])
@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_rules_in_force_are_told_and_no_others(part, language):
    text = str(told(part, EVERY_OPTION, language=language, word="осёл"))
    assert "251" in text and "ОСЁЛ" in text
    assert "101" not in text and "ЖОПА" not in text


def test_the_form_gives_back_the_rules_as_a_room_writes_them():
    """The page compares sets as text."""
    assert json.dumps(told("form", {"limit": 101, "blanks": [9, "6"], "hand": 3})["rules"]) == (
        '{"hand": 3, "blanks": ["6", "9"]}'
    )


def test_every_choice_of_the_form_can_be_asked_for_in_its_turn():
    groups = told("form", EVERY_OPTION, seats="6")["groups"]
    choices = [one for group in groups for asked in group["questions"] for one in asked["choices"]]
    assert [one["label"] for one in choices if one["rules"] is None] == ["6", "Нет"]
    for choice in choices:
        assert len(json.dumps(choice["rules"])) < LONGEST_RULES
        read_rules(choice["rules"] or {}, 6)


def test_the_page_is_told_how_every_value_gives_way_to_the_seats():
    changes = {(one["seats"], one["field"], one["from"]): one for one in fits(Translator("ru"))}
    assert {key: one["to"] for key, one in changes.items()} == {(6, "hand", 6): 5}
    for seats, (field, values) in product(SEATS, CHOICES.items()):
        for value in values:
            if (seats, field, value) not in changes:
                read_rules({field: value}, seats)


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ({"rules": '{"limit": 5}'}, "limit"),
        ({"rules": '{"jokers": true}'}, "jokers"),
        ({"rules": '{"debts": {"7": [2]}}'}, "debts"),
        ({"rules": '{"hand": 6}', "seats": "6"}, "hand"),
        ({"rules": "[]"}, "rules"),
        ({"rules": "{"}, "rules"),
        ({"rules": '{"\ud800": 1}'}, "rules"),
        ({"rules": "{" + " " * 1000 + "}"}, "rules"),
        ({"seats": "7"}, "seats"),
        ({"seats": "²"}, "seats"),
        ({"word": "кот"}, "word"),
        ({"language": "../ru"}, "language"),
    ],
    ids=ascii,
)
def test_a_bad_query_is_refused_by_the_name_of_its_field(query, field):
    with pytest.raises(BadQuery, match=f"^{field}$"):
        answer("form", {"language": "en"} | query)


def test_over_http_a_refusal_is_plain_text_and_only_the_three_parts_exist(tmp_path):
    async def ask():
        async with serving(tmp_path) as (session, url):
            answers = []
            for part, rules in ("differences", "{}"), ("book", '{"<b>": 1}'), ("other", "{}"):
                query = {"language": "en", "rules": rules}
                async with session.get(f"{url}/rules/{part}", params=query) as got:
                    answers.append((got.status, got.content_type, await got.text()))
            return answers

    sound, unsound, unknown = asyncio.run(ask())
    assert sound == (200, "application/json", "[]")
    assert unsound == (400, "text/plain", "<b>\n")
    assert unknown[0] == 404


def test_the_rule_book_says_what_each_card_is_worth():
    (counting,) = [topic for topic in told("book", {}) if len(topic["strips"]) == 2]
    worth = {one["cards"][0][:-1]: one["badge"] for one in counting["strips"][0]}
    assert worth == {rank: rank for rank in ("6", "7", "8", "9", "10")} | {
        "J": "2",
        "Q": "3",
        "K": "4",
        "A": "11",
    }
