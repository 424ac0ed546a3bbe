"""Learning from a game: its review, its replay, "Play from here" and the puzzles."""

from collections.abc import Iterable

from msgspec import Struct

from zhopa.bots.coach.review import Finding, FindingKind
from zhopa.bots.coach.story import Chapter
from zhopa.protocol.notices import State
from zhopa.records.cutting import end_of
from zhopa.rules.cards import CARD_NAMES, CARDS, MOVE_NAMES, SUIT_NAMES, Card, cards_in, in_order
from zhopa.solo.practice.game import load_practice
from zhopa.solo.practice.session import PracticeSession
from zhopa.solo.puzzles.collection import PUZZLES
from zhopa.solo.puzzles.session import PuzzleSession
from zhopa.solo.review import Reviewing
from zhopa.solo.slices import Slices
from zhopa.solo.timeline import Timeline, room_of
from zhopa.text.cards import move_text, suit_text
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase
from zhopa.web.app.context import Context, Person
from zhopa.wording.narrator import Narrator


class ComparedMove(Struct):
    move: str
    label: Phrase
    words: Phrase
    better: bool


class ShownFinding(Struct):
    kind: FindingKind
    round: int
    move: int
    points: int
    unit: Phrase
    place: Phrase
    pile: Phrase
    top: str | None
    hand: list[str]
    moves: list[ComparedMove]
    reason: Phrase
    note: Phrase


class ShownReview(Struct):
    seat: int
    person: Person
    accuracy: int | None
    sound_moves: Phrase
    sentences: tuple[Phrase, ...]
    chapters: tuple[Chapter, ...]
    deciding: tuple[int, ...]
    scale: tuple[int, int]
    heading: Phrase
    findings: list[ShownFinding]


class OpenSeat(Struct):
    hand: list[str]
    score: int
    letters: int
    points: str | None  # of the round, once it is over


class OpenPosition(Struct):
    """With every hand in sight."""

    seats: list[OpenSeat]
    turn: int | None
    top: str | None
    stock: int
    demand: Phrase | None  # a debt or an order
    last: list[tuple[int | None, str]]  # what has just happened, and to whom
    title: str | None  # of the round's end, or the game's
    to_practise: list[int]  # the seats


class ReplayedRound(Struct):
    round: int  # from 0
    rounds: int
    people: list[Person]
    sides: list[int]
    own_seat: int
    word: str | None  # none in a game that is played for points
    given: int  # letters
    positions: list[OpenPosition]


class UnfinishedPractice(Struct):
    about: Phrase
    game: str
    round: int
    move: int
    seat: int


class PuzzleList(Struct):
    icon: str
    title: Phrase
    text: Phrase
    waiting: int
    solved: int
    practice: UnfinishedPractice | None


def review(
    context: Context, game: str, seat: int | None = None, round: int | None = None
) -> Slices[ShownReview]:
    record = context.record(game)
    seat = (record.local_seat or 0) if seat is None else seat
    work = Reviewing(context.store, record, seat, round)
    while (found := work.review) is None:
        yield int(100 * work.progress), 100
        work.work(0)
    story = found.story
    return ShownReview(
        seat,
        context.people(record)[seat],
        found.accuracy,
        found.sound_moves,
        story.sentences,
        story.chapters,
        story.deciding,
        story.scale,
        found.heading,
        [_finding(context, one) for one in found.findings],
    )


def replay(context: Context, game: str, round: int) -> ReplayedRound:
    """A whole round, so that a step waits for no answer."""
    record = context.record(game)
    timeline, room = Timeline(record), room_of(record)
    narrator = Narrator(context.profile.language, room)

    def position(number: int) -> OpenPosition:
        state = timeline[number]
        words = narrator.state(state)
        points = {line.seat: line.points for line in words.results or ()}
        seats = zip(state.hands or (), state.scores, state.letters, strict=True)
        return OpenPosition(
            [
                OpenSeat(
                    _sorted(context, map(CARDS.__getitem__, hand)), score, letters, points.get(seat)
                )
                for seat, (hand, score, letters) in enumerate(seats)
            ],
            state.turn,
            state.top,
            state.stock,
            _demand(state),
            [line[:2] for line in words.log if line],
            (not room.rounds and words.verdict) or words.title,
            timeline.seats_to_practise(number),
        )

    ends = [*timeline.deals, len(timeline)]
    return ReplayedRound(
        round,
        len(timeline.deals),
        context.people(record),
        narrator.room().sides,
        record.local_seat or 0,
        None if room.rounds else room.word,
        room.letters,
        [position(number) for number in range(ends[round], ends[round + 1])],
    )


def practise(context: Context, game: str, round: int, move: int, seat: int) -> None:
    timeline = Timeline(context.record(game))
    number = timeline.deals[round] + move
    if seat not in timeline.seats_to_practise(number):
        raise Problem("practice-daily-first")
    context.sit(PracticeSession(context.profile, timeline.practice(number, seat)))


def puzzles(context: Context) -> PuzzleList:
    store = context.store
    (file, problem), (practice, other_problem) = store.load(PUZZLES), load_practice(store)
    for one in filter(None, (problem, other_problem)):
        store.writer.tell(one)
    unfinished = None
    if practice:
        at = min(practice.start, end_of(practice.real))
        unfinished = UnfinishedPractice(
            practice.about, context.hold(practice.real), *at, practice.seat
        )
    return PuzzleList(*file.news, len(file.waiting), len(file.solved), unfinished)


def solve(context: Context) -> None:
    file, _ = context.store.load(PUZZLES)
    if not file.waiting:
        raise Problem("puzzles-enough")
    context.sit(PuzzleSession(context.profile, file.waiting[0]))


def go_on_practising(context: Context) -> None:
    practice, problem = load_practice(context.store)
    if practice is None:
        raise problem or Problem("saves-none")
    context.sit(PracticeSession(context.profile, practice))


def _sorted(context: Context, cards: Iterable[Card]) -> list[str]:
    return [CARD_NAMES[card] for card in in_order(cards, context.profile.settings.hand_order)]


def _demand(state: State) -> Phrase | None:
    if state.debt:
        return Phrase("review-debt", count=state.debt)
    return (
        Phrase("review-order", suit=suit_text(SUIT_NAMES.index(state.order)))
        if state.order
        else None
    )


def _finding(context: Context, finding: Finding) -> ShownFinding:
    at, view = finding.decision.at, finding.decision.view
    return ShownFinding(
        finding.kind,
        *at,
        round(finding.points),
        finding.unit,
        finding.place,
        finding.pile,
        None if view.top is None else CARD_NAMES[view.top],
        _sorted(context, cards_in(view.hand)),
        [
            ComparedMove(
                MOVE_NAMES[move], label, move_text(move, view.debt), move == finding.better
            )
            for move, label in finding.moves
        ],
        finding.reason,
        finding.note,
    )
