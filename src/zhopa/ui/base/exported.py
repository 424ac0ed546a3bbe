"""Where a file for the player goes, and telling them so."""

import os
from functools import partial
from pathlib import Path

from platformdirs import user_downloads_path

from zhopa.system.desktop import show_file
from zhopa.system.files import user_folder
from zhopa.text.phrase import Phrase, sentences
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


def tell_where(screen: WorkingScreen, path: Path, *first: Phrase) -> None:
    def shown(opened: bool) -> None:
        if not opened:
            screen.app.toast(tr("report-folder-unopened", folder=plain(str(path.parent))))

    def show() -> None:
        screen.run(in_one_step(partial(show_file, path)), shown)

    where = Phrase("report-exported-text", file=path.name, folder=plain(str(path.parent)))
    answers = [
        DialogButton("ok", tr("common-ok"), kind="main"),
        DialogButton("folder", tr("report-open-folder"), show),
    ]
    text = tr(sentences([*first, where]))
    screen.app.open(Dialog(screen.app, tr("report-exported"), text, answers))
