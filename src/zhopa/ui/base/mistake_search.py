"""Reviews the player's last games unasked, so that one who never opens a review gets puzzles too.

Its imports are late, so that the menu doesn't wait for the bots and the archive.
"""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from zhopa.records.record import Record
from zhopa.solo import puzzles
from zhopa.solo.store import Store
from zhopa.text.catalogue import Problem
from zhopa.ui.app import App
from zhopa.ui.base.working import Work, WorkingScreen
from zhopa.ui.language import tr

if TYPE_CHECKING:
    from zhopa.bots.reviewer import Reviewer

LAST_GAMES = 3


def _unsearched(store: Store, searched: list[str]) -> Work[list[Record]]:
    from zhopa.solo.history.archive import Archive
    from zhopa.solo.history.summary import fingerprint
    from zhopa.storage.mistakes import is_own

    archive, records = Archive(store), []
    with suppress(Problem):  # the history tells of it
        yield from archive.catch_up()
        own = [one for one in archive.page() if one.local_seat is not None and not one.local_part]
        for summary in own[:LAST_GAMES]:
            with suppress(Problem):
                records.append(archive.load(summary.key))
    fresh = (one for one in records if fingerprint(one) not in searched)
    return [one for one in fresh if is_own(one, one.local_seat or 0)]


class MistakeSearch(WorkingScreen):
    """It is never drawn. It starts by itself when the player has left a table.

    It stops for a room or a blitz game, and so starts again after that.
    """

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.reviewer: Reviewer | None = None
        self.games: list[Record] = []
        self.done = 0  # of the games
        self._was_at_table = False

    def start(self) -> None:
        if not (self.job or self.reviewer):
            kept, problem = puzzles.load(self.app.writes)
            if problem and problem.key == "file-kept-unread":  # nothing could be kept
                return
            if problem:
                self.app.toast(tr(problem))
            self.run(_unsearched(self.app.store, kept.searched), self._begin)

    def _begin(self, games: list[Record]) -> None:
        self.games, self.done = games, 0
        self._review_next()

    def _review_next(self) -> None:
        from zhopa.bots.reviewer import Reviewer

        left = self.games[self.done :]
        self.reviewer = Reviewer(left[0], left[0].local_seat or 0) if left else None
        if self.reviewer:
            self.reviewer.give_way()

    def update(self, dt: float) -> None:
        if any(screen.in_real_time for screen in self.app.screens):
            self.closed()
        super().update(dt)
        if any(screen.at_table for screen in self.app.screens):
            self._was_at_table = True
        elif self._was_at_table and not self.app.writes.unwritten():  # the game is in the archive
            self._was_at_table = False
            self.start()
        if self.reviewer:
            self._follow(self.reviewer)

    def _follow(self, reviewer: Reviewer) -> None:
        from zhopa.storage.mistakes import keep_mistakes

        reviewer.poll()
        record = self.games[self.done]
        if reviewer.review or reviewer.failed:  # first, or an error below would recur each frame
            self.done += 1
            self._review_next()
        if reviewer.review:
            blunders = reviewer.review.blunders
            keep_mistakes(self.app.writes, record, record.local_seat or 0, blunders, whole=True)

    def closed(self) -> None:
        super().closed()
        if self.reviewer:
            self.reviewer.cancel()
            self.reviewer = None
