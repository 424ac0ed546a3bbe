"""Says what tells one move from others: something true of it, and of none of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from zhopa.bots.coach.lines import Contrast, contrast
from zhopa.bots.memory import recall
from zhopa.bots.runs import LONGEST_HAND, roles_in, suit_in_force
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
from zhopa.text.cards import SUIT_SIGNS, card_text, of_suit
from zhopa.text.phrase import Phrase

FEW_CARDS = 2

RunEnd = tuple[CardSet, Card]  # what is left of the hand, and the last card laid


class Candidate:
    """A move, and what follows from it whatever the hidden cards are."""

    def __init__(self, view: View, move: Move, unseen: CardSet) -> None:
        self.view, self.rules, self.move, self.unseen = view, view.rules, move, unseen
        self.queens = view.rules.cards_that["order"]
        self.laid = 1 << move if move < DRAW else 0
        self.effect = view.rules.effect_of[move] if self.laid else None
        self.hand = view.hand ^ self.laid  # but for the cards that are drawn or taken
        self.grows = move in (DRAW, TAKE)
        self.points = view.rules.hand_points(self.hand)
        self.sure_links = roles_in(view).sure_links
        self.moves_on = bool(self.laid & self.sure_links)

    @cached_property
    def links(self) -> CardSet:
        """The sure ones and, in a duel, the debts that no unseen card answers."""
        owing = cards_in(self.rules.cards_that["debt"]) if len(self.view.others) == 1 else []
        return self.sure_links | card_set(
            card for card in owing if not self.rules.answers[card] & self.unseen
        )

    def runs(self, links: CardSet) -> set[RunEnd]:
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


def runs_from(rules: Rules, hand: CardSet, links: CardSet, top: Card) -> set[RunEnd]:
    """Wherever a turn can have got to, once `top` is laid."""
    found, fresh = {(hand, top)}, [(hand, top)]
    while fresh:
        hand, top = fresh.pop()
        for card in cards_in(hand & rules.fitting[top][None]) if 1 << top & links else ():
            if (run := (hand ^ 1 << card, card)) not in found:
                found.add(run)
                fresh.append(run)
    return found


def best_finish(rules: Rules, runs: set[RunEnd]) -> int:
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


Phrases = Iterator[Phrase]
ReasonFinder = Callable[[Candidate, list[Candidate]], Phrases]


def explain(view: View, better: Move, worse: Move) -> Phrase:
    """What is sure to differ, or else what tends to, or else that it is a fine point."""
    return sure_reason(view, better, worse) or likely_reason(contrast(view, better, worse))


def sure_reason(view: View, better: Move, worse: Move) -> Phrase | None:
    return next(reasons(view, better, [worse]), None)


def likely_reason(found: Contrast | None) -> Phrase:
    return found.reason if found else Phrase("coach-fine-point")


def reasons(view: View, move: Move, others: Sequence[Move]) -> Phrases:
    """For a legal move against one or more others, the weightiest first."""
    unseen = recall(view).unseen(view.hand)
    own, rest = Candidate(view, move, unseen), [Candidate(view, other, unseen) for other in others]
    kinds = _WHEN_PRESSED if rival_nearly_out(view) else _AT_LEISURE
    for kind in kinds if own.hand else [_going_out]:
        yield from kind(own, rest)


def _searchable(own: Candidate) -> bool:
    """A long hand has too many runs. With nothing to draw, a draw hides any run behind it."""
    view = own.view
    return view.hand.bit_count() <= LONGEST_HAND and (view.stock > 0 or len(view.pile) > 1)


def _going_out(own: Candidate, others: list[Candidate]) -> Phrases:
    if not _searchable(own):
        return
    finish = best_finish(own.rules, own.runs(own.sure_links))
    if all(finish > best_finish(own.rules, other.runs(other.links)) for other in others):
        if finish:
            yield Phrase("coach-run-to-queen" if own.hand else "coach-out-on-queen", points=finish)
        else:
            yield Phrase("coach-run" if own.hand else "coach-out")


def _landing(own: Candidate, others: list[Candidate]) -> Phrases:
    """In a team the partner's hand counts too, and nobody knows it."""
    view, rules = own.view, own.rules
    if view.mode == "team" or own.grows or own.effect == "cover" or not own.hand:
        return
    standing = view.standings[view.seat]
    total = standing.score + own.points
    after, fate = rules.settle(standing, own.points)
    fates = [None if one.grows else rules.settle(standing, one.points)[1] for one in others]
    if fate == "halved" and fate not in fates:
        yield Phrase("coach-halved", total=total, score=after.score)
    elif fate == "zeroed" and fate not in fates:
        yield Phrase("coach-zeroed", total=total)
    elif fate == "stands" and set(fates) == {"letter"} and rival_nearly_out(view):
        yield Phrase("coach-no-letter", total=total)


def _lone_queens(own: Candidate, others: list[Candidate]) -> Phrases:
    lone = all(own.rules.only_queens(one.hand) and not one.grows for one in others)
    if lone and not own.grows and own.points < (least := min(one.points for one in others)):
        yield Phrase("coach-lone-queen", points=own.points, other=least)


def _debts(own: Candidate, others: list[Candidate]) -> Phrases:
    rules, view = own.rules, own.view
    if own.effect != "debt":
        return
    debt = view.debt + rules.debt_of[own.move]
    if all(other.move == TAKE for other in others):
        yield Phrase("coach-pass-on", count=view.debt)
    if all(not one.laid or rules.debt_of[one.move] < rules.debt_of[own.move] for one in others):
        answers = own.unseen & rules.answers[own.move]
        yield Phrase("coach-debt" if answers else "coach-sure-debt", count=debt)


def _skips(own: Candidate, others: list[Candidate]) -> Phrases:
    view = own.view
    if own.effect == "skip" and all(other.effect != "skip" for other in others):
        if view.mode == "team":
            yield Phrase("coach-skip-to-partner")
        else:
            yield Phrase("coach-skip", count=view.counts[view.after[view.seat]])


def _long_run(own: Candidate, others: list[Candidate]) -> Phrases:
    if not (own.moves_on and _searchable(own)):
        return
    # A run is no boast if it spends a queen, or ends in a card that wants covering.
    poor = own.queens | own.rules.cards_that["cover"]
    lefts = [left.bit_count() for left, last in own.runs(own.sure_links) if not 1 << last & poor]
    rival = [left.bit_count() for other in others for left, _ in other.runs(other.links)]
    if lefts and min(lefts) < min([*rival, own.hand.bit_count()]):
        yield Phrase("coach-long-run", count=own.view.hand.bit_count() - min(lefts))


def _uncovered(own: Candidate, others: list[Candidate]) -> Phrases:
    def bare(one: Candidate) -> bool:
        return one.moves_on and not one.hand & one.rules.fitting[one.move][None]

    [other, *more] = others
    if not more and other.effect == "cover" and bare(other) and not (bare(own) or own.grows):
        yield Phrase("coach-uncovered", card=card_text(other.move))


def _kept_queens(own: Candidate, others: list[Candidate]) -> Phrases:
    if not all(other.effect == "order" for other in others):
        return
    spent = own.rules.queen_points(own.move) if own.effect == "order" else 0
    if len(others) > 1:
        if not spent:
            yield Phrase("coach-keep-queens")
    elif (points := own.rules.queen_points(others[0].move)) > spent:
        yield Phrase("coach-keep-queen", card=card_text(others[0].move), points=points)


def _kept_special(own: Candidate, others: list[Candidate]) -> Phrases:
    [other, *more] = others
    if not more and other.effect not in (None, "plain", "order", own.effect):
        answering = own.rules.answers[other.move] & ~other.laid & ~own.view.hand
        key = "coach-keep-answer" if answering else "coach-keep-special"
        yield Phrase(key, card=card_text(other.move))


def _ready(own: Candidate, others: list[Candidate]) -> Phrases:
    """What is left can go in one turn: if the ordered suit holds, or from some card."""

    def goes(one: Candidate, links: CardSet) -> bool:
        starts = one.hand & (OF_SUIT[one.move - ORDER] | one.queens if one.move >= ORDER else -1)
        runs = [runs_from(one.rules, one.hand ^ 1 << c, links, c) for c in cards_in(starts)]
        return any(best_finish(one.rules, run) >= 0 for run in runs)

    if own.grows or own.moves_on or not _searchable(own) or any(one.grows for one in others):
        return
    if own.hand.bit_count() == 1 and all(one.move == PASS for one in others):  # too plain to say
        return
    if goes(own, own.sure_links) and not any(goes(one, one.links) for one in others):
        if own.move >= ORDER:
            yield Phrase("coach-order-to-go-out", suit=SUIT_SIGNS[own.move - ORDER])
        else:
            yield Phrase("coach-ready")


def _missed_suit(own: Candidate, others: list[Candidate]) -> Phrases:
    missed = missed_suits(own.view)
    if own.suit in missed and all(one.suit not in (None, *missed) for one in others):
        assert own.suit is not None
        yield Phrase("coach-missed-suit", of_suit=of_suit(own.suit))


def _own_suit(own: Candidate, others: list[Candidate]) -> Phrases:
    if own.suit is None or any(other.grows for other in others):
        return
    if (count := own.held(own.suit)) > max(other.held(other.suit) for other in others):
        key = "coach-order-own" if own.move >= ORDER else "coach-own-suit"
        yield Phrase(key, suit=SUIT_SIGNS[own.suit], count=count)


def _hard_to_follow(own: Candidate, others: list[Candidate]) -> Phrases:
    def fitting(one: Candidate) -> int:
        top = one.move if one.laid else one.view.pile[-1]
        return (one.unseen & one.rules.fitting[top][one.suit]).bit_count()

    if all(one.suit is not None for one in (own, *others)):
        count, other = fitting(own), min(map(fitting, others))
        if count + 1 < other:
            yield Phrase("coach-hard-to-follow", count=count, other=other)


def _fewer_points(own: Candidate, others: list[Candidate]) -> Phrases:
    """Only between cards that end the turn: a run goes on to shed more."""
    if any(not one.laid or one.moves_on for one in (own, *others)):
        return
    other = min(one.points for one in others)
    if other - own.points >= max(2, other / 8):  # a trifle would hide a better reason
        yield Phrase("coach-fewer-points", points=own.points, other=other)


def _more_suits(own: Candidate, others: list[Candidate]) -> Phrases:
    def suits(one: Candidate) -> int:
        return sum(one.held(suit) > 0 for suit in SUITS)

    plain = own.effect == "plain" and not any(one.grows for one in others)
    if plain and suits(own) > max(1, *map(suits, others)):
        yield Phrase("coach-more-suits", count=suits(own))


def _queens_order(own: Candidate, others: list[Candidate]) -> Phrases:
    if own.effect == "order" and own.held(None) and all(one.effect != "order" for one in others):
        yield Phrase("coach-queen")


def _shedding(own: Candidate, others: list[Candidate]) -> Phrases:
    if own.laid and own.effect != "cover" and not any(other.laid for other in others):
        yield Phrase("coach-shed")


_FIRST: list[ReasonFinder] = [_going_out, _landing, _long_run, _uncovered]
_WHEN_PRESSED: list[ReasonFinder] = [
    *_FIRST,
    *(_lone_queens, _debts, _skips, _missed_suit, _ready, _kept_queens, _fewer_points),
    *(_hard_to_follow, _kept_special, _own_suit, _more_suits, _queens_order, _shedding),
]
_AT_LEISURE: list[ReasonFinder] = [
    *_FIRST,
    *(_kept_queens, _ready, _debts, _kept_special, _missed_suit, _own_suit, _more_suits),
    *(_skips, _lone_queens, _fewer_points, _hard_to_follow, _queens_order, _shedding),
]
