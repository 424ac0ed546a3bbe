"""Says what tells one move from others: something true of it, and of none of them."""

from collections.abc import Callable, Iterator, Sequence

from zhopa.bots.chains import LONGEST_HAND
from zhopa.bots.coach.sequels import Sequel, best_finish, missed_suits, rival_nearly_out, runs_from
from zhopa.bots.coach.weighing import LEAST_POINTS, Weight
from zhopa.bots.memory import recall
from zhopa.rules.cards import (
    OF_SUIT,
    ORDER,
    PASS,
    SUITS,
    TAKE,
    CardSet,
    Move,
    cards_in,
)
from zhopa.rules.view import View
from zhopa.text.cards import SUIT_SIGNS, card_text, of_suit
from zhopa.text.phrase import Phrase

CLEAR_WINS = 0.05  # a smaller difference in rounds won is not worth telling

Phrases = Iterator[Phrase]
Kind = Callable[[Sequel, list[Sequel]], Phrases]


def explain(view: View, better: Move, other: Move, weights: Sequence[Weight]) -> Phrase:
    """A reason, or else the figures."""
    by_move = {weight.move: weight for weight in weights}
    good, bad = by_move[better], by_move[other]
    if bad.loss - good.loss < LEAST_POINTS or (bad.right and good.right):
        return Phrase("coach-close")
    if reason := next(reasons(view, better, [other]), None):
        return reason
    if good.wins - bad.wins >= CLEAR_WINS:
        return Phrase("coach-wins", wins=round(good.wins * 100), other=round(bad.wins * 100))
    return Phrase("coach-average", points=round(bad.loss - good.loss))


def reasons(view: View, move: Move, others: Sequence[Move]) -> Phrases:
    """For a legal move against one or more others, the weightiest first."""
    unseen = recall(view).unseen(view.hand)
    own, rest = Sequel(view, move, unseen), [Sequel(view, other, unseen) for other in others]
    kinds = _WHEN_PRESSED if rival_nearly_out(view) else _AT_LEISURE
    for kind in kinds if own.hand else [_going_out]:
        yield from kind(own, rest)


def _searchable(own: Sequel) -> bool:
    """A long hand has too many runs. With nothing to draw, a draw hides any run behind it."""
    view = own.view
    return view.hand.bit_count() <= LONGEST_HAND and (view.stock > 0 or len(view.pile) > 1)


def _going_out(own: Sequel, others: list[Sequel]) -> Phrases:
    if not _searchable(own):
        return
    finish = best_finish(own.rules, own.runs(own.sure_links))
    if all(finish > best_finish(own.rules, other.runs(other.links)) for other in others):
        if finish:
            yield Phrase("coach-run-to-queen" if own.hand else "coach-out-on-queen", points=finish)
        else:
            yield Phrase("coach-run" if own.hand else "coach-out")


def _landing(own: Sequel, others: list[Sequel]) -> Phrases:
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


def _lone_queens(own: Sequel, others: list[Sequel]) -> Phrases:
    lone = all(own.rules.only_queens(one.hand) and not one.grows for one in others)
    if lone and not own.grows and own.points < (least := min(one.points for one in others)):
        yield Phrase("coach-lone-queen", points=own.points, other=least)


def _debts(own: Sequel, others: list[Sequel]) -> Phrases:
    rules, view = own.rules, own.view
    if own.effect != "debt":
        return
    debt = view.debt + rules.debt_of[own.move]
    if all(other.move == TAKE for other in others):
        yield Phrase("coach-pass-on", count=view.debt)
    if all(not one.laid or rules.debt_of[one.move] < rules.debt_of[own.move] for one in others):
        answers = own.unseen & rules.answers[own.move]
        yield Phrase("coach-debt" if answers else "coach-sure-debt", count=debt)


def _skips(own: Sequel, others: list[Sequel]) -> Phrases:
    view = own.view
    if own.effect == "skip" and all(other.effect != "skip" for other in others):
        if view.mode == "team":
            yield Phrase("coach-skip-to-partner")
        else:
            yield Phrase("coach-skip", count=view.counts[view.after[view.seat]])


def _long_run(own: Sequel, others: list[Sequel]) -> Phrases:
    if not (own.moves_on and _searchable(own)):
        return
    # A run is no boast if it spends a queen, or ends in a card that wants covering.
    poor = own.queens | own.rules.cards_that["cover"]
    lefts = [left.bit_count() for left, last in own.runs(own.sure_links) if not 1 << last & poor]
    rival = [left.bit_count() for other in others for left, _ in other.runs(other.links)]
    if lefts and min(lefts) < min([*rival, own.hand.bit_count()]):
        yield Phrase("coach-long-run", count=own.view.hand.bit_count() - min(lefts))


def _uncovered(own: Sequel, others: list[Sequel]) -> Phrases:
    def bare(one: Sequel) -> bool:
        return one.moves_on and not one.hand & one.rules.fitting[one.move][None]

    [other, *more] = others
    if not more and other.effect == "cover" and bare(other) and not (bare(own) or own.grows):
        yield Phrase("coach-uncovered", card=card_text(other.move))


def _kept_queens(own: Sequel, others: list[Sequel]) -> Phrases:
    if not all(other.effect == "order" for other in others):
        return
    spent = own.rules.queen_points(own.move) if own.effect == "order" else 0
    if len(others) > 1:
        if not spent:
            yield Phrase("coach-keep-queens")
    elif (points := own.rules.queen_points(others[0].move)) > spent:
        yield Phrase("coach-keep-queen", card=card_text(others[0].move), points=points)


def _kept_special(own: Sequel, others: list[Sequel]) -> Phrases:
    [other, *more] = others
    if not more and other.effect not in (None, "plain", "order", own.effect):
        answering = own.rules.answers[other.move] & ~other.laid & ~own.view.hand
        key = "coach-keep-answer" if answering else "coach-keep-special"
        yield Phrase(key, card=card_text(other.move))


def _ready(own: Sequel, others: list[Sequel]) -> Phrases:
    """What is left can go in one turn: if the ordered suit holds, or from some card."""

    def goes(one: Sequel, links: CardSet) -> bool:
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


def _missed_suit(own: Sequel, others: list[Sequel]) -> Phrases:
    missed = missed_suits(own.view)
    if own.suit in missed and all(one.suit not in (None, *missed) for one in others):
        assert own.suit is not None
        yield Phrase("coach-missed-suit", of_suit=of_suit(own.suit))


def _own_suit(own: Sequel, others: list[Sequel]) -> Phrases:
    if own.suit is None or any(other.grows for other in others):
        return
    if (count := own.held(own.suit)) > max(other.held(other.suit) for other in others):
        key = "coach-order-own" if own.move >= ORDER else "coach-own-suit"
        yield Phrase(key, suit=SUIT_SIGNS[own.suit], count=count)


def _hard_to_follow(own: Sequel, others: list[Sequel]) -> Phrases:
    def fitting(one: Sequel) -> int:
        top = one.move if one.laid else one.view.pile[-1]
        return (one.unseen & one.rules.fitting[top][one.suit]).bit_count()

    if all(one.suit is not None for one in (own, *others)):
        count, other = fitting(own), min(map(fitting, others))
        if count + 1 < other:
            yield Phrase("coach-hard-to-follow", count=count, other=other)


def _fewer_points(own: Sequel, others: list[Sequel]) -> Phrases:
    """Only between cards that end the turn: a run goes on to shed more."""
    if any(not one.laid or one.moves_on for one in (own, *others)):
        return
    other = min(one.points for one in others)
    if other - own.points >= max(2, other / 8):  # a trifle would hide a better reason
        yield Phrase("coach-fewer-points", points=own.points, other=other)


def _more_suits(own: Sequel, others: list[Sequel]) -> Phrases:
    def suits(one: Sequel) -> int:
        return sum(one.held(suit) > 0 for suit in SUITS)

    plain = own.effect == "plain" and not any(one.grows for one in others)
    if plain and suits(own) > max(1, *map(suits, others)):
        yield Phrase("coach-more-suits", count=suits(own))


def _queens_order(own: Sequel, others: list[Sequel]) -> Phrases:
    if own.effect == "order" and own.held(None) and all(one.effect != "order" for one in others):
        yield Phrase("coach-queen")


def _shedding(own: Sequel, others: list[Sequel]) -> Phrases:
    if own.laid and own.effect != "cover" and not any(other.laid for other in others):
        yield Phrase("coach-shed")


_FIRST: list[Kind] = [_going_out, _landing, _long_run, _uncovered]
_WHEN_PRESSED: list[Kind] = [
    *_FIRST,
    *(_lone_queens, _debts, _skips, _missed_suit, _ready, _kept_queens, _fewer_points),
    *(_hard_to_follow, _kept_special, _own_suit, _more_suits, _queens_order, _shedding),
]
_AT_LEISURE: list[Kind] = [
    *_FIRST,
    *(_kept_queens, _ready, _debts, _kept_special, _missed_suit, _own_suit, _more_suits),
    *(_skips, _lone_queens, _fewer_points, _hard_to_follow, _queens_order, _shedding),
]
