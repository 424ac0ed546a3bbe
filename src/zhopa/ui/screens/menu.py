"""The first screen."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from pygame import FRect

from zhopa import __version__
from zhopa.art import colours
from zhopa.rules.cards import CARDS
from zhopa.solo.daily import days
from zhopa.solo.menu import day_line, ladder_line, puzzles_line, quick_caption
from zhopa.solo.store import Store
from zhopa.system.files import user_folder
from zhopa.text.catalogue import LANGUAGES
from zhopa.text.phrase import Phrase
from zhopa.ui import theme
from zhopa.ui.app import App, Place
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.cards import draw_card
from zhopa.ui.kit.controls import button, choice, icon_button
from zhopa.ui.kit.marks import letter_tile
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.spots import Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

if TYPE_CHECKING:
    from zhopa.client.identity import HeldSeat

FAN = (("7C", -20), ("JD", -10), ("AH", 20), ("KH", 10), ("QS", 0))
COLUMN = 464
MAIN = 76
WIDE = 62
PASTIME = 48
LINKS = (("rules", "history", "settings"), ("lesson", "statistics", "quit"))
ICONS = {
    "return": "again",
    "continue": "play",
    "learn": "book",
    "quick": "clock",
    "new": "cards",
    "friends": "people",
    "daily": "star",
    "ladder": "crown",
    "puzzles": "hint",
}


def _held_seat() -> "HeldSeat | None":
    if not (user_folder() / "seats").exists():  # one who never plays online need not wait
        return None
    from zhopa.client.identity import last_room

    return last_room()


def _pastimes(store: Store) -> dict[str, Phrase]:
    """What there is to come back for, each with a line on how it stands."""
    lines = {"daily": day_line(store), "ladder": ladder_line(store), "puzzles": puzzles_line(store)}
    return {name: line for name, line in lines.items() if line}


class Menu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()

    def uncovered(self) -> None:
        self._seat = _held_seat()
        self._count()
        self.app.set_focus(self, self._leads()[0])

    def stored(self) -> None:
        if self.app.top is self:
            before = self._leads()
            self._count()
            if self._leads() != before:
                self.app.set_focus(self, self._leads()[0])
            self.app.redraw()

    def update(self, dt: float) -> None:
        if self._today != days.today():
            self.stored()

    def _count(self) -> None:
        self._today = days.today()
        self._saves, self._pastimes = len(self.app.store.saves.names()), _pastimes(self.app.store)

    def _leads(self) -> list[str]:
        """The wide buttons. The first is the one obvious thing to press."""
        resumes = ["return"] * bool(self._seat) + ["continue"] * bool(self._saves)
        learn = ["learn"] * (not self.app.settings.lesson_offered)
        return [*(resumes or learn), "quick"]

    def back(self) -> None:
        self.app.set_focus(self, "quit")
        self.app.ui.keyboard = True

    def key(self, name: str) -> bool:
        if name == "f1":
            self.app.go("rules")
        elif name == "ctrl+v":
            from zhopa.ui.base.paste import paste_invitation

            paste_invitation(self.app)
        return name in ("f1", "ctrl+v")

    def dropped(self, paths: list[Path]) -> bool:
        self.app.go("history")
        return self.app.top.dropped(paths)

    def draw(self, ui: Ui) -> None:
        ui.felt()
        x, y = ui.area.center
        self._draw_title(ui, x - 290, y)
        self._draw_column(ui, x + 100, y)
        corner = FRect(ui.area.right - 268, theme.MARGIN, 240, 44)
        choice(
            ui, "language", corner, LANGUAGES, tr.language, lambda c: self.app.change(language=c)
        )
        foot = FRect(theme.MARGIN, ui.area.bottom - 48, 400, 24)
        ui.text(tr("menu-version", version=__version__), foot, theme.SMALL, colours.FAINT)

    def _draw_title(self, ui: Ui, x: float, y: float) -> None:
        for name, angle in FAN:
            draw_card(ui, CARDS[name], (x + angle * 8.6, y - 105 + angle * angle / 9), 200, angle)
        settings, tiles = self.app.settings, columns(centred((x, y + 120), 470, 128), 4)
        for letter, tile in zip(settings.word, tiles, strict=True):
            ui.shadow(tile, 22, 14)
            letter_tile(ui, tile, letter)
            ui.box(tile.inflate(-12, -12), None, 17, colours.GOLD, 2)
        motto = FRect(x - 270, y + 208, 540, 0)
        ui.paragraph(
            tr("menu-motto", limit=settings.rules.limit),
            motto,
            theme.STRONG,
            colours.MUTED,
            "centre",
        )

    def _draw_column(self, ui: Ui, x: float, middle: float) -> None:
        leads, pastimes = self._leads(), self._pastimes
        heights = [MAIN, *[WIDE] * (len(leads) - 1)]
        whole = sum(heights) + theme.GAP * len(leads) + 190 + PASTIME * len(pastimes)
        y = middle - whole / 2 + 10
        for name, height in zip(leads, heights, strict=True):
            self._draw_lead(ui, name, FRect(x, y, COLUMN, height), main=name == leads[0])
            y += height + theme.GAP
        pair = columns(FRect(x, y, COLUMN, theme.CONTROL), 2)
        for name, rect in zip(("new", "friends"), pair, strict=True):
            button(ui, name, rect, tr(f"menu-{name}"), partial(self._open, name), icon=ICONS[name])
        frame = FRect(x, y + 76, COLUMN, PASTIME * len(pastimes) + 12)
        ui.box(frame, colours.GLASS, 20)
        for index, (name, state) in enumerate(pastimes.items()):
            line = FRect(x + 6, frame.y + 6 + PASTIME * index, COLUMN - 12, PASTIME)
            self._draw_pastime(ui, name, state, line)
        for index, links in enumerate(LINKS):
            names = [name for name in links if name != "lesson" or "learn" not in leads]
            line = FRect(x, frame.bottom + 20 + 42 * index, COLUMN, 40)
            for name, rect in zip(names, columns(line, len(names), 0), strict=True):
                action = self.app.quit if name == "quit" else partial(self._open, name)
                button(ui, name, rect, tr(f"menu-{name}"), action, "flat", type=theme.LABEL)

    def _draw_lead(self, ui: Ui, name: str, rect: FRect, main: bool) -> None:
        whole, lone_save = rect.copy(), name == "continue" and self._saves == 1
        if lone_save:  # "Continue" passes the list by, where it can be deleted
            rect.w -= theme.CONTROL + theme.GAP
        button(ui, name, rect, "", partial(self._open, name), "main" if main else "plain")
        about = self._about(name)
        type, ink = (theme.HEADING, colours.INK) if main else (theme.STRONG, colours.WHITE)
        title = centred((rect.centerx + 16, rect.centery - 10 * bool(about)), rect.w - 72, 32)
        drawn = ui.text(tr(f"menu-{name}"), title, type, ink, "centre")
        ui.icon(ICONS[name], (drawn.x - 8 - type.size * 0.6, title.centery), type.size * 1.2, ink)
        if about:
            line = centred((rect.centerx, title.centery + type.size + 2), rect.w - 48, 22)
            ui.figure(about, line, theme.SMALL, ink if main else colours.MUTED, "centre")
        if lone_save:
            side = centred((whole.right - 24, whole.centery), theme.CONTROL, theme.CONTROL)
            show = partial(self._open, "saves")
            icon_button(ui, "saves", side, "folder", tr("menu-saves"), show, "plain")

    def _about(self, name: str) -> str:
        if name != "quick":
            return tr("menu-learn-about") if name == "learn" else ""
        return tr(quick_caption(self.app.settings))

    def _draw_pastime(self, ui: Ui, name: str, state: Phrase, line: FRect) -> None:
        ui.add(Spot(name, line, partial(self._open, name)))
        if ui.lit(name):
            ui.box(line, colours.WASH_BRIGHT, 14)
        ui.ring(name, line, 14)
        ui.icon(ICONS[name], (line.x + 28, line.centery), 22, colours.MUTED)
        words = FRect(line.x + 52, line.y, line.w - 70, line.h)
        ui.text(tr(f"menu-{name}"), words, theme.STRONG)
        ui.text(tr(state), words, theme.SMALL, colours.MUTED, "right")

    def _open(self, name: str) -> None:
        if name == "return":
            self._return()
            return
        place = cast(Place, "lesson" if name == "learn" else name)
        if place in ("lesson", "quick", *self._pastimes):
            self.app.change(lesson_offered=True)
        self.app.go(place)

    def _return(self) -> None:
        from zhopa.client.destination import returning

        if self._seat:
            self.app.open(self.app.router.room(returning(self._seat)))
