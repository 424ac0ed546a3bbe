"""What anyone who watches a round can tell about the hands."""

from collections.abc import Sequence

from zhopa.rules.cards import ALL_CARDS, DECK, OF_SUIT, Card, CardSet, suit_of
from zhopa.rules.events import Event
from zhopa.rules.ruleset import Rules
from zhopa.rules.view import View


class Memory:
    """Follows the public events of one round.

    `held` has, for each seat, an entry for each card in its hand, oldest first: what that card
    may be. Some of it is only likely: a player may pass with a fitting card, or keep a seven.
    """

    __slots__ = (
        "fits",
        "held",
        "in_stock",
        "ordered",
        "owing",
        "pile",
        "rules",
        "seen",
        "stock",
        "taken",
        "top",
        "until",
    )

    def __init__(self, rules: Rules, after: Sequence[int]) -> None:
        self.rules = rules
        self.held = [[ALL_CARDS] * rules.hand * (seat in after) for seat in range(len(after))]
        self.ordered: list[int | None] = [None] * len(after)  # and neither played nor missed since
        self.pile: CardSet = 0
        self.top: Card = 0
        self.fits: CardSet = 0
        self.stock = len(DECK) - rules.hand * len(set(after))
        self.in_stock = ALL_CARDS
        self.taken = 0  # of a debt, before the shuffle that interrupts its taking
        self.owing = False
        self.until = rules.draw == "until"  # this turn draws until a card fits
        self.seen = 0

    def watch(self, events: Sequence[Event]) -> "Memory":
        """Takes in those of the round's events that are new."""
        for event in events[self.seen :]:
            kind, seat = event.kind, event.seat
            if kind == "play" or kind == "open":
                self._lay(seat, event.value)
            elif kind == "draw":
                self._draw(seat, event.value)
            elif kind == "pass":
                self._pass(seat)
            elif kind == "again":
                self.until |= self.rules.cover_until
            elif kind == "debt":
                self.owing = True
            elif kind == "take":
                self._leave_unanswered(seat)
                self._give(seat, event.value - self.taken)
                self.taken = 0
            elif kind == "order":
                self.ordered[seat] = event.value
                self.fits = self.rules.fitting[self.top][event.value]
            elif kind == "lapse":
                self.fits = self.rules.fitting[self.top][None]
            elif kind == "shuffle":
                self._shuffle(seat, event.value)
        self.seen = len(events)
        return self

    def _lay(self, seat: int, card: Card) -> None:
        held, bit = self.held[seat], 1 << card
        for index, may_be in enumerate(held):
            if may_be & bit:
                del held[index]
                break
        else:
            held.pop()
        if self.ordered[seat] == suit_of(card):
            self.ordered[seat] = None
        self.pile |= bit
        self.top, self.fits = card, self.rules.fitting[card][None]
        self.until = self.rules.draw == "until"

    def _draw(self, seat: int, count: int) -> None:
        """A free draw says nothing about the hand."""
        if self.until:
            self._rule_out(seat, self.fits)
        elif self.rules.draw == "one":
            self._rule_out(seat, self.fits & ~self.rules.cards_that["order"])
        self._give(seat, count)

    def _pass(self, seat: int) -> None:
        kept = 0 if self.until else self.rules.cards_that["order"]
        self._rule_out(seat, self.fits & ~kept)
        self.until = self.rules.draw == "until"

    def _leave_unanswered(self, seat: int) -> None:
        """Says something of the hand as it was, and nothing of the cards that are taken."""
        if self.owing:
            self._rule_out(seat, self.rules.answers[self.top])
        self.owing = False

    def _rule_out(self, seat: int, cards: CardSet) -> None:
        self.held[seat] = [may_be & ~cards for may_be in self.held[seat]]
        suit = self.ordered[seat]
        if suit is not None and not OF_SUIT[suit] & ~cards & ~self.rules.cards_that["order"]:
            self.ordered[seat] = None

    def _give(self, seat: int, count: int) -> None:
        self.held[seat] += [self.in_stock] * count
        self.stock -= count

    def _shuffle(self, seat: int, count: int) -> None:
        self._leave_unanswered(seat)
        self.taken = self.stock
        self._give(seat, self.stock)
        self.stock, self.in_stock = count, self.pile ^ 1 << self.top
        self.pile = 1 << self.top
        self.held = [[may_be & ~self.in_stock for may_be in held] for held in self.held]

    def unseen(self, hand: CardSet) -> CardSet:
        return ALL_CARDS & ~hand & ~self.pile

    def guess(self, seat: int, unseen: CardSet) -> list[CardSet]:
        """What each of a seat's cards may be, to a player who has not seen these."""
        return [may_be & unseen or unseen for may_be in self.held[seat]]


def recall(view: View) -> Memory:
    return Memory(view.rules, view.after).watch(view.events)


def chance_of(cards: CardSet, guess: list[CardSet]) -> float:
    """About how likely a guessed hand is to hold any of the cards."""
    miss = 1.0
    for may_be in guess:
        miss *= 1 - (may_be & cards).bit_count() / may_be.bit_count()
    return 1 - miss
