"""Puts a position into words: what to do, why a card won't go, and what a card will do."""

from collections.abc import Callable

from zhopa.protocol.notices import State
from zhopa.rules.cards import (
    ACE,
    CARD_NAMES,
    CARDS,
    EIGHT,
    QUEEN,
    SEVEN,
    SUIT_NAMES,
    Card,
    card_set,
    cards_in,
    rank_of,
    suit_of,
)
from zhopa.rules.round import fitting, next_seats
from zhopa.rules.scoring import WORD, queen_points
from zhopa.text.cards import card_text, suit_text
from zhopa.text.catalogue import tr

Names = Callable[[int], str]
MOST_COVERS = 4


def _rank_text(card: Card) -> str:
    return tr(f"advice-rank-{CARD_NAMES[card][:-1].lower()}")


def _needs(state: State) -> dict[str, str]:
    top = CARDS[state.top]
    suit = SUIT_NAMES.index(state.order) if state.order else suit_of(top)
    return {"suit": suit_text(suit), "rank": _rank_text(top)}


def _has_card(state: State) -> bool:
    return any(move in CARDS for move in state.legal)


def prompt(state: State, name: Names) -> str:
    """For a round that is running."""
    assert state.turn is not None
    if not state.legal:
        key = "debt" if state.debt else state.step
        return tr(f"advice-other-{key}", name=name(state.turn), count=state.debt)
    if state.step == "order":
        return tr("advice-order")
    if state.debt:
        return tr("advice-debt-or-seven" if _has_card(state) else "advice-debt", count=state.debt)
    if state.step == "drawn":
        if "pass" not in state.legal:
            return tr("advice-must-play")
        return tr("advice-play-or-pass" if _has_card(state) else "advice-pass")
    if not state.hand:
        return tr("advice-last-eight")
    if "draw" in state.legal:
        return tr("advice-queen-or-draw" if _has_card(state) else "advice-draw")
    if rank_of(CARDS[state.top]) == QUEEN:
        return tr("advice-on-queen", **_needs(state))
    again = bool(state.events) and state.events[-1].kind == "again"
    return tr("advice-cover" if again else "advice-play", **_needs(state))


def why_not(state: State, move: str, name: Names) -> str:
    """For a card of the hand, or "draw", that is not legal."""
    if state.turn is not None and not state.legal:
        return tr("advice-not-your-turn", name=name(state.turn))
    if state.step == "order":
        return tr("advice-order-first")
    if move == "draw":
        return tr("advice-one-draw" if state.step == "drawn" else "advice-no-draw")
    if state.debt:
        return tr("advice-only-seven")
    if state.order:
        return tr("advice-against-order", **_needs(state))
    key = "advice-misfit-queen" if rank_of(CARDS[state.top]) == QUEEN else "advice-misfit"
    return tr(key, card=card_text(CARDS[move]), top=card_text(CARDS[state.top]), **_needs(state))


def explain(state: State, card: Card, name: Names) -> tuple[str, str] | None:
    """A title and a few words, for a special card of the hand."""
    rank = rank_of(card)
    if rank not in (SEVEN, EIGHT, QUEEN, ACE) or state.seat is None or state.turn is None:
        return None
    if state.legal and state.step == "order":
        return None  # the card will meet another position
    text = _effect(state, state.seat, card, name)
    if state.legal and CARD_NAMES[card] not in state.legal:
        text = f"{tr('advice-only-seven' if state.debt else 'advice-not-now')}.\n{text}"
    return _rank_text(card).capitalize(), text


def _effect(state: State, seat: int, card: Card, name: Names) -> str:
    playing = [other for other, letters in enumerate(state.letters) if letters < len(WORD)]
    after = next_seats(len(state.letters), playing or [seat])
    victim, rank = after[seat], rank_of(card)
    last = "-last" if len(state.hand) == 1 else ""
    if rank == SEVEN:
        debt = state.debt if state.legal else 0
        return tr(f"advice-seven{last}", name=name(victim), count=debt + 2)
    if rank == QUEEN:
        return tr(f"advice-queen{last}", points=queen_points(card))
    if rank == ACE:
        key = f"advice-ace{last}" if last or after[victim] != seat else "advice-ace-again"
        return tr(key, name=name(victim), next=name(after[victim]))
    rest = card_set(CARDS[held] for held in state.hand) & ~(1 << card)
    if covers := cards_in(rest & fitting(card, None))[:MOST_COVERS]:
        return tr("advice-eight-covered", cards=", ".join(map(card_text, covers)))
    return tr(f"advice-eight{last}")
