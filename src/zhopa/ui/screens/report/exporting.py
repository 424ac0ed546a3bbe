"""Asks in what form to export a game, and tells where the file went."""

import os
from functools import partial
from pathlib import Path

from platformdirs import user_downloads_path

from zhopa.records.record import Record
from zhopa.solo.history.summary import export_stem
from zhopa.storage.exporting import export
from zhopa.system.desktop import show_file
from zhopa.system.files import user_folder
from zhopa.text.plain import plain
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.working import WorkingScreen, in_one_step
from zhopa.ui.language import tr


def export_folder() -> Path:
    """Downloads, where a messenger looks first, unless the game is told to keep to one folder."""
    downloads = user_downloads_path()
    if os.environ.get("ZHOPA_HOME") or not os.path.isdir(downloads):
        return user_folder() / "exported"
    return downloads


def ask_to_export(screen: WorkingScreen, record: Record) -> None:
    def write(suffix: str) -> None:
        path = export_folder() / (export_stem(record) + suffix)
        screen.run(in_one_step(partial(export, tr, record, path)), partial(_tell_where, screen))

    answers = [
        DialogButton("page", tr("report-as-page"), partial(write, ".html"), "main"),
        DialogButton("record", tr("report-as-record"), partial(write, ".json")),
        DialogButton("cancel", tr("common-cancel"), kind="flat"),
    ]
    screen.app.open(
        Dialog(screen.app, tr("report-export-title"), tr("report-export-text"), answers)
    )


def _tell_where(screen: WorkingScreen, path: Path) -> None:
    def shown(opened: bool) -> None:
        if not opened:
            screen.app.toast(tr("report-folder-unopened", folder=plain(str(path.parent))))

    def show() -> None:
        screen.run(in_one_step(partial(show_file, path)), shown)

    text = tr("report-exported-text", file=path.name, folder=plain(str(path.parent)))
    answers = [
        DialogButton("ok", tr("common-ok"), kind="main"),
        DialogButton("folder", tr("report-open-folder"), show),
    ]
    screen.app.open(Dialog(screen.app, tr("report-exported"), text, answers))
