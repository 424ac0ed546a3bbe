"""Tells which rounds decided a game, and how much of it was luck and how much choice.

The game is told as a race with one rival: the one who stood best when the player's part ended.
Luck is all that the player did not choose, which is the cards and the others' play.
"""

from collections.abc import Sequence
from math import fsum
from typing import Literal, NamedTuple

from msgspec import Struct

from zhopa.bots.reserve import reserve
from zhopa.records.record import Record
from zhopa.records.replay import replay, steps
from zhopa.rules.game import Game, side_of
from zhopa.rules.scoring import Standing
from zhopa.text.phrase import Phrase, all_of

MOST_NAMED = 3  # rounds
NEARLY = 0.8  # a round that is so much of a named one is named too
SMALL_SLIP = 20  # points; less than this in a round that was won is blamed for nothing
LEAST_GAIN = 10  # points; choices that gained less are given no credit

MoveKind = Literal["forced", "clock", "chosen", "mistake"]


class Assessment(NamedTuple):
    """Of one decision."""

    round: int
    move: int
    cost: float  # against the coach's move; 0 unless it is a mistake
    gain: float  # over a move picked at random


class Chapter(Struct, frozen=True):
    """A round in which the player was dealt in."""

    round: int  # from 0
    swing: int  # what it added to the lead over the rival; 0 until it is over
    won: bool
    turns: tuple[MoveKind, ...]  # the player's moves

    @property
    def choices(self) -> int:
        return len(self.turns) - self.turns.count("forced")


class Story(Struct, frozen=True):
    sentences: tuple[Phrase, ...]
    chapters: tuple[Chapter, ...]
    deciding: tuple[int, ...] = ()  # rounds, from 0

    @property
    def scale(self) -> tuple[int, int]:
        """The round figures between which a chart of the swings fits, the lower first."""
        swings = [0, *(chapter.swing for chapter in self.chapters)]
        return min(swings) // 10 * 10, -(-max(swings) // 10) * 10


def story_of(
    record: Record, seat: int, only_round: int | None, assessments: Sequence[Assessment]
) -> Story:
    if not record.rounds:
        return Story((Phrase("review-story-early"),), ())
    if record.new_game().standings[seat].out:
        return Story((Phrase("review-story-sat-out"),), ())
    game = replay(record)
    turns = _turns(record, seat, assessments)
    leads = _leads(game, seat, len(turns))
    winners = [result.winner for result in game.results] + [None]
    leads.append(leads[-1])  # for a round that is not over
    chapters = [
        Chapter(at, leads[at + 1] - leads[at], winners[at] in side_of(game.mode, seat), tuple(own))
        for at, own in enumerate(turns)
        if only_round in (None, at)
    ]
    if only_round is not None:
        return Story(_of_round(game, seat, chapters, assessments), tuple(chapters))
    sentences, deciding = _of_game(game, seat, chapters, leads[0], assessments)
    return Story(tuple(sentences), tuple(chapters), tuple(one.round for one in deciding))


def _turns(record: Record, seat: int, assessments: Sequence[Assessment]) -> list[list[MoveKind]]:
    """For each round until the seat is out."""
    judged = {(one.round, one.move): one for one in assessments}
    lengths = [len(written.moves.split()) for written in record.rounds]
    rounds: list[list[MoveKind]] = []
    for game in steps(record):
        now, number, index = game.round, game.round_number - 1, len(game.round.moves)
        if game.standings[seat].out:
            break
        if number == len(rounds):
            rounds.append([])
        if now.turn != seat or index == lengths[number]:
            continue
        if one := judged.get((number, index)):
            rounds[-1].append("mistake" if one.cost else "chosen")
        else:
            rounds[-1].append("forced" if len(now.legal) == 1 else "clock")
    return rounds


def _leads(game: Game, seat: int, rounds: int) -> list[int]:
    """Over the rival: at the start, and after each of so many rounds."""
    tables: list[Sequence[Standing]] = [game.start]
    for result in game.results[:rounds]:
        pairs = zip(result.counts, tables[-1], strict=True)
        tables.append([count.standing if count else before for count, before in pairs])
    reserves = [[reserve(game.rules, standing) for standing in table] for table in tables]
    rivals = [other for other in game.seats if other not in side_of(game.mode, seat)]
    rival = max(rivals, key=lambda other: [table[other] for table in reversed(reserves)])
    return [table[seat] - table[rival] for table in reserves]


def _points(points: float) -> Phrase:
    """No more exact than it is known."""
    step = 10 if points >= 100 else 5 if points >= 20 else 1
    return Phrase("review-amount", count=max(1, round(points / step) * step))


def _rounds(chapters: Sequence[Chapter]) -> Phrase:
    numbers = all_of([Phrase("review-number", number=one.round + 1) for one in chapters])
    return Phrase("review-in-rounds", count=len(chapters), numbers=numbers)


def _cost(assessments: Sequence[Assessment]) -> float:
    return fsum(one.cost for one in assessments)


def _of_game(
    game: Game,
    seat: int,
    chapters: list[Chapter],
    head_start: int,
    assessments: Sequence[Assessment],
) -> tuple[list[Phrase], list[Chapter]]:
    lead = head_start + sum(chapter.swing for chapter in chapters)
    over = game.finished or game.standings[seat].out
    unjudged = _unjudged(chapters, over)
    if not (game.results and lead):
        opening = "review-story-level" if game.results else "review-story-early"
        return [Phrase(opening), *unjudged, *_mistakes(assessments)], []
    sign = 1 if lead > 0 else -1
    outcome = ("won" if over else "ahead") if lead > 0 else "lost" if over else "behind"
    if 2 * head_start * sign >= abs(lead):
        start = Phrase("review-story-start", outcome=outcome, gap=_points(abs(head_start)))
        chief = _moving(chapters, sign)[:1]
        told = (
            [Phrase("review-story-chief", outcome=outcome, rounds=_rounds(chief))] if chief else []
        )
        return [start, *told, *unjudged, *_mistakes(assessments)], chief

    gap = min(abs(lead), abs(lead - head_start))
    deciding = _deciding(chapters, sign, gap)
    rounds = _rounds(deciding) if deciding else None
    if rounds is None:
        sentences = [Phrase("review-story-resets")]
    elif sum(chapter.swing for chapter in deciding) * sign >= gap:
        sentences = [Phrase("review-story-decided", outcome=outcome, rounds=rounds)]
    else:
        sentences = [Phrase("review-story-gradual", outcome=outcome, rounds=rounds)]

    cost = _blamed(chapters, assessments)
    sentences += unjudged or _choices_in(deciding, sign, _share(cost, gap))
    if assessments:
        sentences.append(_credit(assessments, gap) if lead > 0 else _blame(cost, gap))
    return sentences, deciding


def _moving(chapters: list[Chapter], sign: int) -> list[Chapter]:
    """The rounds that went the way of the game, the largest first."""
    moving = [one for one in chapters if one.swing * sign > 0 and (sign > 0 or not one.won)]
    return sorted(moving, key=lambda one: -abs(one.swing))


def _deciding(chapters: list[Chapter], sign: int, gap: int) -> list[Chapter]:
    """The fewest rounds that make up the gap, or else the largest few."""
    named: list[Chapter] = []
    for chapter in _moving(chapters, sign)[:MOST_NAMED]:
        enough = sum(abs(one.swing) for one in named) >= gap
        if not enough or abs(chapter.swing) >= NEARLY * abs(named[-1].swing):
            named.append(chapter)
    return sorted(named, key=lambda one: one.round)


def _unjudged(chapters: Sequence[Chapter], over: bool) -> list[Phrase]:
    if by_clock := sum(chapter.turns.count("clock") for chapter in chapters):
        return [Phrase("review-story-clock", count=by_clock)]
    if any(chapter.choices for chapter in chapters):
        return []
    return [Phrase("review-story-forced" if over else "review-story-forced-so-far")]


def _choices_in(deciding: list[Chapter], sign: int, share: str) -> list[Phrase]:
    if deciding and not any(chapter.choices for chapter in deciding):
        return [Phrase("review-story-no-choice", count=len(deciding))]
    if sign > 0 or not deciding:
        return []
    if faulty := [chapter for chapter in deciding if "mistake" in chapter.turns]:
        if faulty == deciding:  # they have just been named
            return [Phrase("review-story-all-faulty", count=len(faulty))]
        return [Phrase("review-story-faulty", rounds=_rounds(faulty))]
    return [Phrase("review-story-sound", count=len(deciding))] if share == "luck" else []


def _mistakes(assessments: Sequence[Assessment]) -> list[Phrase]:
    if cost := _cost(assessments):
        return [Phrase("review-story-cost", cost=_points(cost))]
    return [Phrase("review-story-clean")] if assessments else []


def _share(points: float, gap: int) -> str:
    return "luck" if points < gap / 3 else "both" if points < gap * 2 / 3 else "choice"


def _blamed(chapters: list[Chapter], assessments: Sequence[Assessment]) -> float:
    won = {chapter.round for chapter in chapters if chapter.won}
    return _cost([v for v in assessments if v.round not in won or v.cost >= SMALL_SLIP])


def _blame(cost: float, gap: int) -> Phrase:
    if not cost:
        return Phrase("review-story-unlucky", gap=_points(gap))
    share = _share(cost, gap)
    return Phrase("review-story-blame", share=share, cost=_points(cost), gap=_points(gap))


def _credit(assessments: Sequence[Assessment], gap: int) -> Phrase:
    gain = fsum(one.gain for one in assessments)
    if gain < LEAST_GAIN:
        return Phrase("review-story-lucky", gap=_points(gap))
    share = _share(gain, gap)
    return Phrase("review-story-credit", share=share, gain=_points(gain), gap=_points(gap))


def _of_round(
    game: Game, seat: int, chapters: list[Chapter], assessments: Sequence[Assessment]
) -> tuple[Phrase, ...]:
    if not chapters:
        return (Phrase("review-story-sat-out"),)
    [chapter] = chapters
    result = game.results[chapter.round] if chapter.round < len(game.results) else None
    lost = False
    if result is None:
        opening = Phrase("review-story-round-open")
    elif result.winner is None:
        opening = Phrase("review-story-round-void")
    elif chapter.won:
        opening = Phrase("review-story-round-won")
    else:
        count = result.counts[seat]
        assert count
        added = Phrase("review-amount", count=count.added)
        opening = Phrase("review-story-round-lost", fate=count.fate, added=added)
        lost = count.fate in ("stands", "letter")
    if cost := _cost(assessments):
        key = "review-story-round-slips" if chapter.won else "review-story-cost"
        judged = Phrase(key, cost=_points(cost))
    elif lost and "clock" not in chapter.turns:
        judged = Phrase("review-story-round-unlucky")
    else:
        judged = Phrase("review-story-clean")
    return (opening, *_unjudged(chapters, result is not None), *([judged] if assessments else []))
