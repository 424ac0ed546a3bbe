"""Puts a position into words: what to do, why a card won't go, and what a card will do."""

from collections.abc import Sequence
from typing import NamedTuple

from zhopa.protocol.notices import State
from zhopa.rules.cards import CARD_NAMES, CARDS, MOVES, SUIT_NAMES, Card, cards_in, set_of, suit_of
from zhopa.rules.refusals import Duty, duty_of, why_refused
from zhopa.rules.round import next_seats
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import WORD
from zhopa.text.cards import card_text, kind_forms, kind_text, suit_text
from zhopa.text.phrase import Phrase, listed
from zhopa.wording.house import answers_to, covers_until, kind_of, rank_name

MOST_COVERS = 4


class Tip(NamedTuple):
    title: Phrase
    text: Phrase


def duty(state: State) -> Duty | None:
    """Of the reader, on their own turn."""
    if state.top is None or state.until:
        return duty_of(CARDS.get(state.top or ""), state.until, [MOVES[m] for m in state.legal])
    return None


def _top(state: State) -> Card:
    assert state.top is not None
    return CARDS[state.top]


def _needs(state: State) -> dict[str, Phrase]:
    suit = SUIT_NAMES.index(state.order) if state.order else suit_of(_top(state))
    return {"suit": suit_text(suit), "rank": kind_text(rank_name(_top(state)))}


def _on_a_queen(rules: Rules, state: State) -> bool:
    return rules.effect_of[_top(state)] == "order"


def prompt(rules: Rules, state: State, names: Sequence[Phrase]) -> Phrase:
    """For a round that is running."""
    assert state.turn is not None
    if not state.legal:
        step = "lead" if state.top is None else "debt" if state.debt else state.step
        return Phrase(f"advice-other-{step}", name=names[state.turn], count=state.debt)
    playable, must = [move for move in state.legal if move in CARDS], duty(state)
    if must == "lead":
        return Phrase("advice-lead")
    if state.step == "order":
        return Phrase("advice-order")
    if state.debt:
        key = "advice-debt-or-answer" if playable else "advice-debt"
        if not answers_to(rules, _top(state)):
            key = "advice-debt-final"
        return Phrase(key, count=state.debt, **kind_forms(rank_name(_top(state))))
    if must == "pass":
        return Phrase("advice-stuck")
    if not state.hand and state.step == "turn":
        return Phrase("advice-last-until" if must else "advice-last", **kind_forms(rules.cover))
    if must == "draw":
        return Phrase("advice-draw-until")
    if state.step == "drawn":
        if must:
            return Phrase("advice-found")
        if "pass" not in state.legal:
            return Phrase("advice-must-play", **kind_forms(rules.cover))
        return Phrase("advice-play-or-pass" if playable else "advice-pass")
    if not playable:
        return Phrase("advice-draw")
    if "draw" in state.legal and rules.only_queens(set_of(playable)):
        return Phrase("advice-queen-or-draw")
    if _on_a_queen(rules, state):
        return Phrase("advice-on-queen", **_needs(state))
    again = bool(state.events) and state.events[-1].kind == "again"
    return Phrase("advice-again" if again else "advice-play", **_needs(state))


def why_not(rules: Rules, state: State, move: str, names: Sequence[Phrase]) -> Phrase:
    """For a card of the hand, or "draw", that is not legal."""
    if state.turn is not None and not state.legal:
        return Phrase("advice-not-your-turn", name=names[state.turn])
    hand, ordered = set_of(state.hand), state.order is not None
    match why_refused(MOVES[move], hand, state.step, state.debt, ordered, duty(state)):
        case "lead-first":
            return Phrase("advice-lead-first")
        case "order-first":
            return Phrase("advice-order-first")
        case "debt-first":
            return _debt_first(rules, state)
        case "second-draw":
            return Phrase("advice-one-draw")
        case "needless-draw":
            return Phrase("advice-no-draw")
        case "nothing-to-draw":
            return Phrase("advice-stuck")
        case "against-order":
            return Phrase("advice-against-order", **_needs(state))
    key = "advice-misfit-queen" if _on_a_queen(rules, state) else "advice-misfit"
    return Phrase(key, card=card_text(CARDS[move]), top=card_text(_top(state)), **_needs(state))


def _debt_first(rules: Rules, state: State) -> Phrase:
    if answers_to(rules, _top(state)):
        return Phrase("advice-only-answer", **kind_forms(rank_name(_top(state))))
    return Phrase("advice-no-answer")


def explain(rules: Rules, state: State, card: Card, names: Sequence[Phrase]) -> Tip | None:
    """For a special card of the hand."""
    if rules.effect_of[card] == "plain" or state.seat is None or state.turn is None:
        return None
    if state.legal and state.step == "order":
        return None  # the card will meet another position
    text = _effect(rules, state, state.seat, card, names)
    if state.legal and CARD_NAMES[card] not in state.legal:
        why = _debt_first(rules, state) if state.debt else Phrase("advice-not-now")
        text = Phrase("advice-barred", why=why, effect=text)
    return Tip(kind_text(kind_of(rules, card)), text)


def _effect(rules: Rules, state: State, seat: int, card: Card, names: Sequence[Phrase]) -> Phrase:
    playing = [other for other, letters in enumerate(state.letters) if letters < len(WORD)]
    after = next_seats(len(state.letters), playing or [seat])
    victim, last = after[seat], "-last" if len(state.hand) == 1 else ""
    match rules.effect_of[card]:
        case "debt":
            debt = rules.debt_of[card] + (state.debt if CARD_NAMES[card] in state.legal else 0)
            end = last or ("" if answers_to(rules, card) else "-final")
            forms = kind_forms(rank_name(card))
            return Phrase(f"advice-owes{end}", name=names[victim], count=debt, **forms)
        case "order":
            return Phrase(f"advice-queen{last}", points=rules.queen_points(card))
        case "skip":
            key = f"advice-skip{last}" if last or after[victim] != seat else "advice-skip-again"
            return Phrase(key, name=names[victim], next=names[after[victim]])
    rest = set_of(state.hand) & ~(1 << card)
    if covers := cards_in(rest & rules.fitting[card][None])[:MOST_COVERS]:
        return Phrase("advice-covered", cards=listed([*map(card_text, covers)]))
    draw = Phrase("advice-will-draw-until" if covers_until(rules) else "advice-will-draw")
    return Phrase(f"advice-uncovered{last}", draw=draw, **kind_forms(rules.cover))
