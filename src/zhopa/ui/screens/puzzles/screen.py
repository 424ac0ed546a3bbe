"""The puzzles that wait, and the way back to an unfinished practice.

It reviews the player's last games by itself, for one who never opens a review.
"""

from pygame import FRect

from zhopa.art import colours
from zhopa.bots.reviewer import Reviewer
from zhopa.records.cutting import end_of
from zhopa.records.practice import Practice
from zhopa.records.record import Record
from zhopa.storage import practice, puzzles
from zhopa.storage.archive import Archive
from zhopa.storage.mistakes import is_own, keep_mistakes
from zhopa.storage.summary import fingerprint
from zhopa.text.catalogue import Problem
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.working import Work, WorkingScreen
from zhopa.ui.kit.controls import button, page, panel, progress
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.placeholders import notice
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.puzzles.table import PuzzleTable

LAST_GAMES = 3
WRITE_WAIT = 0.25  # so that the menu counts what is left
PRACTICE_HEIGHT = 108


def _unsearched(searched: list[str]) -> Work[list[Record]]:
    archive, records = Archive(), []
    yield from archive.catch_up()
    own = [one for one in archive.page() if one.local_seat is not None and not one.local_part]
    for summary in own[:LAST_GAMES]:
        try:
            records.append(archive.load(summary.key))
        except Problem:  # the history tells of it
            continue
    fresh = (one for one in records if fingerprint(one) not in searched)
    return [one for one in fresh if is_own(one, one.local_seat or 0)]


class PuzzlesScreen(WorkingScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.reviewer: Reviewer | None = None
        self._games: list[Record] = []  # the first is being reviewed
        self._to_search = 0
        self.uncovered()
        self.run(_unsearched(self.kept.searched), self._search)

    def uncovered(self) -> None:
        self.practice, problem = practice.load(self.app.writes)
        self._tell(problem)
        self._load()

    def _load(self) -> None:
        self.kept, problem = puzzles.load(self.app.writes)
        self._tell(problem)
        self.waiting = self.kept.waiting
        first = "solve" if self.waiting else "practice" if self.practice else "back"
        self.app.set_focus(self, first)

    def _tell(self, problem: Problem | None) -> None:
        if problem:
            self.app.toast(tr(problem))

    def _search(self, games: list[Record]) -> None:
        self._games, self._to_search = games, max(self._to_search, len(games))
        self.reviewer = Reviewer(games[0], games[0].local_seat or 0) if games else None
        self.app.redraw()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.app.top is self and self.waiting != self.kept.waiting:  # one has rested enough
            self._load()
        if (reviewer := self.reviewer) is None:
            return
        before, (record, *rest) = reviewer.progress, self._games
        reviewer.poll()
        if reviewer.review:
            seat, blunders = record.local_seat or 0, reviewer.review.blunders
            keep_mistakes(self.app.writes, record, seat, blunders, whole=True)
            self._load()
        elif reviewer.failed:
            self.app.toast(tr("review-failed"))
        if reviewer.review or reviewer.failed:
            self._search(rest)
        elif reviewer.progress != before and self.app.top is self:
            self.app.redraw()

    def closed(self) -> None:
        super().closed()
        if self.reviewer:
            self.reviewer.cancel()
        self.app.writes.flush(WRITE_WAIT)

    def _solve(self) -> None:
        if self.waiting:
            self.app.open(PuzzleTable(self.app, self.waiting[0], len(self.waiting), self._solve))

    def _go_on(self, kept: Practice) -> None:
        at = min(kept.start, end_of(kept.real))
        self.app.open(self.app.router.replay(kept.real, *at, "", kept.seat))
        self.app.open(self.app.router.practice(kept))

    def draw(self, ui: Ui) -> None:
        _, body = page(ui, tr("puzzles-title"), self.back)
        if self.practice:
            body.h -= PRACTICE_HEIGHT + theme.GAP
            below = FRect(body.x, body.bottom + theme.GAP, body.w, PRACTICE_HEIGHT)
            self._draw_practice(ui, panel(ui, below), self.practice)
        inside = panel(ui, body)
        self._draw_puzzles(ui, inside)
        foot = FRect(inside.x, inside.bottom - 24, inside.w, 24)
        if self.reviewer:
            done = self._to_search - len(self._games)
            words = tr("puzzles-searching", number=done + 1, count=self._to_search)
            ui.text(words, foot.move(0, -18), theme.LABEL, colours.MUTED, "centre")
            share = (done + self.reviewer.progress) / self._to_search
            progress(ui, centred((foot.centerx, foot.bottom - 4), 440, 8), share)
        elif self.kept.solved:
            words = tr("puzzles-solved", count=len(self.kept.solved))
            ui.text(words, foot, theme.LABEL, colours.MUTED, "centre")

    def _draw_puzzles(self, ui: Ui, inside: FRect) -> None:
        if self.waiting:
            title = tr("puzzles-waiting", count=len(self.waiting))
            below = notice(ui, inside, "hint", title, tr("puzzles-about"), colours.GOLD)
            button(ui, "solve", centred(below, 280, 52), tr("puzzles-solve"), self._solve, "main")
        elif self.kept.puzzles:
            text = tr("puzzles-resting", count=len(self.kept.puzzles))
            notice(ui, inside, "clock", tr("puzzles-enough"), text)
        elif self.kept.solved:
            notice(ui, inside, "check", tr("puzzles-all-solved"), tr("puzzles-how"), colours.MINT)
        else:
            notice(ui, inside, "hint", tr("puzzles-none"), tr("puzzles-how"))

    def _draw_practice(self, ui: Ui, inside: FRect, kept: Practice) -> None:
        line = FRect(inside.x, inside.y - 2, inside.w - 300, 28)
        ui.text(tr("practice-unfinished-title"), line, theme.STRONG)
        about = tr("practice-from", round=kept.start.round + 1, move=kept.start.move + 1)
        ui.text(about, line.move(0, 28), theme.LABEL, colours.MUTED)
        rect = FRect(inside.right - 280, inside.y, 280, inside.h)
        button(ui, "practice", rect, tr("table-resume"), lambda: self._go_on(kept), icon="play")
