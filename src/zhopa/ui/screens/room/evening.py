"""The evening so far: the last game's places, and the tally."""

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import LastGame
from zhopa.text.numbers import minus
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, panel
from zhopa.ui.kit.marks import letter_tiles, portrait, seat_colour
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.room.session import RoomSession
from zhopa.ui.table.tally import ROW, draw_tally
from zhopa.wording.results import last_game_names, last_game_title

PLACES, TALLY = 520, 380
MOST_ROWS = 8


class EveningScreen(Screen):
    overlay = True
    focus = "close"

    def __init__(self, app: App, session: RoomSession) -> None:
        super().__init__(app)
        self._session, self._scroll = session, Scroll()

    def draw(self, ui: Ui) -> None:
        room = self._session.room
        game = room.last_game
        rows = max(2, len(game.players) if game else 0, min(MOST_ROWS, len(room.tally)))
        width = (PLACES + 36) * bool(game) + TALLY
        inside = panel(ui, centred(ui.area.center, width, 138 + ROW * rows).inflate(56, 56))
        if game:
            _draw_places(ui, FRect(inside.topleft, (PLACES, 32)), game)
        title = FRect(inside.right - TALLY, inside.y, TALLY, 32)
        ui.text(tr("people-tally"), title, theme.HEADING)
        side = FRect(title.x, title.y + 42, TALLY, ROW * rows + 22)
        if room.tally:
            draw_tally(ui, side, room, self._scroll)
        else:
            ui.paragraph(tr("people-tally-none"), side, theme.BODY, colours.MUTED)
        close = centred((inside.centerx, inside.bottom - 24), 240, theme.CONTROL)
        button(ui, "close", close, tr("common-close"), self.back, "main")


def _draw_places(ui: Ui, title: FRect, game: LastGame) -> None:
    key = "room-last-game-stopped" if game.stopped else "room-last-game"
    ui.text(tr(key), title, theme.HEADING)
    ui.text(tr(last_game_title(game)), title.move(0, 34), theme.LABEL, colours.GOLD, cut=True)
    names = last_game_names(game)
    in_order = sorted(enumerate(game.players), key=lambda one: one[1].place)
    for index, (seat, one) in enumerate(in_order):
        line = FRect(title.x, title.y + 70 + ROW * index, title.w, ROW - 6)
        ink = colours.GOLD if one.place == 1 else colours.MUTED
        ui.box(line, colours.WASH, 12, colours.GOLD if one.place == 1 else None, 2)
        ui.text(tr("common-place", place=one.place), line.move(14, 0), theme.LABEL, ink)
        face = (line.x + 128, line.centery)
        portrait(ui, face, 32, one.name, one.bot, seat_colour("classic", seat), one.face)
        name = FRect(line.x + 152, line.y, line.w - 330, line.h)
        ui.text(tr(names[seat]), name, theme.LABEL, cut=True)
        if one.letters < len(game.word):  # the last letter wipes the score
            score = FRect(name.right, line.y, 52, line.h)
            ui.figure(minus(one.score), score, theme.LABEL, colours.MUTED, "right")
        tiles = FRect(line.right - 112, line.centery - 13, 100, 26)
        letter_tiles(ui, tiles, one.letters, game.word)
