"""A whole game: rounds, until one side is left, the first is out, or the players stop."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from msgspec import Struct

from zhopa.rules.cards import DECK, Card, CardSet, Move
from zhopa.rules.options import Mode
from zhopa.rules.position import Position
from zhopa.rules.round import Round, Shuffle, next_seats
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import Fate, Standing


class Count(Struct, frozen=True, gc=False):
    """How a round ended for one seat."""

    hand: CardSet
    points: int  # of this hand alone: a queen's bonus for the winner, nothing for the partner
    before: int  # the side's score
    added: int  # to it
    fate: Fate
    standing: Standing  # afterwards


class Result(Struct, frozen=True, gc=False):
    """All that is kept of a round that is over."""

    dealer: int
    deck: bytes
    moves: bytes
    shuffles: tuple[bytes, ...]
    winner: int | None  # None if the round was void
    top: Card
    counts: tuple[Count | None, ...]  # None for a seat that was not dealt in


def side_of(mode: Mode, seat: int) -> tuple[int, ...]:
    """The seats that share a score with this one, itself included."""
    return (seat % 2, seat % 2 + 2) if mode == "team" else (seat,)


def last_place(places: Sequence[int]) -> list[int]:
    """The seats that came last. There are none if all are level."""
    return [seat for seat, place in enumerate(places) if place == max(places) > 1]


def shuffler(random: Random) -> Shuffle:
    return lambda cards: random.sample(cards, len(cards))


class Game:
    """`deal` starts each round, the first one too. `round` stays as it ended until the next."""

    __slots__ = (
        "first_dealer",
        "first_out",
        "mode",
        "results",
        "round",
        "rules",
        "standings",
        "start",
        "stopped",
    )
    round: Round
    fixed_rounds: ClassVar[int | None] = None  # of a game that is played for points alone

    def __init__(
        self,
        rules: Rules,
        mode: Mode,
        start: Sequence[Standing],
        dealer: int,
        first_out: bool = False,
    ) -> None:
        rules.check_seats(len(start))
        self.rules = rules
        self.mode = mode
        self.start = tuple(start)
        self.first_dealer = dealer
        self.first_out = first_out
        self.stopped = False  # by its players, after a round
        self.standings = list(start)
        self.results: list[Result] = []

    @property
    def seats(self) -> range:
        return range(len(self.standings))

    @property
    def playing(self) -> list[int]:
        return [seat for seat, standing in enumerate(self.standings) if not standing.out]

    @property
    def finished(self) -> bool:
        left = len(self.playing)
        if self.stopped or (self.first_out and left < len(self.standings)):
            return True
        return left == len(side_of(self.mode, 0))

    @property
    def winners(self) -> list[int]:
        places = self.places() if self.finished else []
        return [seat for seat, place in enumerate(places) if place == 1]

    @property
    def round_number(self) -> int:
        """Of `round`, counting from 1."""
        return len(self.results) + (self.round.turn is not None)

    def places(self) -> list[int]:
        """Each seat's place, from 1, by how long it lasted. At the end, those who are still in are
        placed by fewer letters, and then by a lower score."""
        lasted = [
            sum(bool((count := r.counts[seat]) and not count.standing.out) for r in self.results)
            for seat in self.seats
        ]
        by_score = self.finished and self.fixed_rounds is None
        keys = [
            (-rounds, one.letters, one.score) if by_score and not one.out else (-rounds,)
            for rounds, one in zip(lasted, self.standings, strict=True)
        ]
        sides = {side_of(self.mode, seat)[0] for seat in self.seats}
        return [1 + sum(keys[side] < key for side in sides) for key in keys]

    def deal(self, deck: Sequence[Card], shuffle: Shuffle) -> None:
        after = next_seats(len(self.standings), self.playing)
        if not self.results:
            dealer = self.first_dealer
        elif self.rules.deals == "winner" and self.results[-1].winner is not None:
            dealer = self.results[-1].winner  # whose score has not risen, so who is still in
        else:
            dealer = after[self.results[-1].dealer]
        self.round = Round(self.rules, after, dealer, shuffle).deal(deck)

    def resume(self, position: Position, shuffle: Shuffle) -> None:
        """In place of `deal`: the next round starts from this position."""
        after = next_seats(len(self.standings), self.playing)
        self.round = Round(self.rules, after, position.dealer, shuffle).resume(position)

    def deal_at_random(self, random: Random) -> None:
        self.deal(random.sample(DECK, len(DECK)), shuffler(random))

    def play(self, move: Move) -> None:
        now = self.round
        now.play(move)
        if now.turn is None:
            self._count(now)

    def shuffler(self, random: Random) -> Shuffle:
        """How this game's pile becomes the stock, given a source of chance."""
        return shuffler(random)

    def settle(self, standing: Standing, points: int) -> tuple[Standing, Fate]:
        return self.rules.settle(standing, points)

    def _count(self, ended: Round) -> None:
        rules, standings, hands = self.rules, self.standings, ended.hands
        points = [0] * len(hands)
        if ended.winner is not None:
            winners = side_of(self.mode, ended.winner)
            for seat, hand in enumerate(hands):
                if seat not in winners:
                    points[seat] = rules.hand_points(hand)
            points[ended.winner] = rules.finish_bonus(ended.pile[-1])

        counts: list[Count | None] = [None] * len(hands)
        for seat in set(ended.after):  # those who were dealt in
            added, before = 0, standings[seat]
            for member in side_of(self.mode, seat):
                added += points[member]
            after, fate = self.settle(before, added)
            standings[seat] = after
            counts[seat] = Count(hands[seat], points[seat], before.score, added, fate, after)
        self.results.append(
            Result(
                ended.dealer,
                ended.deck,
                bytes(ended.moves),
                tuple(ended.shuffles),
                ended.winner,
                ended.pile[-1],
                tuple(counts),
            )
        )
