"""Finds a player's costliest decisions, judging each by what the player could know then.

Wherever the expert would have moved otherwise, both moves are played out to the round's end in
the same made-up worlds. The doubts that look dearest get more worlds, stage by stage.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec import Struct

from zhopa.bots.arena import finish_round
from zhopa.bots.expert import favourite, ratings
from zhopa.bots.stakes import reserve
from zhopa.bots.worlds import game_in, worlds
from zhopa.records.record import Record
from zhopa.records.replay import steps
from zhopa.rules.cards import MOVES, Move
from zhopa.rules.game import side_of
from zhopa.rules.options import Level
from zhopa.rules.position import Position
from zhopa.rules.ruleset import MOST_SEATS
from zhopa.rules.view import View, view_of

# So many doubts are kept at each stage, and each is played out in so many more worlds.
ROUND_STAGES = ((6, 40), (3, 100), (2, 200))
GAME_STAGES = ((100, 40), (30, 100), (8, 400))
PLAYED_OUT_BY: list[Level] = ["hard"] * MOST_SEATS
LEAST_POINTS = 2
LEAST_ERRORS = 2.5  # standard errors


class Blunder(Struct, frozen=True):
    round: int  # from 0
    move: int  # from 0, among all the moves of that round
    played: Move
    better: Move
    points: float  # the player's own and the rivals' together, on average
    debt: int = 0  # that the player faced


class Doubt:
    """A move that the expert would not have made."""

    def __init__(self, place: tuple[int, int], view: View, played: Move, better: Move) -> None:
        self.place, self.view, self.played, self.better = place, view, played, better
        rated = ratings(view)
        self.dislike = rated[better] - rated[played]
        self.losses: list[float] = []
        self._random = Random(repr(place))

    def try_out(self, count: int) -> None:
        for world in islice(worlds(self.view, self._random), count):
            self.losses.append(self._lead(world, self.better) - self._lead(world, self.played))

    def _lead(self, world: Position, move: Move) -> float:
        """How far ahead of its rivals the seat ends the round."""
        view = self.view
        game = game_in(world, view, self._random)
        rivals = [seat for seat in game.playing if seat not in side_of(view.mode, view.seat)]
        game.play(move)
        finish_round(game, PLAYED_OUT_BY, self._random)
        reserves = [reserve(view.rules, standing) for standing in game.standings]
        return reserves[view.seat] - sum(reserves[seat] for seat in rivals) / len(rivals)

    @property
    def loss(self) -> float:
        return fmean(self.losses)

    @property
    def proven(self) -> bool:
        error = stdev(self.losses) / sqrt(len(self.losses))
        return self.loss >= max(LEAST_POINTS, LEAST_ERRORS * error)


def doubts_in(record: Record, seat: int, only_round: int | None) -> Iterator[Doubt]:
    moves = [written.moves.split() for written in record.rounds]
    for game in steps(record):
        now, number = game.round, game.round_number - 1
        index = len(now.moves)
        if now.turn != seat or only_round not in (None, number) or index == len(moves[number]):
            continue
        if index in record.rounds[number].timed_out:  # the clock's move, not the player's
            continue
        view, played = view_of(game, seat), MOVES.get(moves[number][index])
        if played in view.legal and (better := favourite(view)) != played:
            yield Doubt((number, index), view, played, better)


def review(
    record: Record,
    seat: int,
    only_round: int | None = None,
    report: Callable[[float], None] = lambda done: None,
) -> list[Blunder]:
    """The seat's few blunders, the costliest first. `report` is told the share of work done."""
    doubts = sorted(doubts_in(record, seat, only_round), key=lambda doubt: -doubt.dislike)
    stages = GAME_STAGES if only_round is None else ROUND_STAGES
    work = sum(min(kept, len(doubts)) * count for kept, count in stages)
    done = 0
    for kept, count in stages:
        del doubts[kept:]
        for doubt in doubts:
            doubt.try_out(count)
            done += count
            report(done / work)
        doubts.sort(key=lambda doubt: -doubt.loss)
    return [
        Blunder(*doubt.place, doubt.played, doubt.better, round(doubt.loss, 1), doubt.view.debt)
        for doubt in doubts
        if doubt.proven
    ]
