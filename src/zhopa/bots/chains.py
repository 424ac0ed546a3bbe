"""Searches the runs of cards that a player can lay without anyone else moving."""

from functools import lru_cache

from zhopa.rules.cards import CardSet, cards_in
from zhopa.rules.ruleset import Rules

OUT, OUT_ON_QUEEN, OUT_ON_BEST_QUEEN = 0, -1, -2
LONGEST_HAND = 9  # beyond it the search is slow, and going out is far away


def sure_links(rules: Rules, players: int) -> CardSet:
    """The cards after which their player moves again."""
    return rules.cards_that["cover"] | (rules.cards_that["skip"] if players == 2 else 0)


def hopeful_links(rules: Rules, players: int) -> CardSet:
    """The same, if nobody passes a debt on."""
    return sure_links(rules, players) | (rules.cards_that["debt"] if players == 2 else 0)


def left_after_run(rules: Rules, hand: CardSet, fits: CardSet, links: CardSet) -> int:
    """The fewest cards left after a run that starts with one of `fits`, or how it goes out."""
    count = hand.bit_count()
    if not hand & fits:
        return count
    if count == 1:
        card = hand.bit_length() - 1
        if rules.effect_of[card] == "order":
            return OUT_ON_BEST_QUEEN if card == rules.best_queen else OUT_ON_QUEEN
        return 1 if rules.effect_of[card] == "cover" else OUT
    if not (starts := hand & fits & links) or count > LONGEST_HAND:
        return count - 1
    return _through_link(rules, hand, starts, links)


@lru_cache(maxsize=1 << 14)
def _through_link(rules: Rules, hand: CardSet, starts: CardSet, links: CardSet) -> int:
    return min(
        left_after_run(rules, hand ^ 1 << card, rules.fitting[card][None], links)
        for card in cards_in(starts)
    )
