"""Small things that the network screens share."""

from collections.abc import Callable

from pygame import FRect

from zhopa.art import colours
from zhopa.ui import lettering, theme
from zhopa.ui.kit.controls import PILL, Kind, button
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import Action
from zhopa.ui.kit.ui import Ui


def short(name: str, most: int = 12) -> str:
    """A name that fits in a sentence. A namesake's number stays."""
    letters = lettering.graphemes(name)
    if len(letters) <= most:
        return name
    end = f"…{name[-2:]}" if name[-2] == " " and name[-1].isdigit() else "…"
    start = "".join(letters[: most - len(end)])
    return start.rstrip() + end


def icon_button(
    ui: Ui, id: str, rect: FRect, icon: str, tip: str, action: Action, kind: Kind = "flat"
) -> None:
    """It says what it does when pointed at."""
    button(ui, id, rect, "", action, kind, icon, theme.LABEL)
    if ui.lit(id):
        label = centred((rect.centerx, rect.y - 20), ui.width(tip, theme.SMALL) + 24, 28)
        label = label.clamp(ui.area.inflate(-8, -8))
        ui.box(label, colours.PAPER, PILL)
        ui.text(tip, label, theme.SMALL, colours.INK, "centre")


def take_keys_first(ui: Ui, id: str, take: Callable[[str], bool]) -> None:
    """Offers `take` the keys of a field that has just been drawn."""
    spot = ui.spot(id)
    assert spot and spot.key
    own = spot.key
    spot.key = lambda name: take(name) or own(name)
