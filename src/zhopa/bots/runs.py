"""Runs: the cards that a player can lay in a row, before anyone else has a choice."""

from functools import lru_cache

from zhopa.rules.cards import CardSet, card_set, cards_in, suit_of
from zhopa.rules.ruleset import Rules
from zhopa.rules.view import View

OUT, OUT_ON_QUEEN, OUT_ON_BEST_QUEEN = 0, -1, -2
LONGEST_HAND = 9  # beyond it the search is slow, and going out is far away


class CardRoles:
    """What a rule set's cards can do in a duel, or at a larger table.

    It is the key of the bots' caches: unlike `Rules`, it is hashed by identity, which is quick.
    """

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
def roles_of(rules: Rules, duel: bool) -> CardRoles:
    return CardRoles(rules, duel)


def roles_in(view: View) -> CardRoles:
    return roles_of(view.rules, view.after[view.after[view.seat]] == view.seat)


def suit_in_force(view: View) -> int:
    """Before a chosen lead there is none, and every suit differs from -1."""
    if view.order is not None:
        return view.order
    return suit_of(view.pile[-1]) if view.pile else -1


def left_after_run(roles: CardRoles, hand: CardSet, fits: CardSet, links: CardSet) -> int:
    """The fewest cards left after a run that starts with one of `fits`, or how it goes out."""
    count = hand.bit_count()
    if not hand & fits:
        return count
    if count == 1:
        rules, card = roles.rules, hand.bit_length() - 1
        if rules.effect_of[card] == "order":
            return OUT_ON_BEST_QUEEN if card == rules.best_queen else OUT_ON_QUEEN
        return 1 if rules.effect_of[card] == "cover" else OUT
    if not (starts := hand & fits & links) or count > LONGEST_HAND:
        return count - 1
    return _through_link(roles, hand, starts, links)


@lru_cache(maxsize=1 << 14)
def _through_link(roles: CardRoles, hand: CardSet, starts: CardSet, links: CardSet) -> int:
    return min(
        left_after_run(roles, hand ^ 1 << card, roles.rules.fitting[card][None], links)
        for card in cards_in(starts)
    )
