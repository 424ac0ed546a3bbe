"""Puts a position into words: what to do, why a card won't go, and what a card will do."""

from collections.abc import Sequence
from typing import NamedTuple

from zhopa.protocol.notices import State
from zhopa.rules.cards import (
    CARD_NAMES,
    CARDS,
    MOVES,
    RANK_NAMES,
    SUIT_NAMES,
    Card,
    cards_in,
    rank_of,
    set_of,
    suit_of,
)
from zhopa.rules.refusals import why_refused
from zhopa.rules.round import next_seats
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import WORD
from zhopa.text.cards import card_text, suit_text
from zhopa.text.phrase import Phrase, listed

MOST_COVERS = 4


class Tip(NamedTuple):
    title: Phrase
    text: Phrase


def _rank_text(card: Card) -> Phrase:
    return Phrase(f"advice-rank-{RANK_NAMES[rank_of(card)].lower()}")


def _needs(state: State) -> dict[str, Phrase]:
    top = CARDS[state.top]
    suit = SUIT_NAMES.index(state.order) if state.order else suit_of(top)
    return {"suit": suit_text(suit), "rank": _rank_text(top)}


def _on_a_queen(rules: Rules, state: State) -> bool:
    return rules.effect_of[CARDS[state.top]] == "order"


def prompt(rules: Rules, state: State, names: Sequence[Phrase]) -> Phrase:
    """For a round that is running."""
    assert state.turn is not None
    if not state.legal:
        key = "debt" if state.debt else state.step
        return Phrase(f"advice-other-{key}", name=names[state.turn])
    has_card = any(move in CARDS for move in state.legal)
    if state.step == "order":
        return Phrase("advice-order")
    if state.debt:
        return Phrase("advice-debt-or-seven" if has_card else "advice-debt", count=state.debt)
    if state.step == "drawn":
        if "pass" not in state.legal:
            return Phrase("advice-must-play")
        return Phrase("advice-play-or-pass" if has_card else "advice-pass")
    if not state.hand:
        return Phrase("advice-last-eight")
    if "draw" in state.legal:
        return Phrase("advice-queen-or-draw" if has_card else "advice-draw")
    if _on_a_queen(rules, state):
        return Phrase("advice-on-queen", **_needs(state))
    again = bool(state.events) and state.events[-1].kind == "again"
    return Phrase("advice-cover" if again else "advice-play", **_needs(state))


def why_not(rules: Rules, state: State, move: str, names: Sequence[Phrase]) -> Phrase:
    """For a card of the hand, or "draw", that is not legal."""
    if state.turn is not None and not state.legal:
        return Phrase("advice-not-your-turn", name=names[state.turn])
    hand, ordered = set_of(state.hand), state.order is not None
    match why_refused(MOVES[move], hand, state.step, state.debt, ordered):
        case "order-first":
            return Phrase("advice-order-first")
        case "debt-first":
            return Phrase("advice-only-seven")
        case "second-draw":
            return Phrase("advice-one-draw")
        case "needless-draw":
            return Phrase("advice-no-draw")
        case "against-order":
            return Phrase("advice-against-order", **_needs(state))
    key = "advice-misfit-queen" if _on_a_queen(rules, state) else "advice-misfit"
    return Phrase(
        key, card=card_text(CARDS[move]), top=card_text(CARDS[state.top]), **_needs(state)
    )


def explain(rules: Rules, state: State, card: Card, names: Sequence[Phrase]) -> Tip | None:
    """For a special card of the hand."""
    if rules.effect_of[card] == "plain" or state.seat is None or state.turn is None:
        return None
    if state.legal and state.step == "order":
        return None  # the card will meet another position
    text = _effect(rules, state, state.seat, card, names)
    if state.legal and CARD_NAMES[card] not in state.legal:
        why = Phrase("advice-only-seven" if state.debt else "advice-not-now")
        text = Phrase("advice-barred", why=why, effect=text)
    return Tip(_rank_text(card), text)


def _effect(rules: Rules, state: State, seat: int, card: Card, names: Sequence[Phrase]) -> Phrase:
    playing = [other for other, letters in enumerate(state.letters) if letters < len(WORD)]
    after = next_seats(len(state.letters), playing or [seat])
    victim, last = after[seat], "-last" if len(state.hand) == 1 else ""
    match rules.effect_of[card]:
        case "debt":
            debt = rules.debt_of[card] + (state.debt if state.legal else 0)
            return Phrase(f"advice-seven{last}", name=names[victim], count=debt)
        case "order":
            return Phrase(f"advice-queen{last}", points=rules.queen_points(card))
        case "skip":
            key = f"advice-ace{last}" if last or after[victim] != seat else "advice-ace-again"
            return Phrase(key, name=names[victim], next=names[after[victim]])
    rest = set_of(state.hand) & ~(1 << card)
    if covers := cards_in(rest & rules.fitting[card][None])[:MOST_COVERS]:
        return Phrase("advice-eight-covered", cards=listed([*map(card_text, covers)]))
    return Phrase(f"advice-eight{last}")
