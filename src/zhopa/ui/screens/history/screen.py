"""The list of finished games."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from zhopa.art import colours
from zhopa.rules.options import MODES, Mode
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.solo.history.archive import Archive, GameRow
from zhopa.solo.history.people import Evening
from zhopa.solo.history.summary import OUTCOMES, Outcome, Summary
from zhopa.storage.exchange import holds_games, read_games
from zhopa.text.phrase import Phrase
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.chooser import ask_for_files
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.rows import Rows
from zhopa.ui.base.rules_filter import RulesFilter
from zhopa.ui.base.working import Work, WorkingScreen, in_one_step
from zhopa.ui.kit.controls import (
    button,
    button_width,
    choice,
    notice,
    page,
    panel,
    rebuilding_notice,
    row,
)
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.history.importing import ImportScreen
from zhopa.ui.screens.history.moving import ask_to_move, merge
from zhopa.ui.screens.history.rows import draw_evening, draw_game
from zhopa.ui.theme import TextStyle
from zhopa.wording.dates import time_text
from zhopa.wording.reports import seat_names

FETCHED = 60  # games at a time: more than two windowfuls


class Fetched(NamedTuple):
    played: dict[Rules, int]
    total: int
    passed: int  # of the games, by the filters
    footnote: Phrase | None
    rows: int
    some: dict[int, GameRow | Evening]  # by position


class HistoryScreen(WorkingScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.archive = Archive(app.store)
        self.mode: Mode | None = None
        self.outcome: Outcome | None = None
        self.rules = RulesFilter(app, lambda: self._filter(self.mode, self.outcome))
        self.total: int | None = None  # None until it is known
        self.footnote: Phrase | None = None
        self.rows = Rows(self, 82)
        self._games: dict[int, GameRow | Evening] = {}
        self._passed = 0
        self.focus = "row:0"
        self._fetch(0)

    def uncovered(self) -> None:
        self.rules.sets.load()
        self._refresh()

    def stored(self) -> None:
        if self.app.top is self and not self.job:
            self._refresh()  # a game may have got its accuracy

    def dropped(self, paths: list[Path]) -> bool:
        if len(paths) == 1 and holds_games(paths[0]):
            self.run(in_one_step(partial(read_games, paths[0])), partial(merge, self.app))
        else:
            self.app.open(ImportScreen(self.app, paths))
        return True

    def key(self, name: str) -> bool:
        if name == "ctrl+o":
            self._choose_files()
            return True
        if self.rows.key(name):
            return True
        index = self.rows.focused if name == "delete" else None
        if index is not None and isinstance(one := self._games.get(index), GameRow):
            self._ask_to_delete(index, one.game)
        return name == "delete"

    def _refresh(self) -> None:
        window = self.rows.scroll.window
        self._fetch(self.rows.showing(window).start if window else 0)

    def _fetch(self, first: int) -> None:
        archive, skip = self.archive, max(0, first - 20)
        filters = self.mode, self.outcome, self.rules.chosen

        def work() -> Work[Fetched]:
            yield from archive.catch_up()
            rows, some = archive.rows(*filters, skip=skip, size=FETCHED)
            totals = archive.rule_sets(), archive.count(), archive.count(*filters)
            footnote = archive.statistics().footnote
            return Fetched(*totals, footnote, rows, dict(enumerate(some, skip)))

        self.run(work(), self._fetched)

    def _fetched(self, fetched: Fetched) -> None:
        self.rules.played, self.total, self._passed, self.footnote = fetched[:4]
        self.rows.count, self._games = fetched.rows, fetched.some
        focus = (self.app.ui.focus if self in self.app.screens[-1:] else self.focus) or ""
        if not self.rows.count and focus.startswith(("row:", "delete:")):
            self.app.set_focus(self, "everything" if self.total else "import")
        elif focus in ("everything", f"row:{self.rows.count}") and self.rows.count:
            self.rows.focus(0 if focus == "everything" else self.rows.count)

    def _filter(self, mode: Mode | None, outcome: Outcome | None) -> None:
        self.mode, self.outcome = mode, outcome
        self.rows.scroll.offset = 0
        self._fetch(0)

    def _show_all(self) -> None:
        self.rules.chosen = None
        self._filter(None, None)

    def _choose_files(self) -> None:
        ask_for_files(self.app, self.dropped)

    def _open(self, game: Summary) -> None:
        loading = in_one_step(partial(self.archive.load, game.key))
        self.run(loading, lambda record: self.app.open(self.app.router.report(record)))

    def _ask_to_delete(self, index: int, game: Summary) -> None:
        def delete() -> None:
            deleting = in_one_step(partial(self.archive.delete, game.key))
            self.run(deleting, lambda _: self._refresh())

        self.rows.focus(index)
        names = ", ".join(seat_names(tr, game.players))
        key = "archive-delete-counted" if game.counted else "archive-delete-text"
        text = tr(key, time=time_text(tr, game.time), names=names)
        answers = [
            DialogButton("keep", tr("archive-keep")),
            DialogButton("delete", tr("common-delete"), delete, "danger"),
        ]
        self.app.open(Dialog(self.app, tr("archive-delete-title"), text, answers))

    def draw(self, ui: Ui) -> None:
        heading, body = page(ui, tr("archive-title"), self.back)
        inside = panel(ui, body)
        if self.footnote and not self.progress:
            inside.h -= 28
            foot = FRect(inside.x, inside.bottom + 18, inside.w, 24)
            ui.text(tr(self.footnote), foot, theme.SMALL, colours.MUTED, "centre", cut=True)
        if self.progress:
            rebuilding_notice(ui, inside, *self.progress)
        elif self.total == 0:
            below = notice(ui, inside, "history", tr("archive-empty"), tr("archive-empty-text"))
            self._draw_import(ui, centred(below, 280, theme.CONTROL))
            self._draw_move(ui, heading)
        elif self.total:
            line, width = self._draw_move(ui, heading), _width(ui, "archive-import")
            self._draw_import(ui, FRect(line.right - width, line.y, width, line.h), theme.LABEL)
            self.rules.draw(ui, FRect(line.topleft, (line.w - width - theme.GAP, line.h)))
            key = "archive-count" if self._passed == self.total else "archive-count-filtered"
            counted = tr(key, count=self.total, passed=self._passed)
            ui.text(counted, heading.move(0, 4), theme.STRONG, colours.MUTED)
            self._draw_filters(ui, FRect(inside.x, inside.y - 4, inside.w, 44))
            self._draw_games(ui, FRect(inside.x, inside.y + 56, inside.w, inside.h - 48))

    def _draw_import(self, ui: Ui, rect: FRect, type: TextStyle = theme.STRONG) -> None:
        label = tr("archive-import")
        button(ui, "import", rect, label, self._choose_files, icon="import", type=type)

    def _draw_move(self, ui: Ui, line: FRect) -> FRect:
        """Returns the rest of the line."""
        width, ask = _width(ui, "move-title"), partial(ask_to_move, self.app, self._choose_files)
        rect = FRect(line.right - width, line.y, width, line.h)
        button(ui, "move", rect, tr("move-title"), ask, icon="swap", type=theme.LABEL)
        return FRect(line.topleft, (line.w - width - theme.GAP, line.h))

    def _draw_filters(self, ui: Ui, rect: FRect) -> None:
        left, right = columns(rect, 2, 24)
        modes: dict[Mode | None, str] = {None: tr("archive-any-mode")}
        modes |= {mode: tr(f"common-mode-{mode}") for mode in MODES}
        choice(ui, "mode", left, modes, self.mode, lambda mode: self._filter(mode, self.outcome))
        outcomes: dict[Outcome | None, str] = {None: tr("archive-any-outcome")}
        outcomes |= {outcome: tr(f"archive-only-{outcome}") for outcome in OUTCOMES}
        choice(ui, "outcome", right, outcomes, self.outcome, partial(self._filter, self.mode))

    def _draw_games(self, ui: Ui, window: FRect) -> None:
        showing = self.rows.showing(window)
        if not self.job and any(index not in self._games for index in showing):
            self._fetch(showing.start)
        if self.rows.count:
            self.rows.draw(ui, window, partial(self._draw_row, ui))
            return
        below = notice(ui, window, "search", tr("archive-none"), tr("archive-none-text"))
        button(ui, "everything", centred(below, 280, 48), tr("archive-show-all"), self._show_all)

    def _draw_row(self, ui: Ui, index: int, rect: FRect) -> None:
        one = self._games.get(index)
        if not isinstance(one, GameRow):  # an evening, or it is on its way
            row(ui, f"row:{index}", rect, self._refresh)
            if one:
                draw_evening(ui, rect, one)
            return
        game, rules = one.game, one.game.options.rules
        row(ui, f"row:{index}", rect, partial(self._open, game))
        name = "" if rules == STANDARD else tr("ours-in-force", name=self.rules.name_of(rules))
        draw_game(ui, rect, one, name)
        corner = centred((rect.right - 32, rect.centery), 40, 40)
        ask = partial(self._ask_to_delete, index, game)
        button(ui, f"delete:{index}", corner, "", ask, "flat", "trash", theme.LABEL)


def _width(ui: Ui, key: str) -> float:
    return button_width(ui, tr(key), True, theme.LABEL)
