"""The ladder: the twelve bots on their steps, and the next duel."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.bots.cast import RUNG_NAMES
from zhopa.records.rungs import RUNGS, level_of
from zhopa.solo.game import open_duel, saved_duels
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.statistics import Statistics
from zhopa.solo.ladder import (
    LadderProgress,
    ladder_progress,
    rival_character,
    rival_name,
    rival_strength,
)
from zhopa.text.catalogue import Problem
from zhopa.text.numbers import minus
from zhopa.text.phrase import Phrase
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import show_problem
from zhopa.ui.base.working import Work, WorkingScreen
from zhopa.ui.kit.controls import button, page, panel, row
from zhopa.ui.kit.marks import portrait
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

FACE = 76
LOWEST_STEP = 122


class LadderScreen(WorkingScreen):
    focus = "play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.beaten, self.chosen = 0, RUNGS[0]
        self.rating: Phrase | None = None
        self._load()

    def uncovered(self) -> None:
        self._load()
        self.app.set_focus(self, "play")

    def stored(self) -> None:
        if self._stale and self.app.top is self:
            self._load()

    def _load(self) -> None:
        self._reach(ladder_progress(self.app.store))
        self._saved = saved_duels(self.app.store)
        self._stale = any(one.game for one in self.app.writes.unwritten())

        def work() -> Work[Statistics]:
            archive = Archive(self.app.store)
            yield from archive.catch_up()
            return archive.statistics()

        self.run(work(), self._counted)

    def _counted(self, figures: Statistics) -> None:
        self.rating = figures.qualified(Phrase("ladder-own-rating", rating=minus(figures.rating)))
        self._reach(ladder_progress(self.app.store, figures.highest_rung))

    def _reach(self, progress: LadderProgress) -> None:
        if progress.beaten > self.beaten:
            self.beaten, self.chosen = progress.beaten, progress.highest_open

    def _play(self) -> None:
        try:
            self.app.open(self.app.router.table(open_duel(self.app.profile, self.chosen)))
        except Problem as problem:
            show_problem(self.app, problem)

    def _choose(self, rung: int) -> None:
        self.chosen = rung
        self.app.set_focus(self, "play")

    def draw(self, ui: Ui) -> None:
        heading, body = page(ui, tr("ladder-title"), self.back)
        standing = [tr("ladder-beaten", count=self.beaten, all=len(RUNGS))]
        if self.rating is not None:
            standing.append(tr(self.rating))
        ui.text(" · ".join(standing), heading, theme.STRONG, colours.MUTED, "right")
        inside = panel(ui, body)
        rise = (inside.h - FACE - 12 - LOWEST_STEP) / (len(RUNGS) - 1)
        for rung, column in zip(RUNGS, columns(inside, len(RUNGS), 4), strict=True):
            height = LOWEST_STEP + rise * (rung - 1)
            self._draw_step(ui, rung, FRect(column.x, column.bottom - height, column.w, height))
        self._draw_rival(ui, FRect(inside.topleft, (660, 210)))

    def _draw_step(self, ui: Ui, rung: int, step: FRect) -> None:
        is_open = rung <= self.beaten + 1
        if is_open:
            row(ui, f"rung:{rung}", step, partial(self._choose, rung))
        else:
            ui.box(step, colours.GLASS, 12)
        if rung == self.chosen:
            ui.box(step, None, 12, colours.GOLD, 2)
        ground = colours.MINT if rung <= self.beaten else colours.GOLD if is_open else colours.MUTED
        with ui.faded(1 if is_open else 0.55):
            face = (step.centerx, step.y - FACE / 2 - 8)
            portrait(ui, face, FACE, RUNG_NAMES[rung], level_of(rung), ground)
        name = FRect(step.x + 2, step.y + 12, step.w - 4, 44)
        ink = colours.WHITE if is_open else colours.MUTED
        ui.paragraph(tr(rival_name(rung)), name, theme.TINY, ink, "centre")
        mark = (step.centerx, step.y + 66)
        if rung <= self.beaten:
            ui.icon("check", mark, 26, colours.MINT)
        else:
            ui.icon("play" if is_open else "lock", mark, 22, ground if is_open else colours.FAINT)
        number = centred((step.centerx, step.bottom - 22), step.w, 24)
        ui.text(str(rung), number, theme.STRONG, colours.FAINT, "centre")

    def _draw_rival(self, ui: Ui, rect: FRect) -> None:
        rung, level = self.chosen, level_of(self.chosen)
        portrait(ui, (rect.x + 70, rect.y + 70), 140, RUNG_NAMES[rung], level, colours.GOLD)
        line = FRect(rect.x + 164, rect.y - 4, rect.w - 164, 44)
        name = ui.text(tr(rival_name(rung)), line, theme.TITLE)
        beside = FRect(name.right + 16, line.y + 4, line.right - name.right - 16, line.h)
        ui.text(tr(rival_strength(rung)), beside, theme.LABEL, colours.MUTED)
        about = tr(rival_character(rung))
        ui.text(about, FRect(line.x, line.bottom + 2, line.w + 120, 28), theme.BODY)
        action = "continue" if rung in self._saved else "again" if rung <= self.beaten else "play"
        go = FRect(line.x, rect.y + 88, 320, 56)
        button(ui, "play", go, tr(f"ladder-{action}"), self._play, "main", "play")
        rules = tr("ladder-top" if self.beaten == RUNGS[-1] else "ladder-rules")
        ui.paragraph(rules, FRect(line.x, go.bottom + 12, 400, 48), theme.SMALL, colours.MUTED)
