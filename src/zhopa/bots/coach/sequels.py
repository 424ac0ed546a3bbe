"""What a player can tell will follow from a move, without guessing at the hidden cards."""

from functools import cached_property

from zhopa.bots.powers import powers_in, suit_in_force
from zhopa.rules.cards import (
    DRAW,
    OF_SUIT,
    ORDER,
    PASS,
    SUITS,
    TAKE,
    Card,
    CardSet,
    Move,
    card_set,
    cards_in,
    suit_of,
)
from zhopa.rules.ruleset import Rules
from zhopa.rules.view import View

FEW_CARDS = 2

Run = tuple[CardSet, Card]  # what is left of the hand, and the last card laid


class Sequel:
    """What is known to follow from a move."""

    def __init__(self, view: View, move: Move, unseen: CardSet) -> None:
        self.view, self.rules, self.move, self.unseen = view, view.rules, move, unseen
        self.queens = view.rules.cards_that["order"]
        self.laid = 1 << move if move < DRAW else 0
        self.effect = view.rules.effect_of[move] if self.laid else None
        self.hand = view.hand ^ self.laid  # but for the cards that are drawn or taken
        self.grows = move in (DRAW, TAKE)
        self.points = view.rules.hand_points(self.hand)
        self.sure_links = powers_in(view).sure_links
        self.moves_on = bool(self.laid & self.sure_links)

    @cached_property
    def links(self) -> CardSet:
        """The sure ones and, in a duel, the debts that no unseen card answers."""
        owing = cards_in(self.rules.cards_that["debt"]) if len(self.view.others) == 1 else []
        return self.sure_links | card_set(
            card for card in owing if not self.rules.answers[card] & self.unseen
        )

    def runs(self, links: CardSet) -> set[Run]:
        if self.laid:
            return runs_from(self.rules, self.hand, links, self.move)
        return set()

    @property
    def suit(self) -> int | None:
        """That the next player must follow, if this move settles it."""
        if self.move >= ORDER:
            return self.move - ORDER
        if self.move == PASS and self.view.order_turns != 1:
            return suit_in_force(self.view)
        return suit_of(self.move) if self.effect == "plain" else None

    def held(self, suit: int | None) -> int:
        """Of that suit, or at most, if it is still open."""
        suits = SUITS if suit is None else [suit]
        return max((self.hand & OF_SUIT[one] & ~self.queens).bit_count() for one in suits)


def runs_from(rules: Rules, hand: CardSet, links: CardSet, top: Card) -> set[Run]:
    """Wherever a turn can have got to, once `top` is laid."""
    found, fresh = {(hand, top)}, [(hand, top)]
    while fresh:
        hand, top = fresh.pop()
        for card in cards_in(hand & rules.fitting[top][None]) if 1 << top & links else ():
            if (run := (hand ^ 1 << card, card)) not in found:
                found.add(run)
                fresh.append(run)
    return found


def best_finish(rules: Rules, runs: set[Run]) -> int:
    """What going out earns at best, or -1 if no run goes out."""
    lasts = [last for left, last in runs if not left and rules.effect_of[last] != "cover"]
    return max([-rules.finish_bonus(last) for last in lasts], default=-1)


def rival_nearly_out(view: View) -> bool:
    rivals = view.others[:: 2 if view.mode == "team" else 1]
    return any(view.counts[seat] <= FEW_CARDS for seat in rivals)


def missed_suits(view: View) -> set[int]:
    """The suits on which the next player has drawn, and since neither played nor taken a debt.

    Where drawing is free, nobody has to draw.
    """
    if view.rules.draw == "free":
        return set()
    neighbour = view.after[view.seat]
    missed: set[int] = set()
    printed = in_force = 0
    for event in view.events:
        if event.kind in ("open", "play"):
            printed = in_force = suit_of(event.value)
            if event.seat == neighbour:
                missed.discard(printed)
        elif event.kind in ("order", "lapse"):
            in_force = event.value if event.kind == "order" else printed
        elif event.seat == neighbour and event.kind == "draw":
            missed.add(in_force)
        elif event.seat == neighbour and event.kind == "take":
            missed.clear()
    return missed
