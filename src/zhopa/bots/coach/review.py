"""Finds a player's costliest decisions, judging each by what the player could know then.

Every legal move of every decision gets a first look. Then, stage by stage, fewer decisions and
fewer of their moves get more deals. Whatever wins such a search has been lucky in it, so every
figure that is shown comes from fresh deals.
"""

from collections.abc import Callable, Iterator
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from zhopa.bots.coach.playouts import Trial, Weight, mean_and_error
from zhopa.bots.coach.reasons import explain
from zhopa.bots.coach.story import Assessment, Story, story_of
from zhopa.bots.expert import ratings
from zhopa.records.record import Record
from zhopa.records.replay import steps
from zhopa.rules.cards import MOVES, Move
from zhopa.rules.view import View, view_of
from zhopa.text.phrase import Phrase


class Budget(NamedTuple):
    decisions: int  # so many are kept, the most suspect first
    deals: int  # for each, at most
    work: int  # for all, at most; see `Trial`


class Plan(NamedTuple):
    search: tuple[Budget, ...]
    proof: Budget  # of the chief suspects
    price: Budget  # of the lesser ones, which the story sums up


ALL = 10**6
GAME = Plan(
    (Budget(ALL, 32, 1_800_000), Budget(48, 48, 600_000), Budget(20, 96, 500_000)),
    proof=Budget(8, 400, 1_800_000),
    price=Budget(ALL, 48, 500_000),
)
ROUND = Plan(
    (Budget(ALL, 40, 160_000), Budget(3, 60, 80_000)),
    proof=Budget(2, 300, 280_000),
    price=Budget(0, 0, 0),
)

# Before any deal, a move is thought better by the points that the expert rates it higher.
HUNCH_DEALS, STRONGEST_HUNCH = 16, 4
SPREAD = 20  # about the standard deviation of a loss in one deal


class Blunder(Struct, frozen=True):
    round: int  # from 0
    move: int  # from 0, among all the moves of that round
    played: Move
    better: Move
    points: float  # the player's own and the rivals' together, on average
    debt: int = 0  # that the player faced
    weights: tuple[Weight, ...] = ()  # of every legal move, against the better one


class Finding(NamedTuple):
    blunder: Blunder
    view: View  # just before the move

    @property
    def reason(self) -> Phrase:
        return explain(self.view, self.blunder.better, self.blunder.played, self.blunder.weights)


class Review(Struct, frozen=True):
    story: Story
    findings: tuple[Finding, ...]  # the costliest first

    @property
    def blunders(self) -> list[Blunder]:
        return [finding.blunder for finding in self.findings]


class Decision:
    """A move of the player's own that had an alternative."""

    def __init__(self, place: tuple[int, int], view: View, played: Move) -> None:
        self.place, self.view, self.played = place, view, played
        self.rivals = [move for move in view.legal if move != played]  # the likeliest first
        self.cost = self.noise = 0.0  # from fresh deals
        self.gains: list[float] = []  # over a move picked at random, deal by deal
        self.blunder: Blunder | None = None
        self.work = 0  # of the search and the price
        self._rated = ratings(view)
        self._trial = Trial(view, f"search {place}")

    def search(self, deals: int, work: float) -> Iterator[None]:
        trial, first = self._trial, not self._trial.deals
        if not first:
            del self.rivals[(len(self.rivals) + 1) // 2 :]
        yield from trial.playing([self.played, *self.rivals], deals, work)
        self.work = trial.work
        self.rivals.sort(key=self._promise, reverse=True)
        if first:
            usual = map(fmean, zip(*trial.leads.values(), strict=True))
            self.gains = [a - b for a, b in zip(trial.leads[self.played], usual, strict=True)]

    def _promise(self, move: Move) -> float:
        """How much better than the played move this one seems so far."""
        leads, deals = self._trial.leads, self._trial.deals
        hunch = self._rated[move] - self._rated[self.played]
        hunch = max(-STRONGEST_HUNCH, min(STRONGEST_HUNCH, hunch))
        seen = sum(leads[move]) - sum(leads[self.played])
        return (seen + hunch * HUNCH_DEALS) / (deals + HUNCH_DEALS)

    @property
    def promise(self) -> float:
        return self._promise(self.rivals[0])

    @property
    def suspicion(self) -> float:
        """With the benefit of the doubt that few deals leave."""
        return self.promise + SPREAD / sqrt(self._trial.deals + HUNCH_DEALS)

    def price(self, deals: int, work: float) -> Iterator[None]:
        trial = Trial(self.view, f"price {self.place}")
        yield from trial.playing([self.played, self.rivals[0]], deals, work)
        self.work += trial.work
        weight = trial.weight(self.played, self.rivals[0])
        self.cost, self.noise = weight.loss, weight.noise

    def prove(self, deals: int, work: float) -> Iterator[None]:
        """The accusing move is named before these deals are seen."""
        view, played, better = self.view, self.played, self.rivals[0]
        trial, moves = Trial(view, f"proof {self.place}"), list(view.legal)
        yield from trial.playing(moves, deals // 3, work / 3)
        moves = [m for m in moves if m in (played, better) or trial.weight(m, better).right]
        yield from trial.playing(moves, deals - deals // 3, work - trial.work)
        weight = trial.weight(played, better)
        self.cost, self.noise = weight.loss, weight.noise
        if weight.right:
            return
        best = max(moves, key=lambda move: sum(trial.leads[move]))
        if not (trial.weight(better, best).right or trial.weight(played, best).right):
            better = best
        weights = tuple(trial.weight(move, better) for move in view.legal)
        self.cost = trial.weight(played, better).loss
        self.blunder = Blunder(*self.place, played, better, self.cost, view.debt, weights)

    def verdict(self) -> Assessment:
        proven = self.blunder is not None
        return Assessment(*self.place, self.cost, self.noise, proven, *mean_and_error(self.gains))


def decisions_in(record: Record, seat: int, only_round: int | None) -> Iterator[Decision]:
    moves = [written.moves.split() for written in record.rounds]
    for game in steps(record):
        now, number = game.round, game.round_number - 1
        index = len(now.moves)
        if now.turn != seat or only_round not in (None, number) or index == len(moves[number]):
            continue
        if index in record.rounds[number].timed_out:  # the clock's move, not the player's
            continue
        if len(now.legal) > 1 and (played := MOVES.get(moves[number][index])) in now.legal:
            yield Decision((number, index), view_of(game, seat), played)


def review(record: Record, seat: int, only_round: int | None = None) -> Review:
    *_, found = reviewing(record, seat, only_round)
    assert isinstance(found, Review)
    return found


def reviewing(record: Record, seat: int, only_round: int | None = None) -> Iterator[float | Review]:
    """Yields the share of the work that is done, every few milliseconds, and last the review."""
    plan = GAME if only_round is None else ROUND
    decisions = []
    for decision in decisions_in(record, seat, only_round):
        decisions.append(decision)
        yield 0.0
    whole = sum(stage.work for stage in (*plan.search, plan.proof, plan.price))
    done = left = 0

    def run(
        stage: Budget, chosen: list[Decision], step: Callable[..., Iterator[None]]
    ) -> Iterator[float]:
        nonlocal done, left
        proving = step is Decision.prove
        left += 0 if proving else stage.work
        for count, decision in enumerate(chosen, 1):
            before = decision.work
            if proving:  # a fixed share, so that the rest of the game cannot change its figures
                share = stage.work / stage.decisions
            else:  # less, once the fewest deals of long rounds have overspent
                share = min(stage.work / len(chosen), left / (len(chosen) - count + 1))
            for _ in step(decision, stage.deals, share):
                yield (done + stage.work * (count - 1) / len(chosen)) / whole
            left -= decision.work - before
        done += stage.work

    suspects = decisions
    for stage in plan.search:
        yield from run(stage, suspects[: stage.decisions], Decision.search)
        suspects = sorted(suspects, key=lambda decision: -decision.suspicion)
    suspects = sorted((one for one in decisions if one.promise > 0), key=lambda one: -one.promise)
    yield from run(plan.proof, suspects[: plan.proof.decisions], Decision.prove)
    yield from run(
        plan.price, suspects[plan.proof.decisions :][: plan.price.decisions], Decision.price
    )

    findings = [Finding(one.blunder, one.view) for one in decisions if one.blunder]
    findings.sort(key=lambda finding: -finding.blunder.points)
    story = story_of(record, seat, only_round, [decision.verdict() for decision in decisions])
    yield Review(story, tuple(findings))
