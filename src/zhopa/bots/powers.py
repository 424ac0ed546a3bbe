"""What a rule set's cards can do in a duel, or at a larger table."""

from functools import lru_cache

from zhopa.rules.cards import CardSet, card_set, cards_in, suit_of
from zhopa.rules.ruleset import Rules
from zhopa.rules.view import View


class Powers:
    """The key of the bots' caches: unlike `Rules`, it is hashed by identity, which is quick."""

    __slots__ = ("hopeful_links", "rules", "standard", "sure_links", "unanswerable")

    def __init__(self, rules: Rules, duel: bool) -> None:
        that = rules.cards_that
        self.rules = rules
        self.standard = rules == Rules()
        self.unanswerable: CardSet = card_set(
            card for card in cards_in(that["debt"]) if not rules.answers[card] & ~(1 << card)
        )
        # The cards after which their player is the next to choose a move.
        self.sure_links: CardSet = that["cover"] | (that["skip"] | self.unanswerable if duel else 0)
        # The same, if nobody passes a debt on.
        self.hopeful_links: CardSet = self.sure_links | (that["debt"] if duel else 0)


@lru_cache(maxsize=256)  # like every cache here it is bounded, since a stranger chooses the rules
def powers_of(rules: Rules, duel: bool) -> Powers:
    return Powers(rules, duel)


def powers_in(view: View) -> Powers:
    return powers_of(view.rules, view.after[view.after[view.seat]] == view.seat)


def suit_in_force(view: View) -> int:
    """Before a chosen lead there is none, and every suit differs from -1."""
    if view.order is not None:
        return view.order
    return suit_of(view.pile[-1]) if view.pile else -1
