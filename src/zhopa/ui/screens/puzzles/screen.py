"""The puzzles that wait, and the way back to an unfinished practice."""

from pygame import FRect

from zhopa.art import colours
from zhopa.records.cutting import end_of
from zhopa.records.practice import Practice
from zhopa.solo import puzzles
from zhopa.storage import practice
from zhopa.text.catalogue import Problem
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.mistake_search import MistakeSearch
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, page, panel, progress
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.placeholders import notice
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.puzzles.table import PuzzleTable

PRACTICE_HEIGHT = 108


class PuzzlesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()
        running = (one for one in app.background if isinstance(one, MistakeSearch))
        self.search = next(running, None) or MistakeSearch(app)
        self.search.start()
        self._reviewer, self._progress = self.search.reviewer, 0.0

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

    def update(self, dt: float) -> None:
        self.search.update(dt)
        reviewer = self.search.reviewer
        if self.app.top is not self:
            return
        if reviewer is not self._reviewer or self.waiting != self.kept.waiting:
            self._reviewer = reviewer
            self._load()
        if reviewer and reviewer.progress != self._progress:
            self._progress = reviewer.progress
            self.app.redraw()

    def closed(self) -> None:
        if self.search not in self.app.background:
            self.search.closed()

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
        if reviewer := self.search.reviewer:
            done, count = self.search.done, len(self.search.games)
            words = tr("puzzles-searching", number=done + 1, count=count)
            ui.text(words, foot.move(0, -18), theme.LABEL, colours.MUTED, "centre")
            share = (done + reviewer.progress) / count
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
