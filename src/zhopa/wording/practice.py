"""How a round of practice compares with the real one."""

from math import fsum
from typing import NamedTuple

from zhopa.bots.reserve import reserve
from zhopa.rules.game import Game, side_of
from zhopa.rules.scoring import Standing
from zhopa.text.numbers import minus
from zhopa.text.phrase import Phrase


class Comparison(NamedTuple):
    gain: float  # above 0 if practice went better
    title: Phrase
    figures: Phrase | None = None


class _Outcome(NamedTuple):
    own: int
    rivals: int
    lead: float  # as the review counts it: a letter or a reset is worth more than its points


def _outcome(game: Game, index: int, seat: int) -> _Outcome | None:
    counts = game.results[index].counts
    if (own := counts[seat]) is None:
        return None
    sides = {side_of(game.mode, one): count for one, count in enumerate(counts) if count}
    losses = {
        side: reserve(game.rules, _before(game, index)[side[0]]) - reserve(game.rules, one.standing)
        for side, one in sides.items()
    }
    own_loss = losses.pop(side_of(game.mode, seat))
    rivals = sum(sides[side].added for side in losses)
    return _Outcome(own.added, rivals, fsum(losses.values()) / len(losses) - own_loss)


def _before(game: Game, index: int) -> list[Standing]:
    if not index:
        return list(game.start)
    return [one.standing if one else Standing() for one in game.results[index - 1].counts]


def _beside(now: int, then: int) -> Phrase:
    key = "practice-as-then" if now == then else "practice-instead"
    return Phrase(key, now=minus(now), then=minus(then))


def compare(practised: Game, real: Game, seat: int) -> Comparison | None:
    """For the round that has just ended in practice. None if the seat was out of it."""
    index = len(practised.results) - 1
    if (now := _outcome(practised, index, seat)) is None:
        return None
    if index >= len(real.results):
        begun = index < real.round_number
        return Comparison(0, Phrase("practice-unfinished" if begun else "practice-undealt"))
    if (then := _outcome(real, index, seat)) is None:
        return Comparison(0, Phrase("practice-were-out"))
    gain = now.lead - then.lead
    verdict = "better" if gain > 0 else "worse" if gain < 0 else "same"
    figures = Phrase(
        "practice-team-figures" if real.mode == "team" else "practice-figures",
        own=_beside(now.own, then.own),
        rivals=_beside(now.rivals, then.rivals),
    )
    return Comparison(gain, Phrase(f"practice-{verdict}"), figures)
