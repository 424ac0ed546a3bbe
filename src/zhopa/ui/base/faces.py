"""Choosing the face that others see at the table."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.art.colours import Colour
from zhopa.art.faces import FACES
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import PILL, button, panel, tooltip
from zhopa.ui.kit.marks import portrait
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.spots import Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

IN_A_ROW = 4
CELL = 128


class FacePicker(Screen):
    """It changes the setting, and then calls `chosen`."""

    overlay = True

    def __init__(self, app: App, chosen: Callable[[], object]) -> None:
        super().__init__(app)
        self._chosen = chosen
        self.focus = f"face:{app.settings.face if app.settings.face in FACES else FACES[0]}"

    def _pick(self, face: str) -> None:
        self.app.change(face=face)
        self.back()
        self._chosen()

    def draw(self, ui: Ui) -> None:
        height = 112 + CELL * math.ceil(len(FACES) / IN_A_ROW)
        inside = panel(ui, centred(ui.area.center, CELL * IN_A_ROW, height).inflate(56, 56))
        x, y = inside.topleft
        ui.text(tr("faces-title"), FRect(x, y, inside.w, 32), theme.HEADING, align="centre")
        for index, face in enumerate(FACES):
            row, column = divmod(index, IN_A_ROW)
            disc = FRect(x + column * CELL, y + 48 + row * CELL, CELL, CELL).inflate(-20, -20)
            id, worn = f"face:{face}", face == self.app.settings.face
            ui.add(Spot(id, disc, partial(self._pick, face)))
            rim = colours.GOLD if worn else colours.WHITE if ui.lit(id) else colours.WASH_BRIGHT
            portrait(ui, disc.center, disc.w, "", None, rim, face)
            ui.ring(id, disc, PILL)
        none, cancel = columns(FRect(x, inside.bottom - theme.CONTROL, inside.w, theme.CONTROL), 2)
        button(ui, "no-face", none, tr("faces-none"), partial(self._pick, ""))
        button(ui, "cancel", cancel, tr("common-cancel"), self.back)


def face_button(
    app: App,
    centre: Point,
    size: float,
    colour: Colour,
    chosen: Callable[[], object] = lambda: None,
) -> None:
    """The player's own portrait, which opens the picker."""
    ui, disc = app.ui, centred(centre, size, size)
    ui.add(Spot("face", disc, lambda: app.open(FacePicker(app, chosen))))
    portrait(ui, centre, size, app.settings.name, None, colour, app.settings.face)
    ui.ring("face", disc, PILL)
    badge = centred((centre[0] + size * 0.38, centre[1] - size * 0.36), 24, 24)
    ui.box(badge, colours.GOLD_BRIGHT if ui.lit("face") else colours.GOLD, PILL, colours.NIGHT, 2)
    ui.icon("smile", badge.center, 16, colours.INK)
    tooltip(ui, "face", disc, tr("faces-choose"))
