"""The rules as a value: what each card does and costs, and what happens to a score."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from zhopa.rules import tables
from zhopa.rules.cards import (
    DECK,
    QUEEN,
    QUEEN_OF_SPADES,
    QUEENS,
    Card,
    CardSet,
    card_set,
    cards_in,
    rank_of,
)
from zhopa.rules.scoring import Fate, Standing
from zhopa.rules.tables import Debts, Effect

Lead = Literal["turned", "chosen"]
Deals = Literal["next", "winner"]
Draw = Literal["one", "free", "until"]

ORDER_TURNS = 2
MOVE_LIMIT = 1000  # a round that gets this far is void
MOST_SEATS = 6
MOST_DEALT = 30  # cards, to all seats together

CHOICES: dict[str, Sequence[object]] = {  # for each option that is one value
    "hand": range(3, 7),
    "lead": get_args(Lead),
    "deals": get_args(Deals),
    "stack": (True, False),
    "cover": ("6", "8", "9"),
    "draw": get_args(Draw),
    "cover_until": (True, False),
    "order_lapses": (True, False),
    "limit": range(51, 302),
    "exact": (True, False),
    "halve": (True, False),
}
DEBT_KEYS = ("6", "7", "8", "7S", "KS")
DEBT_SIZES = range(1, 7)
BLANK_RANKS = ("6", "7", "8", "9")


class UnsoundRules(ValueError):
    def __init__(self, field: str, clashes_with: str | None = None) -> None:
        """`clashes_with` is for a value that would be sound, but for that other field."""
        super().__init__(field, clashes_with)
        self.field, self.clashes_with = field, clashes_with

    def __str__(self) -> str:
        return f"{self.field} with {self.clashes_with}" if self.clashes_with else str(self.field)


@dataclass(frozen=True)
class Rules:
    """Always sound, or it raises `UnsoundRules`. The order of debts and blanks means nothing."""

    hand: int = 4
    lead: Lead = "turned"  # the dealer's last card, or one that the dealer chooses
    deals: Deals = "next"
    debts: Debts = (("7", 2),)
    stack: bool = True  # a debt may be passed on
    cover: str = "8"
    draw: Draw = "one"  # if only queens fit; one whatever fits; or until a card fits
    cover_until: bool = False  # whoever must cover draws until a card fits
    order_lapses: bool = True
    blanks: tuple[str, ...] = ()  # ranks that cost nothing
    limit: int = 101
    exact: bool = True  # the limit itself becomes 0
    halve: bool = True  # one short of the limit is halved

    def __post_init__(self) -> None:
        for field, choices in CHOICES.items():
            if not _among(getattr(self, field), choices):
                raise UnsoundRules(field)
        object.__setattr__(self, "debts", _sorted_debts(self.debts))
        object.__setattr__(self, "blanks", _sorted_blanks(self.blanks))
        if self.cover in dict(self.debts):
            raise UnsoundRules("cover", clashes_with="debts")

    def check_seats(self, seats: int) -> None:
        if seats > MOST_SEATS:
            raise UnsoundRules("seats")
        if seats * self.hand > MOST_DEALT:
            raise UnsoundRules("hand", clashes_with="seats")

    @cached_property
    def debt_of(self) -> tuple[int, ...]:
        """What each card adds to the debt."""
        return tables.debt_of(self.debts)

    @cached_property
    def effect_of(self) -> tuple[Effect, ...]:
        return tables.effect_of(card_set(card for card in DECK if self.debt_of[card]), self.cover)

    @cached_property
    def cards_that(self) -> dict[Effect, CardSet]:
        return tables.cards_that(self.effect_of)

    @cached_property
    def points_of(self) -> tuple[int, ...]:
        """What each card costs in a hand that is not all queens."""
        return tables.points_of(self.blanks)

    @cached_property
    def fitting(self) -> tuple[dict[int | None, CardSet], ...]:
        """By the top card and the ordered suit: what may be laid when there is no debt."""
        return tables.FITTING

    @cached_property
    def best_queen(self) -> Card:
        """The one that counts double."""
        return QUEEN_OF_SPADES

    @cached_property
    def halved_at(self) -> int:
        """If `halve` is on. Either way, every lower score stands."""
        return self.limit - 1

    @cached_property
    def answers(self) -> tuple[CardSet, ...]:
        """By the top card: those that pass on the debt that it has made."""
        return tables.answers(self.cards_that["debt"] if self.stack else 0)

    def only_queens(self, hand: CardSet) -> bool:
        return bool(hand) and not hand & ~QUEENS

    def queen_points(self, card: Card) -> int:
        """What a queen costs in a hand of queens only, and earns as the last card."""
        return 40 if card == self.best_queen else 20

    def hand_points(self, hand: CardSet) -> int:
        if hand & ~QUEENS:
            points, points_of = 0, self.points_of
            while hand:
                card = hand.bit_length() - 1
                points += points_of[card]
                hand ^= 1 << card
            return points
        return sum(map(self.queen_points, cards_in(hand)))

    def finish_bonus(self, last_card: Card) -> int:
        return -self.queen_points(last_card) if rank_of(last_card) == QUEEN else 0

    def dearest(self, cards: Iterable[Card]) -> Card:
        """The card to be rid of first. A queen is kept, since she always fits."""
        return max(cards, key=lambda card: (self.effect_of[card] != "order", self.points_of[card]))

    def fate_of(self, total: int) -> Fate:
        """What befalls a score that has come to this."""
        if total < self.halved_at:
            return "stands"
        if total > self.limit:
            return "letter"
        if total == self.limit:
            return "zeroed" if self.exact else "stands"
        return "halved" if self.halve else "stands"

    def can_start_at(self, score: int) -> bool:
        """Whether play can leave a side with this score."""
        return self.fate_of(score) == "stands"

    def settle(self, standing: Standing, points: int) -> tuple[Standing, Fate]:
        total = standing.score + points
        fate = self.fate_of(total)
        if fate == "stands":
            return Standing(total, standing.letters), fate
        score = total // 2 if fate == "halved" else 0
        return Standing(score, standing.letters + (fate == "letter")), fate


def _among(value: object, choices: Sequence[object]) -> bool:
    """The type counts too, because to Python `True` is 1 and 4.0 is 4."""
    return type(value) is type(choices[0]) and value in choices


def _sorted_debts(debts: Debts) -> Debts:
    if not (
        isinstance(debts, tuple)
        and all(_among(key, DEBT_KEYS) and _among(size, DEBT_SIZES) for key, size in debts)
        and len(set(debts)) == len(dict(debts))  # no key has two sizes
    ):
        raise UnsoundRules("debts")
    return tuple(sorted(set(debts)))


def _sorted_blanks(blanks: tuple[str, ...]) -> tuple[str, ...]:
    if not (isinstance(blanks, tuple) and all(_among(rank, BLANK_RANKS) for rank in blanks)):
        raise UnsoundRules("blanks")
    return tuple(sorted(set(blanks)))


STANDARD = Rules()
