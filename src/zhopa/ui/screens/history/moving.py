"""Writes all of a player's games to one file, and merges such a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from zhopa.solo.moving import GamesFile, Merged, file_name, pack
from zhopa.solo.slices import Slices
from zhopa.storage.exchange import export_data
from zhopa.text.phrase import Phrase
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.exported import export_folder, tell_where
from zhopa.ui.base.working import WorkingScreen
from zhopa.ui.kit.controls import panel, progress_notice
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

MOST_TOLD = 5  # problems


class Moving(WorkingScreen):
    """Covers the history while the work goes on."""

    overlay = True

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.job and self.app.top is self:
            self.app.close(self)

    def draw(self, ui: Ui) -> None:
        if self.job:
            done, total = self.progress or (0, 1)
            text = tr("archive-progress", done=done, total=total)
            inside = panel(ui, centred(ui.area.center, 700, 380))
            progress_notice(ui, inside, "swap", tr("move-working"), text, done / total)


def ask_to_move(app: App, choose_file: Callable[[], object]) -> None:
    answers = [
        DialogButton("write", tr("move-write"), partial(_write, app), "main"),
        DialogButton("read", tr("move-read"), choose_file),
        DialogButton("cancel", tr("common-cancel"), kind="flat"),
    ]
    app.open(Dialog(app, tr("move-title"), tr("move-about"), answers))


def _write(app: App) -> None:
    def work() -> Slices[tuple[Path, list[Phrase]]]:
        data, left_out = yield from pack(app.profile)
        return export_data(data, export_folder() / file_name()), left_out

    def done(written: tuple[Path, list[Phrase]]) -> None:
        path, left_out = written
        more = [Phrase("move-left-out"), *left_out[:MOST_TOLD]] if left_out else []
        tell_where(screen, path, Phrase("move-written"), *more)

    app.open(screen := Moving(app))
    screen.run(work(), done)


def merge(app: App, games: GamesFile) -> None:
    def start(own: bool) -> None:
        app.open(screen := Moving(app))
        screen.run(games.merge(app.profile, own), done)

    def done(merged: Merged) -> None:
        told = [*merged.lines(), *merged.problems[:MOST_TOLD]]
        title = tr("move-partly" if merged.problems else "archive-import-done")
        app.open(Dialog(app, title, "\n".join(map(tr, told))))

    if (question := games.question(app.profile)) is None:
        start(True)
        return
    answers = [
        DialogButton("theirs", tr("move-theirs"), partial(start, False)),
        DialogButton("mine", tr("move-mine"), partial(start, True)),
        DialogButton("cancel", tr("common-cancel"), kind="flat"),
    ]
    app.open(Dialog(app, tr("move-whose"), tr(question), answers))
