"""What a set of rules singles out. A kind of card is a rank ("7") or one card ("KS")."""

from zhopa.rules.cards import CARD_NAMES, CARDS, RANK_NAMES, Card, cards_in, rank_of
from zhopa.rules.ruleset import Rules
from zhopa.text.phrase import Phrase, verbatim

_PICTURED = {"6": "6C", "7": "7H", "8": "8D", "9": "9C"}


def example_of(kind: str) -> str:
    """A card to picture. A rank's is never a spade, which may have a rule of its own."""
    return _PICTURED.get(kind, kind)


def rank_name(card: Card) -> str:
    return RANK_NAMES[rank_of(card)]


def kind_of(rules: Rules, card: Card) -> str:
    return CARD_NAMES[card] if CARD_NAMES[card] in dict(rules.debts) else rank_name(card)


def answers_to(rules: Rules, card: Card) -> list[Card]:
    """The other cards that pass on a debt which this one has made."""
    return cards_in(rules.answers[card] & ~(1 << card))


def passed_on(rules: Rules) -> list[str]:
    """The keys of the debts that can be passed on."""
    return [kind for kind, _ in rules.debts if answers_to(rules, CARDS[example_of(kind)])]


def covers_until(rules: Rules) -> bool:
    """Whether a player who cannot cover their own card draws until they can."""
    return rules.cover_until or rules.draw == "until"


def lucky_scores(rules: Rules) -> list[Phrase]:
    """Those that are halved or zeroed."""
    totals = (rules.halved_at, rules.limit)
    return [verbatim(str(total)) for total in totals if rules.fate_of(total) != "stands"]
