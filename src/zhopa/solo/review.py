"""Reviews a game a slice at a time, keeps the review, and makes puzzles of it.

Whoever drives a review calls `work` until it is done, and cancels it by calling no more.
"""

from collections.abc import Iterator
from contextlib import suppress
from math import inf
from time import perf_counter

from msgspec.structs import asdict, replace

from zhopa.bots.coach.decisions import Decision
from zhopa.bots.coach.review import VERSION, Review, Workings, reviewing
from zhopa.records.cutting import round_up_to
from zhopa.records.record import Record, Start
from zhopa.rules.cards import MOVE_NAMES
from zhopa.solo.daily.days import last_finished
from zhopa.solo.daily.game import DailyRecord
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.summary import digest, fingerprint
from zhopa.solo.puzzles.collection import PUZZLES, Price, Puzzle
from zhopa.solo.store import SmallFile, Store
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase

LAST_GAMES = 3  # and as many days
PUZZLES_A_GAME = 2  # of its mistakes
FOLDER, MOST_KEPT = "reviews", 100


def is_own(record: Record, seat: int) -> bool:
    """A record does not say which moves a stand-in made, so none of such a game's are trusted."""
    return seat == record.local_seat and not record.local_part and not record.players[seat].bot


def puzzle_of(record: Record, decision: Decision) -> Puzzle:
    position = round_up_to(record, decision.at)
    if isinstance(position, DailyRecord):  # at 0:0 a day's round plays as an ordinary one
        fields = asdict(replace(position, start=Start((0, 0), (0, 0))))
        del fields["day"]
        position = Record(**fields)
    (so_far,) = position.rounds
    return Puzzle(
        digest(f"{so_far.deck}|{so_far.moves}"),
        replace(position, id=None),
        decision.at.round + 1,
        MOVE_NAMES[decision.played],
        MOVE_NAMES[decision.best],
        {MOVE_NAMES[move]: Price(round(abs(value), 1)) for move, value in decision.values.items()},
    )


def make_puzzles(store: Store, record: Record, review: Review, whole: bool) -> None:
    """The best move goes in with the mistakes, or the answer would always be "not what I'd do".

    `whole` says that the review is of the whole game.
    """
    chosen = [one for one in review.mistakes if one.decision.is_mistake][:PUZZLES_A_GAME]
    if chosen and review.praise:
        chosen.append(review.praise)
    found = [puzzle_of(record, finding.decision) for finding in chosen]
    searched = fingerprint(record) if whole else None
    if (found or searched) and searched not in store.peek(PUZZLES).searched:
        store.change(PUZZLES, lambda puzzles: puzzles.add(found, searched))


class Reviewing:
    """A whole game's review is stored, and one that is stored takes a single slice."""

    def __init__(
        self, store: Store, record: Record, seat: int, only_round: int | None = None
    ) -> None:
        self.record, self.seat, self.only_round = record, seat, only_round
        self.progress = 0.0
        self.review: Review | None = None
        name = f"{FOLDER}/{fingerprint(record)}-{seat}.json"
        self._store, self._file = store, SmallFile(name, Workings, Phrase("review-file"))
        stored = store.peek(self._file)
        self._stored = stored.method == VERSION and bool(stored.values)
        self._workings = stored if self._stored else Workings()
        self._steps = reviewing(record, seat, only_round, self._workings)

    def work(self, seconds: float) -> None:
        until = inf if self._stored and self.only_round is None else perf_counter() + seconds
        for step in self._steps:
            if isinstance(step, Review):
                self._finish(step)
                return
            self.progress = step
            if perf_counter() >= until:
                return

    def _finish(self, review: Review) -> None:
        self.progress, self.review, whole = 1.0, review, self.only_round is None
        if is_own(self.record, self.seat):
            make_puzzles(self._store, self.record, review, whole)
        if whole and self._workings.values and not self._stored:
            self._drop_oldest()
            self._store.change(self._file, self._write)

    def _write(self, stored: Workings) -> None:
        for name, value in asdict(self._workings).items():
            setattr(stored, name, value)

    def _drop_oldest(self) -> None:
        files = self._store.files
        reviews = (name for name in files.names(FOLDER) if name.endswith(".json"))
        times = {name: status.time for name in reviews if (status := files.status(name))}
        for name in sorted(times, key=times.__getitem__)[: 1 - MOST_KEPT]:
            with suppress(Problem):
                files.delete(name)


class MistakeSearch:
    """Reviews the player's last games unasked, so that one who opens no review gets puzzles too."""

    def __init__(self, store: Store) -> None:
        self.games: list[Record] = []
        self.done = 0.0  # of the games, with the share of the one in hand
        self.finished = False
        self._store, self._steps = store, self._search()

    def work(self, seconds: float) -> None:
        until = perf_counter() + seconds
        for _ in self._steps:
            if perf_counter() >= until:
                return
        self.finished = True

    def _search(self) -> Iterator[object]:
        puzzles, problem = self._store.load(PUZZLES)
        if problem and problem.key == "file-kept-unread":  # nothing could be stored
            return
        if problem:
            self._store.writer.tell(problem)
        archive, records = Archive(self._store), []
        with suppress(Problem):  # the history tells of it
            yield from archive.catch_up()
            own = [
                one for one in archive.page() if one.local_seat is not None and not one.local_part
            ]
            for summary in own[:LAST_GAMES]:
                with suppress(Problem):
                    records.append(archive.load(summary.key))
                yield None
        for day in last_finished(self._store, LAST_GAMES):
            records.append(day)
            yield None
        fresh = (one for one in records if fingerprint(one) not in puzzles.searched)
        self.games = [one for one in fresh if is_own(one, one.local_seat or 0)]
        for number, record in enumerate(self.games):
            game = Reviewing(self._store, record, record.local_seat or 0)
            while not game.review:
                game.work(0)
                self.done = number + game.progress
                yield None
