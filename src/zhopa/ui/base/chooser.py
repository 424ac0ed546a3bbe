"""Asks for files or a folder: in the system's dialog, or in our own where there is none."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import platformdirs
from pygame import FRect

from zhopa.art import colours
from zhopa.storage.disk import refusal_as
from zhopa.text.plain import plain
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.rows import Rows
from zhopa.ui.base.working import WorkingScreen, in_one_step
from zhopa.ui.kit.controls import button, notice, panel, row
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

Take = Callable[[list[Path]], object]


def ask_for_files(app: App, take: Take) -> None:
    """`take` is not called if the player cancels."""
    _ask(app, take, for_folder=False)


def ask_for_folder(app: App, take: Callable[[Path], object]) -> None:
    """One to save in."""
    _ask(app, lambda paths: take(paths[0]), for_folder=True)


def _ask(app: App, take: Take, for_folder: bool) -> None:
    waiting = SystemDialog(app, take, for_folder)
    app.open(waiting)
    waiting.run(in_one_step(partial(_ask_the_system, for_folder)), waiting.answered)


def _title(for_folder: bool) -> str:
    return tr("saves-choose-folder" if for_folder else "chooser-title")


def _ask_the_system(for_folder: bool) -> list[Path] | None:
    """None if it has no dialog that works."""
    title = _title(for_folder)
    try:
        import crossfiledialog

        if for_folder:
            names = [crossfiledialog.choose_folder(title)]
        # With kdialog and on a Mac, the library garbles a list of names, so there we ask for one.
        elif crossfiledialog.open_file.__module__.endswith(("kdialog", "osascript")):
            names = [crossfiledialog.open_file(title)]
        else:
            names = crossfiledialog.open_multiple(title)
    except Exception as error:  # each system fails in a way of its own
        return [] if "(-128)" in str(error) else None  # a Mac reports Cancel as this error
    return [Path(name) for name in names if name]


class SystemDialog(WorkingScreen):
    """Covers the game while the system's dialog is open."""

    overlay = True
    focus = "cancel"

    def __init__(self, app: App, take: Take, for_folder: bool = False) -> None:
        super().__init__(app)
        self._take, self._for_folder = take, for_folder

    def answered(self, paths: list[Path] | None) -> None:
        self.app.close(self)
        if paths is None:
            self.app.open(Chooser(self.app, self._take, self._for_folder))
        elif paths:
            self._take(paths)

    def draw(self, ui: Ui) -> None:
        inside = panel(ui, centred(ui.area.center, 700, 400))
        below = notice(ui, inside, "folder", _title(self._for_folder), tr("chooser-waiting"))
        button(ui, "cancel", centred(below, 240, theme.CONTROL), tr("common-cancel"), self.back)


class FolderEntry(NamedTuple):
    path: Path
    is_folder: bool

    @property
    def is_record(self) -> bool:
        """A guess: a record may have any name."""
        return not self.is_folder and self.path.suffix.lower() in (".json", ".html", ".zhopa")


def _entries(folder: Path) -> list[FolderEntry]:
    """Folders, then likely records, then the rest."""
    with refusal_as("chooser-unopened", folder=plain(str(folder))), os.scandir(folder) as listed:
        found = [FolderEntry(Path(one), os.path.isdir(one)) for one in listed if one.name[0] != "."]
    return sorted(found, key=lambda e: (not e.is_folder, not e.is_record, e.path.name.casefold()))


class Chooser(WorkingScreen):
    overlay = True

    def __init__(self, app: App, take: Take, for_folder: bool = False) -> None:
        super().__init__(app)
        self._take, self._for_folder = take, for_folder
        places = {
            "downloads": platformdirs.user_downloads_path(),
            "desktop": platformdirs.user_desktop_path(),
            "documents": platformdirs.user_documents_path(),
            "home": Path.home(),
        }
        self._places = {name: path for name, path in places.items() if os.path.isdir(path)}
        self.folder = next(iter(self._places.values()), Path.cwd())
        self._entries: list[FolderEntry] | None = None
        self.rows = Rows(self, 44)

    def update(self, dt: float) -> None:
        if self._entries is None:  # not before it is open, or a problem would lie under it
            self._entries = []
            self._enter(self.folder)
        super().update(dt)

    def key(self, name: str) -> bool:
        if name == "backspace":
            self._enter(self.folder.parent)
        return name == "backspace" or self.rows.key(name)

    def _enter(self, folder: Path) -> None:
        def show(entries: list[FolderEntry]) -> None:
            entries = [entry for entry in entries if entry.is_folder or not self._for_folder]
            paths = [entry.path for entry in entries]
            came_from = paths.index(self.folder) if self.folder in paths else 0
            self.folder, self._entries = folder, entries
            self.rows.count, self.rows.scroll.offset = len(entries), 0
            if entries:
                self.rows.focus(came_from)
            else:
                self.app.set_focus(self, "up")

        self.run(in_one_step(partial(_entries, folder)), show)

    def _pick(self, path: Path) -> None:
        self.app.close(self)
        self._take([path])

    def draw(self, ui: Ui) -> None:
        inside = panel(ui, centred(ui.area.center, 860, 720))
        line = FRect(inside.topleft, (inside.w, 40))
        ui.text(_title(self._for_folder), line.move(0, -6), theme.HEADING, align="centre")
        cells = columns(line.move(0, 44), 4)
        for (name, path), cell in zip(self._places.items(), cells, strict=False):
            go = partial(self._enter, path)
            button(ui, name, cell, tr(f"chooser-{name}"), go, type=theme.LABEL)
        self._draw_path(ui, line.move(0, 96))
        window = FRect(inside.x, inside.y + 148, inside.w, inside.h - 212)
        if self._entries:
            self.rows.draw(ui, window, partial(self._draw_entry, ui, self._entries))
        elif not self.job and not self._for_folder:
            ui.text(tr("chooser-empty"), window, theme.BODY, colours.MUTED, "centre")
        left, right = columns(FRect(inside.x, inside.bottom - 48, inside.w, theme.CONTROL), 2)
        pick = partial(self._pick, self.folder)
        if self._for_folder:
            button(ui, "folder", left, tr("saves-save-here"), pick, "main")
        else:
            any_record = any(entry.is_record for entry in self._entries or ())
            whole = pick if any_record else None
            button(ui, "folder", left, tr("chooser-whole-folder"), whole, icon="import")
        button(ui, "cancel", right, tr("common-cancel"), self.back)

    def _draw_path(self, ui: Ui, rect: FRect) -> None:
        parent = self.folder.parent
        up = partial(self._enter, parent) if parent != self.folder else None
        button(ui, "up", FRect(rect.topleft, (64, rect.h)), "", up, icon="up")
        room = FRect(rect.x + 78, rect.y, rect.w - 78, rect.h)
        shown, parts = plain(str(self.folder)), list(self.folder.parts)
        while len(parts) > 1 and ui.width(shown, theme.LABEL) > room.w:  # the end matters most
            del parts[0]
            shown = plain(str(Path("…", *parts)))
        ui.text(shown, room, theme.LABEL, colours.MUTED, cut=True)

    def _draw_entry(self, ui: Ui, entries: list[FolderEntry], index: int, rect: FRect) -> None:
        entry = entries[index]
        use = self._enter if entry.is_folder else self._pick
        row(ui, f"row:{index}", rect, partial(use, entry.path))
        colour = colours.WHITE if entry.is_folder or entry.is_record else colours.FAINT
        icon, tint = ("folder", colours.GOLD) if entry.is_folder else ("file", colour)
        ui.icon(icon, (rect.x + 26, rect.centery), 24, tint)
        name = FRect(rect.x + 50, rect.y, rect.w - 64, rect.h)
        ui.text(plain(entry.path.name), name, theme.BODY, colour, cut=True)
