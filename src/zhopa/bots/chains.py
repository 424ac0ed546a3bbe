"""Searches the runs of cards that a player can lay before anyone else has a choice."""

from functools import lru_cache

from zhopa.bots.powers import Powers
from zhopa.rules.cards import CardSet, cards_in

OUT, OUT_ON_QUEEN, OUT_ON_BEST_QUEEN = 0, -1, -2
LONGEST_HAND = 9  # beyond it the search is slow, and going out is far away


def left_after_run(powers: Powers, hand: CardSet, fits: CardSet, links: CardSet) -> int:
    """The fewest cards left after a run that starts with one of `fits`, or how it goes out."""
    count = hand.bit_count()
    if not hand & fits:
        return count
    if count == 1:
        rules, card = powers.rules, hand.bit_length() - 1
        if rules.effect_of[card] == "order":
            return OUT_ON_BEST_QUEEN if card == rules.best_queen else OUT_ON_QUEEN
        return 1 if rules.effect_of[card] == "cover" else OUT
    if not (starts := hand & fits & links) or count > LONGEST_HAND:
        return count - 1
    return _through_link(powers, hand, starts, links)


@lru_cache(maxsize=1 << 14)
def _through_link(powers: Powers, hand: CardSet, starts: CardSet, links: CardSet) -> int:
    return min(
        left_after_run(powers, hand ^ 1 << card, powers.rules.fitting[card][None], links)
        for card in cards_in(starts)
    )
