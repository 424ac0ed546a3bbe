"""Says what is not yet on the disk when the player leaves, and offers another place for it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from zhopa.solo.history.summary import export_stem
from zhopa.solo.settings import SETTINGS
from zhopa.solo.store import Write
from zhopa.storage.exchange import export
from zhopa.text.plain import plain
from zhopa.ui.app import App, Leaving
from zhopa.ui.base.chooser import ask_for_folder
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.working import WorkingScreen, in_one_step
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr


class UnsavedDialog(Dialog, WorkingScreen):
    """The queue keeps trying meanwhile. Once nothing would be lost, it goes on by itself."""

    def __init__(self, app: App, leaving: Leaving, go_on: Callable[[], object] | None) -> None:
        super().__init__(app, "", "")
        self._leaving, self._go_on = leaving, go_on
        self._word(self._at_risk())

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.app.top is not self or self.job:
            return
        if writes := self._at_risk():
            self._word(writes)
            return
        self.app.close(self)
        if self._go_on:
            self._go_on()

    def draw(self, ui: Ui) -> None:
        if self.app.top is self:  # it would stick out from under a smaller dialog
            super().draw(ui)

    def _at_risk(self) -> list[Write]:
        return self.app.at_risk(settings=self._leaving == "quit")

    def _word(self, writes: list[Write]) -> None:
        problems = list(dict.fromkeys(tr(one.problem) for one in writes if one.problem))
        games = [write for write in writes if write.game and write.problem]
        for write in games:
            write.warned = True
        if games:
            title = tr("saves-unsaved", count=len(games))
            advice = tr(f"saves-unsaved-{self._leaving}", count=len(games))
        elif any(one.problem and one.problem.values.get("what") != SETTINGS.what for one in writes):
            title, advice = tr("saves-unsaved-other"), tr("saves-unsaved-other-about")
        elif problems:
            title, advice = tr("saves-unsaved-settings"), tr("saves-unsaved-settings-about")
        else:
            title, advice = tr("saves-writing"), tr("saves-writing-about")
        text = " ".join([*problems, advice])
        if (title, text) != (self.title, self.text):
            self.title, self.text, self.answers = title, text, self._answers(bool(games))
            self.app.toast("")
            self.app.set_focus(self, self.answers[0].id)

    def _answers(self, any_game: bool) -> list[DialogButton]:
        answers = [DialogButton("elsewhere", tr("saves-elsewhere"), self._ask, "main")] * any_game
        if self._go_on is None:
            return [*answers, DialogButton("ok", tr("common-close"))]
        return [
            *answers,
            DialogButton("stay", tr("saves-stay")),
            DialogButton("anyway", tr("saves-anyway"), self._go_on, "danger"),
        ]

    def _ask(self) -> None:
        self.app.open(self)  # an answer closes it, but it is not done yet
        ask_for_folder(self.app, self._save_in)

    def _save_in(self, folder: Path) -> None:
        self.run(in_one_step(partial(_copy, self._at_risk(), folder)), self._tell_where)

    def _tell_where(self, paths: list[Path]) -> None:
        if paths:
            files, folder = ", ".join(path.name for path in paths), plain(str(paths[0].parent))
            text = tr("saves-copied-about", count=len(paths), files=files, folder=folder)
            self.app.open(Dialog(self.app, tr("saves-copied", count=len(paths)), text))


def _copy(writes: list[Write], folder: Path) -> list[Path]:
    paths = []
    for write in writes:
        if write.game:
            paths.append(export(tr, write.game, folder / f"{export_stem(write.game)}.json"))
            write.copied = True
    return paths
