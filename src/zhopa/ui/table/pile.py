"""The cards that have been played since the last shuffle."""

from collections.abc import Sequence

from pygame import FRect

from zhopa.art import colours
from zhopa.art.cards import ASPECT
from zhopa.rules.cards import DECK, SUITS, Card, in_order, suit_of
from zhopa.text.cards import card_text
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.cards import CORNER, draw_card
from zhopa.ui.kit.controls import PILL, button, panel, tooltip
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import Action, Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.layout import Pose

CARD = 82
GAP = 10
IN_ROW = len(DECK) // len(SUITS)


def draw_pile_control(ui: Ui, pile: Pose, show: Action) -> None:
    """A lens beside the pile's label says that it can be looked through."""
    left = pile.x + ui.width(tr("table-pile"), theme.LABEL) / 2 + 7
    lens = FRect(left, pile.rect.bottom + 11, 28, 28)
    ui.add(Spot("pile", pile.rect.union(lens), show, focusable=False))
    ui.box(lens, colours.BUTTON_BRIGHT if ui.lit("pile") else colours.BUTTON, PILL, colours.LINE)
    ui.icon("search", lens.center, 17, colours.WHITE)
    tooltip(ui, "pile", pile.rect.move(0, -6), tr("table-pile-tip"))


class PileScreen(Screen):
    """The whole deck by suits, so that the gaps tell as much as the cards."""

    overlay = True
    focus = "close"

    def __init__(self, app: App, pile: Sequence[Card]) -> None:
        super().__init__(app)
        self.pile = pile

    def key(self, name: str) -> bool:
        if name == "p":
            self.back()
        return name == "p"

    def draw(self, ui: Ui) -> None:
        across, down = CARD + GAP, CARD * ASPECT + GAP
        size = IN_ROW * across - GAP, len(SUITS) * down + 144
        ui.add(Spot("anywhere", ui.area, self.back, focusable=False))
        inside = panel(ui, centred(ui.area.center, *size).inflate(56, 56))
        x, y = inside.topleft
        ui.text(tr("table-played"), FRect(x, y - 6, inside.w, 44), theme.TITLE, align="centre")
        about = tr("table-played-about", count=len(self.pile), deck=len(DECK))
        ui.text(about, FRect(x, y + 40, inside.w, 26), theme.BODY, colours.MUTED, "centre")
        for index, card in enumerate(in_order(DECK, "suit")):
            row, column = divmod(index, IN_ROW)
            self._draw_place(
                ui, card, FRect(x + column * across, y + 84 + row * down, CARD, CARD * ASPECT)
            )
        close = centred((inside.centerx, inside.bottom - 24), 240, theme.CONTROL)
        button(ui, "close", close, tr("common-close"), self.back, "main")

    def _draw_place(self, ui: Ui, card: Card, rect: FRect) -> None:
        if card in self.pile:
            draw_card(ui, card, rect.center, CARD)
            return
        ui.box(rect, colours.WASH, CARD * CORNER)
        ink = colours.SUITS_ON_DARK[ui.four_colours][suit_of(card)]
        with ui.faded(0.5):
            ui.text(tr(card_text(card)), rect, theme.STRONG, ink, "centre")
