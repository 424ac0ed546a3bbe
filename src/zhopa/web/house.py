"""What the page is told of a set of rules: its differences, its rule book and its form."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec

from zhopa.rules.options import SEATS
from zhopa.rules.rules_json import read_rules, write_rules
from zhopa.rules.ruleset import Rules, UnsoundRules
from zhopa.rules.scoring import WORD
from zhopa.rules.word import read_word
from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.web.files import File, as_sent
from zhopa.web.primer import primer
from zhopa.wording.house import differences
from zhopa.wording.rules_form import rules_form
from zhopa.wording.worded import worded

LONGEST_RULES = 600  # characters of JSON; every option together takes under 300


class BadQuery(ValueError):
    """It names the field at fault."""


def answer(part: str, query: Mapping[str, str]) -> File:
    """`part` is "differences", "book" or "form"."""
    language, written = query.get("language", ""), query.get("rules", "{}")
    seats = {str(count): count for count in SEATS}.get(query.get("seats", str(SEATS[0])))
    word = read_word(query.get("word", WORD))
    if language not in LANGUAGES:
        raise BadQuery("language")
    if not seats:
        raise BadQuery("seats")
    if not word:
        raise BadQuery("word")
    if len(written) > LONGEST_RULES:
        raise BadQuery("rules")
    try:
        rules = read_rules(msgspec.json.decode(written), seats)
    except UnsoundRules as error:
        raise BadQuery(error.field) from error
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise BadQuery("rules") from error
    return _answer(part, language, rules, seats, word)


@lru_cache(maxsize=64)
def _answer(part: str, language: str, rules: Rules, seats: int, word: str) -> File:
    tr = Translator(language)
    told: object
    if part == "differences":
        told = worded(tr, differences(rules, word))
    elif part == "book":
        told = primer(tr, rules, word)
    else:
        told = {"rules": write_rules(rules), "groups": worded(tr, rules_form(rules, seats))}
    return as_sent(f"{part}.json", msgspec.json.encode(told))
