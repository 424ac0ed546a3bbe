"""The first screen."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from pygame import FRect

from zhopa import __version__
from zhopa.art import colours
from zhopa.rules.cards import CARDS
from zhopa.storage.saves import Saves
from zhopa.system.files import user_folder
from zhopa.text.catalogue import LANGUAGES
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.cards import draw_card
from zhopa.ui.kit.controls import ButtonStyle, button, choice
from zhopa.ui.kit.marks import letter_tile
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.router import Place

if TYPE_CHECKING:
    from zhopa.client.identity import HeldSeat

FAN = (("7C", -20), ("JD", -10), ("AH", 20), ("KH", 10), ("QS", 0))


def _held_seat() -> "HeldSeat | None":
    if not (user_folder() / "seats").exists():  # one who never plays online need not wait
        return None
    from zhopa.client.identity import last_room

    return last_room()


class Menu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()

    def uncovered(self) -> None:
        self._saved, self._seat = Saves().any(), _held_seat()
        self.app.set_focus(self, "return" if self._seat else "continue" if self._saved else "new")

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
        self._draw_title(ui, x - 270, y)
        self._draw_buttons(ui, x + 130, y)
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

    def _draw_buttons(self, ui: Ui, x: float, middle: float) -> None:
        large = [("new", "cards"), ("friends", "people")]
        if self._saved:
            large.insert(0, ("continue", "play"))
        if self._seat:
            large.insert(0, ("return", "again"))
        offer = not self.app.settings.lesson_offered
        y = middle - (len(large) * 76 + 196 + 150 * offer) / 2 + 10
        for index, (name, icon) in enumerate(large):
            opens = self._return if name == "return" else partial(self._open, name)
            rect = FRect(x, y, 420, 64)
            kind: ButtonStyle = "plain" if index else "main"
            button(ui, name, rect, tr(f"menu-{name}"), opens, kind, icon, theme.HEADING)
            y += 76
        y += 16
        small = (
            (("rules", "book"), ("lesson", "star")),
            (("history", "history"), ("statistics", "chart")),
            (("settings", "settings"), ("quit", "exit")),
        )
        for pair in small:
            for (name, icon), rect in zip(pair, columns(FRect(x, y, 420, 48), 2), strict=True):
                action = self.app.quit if name == "quit" else partial(self._open, name)
                button(ui, name, rect, tr(f"menu-{name}"), action, icon=icon)
            y += 60
        if offer:
            self._draw_offer(ui, FRect(x, y + 16, 420, 134))

    def _draw_offer(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, colours.GLASS, 22, colours.GOLD)
        inside = rect.inflate(-40, -32)
        ui.paragraph(tr("menu-offer"), FRect(inside.topleft, (inside.w, 54)), align="centre")
        yes, no = columns(FRect(inside.x, inside.bottom - 40, inside.w, 40), 2)
        learn, skip = partial(self._open, "lesson"), partial(self.app.change, lesson_offered=True)
        button(ui, "offer-yes", yes, tr("menu-offer-yes"), learn, "main", type=theme.LABEL)
        button(ui, "offer-no", no, tr("menu-offer-no"), skip, type=theme.LABEL)

    def _open(self, name: str) -> None:
        if name == "lesson":
            self.app.change(lesson_offered=True)
        self.app.go(cast(Place, name))

    def _return(self) -> None:
        from zhopa.client.destination import returning

        if self._seat:
            self.app.open(self.app.router.room(returning(self._seat)))
