"""The expert's move, with a reason that is true of the position."""

from collections.abc import Iterator

from msgspec import Struct

from zhopa.bots.chains import OUT, OUT_ON_QUEEN, left_after_run
from zhopa.bots.expert import favourite
from zhopa.bots.memory import recall
from zhopa.bots.powers import powers_in
from zhopa.rules.cards import (
    DRAW,
    OF_RANK,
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
    rank_of,
    suit_of,
)
from zhopa.rules.ruleset import Rules
from zhopa.rules.view import View
from zhopa.text.cards import SUIT_SIGNS, card_text, of_suit
from zhopa.text.phrase import Phrase, Value

FEW_CARDS = 2

Reason = tuple[str, dict[str, Value]]  # a message, and its values
Reasons = Iterator[Reason]


class Hint(Struct, frozen=True):
    move: Move
    reason: Phrase


def hint(view: View) -> Hint:
    """For the seat whose turn it is."""
    move = favourite(view)
    key, values = next(reasons(view, move))
    return Hint(move, Phrase(key, **values))


def reasons(view: View, move: Move) -> Reasons:
    """What can truly be said for a legal move, the weightiest first. There is always something."""
    if move >= ORDER:
        return _for_order(view, move - ORDER)
    return _for_card(view, move) if move < DRAW else _for_no_card(view, move)


def _for_no_card(view: View, move: Move) -> Reasons:
    rules, queens = view.rules, view.rules.cards_that["order"]
    playable = card_set(card for card in view.legal if card < DRAW)
    if move == TAKE:
        if playable:
            yield "coach-keep-answer", _naming(cards_in(playable)[0])
        else:
            yield "coach-no-answer" if rules.stack else "coach-no-passing-on", {}
    elif not playable:
        yield "coach-still-nothing" if move == PASS and view.drawn else "coach-nothing-fits", {}
    else:
        if move == PASS:
            yield from _for_score(view, view.hand)
        if playable & ~queens:
            kept = cards_in(playable & ~queens)[0]
            yield "coach-keep-drawn" if move == PASS else "coach-draw-anyway", _naming(kept)
        else:
            yield _keep_queen(rules, playable)


def _naming(card: Card) -> dict[str, Value]:
    return {"card": card_text(card)}


def _keep_queen(rules: Rules, hand: CardSet) -> Reason:
    queens = cards_in(hand & rules.cards_that["order"])
    return "coach-keep-queen", {"points": max(map(rules.queen_points, queens))}


def _for_card(view: View, card: Card) -> Reasons:
    rules, queens = view.rules, view.rules.cards_that["order"]
    rest, effect = view.hand ^ 1 << card, rules.effect_of[card]
    powers = powers_in(view)
    links = powers.sure_links
    if not rest and effect == "order":
        yield "coach-out-on-queen", {"points": rules.queen_points(card)}
    elif not rest:
        yield ("coach-last-cover", _naming(card)) if effect == "cover" else ("coach-out", {})
    elif (
        1 << card & links
        and (left := left_after_run(powers, rest, rules.fitting[card][None], links)) <= OUT
    ):
        yield "coach-run-to-queen" if left <= OUT_ON_QUEEN else "coach-run", {}
    if len(view.legal) == 1:
        yield "coach-only-move", {}
    if effect != "cover":
        yield from _for_score(view, rest)

    covers = rest & rules.fitting[card][None] & ~queens
    if covers and 1 << card & links and effect != "debt":
        yield "coach-again", _naming(cards_in(covers)[0])
    if effect == "debt":
        answers = recall(view).unseen(view.hand) & rules.answers[card]
        debt = view.debt + rules.debt_of[card]
        yield "coach-debt" if answers else "coach-sure-debt", {"count": debt}
    elif effect == "skip" and not 1 << card & links:
        count = view.counts[view.after[view.seat]]
        yield "coach-ace-to-partner" if view.mode == "team" else "coach-ace", {"count": count}
    elif effect == "order":
        if _rival_nearly_out(view):
            yield "coach-drop-queen", {"points": rules.queen_points(card)}
        yield "coach-queen", {}
    elif effect != "cover":
        yield from _for_plain_card(view, card, rest)
    if effect == "cover":
        yield "coach-cover", _naming(card)
    yield "coach-leaves", {"points": rules.hand_points(rest)}


def _for_plain_card(view: View, card: Card, rest: CardSet) -> Reasons:
    rules, queens = view.rules, view.rules.cards_that["order"]
    suit = suit_of(card)
    if rules.only_queens(rest):
        yield _keep_queen(rules, rest)
    others = [other for other in view.legal if other < DRAW and other != card]
    dearer = [rules.points_of[other] >= rules.points_of[card] for other in others]
    dearest = any(rules.effect_of[other] != "order" for other in others) and not any(dearer)
    if dearest and _rival_nearly_out(view):
        yield "coach-dearest", {"points": rules.points_of[card]}
    if rules.effect_of[card] != "skip" and suit in _missed_suits(view):
        yield "coach-missed-suit", {"of_suit": of_suit(suit)}
    if others and all(rules.effect_of[other] == "order" for other in others):
        yield _keep_queen(rules, rest)
    if count := (rest & OF_SUIT[suit] & ~queens).bit_count():
        yield "coach-more-of-suit", {"suit": SUIT_SIGNS[suit], "count": count}
    if dearest:
        yield "coach-dearest", {"points": rules.points_of[card]}
    if specials := [other for other in others if rules.effect_of[other] not in ("plain", "order")]:
        yield "coach-keep-special", _naming(specials[0])
    if pair := rest & OF_RANK[rank_of(card)]:
        yield "coach-pair", _naming(cards_in(pair)[0])


def _for_score(view: View, rest: CardSet) -> Reasons:
    """In a team the partner's hand counts too, and nobody knows it."""
    if view.mode == "team" or not rest:
        return
    rules, score = view.rules, view.standings[view.seat].score
    total = score + rules.hand_points(rest)
    fate = rules.fate_of(total)
    if fate == "halved":
        halved, _ = rules.settle(view.standings[view.seat], total - score)
        yield "coach-halved", {"total": total, "score": halved.score}
    elif fate == "zeroed":
        yield "coach-zeroed", {"total": total}
    elif fate == "stands" and _rival_nearly_out(view):
        rests = [view.hand ^ 1 << card for card in view.legal if card < DRAW]
        if any(rules.fate_of(score + rules.hand_points(other)) == "letter" for other in rests):
            yield "coach-no-letter", {"total": total}


def _for_order(view: View, suit: int) -> Reasons:
    queens = view.rules.cards_that["order"]
    lengths = [(view.hand & OF_SUIT[other] & ~queens).bit_count() for other in SUITS]
    sign = SUIT_SIGNS[suit]
    powers = powers_in(view)
    links = powers.sure_links
    if lengths[suit] and left_after_run(powers, view.hand, OF_SUIT[suit] & ~queens, links) <= OUT:
        yield "coach-order-to-go-out", {"suit": sign}
    if suit in _missed_suits(view):
        yield "coach-missed-suit", {"of_suit": of_suit(suit)}
    if lengths[suit] > max(lengths[:suit] + lengths[suit + 1 :]):
        yield "coach-longest-suit", {"of_suit": of_suit(suit)}
    if lengths[suit]:
        card = cards_in(view.hand & OF_SUIT[suit] & ~queens)[0]
        yield "coach-order-own", _naming(card)
    unseen = recall(view).unseen(view.hand) & OF_SUIT[suit] & ~queens
    yield "coach-order-unseen", {"suit": sign, "count": unseen.bit_count()}


def _rival_nearly_out(view: View) -> bool:
    rivals = view.others[:: 2 if view.mode == "team" else 1]
    return any(view.counts[seat] <= FEW_CARDS for seat in rivals)


def _missed_suits(view: View) -> set[int]:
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
