"""Reviews a game a slice at a time, and makes puzzles of the player's own mistakes.

Whoever drives a review calls `work` until it is done, and cancels it by calling no more.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from time import perf_counter

from msgspec.structs import replace

from zhopa.bots.coach.review import Blunder, Review, reviewing
from zhopa.records.cutting import Moment, round_up_to
from zhopa.records.record import Record
from zhopa.rules.cards import MOVE_NAMES
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.summary import digest, fingerprint
from zhopa.solo.puzzles.collection import PUZZLES, Figures, Puzzle
from zhopa.solo.store import Store
from zhopa.text.catalogue import Problem

LAST_GAMES = 3


def is_own(record: Record, seat: int) -> bool:
    """A record does not say which moves a stand-in made, so none of such a game's are trusted."""
    return seat == record.local_seat and not record.local_part and not record.players[seat].bot


def puzzle_of(record: Record, blunder: Blunder) -> Puzzle:
    position = round_up_to(record, Moment(blunder.round, blunder.move))
    (so_far,) = position.rounds
    return Puzzle(
        digest(f"{so_far.deck}|{so_far.moves}"),
        replace(position, id=None),
        blunder.round + 1,
        MOVE_NAMES[blunder.played],
        MOVE_NAMES[blunder.better],
        {MOVE_NAMES[one.move]: Figures(one.loss, one.noise, one.wins) for one in blunder.weights},
    )


def keep_mistakes(
    store: Store, record: Record, seat: int, blunders: Iterable[Blunder], whole: bool
) -> None:
    """`whole` says that they are from a review of the whole game."""
    if not is_own(record, seat):
        return
    found = [puzzle_of(record, blunder) for blunder in blunders]
    searched = fingerprint(record) if whole else None
    if found or searched:
        store.change(PUZZLES, lambda puzzles: puzzles.add(found, searched))


class Reviewing:
    def __init__(
        self, store: Store, record: Record, seat: int, only_round: int | None = None
    ) -> None:
        self.record, self.seat, self.only_round = record, seat, only_round
        self.progress = 0.0
        self.review: Review | None = None
        self._store, self._steps = store, reviewing(record, seat, only_round)

    def work(self, seconds: float) -> None:
        until = perf_counter() + seconds
        for step in self._steps:
            if isinstance(step, Review):
                self.progress, self.review, whole = 1.0, step, self.only_round is None
                keep_mistakes(self._store, self.record, self.seat, step.blunders, whole)
                return
            self.progress = step
            if perf_counter() >= until:
                return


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
        fresh = (one for one in records if fingerprint(one) not in puzzles.searched)
        self.games = [one for one in fresh if is_own(one, one.local_seat or 0)]
        for number, record in enumerate(self.games):
            game = Reviewing(self._store, record, record.local_seat or 0)
            while not game.review:
                game.work(0)
                self.done = number + game.progress
                yield None
