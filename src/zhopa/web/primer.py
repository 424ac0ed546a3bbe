"""The page's short rules: of the rule book's pictures, those that are made of cards."""

from msgspec import Struct

from zhopa.rules.cards import SUIT_NAMES
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import WORD
from zhopa.text.cards import SUIT_SIGNS
from zhopa.text.catalogue import Translator
from zhopa.wording import figures
from zhopa.wording.rulebook import rulebook


class Figure(Struct):
    cards: list[str]  # "?" is a back
    badge: str
    caption: str


class Topic(Struct):
    title: str
    figures: list[Figure]
    points: list[str]


def primer(tr: Translator, rules: Rules = STANDARD, word: str = WORD) -> list[Topic]:
    return [
        Topic(tr(topic.title), _figures(tr, topic), [*map(tr, topic.points)])
        for topic in rulebook(rules, word)
    ]


def _figures(tr: Translator, topic: figures.Topic) -> list[Figure]:
    """The page can't dim a card, so those that don't fit are left out."""
    found = []
    for figure in topic.strips[-1].figures:
        cards = [card for card in figure.cards if card not in figure.dim]
        badge = SUIT_SIGNS[SUIT_NAMES.index(figure.order)] if figure.order else figure.badge
        caption = "phone-skips" if topic.id == "ace" else figure.caption
        if cards and caption:
            found.append(Figure(cards, badge, tr(caption)))
    return found
