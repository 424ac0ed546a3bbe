"""Asks in what form to export a game, and tells where the file went."""

import os
from functools import partial
from pathlib import Path

import click
from platformdirs import user_downloads_path

from zhopa.records.record import Record
from zhopa.storage.exporting import export, export_stem
from zhopa.system.files import user_folder
from zhopa.text.plain import plain
from zhopa.ui.history.working import WorkingScene, in_one_step
from zhopa.ui.language import tr
from zhopa.ui.scenes.dialog import Answer, Dialog


def export_folder() -> Path:
    """Downloads, where a messenger looks first, unless the game is told to keep to one folder."""
    downloads = user_downloads_path()
    if os.environ.get("ZHOPA_HOME") or not os.path.isdir(downloads):
        return user_folder() / "exported"
    return downloads


def ask_to_export(scene: WorkingScene, record: Record) -> None:
    def write(suffix: str) -> None:
        path = export_folder() / (export_stem(record) + suffix)
        scene.run(in_one_step(partial(export, tr, record, path)), partial(_tell_where, scene))

    answers = [
        Answer("page", tr("report-as-page"), partial(write, ".html"), "main"),
        Answer("record", tr("report-as-record"), partial(write, ".json")),
        Answer("cancel", tr("common-cancel"), kind="flat"),
    ]
    scene.app.open(Dialog(scene.app, tr("report-export-title"), tr("report-export-text"), answers))


def _tell_where(scene: WorkingScene, path: Path) -> None:
    def shown(status: int) -> None:
        if status:
            scene.app.toast(tr("report-folder-unopened", folder=plain(str(path.parent))))

    def show() -> None:
        scene.run(in_one_step(partial(click.launch, str(path), locate=True)), shown)

    text = tr("report-exported-text", file=path.name, folder=plain(str(path.parent)))
    answers = [
        Answer("ok", tr("common-ok"), kind="main"),
        Answer("folder", tr("report-open-folder"), show),
    ]
    scene.app.open(Dialog(scene.app, tr("report-exported"), text, answers))
