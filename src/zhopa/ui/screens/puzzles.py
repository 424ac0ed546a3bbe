"""The puzzles that wait, and the way back to an unfinished practice."""

from pygame import FRect

from zhopa.art import colours
from zhopa.records.cutting import end_of
from zhopa.solo.practice.game import Practice, load_practice
from zhopa.solo.practice.session import PracticeSession
from zhopa.solo.puzzles.collection import PUZZLES
from zhopa.solo.puzzles.session import PuzzleSession
from zhopa.text.catalogue import Problem
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.mistake_search import IdleSearch
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, notice, page, panel, progress
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

PRACTICE_HEIGHT = 108
SLICE = 0.012


class PuzzlesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()
        running = (one for one in app.background if isinstance(one, IdleSearch))
        self.search = (next(running, None) or IdleSearch(app)).start()
        self._searched = int(self.search.done)

    def uncovered(self) -> None:
        self.practice, problem = load_practice(self.app.store)
        self._tell(problem)
        self._load()

    def _load(self) -> None:
        self.puzzles, problem = self.app.store.load(PUZZLES)
        self._tell(problem)
        self.waiting = self.puzzles.waiting
        first = "solve" if self.waiting else "practice" if self.practice else "back"
        self.app.set_focus(self, first)

    def _tell(self, problem: Problem | None) -> None:
        if problem:
            self.app.toast(tr(problem))

    def update(self, dt: float) -> None:
        if self.app.top is not self:
            return
        if not self.search.finished:
            self.search.work(SLICE)
            self.app.redraw()
        if int(self.search.done) != self._searched or self.waiting != self.puzzles.waiting:
            self._searched = int(self.search.done)
            self._load()

    def _solve(self) -> None:
        self.app.open(self.app.router.table(PuzzleSession(self.app.profile, self.waiting[0])))

    def _go_on(self, practice: Practice) -> None:
        at = min(practice.start, end_of(practice.real))
        self.app.open(self.app.router.replay(practice.real, *at, "", practice.seat))
        self.app.open(self.app.router.table(PracticeSession(self.app.profile, practice)))

    def draw(self, ui: Ui) -> None:
        _, body = page(ui, tr("puzzles-title"), self.back)
        if self.practice:
            body.h -= PRACTICE_HEIGHT + theme.GAP
            below = FRect(body.x, body.bottom + theme.GAP, body.w, PRACTICE_HEIGHT)
            self._draw_practice(ui, panel(ui, below), self.practice)
        inside = panel(ui, body)
        self._draw_puzzles(ui, inside)
        foot = FRect(inside.x, inside.bottom - 24, inside.w, 24)
        done, count = self.search.done, len(self.search.games)
        if done < count:
            words = tr("puzzles-searching", number=int(done) + 1, count=count)
            ui.text(words, foot.move(0, -18), theme.LABEL, colours.MUTED, "centre")
            progress(ui, centred((foot.centerx, foot.bottom - 4), 440, 8), done / count)
        elif self.puzzles.solved:
            words = tr("puzzles-solved", count=len(self.puzzles.solved))
            ui.text(words, foot, theme.LABEL, colours.MUTED, "centre")

    def _draw_puzzles(self, ui: Ui, inside: FRect) -> None:
        icon, title, text = self.puzzles.news
        tint = colours.GOLD if self.waiting else colours.MINT if icon == "check" else colours.MUTED
        below = notice(ui, inside, icon, tr(title), tr(text), tint)
        if self.waiting:
            button(ui, "solve", centred(below, 280, 52), tr("puzzles-solve"), self._solve, "main")

    def _draw_practice(self, ui: Ui, inside: FRect, practice: Practice) -> None:
        line = FRect(inside.x, inside.y - 2, inside.w - 300, 28)
        ui.text(tr("practice-unfinished-title"), line, theme.STRONG)
        ui.text(tr(practice.about), line.move(0, 28), theme.LABEL, colours.MUTED)
        rect = FRect(inside.right - 280, inside.y, 280, inside.h)
        button(ui, "practice", rect, tr("table-resume"), lambda: self._go_on(practice), icon="play")
