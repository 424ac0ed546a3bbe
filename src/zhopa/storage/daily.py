"""Keeps the first try at each deal of the day, move by move."""

from dataclasses import dataclass
from datetime import date

from zhopa.solo.daily.result import Result
from zhopa.storage.days import Scores, file_of, scores_file
from zhopa.storage.kept_file import KeptFile
from zhopa.storage.write_queue import WriteQueue
from zhopa.text.catalogue import Problem


def _file(day: date) -> KeptFile[Result]:
    return file_of(day, lambda: Result(day, 0, [], [], (), ()), lambda kept: kept.check(day))


@dataclass
class Keeping:
    """One write for the queue."""

    result: Result
    overtaken: bool = False  # another copy of the game has played the day otherwise

    def __call__(self) -> None:
        new = self.result
        with _file(new.day).changing(in_background=True) as kept:
            if not kept.rounds:
                kept.dealer, kept.par, kept.par_rounds = new.dealer, new.par, new.par_rounds
            if kept.leads_to(new):
                kept.rounds, kept.scores = new.rounds, new.scores
            elif not new.leads_to(kept):
                self.overtaken = True
                raise Problem("daily-elsewhere")


class DailyResults:
    """What is still in the queue counts as kept, so a disk that refuses gives no second try."""

    def __init__(self, queue: WriteQueue) -> None:
        self._queue = queue
        self.problem: Problem | None = None  # to tell the player, who then clears it

    def keep(self, result: Result) -> Keeping:
        keeping = Keeping(result)
        self._queue.add(("daily", result.day), keeping)
        return keeping

    def result(self, day: date) -> Result | None:
        """None if the day has not been begun. Raises a `Problem` if its file cannot be read."""
        if waiting := self._waiting(day):
            return waiting
        file = _file(day)
        kept = file.load()
        if file.problem is not None and file.problem.key == "file-kept-unread":
            raise file.problem
        self.problem = file.problem or self.problem
        return kept if kept.rounds else None

    def scores(self, day: date) -> Scores:
        if waiting := self._waiting(day):
            return Scores(waiting.scores, waiting.par)
        file = scores_file(day)
        scores = file.load()
        if file.problem is not None and file.problem.key == "file-kept-damaged":
            self.problem = file.problem
        return scores

    def _waiting(self, day: date) -> Result | None:
        writes = (write.run for write in self._queue.unwritten())
        results = (one.result for one in writes if isinstance(one, Keeping) and not one.overtaken)
        return next((result for result in results if result.day == day), None)
