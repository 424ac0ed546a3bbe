"""Plays two moves out in the same deals, to see what one loses and what goes differently."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from math import fsum, sqrt
from random import Random
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from zhopa.bots.coach.playouts import played_out, worlds
from zhopa.bots.reserve import reserve
from zhopa.rules.cards import DECK, SUITS, Move, cards_in, suit_of
from zhopa.rules.game import Game, side_of
from zhopa.rules.view import View
from zhopa.text.cards import card_text, of_suit
from zhopa.text.phrase import Phrase

MOST_DEALS = 300
QUICK = 20_000  # work, for a player who is waiting
LEAST_SHARE = 0.15  # of the deals, for a difference to be worth telling
LEAST_ERRORS = 2.5  # standard errors
DEAR = 10  # points, for a card to be named as a burden

Welcome = Literal["neighbour-lacks", "rival-takes", "out-next", "out-on-queen", "reset"]
Unwelcome = Literal["you-lack", "you-take", "rival-out", "left-with", "letter"]
_WELCOME = get_args(Welcome)


class Contrast(Struct, frozen=True, omit_defaults=True):
    """Something that comes about more often after one of two moves."""

    kind: Welcome | Unwelcome
    suit: Annotated[int, Meta(ge=0, lt=len(SUITS))] | None = None
    card: Annotated[int, Meta(ge=0, lt=len(DECK))] | None = None

    @property
    def reason(self) -> Phrase:
        """For the better of the two."""
        suit, card = of_suit(self.suit or 0), card_text(self.card or 0)
        return Phrase(f"coach-line-{self.kind}", of_suit=suit, card=card)


class Lines:
    """Two moves of one position, each played on by `hard` bots."""

    def __init__(self, view: View, better: Move, worse: Move) -> None:
        self.view, self._pair = view, (better, worse)
        self.losses: list[float] = []  # of the worse move, deal by deal
        self.work = 0
        self._in_favour: dict[str, Counter[Contrast]] = defaultdict(Counter)  # by its kind
        self._against: Counter[str] = Counter()

    def playing(self, most_work: int) -> Iterator[None]:
        """A deal at a time."""
        view, random = self.view, Random(f"{self.view.hand} {len(self.view.events)}")
        for world in islice(worlds(view, random), MOST_DEALS):
            shuffles = random.getrandbits(32)
            first, second = (played_out(world, view, move, "hard", shuffles) for move in self._pair)
            self.losses.append(lead_in(first.game, view) - lead_in(second.game, view))
            self._compare(first.game, second.game)
            self.work += first.work + second.work
            yield
            if self.work >= most_work:
                return

    def _compare(self, *games: Game) -> None:
        """By kinds alone: to lack one suit is no better than to lack another."""
        first, second = ({one.kind: one for one in happenings(self.view, game)} for game in games)
        for kind, one in (first | second).items():
            if (kind in first) == (kind in second):
                continue
            if (kind in first) == (kind in _WELCOME):
                self._in_favour[kind][one] += 1
            else:
                self._against[kind] += 1

    @property
    def contrast(self) -> Contrast | None:
        """What speaks most plainly for the better move, if anything does."""
        in_favour = Counter({kind: found.total() for kind, found in self._in_favour.items()})
        for kind, lead in (in_favour - self._against).most_common():
            differing = lead + 2 * self._against[kind]
            if lead >= max(LEAST_SHARE * len(self.losses), LEAST_ERRORS * sqrt(differing)):
                return self._in_favour[kind].most_common(1)[0][0]
        return None


def contrast(view: View, better: Move, worse: Move) -> Contrast | None:
    lines = Lines(view, better, worse)
    for _ in lines.playing(QUICK):
        pass
    return lines.contrast


def lead_in(game: Game, view: View) -> float:
    """Of the view's seat over its rivals, in points, with letters and cut scores counted in."""
    left = [reserve(view.rules, standing) for standing in game.standings]
    rivals = [left[seat] for seat in view.others if seat not in side_of(view.mode, view.seat)]
    return left[view.seat] - fsum(rivals) / len(rivals)


def happenings(view: View, game: Game) -> Iterator[Contrast]:
    """Of a round that was played out from this view."""
    now, rules, seat = game.round, view.rules, view.seat
    side = side_of(view.mode, seat)
    printed = suit_of(view.pile[-1]) if view.pile else 0
    suit = printed if view.order is None else view.order
    # 0 in the turn of the move, 1 in the others' turns, 2 in the player's next, and so on.
    stage, lacked = 0, rules.draw == "free"  # where drawing is free, a draw shows no lack
    for event in now.events[len(view.events) :]:
        if event.kind in ("play", "draw", "pass", "take") and stage % 2 == (event.seat == seat):
            stage, lacked = stage + 1, rules.draw == "free"
        if event.kind in ("play", "order", "lapse"):
            printed = suit_of(event.value) if event.kind == "play" else printed
            suit = event.value if event.kind == "order" else printed
        if stage not in (1, 2):
            continue
        if event.kind == "take" and (event.seat == seat or event.seat not in side):
            yield Contrast("you-take" if event.seat == seat else "rival-takes")
        elif event.kind == "draw" and not lacked and event.seat in (seat, view.after[seat]):
            lacked = True
            yield Contrast("you-lack" if event.seat == seat else "neighbour-lacks", suit)
    if now.winner == seat:
        if rules.finish_bonus(now.pile[-1]):
            yield Contrast("out-on-queen")
        if stage <= 2:
            yield Contrast("out-next")
    elif now.winner is not None and now.winner not in side:
        if stage <= 1:
            yield Contrast("rival-out")
        kept = cards_in(now.hands[seat] & view.hand)
        if dear := [card for card in kept if rules.points_of[card] >= DEAR]:
            yield Contrast("left-with", card=max(dear, key=rules.points_of.__getitem__))
        count = game.results[-1].counts[seat]
        if count and count.fate != "stands":
            yield Contrast("letter" if count.fate == "letter" else "reset")
