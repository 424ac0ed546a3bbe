"""The list of finished games."""

from functools import partial
from pathlib import Path

from pygame import FRect

from zhopa.art import colours
from zhopa.art.icons import MODE_ICONS
from zhopa.rules.options import MODES, USUAL_SEATS, Mode
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.summary import OUTCOMES, Outcome, Summary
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
from zhopa.ui.kit.dates import time_text
from zhopa.ui.kit.marks import letter_tiles, place_badge, portrait, seat_colour
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.history.importing import ImportScreen
from zhopa.wording.reports import part_marks, seat_names

FETCHED = 60  # games at a time: more than two windowfuls

# Games by their rules, how many there are, the line under the list, how many pass the filters,
# and some of those by position.
Fetched = tuple[dict[Rules, int], int, Phrase | None, int, dict[int, Summary]]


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
        self._games: dict[int, Summary] = {}
        self.focus = "row:0"
        self._fetch(0)

    def uncovered(self) -> None:
        self.rules.sets.load()
        self._refresh()

    def dropped(self, paths: list[Path]) -> bool:
        self.app.open(ImportScreen(self.app, paths))
        return True

    def key(self, name: str) -> bool:
        if name == "ctrl+o":
            self._choose_files()
            return True
        if self.rows.key(name):
            return True
        if name == "delete" and (index := self.rows.focused) is not None and index in self._games:
            self._ask_to_delete(index, self._games[index])
        return name == "delete"

    def _refresh(self) -> None:
        window = self.rows.scroll.window
        self._fetch(self.rows.showing(window).start if window else 0)

    def _fetch(self, first: int) -> None:
        archive, skip = self.archive, max(0, first - 20)
        filters = self.mode, self.outcome, self.rules.chosen

        def work() -> Work[Fetched]:
            yield from archive.catch_up()
            games = archive.page(*filters, skip=skip, size=FETCHED)
            totals = archive.rule_sets(), archive.count(), archive.statistics().footnote
            return *totals, archive.count(*filters), dict(enumerate(games, skip))

        self.run(work(), self._fetched)

    def _fetched(self, fetched: Fetched) -> None:
        self.rules.played, self.total, self.footnote, self.rows.count, self._games = fetched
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
        text = tr("archive-delete-text", time=time_text(game.time), names=names)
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
        elif self.total:
            width = button_width(ui, tr("archive-import"), icon=True)
            self._draw_import(ui, FRect(heading.right - width, heading.y, width, heading.h))
            self.rules.draw(ui, FRect(heading.topleft, (heading.w - width - theme.GAP, heading.h)))
            key = "archive-count" if self.rows.count == self.total else "archive-count-filtered"
            counted = tr(key, count=self.total, passed=self.rows.count)
            ui.text(counted, heading.move(0, 4), theme.STRONG, colours.MUTED)
            self._draw_filters(ui, FRect(inside.x, inside.y - 4, inside.w, 44))
            self._draw_games(ui, FRect(inside.x, inside.y + 56, inside.w, inside.h - 48))

    def _draw_import(self, ui: Ui, rect: FRect) -> None:
        button(ui, "import", rect, tr("archive-import"), self._choose_files, icon="import")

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
        game = self._games.get(index)
        row(ui, f"row:{index}", rect, partial(self._open, game) if game else self._refresh)
        if game is None:  # it is on its way
            return
        rules = game.options.rules
        marks = [] if rules == STANDARD else [tr("ours-in-force", name=self.rules.name_of(rules))]
        if game.local_part:  # the line has no room for both, and the report names the rules
            marks = [*map(tr, part_marks(game.local_part, counted=game.counted, figures=False))]
        lift = 10 if marks else 0  # makes room for a third line
        _draw_result(ui, game, FRect(rect.x + 14, rect.y, 262, rect.h), lift)
        _draw_mode(ui, game, FRect(rect.x + 280, rect.y - lift, 140, rect.h))
        if marks:
            line = FRect(rect.x + 72, rect.centery + 14, 356, 20)
            colour = colours.MINT if game.local_part else colours.SKY
            ui.text(" · ".join(marks), line, theme.SMALL, colour, cut=rules != STANDARD)
        _draw_players(ui, game, FRect(rect.x + 432, rect.y, rect.w - 432 - 56, rect.h))
        corner = centred((rect.right - 32, rect.centery), 40, 40)
        ask = partial(self._ask_to_delete, index, game)
        button(ui, f"delete:{index}", corner, "", ask, "flat", "trash", theme.LABEL)


def _two_lines(rect: FRect, indent: float) -> tuple[FRect, FRect]:
    upper = FRect(rect.x + indent, rect.centery - 24, rect.w - indent, 24)
    return upper, upper.move(0, 24)


def _draw_result(ui: Ui, game: Summary, rect: FRect, lift: float) -> None:
    centre = (rect.x + 22, rect.centery)
    if game.local_seat is None:
        ui.icon("eye", centre, 28, colours.FAINT)
        title = tr("archive-watched")
    else:
        place = game.places[game.local_seat]
        place_badge(ui, centre, 44, place)
        told = place == 1 or len(game.players) == 2 or game.mode == "team"
        title = tr(f"archive-{game.outcome}") if told else tr("common-place", place=place)
    upper, lower = _two_lines(rect.move(0, -lift), 58)
    ui.text(title, upper, theme.STRONG, colours.GOLD if game.outcome == "won" else colours.WHITE)
    ui.text(time_text(game.time), lower, theme.SMALL, colours.MUTED)


def _draw_mode(ui: Ui, game: Summary, rect: FRect) -> None:
    ui.icon(MODE_ICONS[game.mode], (rect.x + 12, rect.centery), 24, colours.MUTED)
    upper, lower = _two_lines(rect, 34)
    ui.text(tr(game.kind), upper, theme.LABEL)
    ui.text(tr("common-rounds", count=game.rounds), lower, theme.SMALL, colours.MUTED)


def _draw_players(ui: Ui, game: Summary, rect: FRect) -> None:
    """In the order of their places."""
    seats = sorted(range(len(game.players)), key=lambda seat: game.places[seat])
    names, word, many = seat_names(tr, game.players), game.options.word, len(seats) > USUAL_SEATS
    cells = columns(rect, USUAL_SEATS, 8)
    if many:  # two lines of three
        upper = FRect(rect.x, rect.y + 5, rect.w, 36)
        cells = [*columns(upper, 3, 12), *columns(upper.move(0, 36), 3, 12)]
    for seat, cell in zip(seats, cells, strict=False):
        player, colour, size = game.players[seat], seat_colour(game.mode, seat), 30 if many else 40
        portrait(ui, (cell.x + 20, cell.centery), size, player.name, player.bot, colour)
        name, lower = _two_lines(cell, 48)
        tiles = FRect(lower.x, lower.y + 2, 80, 21)
        if many:
            tiles = FRect(cell.right - 72, cell.centery - 10, 72, 20)
            name = FRect(cell.x + 42, cell.y, tiles.x - cell.x - 46, cell.h)
        ui.text(names[seat], name, theme.LABEL, cut=True)
        letter_tiles(ui, tiles, game.letters[seat], word)
