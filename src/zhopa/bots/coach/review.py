"""Reviews a player's decisions, each by what the player could know then.

The judge names the best move and prices the rest. What the review is about to say of a move is
first played out, which may change the price or drop the remark, but never the better move.
"""

from collections.abc import Generator, Iterator, Sequence
from math import fsum, sqrt
from random import Random
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from zhopa.bots.coach import judge
from zhopa.bots.coach.accuracy import accuracy_of
from zhopa.bots.coach.decisions import CLOSE, MISTAKE, Decision, Values, choices_in
from zhopa.bots.coach.lines import Contrast, Lines
from zhopa.bots.coach.reasons import likely_reason, sure_reason
from zhopa.bots.coach.story import Assessment, Story, story_of
from zhopa.bots.levels import choose
from zhopa.bots.runs import roles_in
from zhopa.records.cutting import Moment
from zhopa.records.record import Record
from zhopa.rules.cards import DRAW, MOVE_NAMES, MOVES, ORDER, Move
from zhopa.rules.scoring import WORD
from zhopa.rules.view import View
from zhopa.text.cards import move_text, suit_text
from zhopa.text.phrase import Phrase

VERSION = 100 + judge.VERSION  # the hundreds count the changes of the method
MOST_SHOWN = 10  # mistakes
LEAST_LOSS = 2  # points, for a move to be spoken of
MOST_PRAISE_CHECKED = 2
# A check is the same in any review. A game gets work for each of its letters, up to three.
WORK_A_CHECK, WORK_A_LETTER, FEWEST_DEALS = 70_000, 440_000, 20
ROUNDS_A_LETTER = 8
JUDGE_ERROR, DEAL_SPREAD = 6, 20  # in points: standard deviations, the second before any deal
HOPELESS, BELIEVED, CERTAIN = 0.2, 1.5, 2.7  # standard errors above no loss
BELIEVED_UNDER_HOUSE_RULES = 1.9  # where the judge errs more, and long rounds allow fewer deals

FindingKind = Literal["mistake", "beat-obvious", "sound"]


class Finding(NamedTuple):
    """A decision that the review shows, as two moves side by side. One of them was played."""

    kind: FindingKind
    decision: Decision
    better: Move
    worse: Move
    points: float  # between the two: the player's own and the rivals' together, on average
    reason: Phrase

    @property
    def unit(self) -> Phrase:
        """What follows the number of points."""
        key = "review-points" if self.kind == "mistake" else "review-points-gained"
        return Phrase(key, count=round(self.points))

    @property
    def place(self) -> Phrase:
        at = self.decision.at
        return Phrase("review-at", round=at.round + 1, move=at.move + 1)

    @property
    def pile(self) -> Phrase:
        """What the player had to follow."""
        view = self.decision.view
        if view.debt:
            return Phrase("review-debt", count=view.debt)
        if view.order is not None:
            return Phrase("review-order", suit=suit_text(view.order))
        return Phrase("review-lead" if view.top is None else "review-pile")

    @property
    def moves(self) -> tuple[tuple[Move, Phrase], ...]:
        """Each with its label, the played one first."""
        if self.kind == "mistake":
            return (self.worse, Phrase("review-played")), (self.better, Phrase("review-better"))
        other = Phrase("review-obvious" if self.kind == "beat-obvious" else "review-weaker")
        return (self.better, Phrase("review-your-best")), (self.worse, other)

    @property
    def note(self) -> Phrase:
        """For the table, on which the position is shown."""
        return Phrase(
            "review-note" if self.kind == "mistake" else "review-note-praise",
            better=move_text(self.better, self.decision.view.debt),
            count=round(self.points),
            reason=self.reason,
        )


class Review(Struct, frozen=True):
    story: Story
    accuracy: int | None
    praise: Finding | None
    mistakes: tuple[Finding, ...]  # the costliest first

    @property
    def findings(self) -> tuple[Finding, ...]:
        return (self.praise, *self.mistakes) if self.praise else self.mistakes

    @property
    def heading(self) -> Phrase:
        """Of the findings."""
        key = "review-found-and-best" if self.praise else "review-found"
        return Phrase(key, count=len(self.mistakes))

    @property
    def sound_moves(self) -> Phrase:
        turns = [turn for chapter in self.story.chapters for turn in chapter.turns]
        sound = turns.count("chosen")
        return Phrase("review-sound-moves", count=sound, all=sound + turns.count("mistake"))


class Check(Struct, frozen=True):
    """What came of playing two moves out."""

    points: Annotated[float, Meta(ge=0, le=1e6)]  # between them; 0 if it is in doubt
    contrast: Contrast | None
    work: int  # that it took


class Workings(Struct):
    """All that is slow to work out, by the decision's place. With them a review is told at once."""

    method: int = VERSION
    values: dict[str, dict[str, Annotated[float, Meta(ge=-1e6, le=0)]]] = {}
    checks: dict[str, Check] = {}

    def values_at(self, at: Moment, view: View) -> Values:
        place = f"{at.round} {at.move}"
        if sorted(self.values.get(place, ())) != sorted(MOVE_NAMES[move] for move in view.legal):
            self.values[place] = {MOVE_NAMES[m]: value for m, value in judge.values(view).items()}
        return {MOVES[name]: value for name, value in self.values[place].items()}

    def check(
        self, decision: Decision, better: Move, worse: Move, done: float
    ) -> Generator[float, None, Check]:
        """Yields `done` after each deal."""
        at, view, _, values = decision
        if (place := f"{at.round} {at.move} {MOVE_NAMES[worse]}") not in self.checks:
            lines, points, errors = Lines(view, better, worse), 0.0, 0.0
            for _ in lines.playing(WORK_A_CHECK):
                points, errors = _estimate(values[better] - values[worse], lines.losses)
                if len(lines.losses) >= FEWEST_DEALS and not HOPELESS < errors < CERTAIN:
                    break
                yield done
            enough = BELIEVED if roles_in(view).standard else BELIEVED_UNDER_HOUSE_RULES
            points = round(points, 1) if errors >= enough and points >= LEAST_LOSS else 0.0
            self.checks[place] = Check(points, lines.contrast, lines.work)
        return self.checks[place]


def _finding(
    kind: FindingKind, decision: Decision, better: Move, worse: Move, check: Check
) -> Finding:
    reason = sure_reason(decision.view, better, worse) or likely_reason(check.contrast)
    return Finding(kind, decision, better, worse, check.points, reason)


def _estimate(judged: float, losses: Sequence[float]) -> tuple[float, float]:
    """The judge's figure and the deals', each weighed by its error. In points, and in errors."""
    count, mean = len(losses), fsum(losses) / len(losses)
    variance = fsum([DEAL_SPREAD**2, *((loss - mean) * (loss - mean) for loss in losses)]) / count
    of_judge, of_deals = 1 / JUDGE_ERROR**2, count / variance
    points = (judged * of_judge + mean * of_deals) / (of_judge + of_deals)
    return points, points * sqrt(of_judge + of_deals)


def review(record: Record, seat: int, only_round: int | None = None) -> Review:
    *_, found = reviewing(record, seat, only_round)
    assert isinstance(found, Review)
    return found


def reviewing(
    record: Record, seat: int, only_round: int | None = None, workings: Workings | None = None
) -> Iterator[float | Review]:
    """Yields the share of the work that is done, every few milliseconds, and last the review."""
    workings, decisions = workings or Workings(), []
    for at, view, played in choices_in(record, seat, only_round):
        decisions.append(Decision(at, view, played, workings.values_at(at, view)))
        yield 0.1 * at.round / len(record.rounds)

    letters = min(3, len(WORD) - record.options.letters, 1 + len(record.rounds) // ROUNDS_A_LETTER)
    whole = left = WORK_A_LETTER * letters
    praise = None
    for kind, one, worse in _praiseworthy(decisions)[:MOST_PRAISE_CHECKED]:
        check = yield from workings.check(one, one.played, worse, 0.1)
        left -= check.work
        if check.points:
            praise = _finding(kind, one, one.played, worse, check)
            break

    # The story counts the mistakes that no work is left to check at the judge's price.
    costs = {one.at: one.loss for one in decisions if one.is_mistake}
    mistakes: list[Finding] = []
    for one in sorted(decisions, key=lambda one: -one.loss):
        if one.loss < CLOSE or left <= 0 or len(mistakes) == MOST_SHOWN:
            break
        check = yield from workings.check(one, one.best, one.played, 1 - 0.9 * left / whole)
        costs[one.at], left = check.points, left - check.work
        if check.points:
            mistakes.append(_finding("mistake", one, one.best, one.played, check))
    mistakes.sort(key=lambda finding: -finding.points)

    assessments = [Assessment(*one.at, costs.get(one.at, 0), one.gain) for one in decisions]
    story = story_of(record, seat, only_round, assessments)
    yield Review(story, accuracy_of(decisions), praise, tuple(mistakes))


def _praiseworthy(decisions: Sequence[Decision]) -> list[tuple[FindingKind, Decision, Move]]:
    """Right moves, each with the move that it beat: first those that beat the obvious one."""
    found: list[tuple[FindingKind, Decision, Move]] = []
    for one in (one for one in decisions if one.loss < CLOSE):
        if one.margin(obvious := choose("normal", one.view, Random(0))) >= MISTAKE:
            found.append(("beat-obvious", one, obvious))
        elif one.margin(one.runner_up) >= MISTAKE and not DRAW <= one.runner_up < ORDER:
            found.append(("sound", one, one.runner_up))  # a card against none would be too plain
    return sorted(found, key=lambda each: (each[0] == "sound", -each[1].margin(each[2])))
