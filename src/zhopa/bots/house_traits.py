"""The traits of a move that matter only under house rules. The standard rules have none of them."""

from collections.abc import Iterator

from zhopa.bots.powers import Powers
from zhopa.rules.cards import DRAW, OF_SUIT, TAKE, CardSet, Move, card_set, cards_in
from zhopa.rules.view import View

Traits = Iterator[tuple[str, float]]

USUAL_DEBT = 2


def house_traits(
    view: View, powers: Powers, move: Move, kind: str, hand: CardSet, suit: int
) -> Traits:
    """`hand` and `suit` are as the move leaves them."""
    rules, queens = view.rules, view.rules.cards_that["order"]
    if not view.pile:
        yield f"{kind} as the lead", 1
    yield from _debt_traits(view, powers, move, hand)
    if rules.blanks:
        yield "blanks held", sum([not rules.points_of[card] for card in cards_in(hand)])
    if not rules.order_lapses and kind in ("queen", "order"):
        yield f"{kind}, when orders stand", 1 if kind == "queen" else _gone(view, suit)
    if rules.draw == "free" and kind in ("draw", "pass") and _playable(view) & ~queens:
        yield f"{kind} with a card to play", 1
    if rules.draw == "until" or rules.cover_until:
        yield "until: eights held", (hand & rules.cards_that["cover"]).bit_count()
        if kind == "eight":
            yield "until: eight with no cover", not hand & rules.fitting[move][None]
    if rules.draw == "until":
        yield f"until: {kind}", 1
        yield "until: suits", sum([bool(hand & ~queens & cards) for cards in OF_SUIT])
        if kind in ("plain", "order"):
            yield "until: cards of the suit in the pile", _gone(view, suit)
            yield "until: cards of the suit held", (hand & OF_SUIT[suit]).bit_count() / 3


def _debt_traits(view: View, powers: Powers, move: Move, hand: CardSet) -> Traits:
    debt_of, owing = view.rules.debt_of, view.rules.cards_that["debt"]
    if move == TAKE and (extra := debt_of[view.pile[-1]] - USUAL_DEBT):
        yield "take, for each card over two", extra / 2
    if move < DRAW and 1 << move & owing:
        if extra := debt_of[move] - USUAL_DEBT:
            yield "seven, for each card over two", extra / 2
            yield "seven in danger, for each card over two", extra / 2 / _next_count(view)
        if 1 << move & powers.unanswerable:
            yield "seven with no answer", 1
            yield "seven with no answer in danger", 1 / _next_count(view)
    if extra := sum([debt_of[card] - USUAL_DEBT for card in cards_in(hand & owing)]):
        yield "debt held, for each card over two", extra / 2
    if held := hand & powers.unanswerable:
        yield "sevens with no answer held", held.bit_count()
        yield "only sevens with no answer held", held == hand


def _next_count(view: View) -> int:
    return view.counts[view.after[view.seat]]


def _playable(view: View) -> CardSet:
    return card_set(move for move in view.legal if move < DRAW)


def _gone(view: View, suit: int) -> float:
    return (card_set(view.pile) & OF_SUIT[suit]).bit_count() / 3
