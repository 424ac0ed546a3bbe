"""Takes in files, and tells what became of them."""

from collections import Counter
from functools import partial
from pathlib import Path

from pygame import FRect

from zhopa.art import colours
from zhopa.art.colours import Colour
from zhopa.records.record import Record
from zhopa.solo.history.archive import Archive
from zhopa.solo.importing import ImportResult
from zhopa.storage.exchange import Imported, files_among, import_files
from zhopa.text.catalogue import Problem
from zhopa.text.plain import plain
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.rows import GAP, Rows
from zhopa.ui.base.working import Work, WorkingScreen
from zhopa.ui.kit.controls import button, panel, progress_notice
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

WIDTH = 720
ROW = 76
MOST_ROWS = 3.5  # the half shows that there are more
SIGNS: dict[ImportResult, tuple[str, Colour]] = {
    "added": ("check", colours.MINT),
    "watched": ("eye", colours.MINT),
    "saved": ("play", colours.SKY),
    "merged": ("swap", colours.MINT),
    "known": ("copy", colours.MUTED),
    "failed": ("warning", colours.CORAL),
}


class ImportScreen(WorkingScreen):
    overlay = True
    focus = "stop"

    def __init__(self, app: App, paths: list[Path]) -> None:
        super().__init__(app)
        self.results: Counter[ImportResult] = Counter()
        self.failed: list[Imported] = []
        self._rows = Rows(self, ROW)
        self._stopped = False
        self._only_game: Record | None = None
        self.run(self._work(paths), self._finished)

    def _work(self, paths: list[Path]) -> Work[Record | None]:
        """Returns the game, if just one file was given and it holds a finished one."""
        for step in Archive(self.app.store).catch_up():
            if self._stopped:
                return None
            yield step
        files = list(files_among(paths))
        for done, one in enumerate(import_files(self.app.profile, files), 1):
            self.results[one.result] += 1
            if one.problem:
                self.failed.append(one)
            if len(files) == 1:
                return one.finished
            if self._stopped:
                break
            yield done, len(files)
        return None

    def _finished(self, only_game: Record | None) -> None:
        self._only_game = only_game
        self._rows.count = len(self.failed)
        self.app.set_focus(self, "report" if only_game else "ok")

    def _open(self, record: Record) -> None:
        """The list is by date, so an old game from a friend would be hard to find there."""
        self.app.replace(self, self.app.router.report(record))

    def back(self) -> None:
        if self.job:
            self._stopped = True
        else:
            super().back()

    def draw(self, ui: Ui) -> None:
        if self.job is None:
            self._draw_summary(ui)
            return
        done, total = self.progress or (0, 1)
        text = tr("archive-progress", done=done, total=total)
        inside = panel(ui, centred(ui.area.center, 700, 420))
        below = progress_notice(ui, inside, "import", tr("archive-importing"), text, done / total)
        button(ui, "stop", centred(below, 240, theme.CONTROL), tr("archive-stop"), self.back)

    def _draw_summary(self, ui: Ui) -> None:
        lines = {
            result: tr(f"archive-import-{result}", count=self.results[result])
            for result in SIGNS
            if self.results[result]
        }
        if self.results == {"known": 1}:
            lines["known"] = tr("archive-import-only-known")
        told = sum(ui.height(line, WIDTH - 42) + 12 for line in lines.values())
        listed = min(MOST_ROWS, len(self.failed)) * (ROW + GAP)
        inside = panel(ui, centred(ui.area.center, WIDTH, 52 + told + listed + 60).inflate(56, 56))
        title = "stopped" if self._stopped else "done" if set(lines) - {"failed"} else "nothing"
        ui.paragraph(tr(f"archive-import-{title}"), inside, theme.HEADING, align="centre")
        y = inside.y + 52
        for result, line in lines.items():
            icon, colour = SIGNS[result]
            ui.icon(icon, (inside.x + 14, y + 13), 26, colour)
            y = ui.paragraph(line, FRect(inside.x + 42, y, WIDTH - 42, 0)) + 12
        if self.failed:
            window = FRect(inside.x, y, WIDTH, listed - GAP)
            self._rows.draw(ui, window, partial(self._draw_failure, ui))
        self._draw_answers(ui, FRect(inside.x, inside.bottom - 48, WIDTH, theme.CONTROL))

    def _draw_answers(self, ui: Ui, line: FRect) -> None:
        if self._only_game is None:
            button(ui, "ok", centred(line.center, 400, line.h), tr("common-ok"), self.back, "main")
            return
        left, right = columns(line, 2)
        show = partial(self._open, self._only_game)
        button(ui, "report", left, tr("archive-import-report"), show, "main")
        button(ui, "ok", right, tr("common-close"), self.back)

    def _draw_failure(self, ui: Ui, index: int, rect: FRect) -> None:
        one = self.failed[index]
        cause = one.problem.values.get("cause") if one.problem else None
        text = tr(cause) if isinstance(cause, Problem) else tr(one.told())
        first, *rest = ui.lines(text, rect.w - 32, theme.SMALL)
        ui.box(rect, colours.WASH, 12)
        line = FRect(rect.x + 16, rect.y + (5 if rest else 16), rect.w - 32, 22)
        ui.text(plain(one.path.name or str(one.path)), line, theme.LABEL, cut=True)
        for words in filter(None, (first, " ".join(rest))):
            line.y += 22
            ui.text(words, line, theme.SMALL, colours.CORAL, cut=True)
