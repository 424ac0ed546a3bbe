"""What the page is told of a set of rules: its differences, its rule book and its form."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec

from zhopa.rules.cards import SUIT_NAMES
from zhopa.rules.options import SEATS
from zhopa.rules.rules_json import read_rules, write_rules
from zhopa.rules.ruleset import STANDARD, Rules, UnsoundRules
from zhopa.rules.scoring import WORD
from zhopa.rules.word import read_word
from zhopa.text.cards import SUIT_SIGNS
from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.wording import rulebook
from zhopa.wording.house import differences, heavy_warning
from zhopa.wording.rules_form import rules_form
from zhopa.wording.worded import worded

LONGEST_RULES = 600  # characters of JSON; every option together takes under 300


class PageFigure(msgspec.Struct):
    cards: list[str]  # "?" is a back
    badge: str
    caption: str


class PageTopic(msgspec.Struct):
    title: str
    strips: list[list[PageFigure]]
    points: list[str]


class BadQuery(ValueError):
    """It names the field at fault."""


def answer(part: str, query: Mapping[str, str]) -> bytes:
    """As JSON. `part` is "differences", "book" or "form"."""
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
def _answer(part: str, language: str, rules: Rules, seats: int, word: str) -> bytes:
    tr = Translator(language)
    told: object
    if part == "differences":
        told = worded(tr, differences(rules, word))
    elif part == "book":
        told = short_rulebook(tr, rules, word)
    else:
        groups, warning = worded(tr, (rules_form(rules, seats), heavy_warning(rules)))
        told = {"rules": write_rules(rules), "groups": groups, "warning": warning}
    return msgspec.json.encode(told)


def short_rulebook(tr: Translator, rules: Rules = STANDARD, word: str = WORD) -> list[PageTopic]:
    """Of the rule book's pictures, it has those that are made of cards."""
    return [
        PageTopic(
            tr(topic.title),
            [shown for strip in topic.strips if (shown := _figures(tr, topic.id, strip))],
            [*map(tr, topic.points)],
        )
        for topic in rulebook.rulebook(rules, word)
    ]


def _figures(tr: Translator, topic: str, strip: rulebook.Strip) -> list[PageFigure]:
    """The page can't dim a card, so those that don't fit are left out."""
    found = []
    for figure in strip.figures:
        cards = [card for card in figure.cards if card not in figure.dim]
        badge = SUIT_SIGNS[SUIT_NAMES.index(figure.order)] if figure.order else figure.badge
        caption = "phone-skips" if topic == "ace" else figure.caption
        if cards:
            found.append(PageFigure(cards, badge, tr(caption) if caption else ""))
    return found
