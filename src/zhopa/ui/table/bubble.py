"""A bot's remark, in a bubble by its seat."""

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import State
from zhopa.records.record import Record
from zhopa.ui import theme
from zhopa.ui.kit.controls import PILL
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.board import Board
from zhopa.wording.banter import Banter, Remark

SECONDS = 5
WIDEST = 290
PAD = (32, 20)


class Bubble:
    def __init__(self, record: Record) -> None:
        self.remark: Remark | None = None
        self._banter = Banter(record)
        self._left = 0.0

    def arrive(self, state: State) -> None:
        if remark := self._banter.remark(state):
            self.remark, self._left = remark, SECONDS
        elif state.turn is None:
            self.remark = None

    def update(self, dt: float, board: Board) -> bool:
        """Whether it has just gone. It goes early if it is no longer true."""
        if self.remark is None or self.remark.moment in ("won", "lost"):
            return False
        self._left -= dt
        held = len(board.spread.hands[self.remark.seat])
        if self._left < 0 or (self.remark.moment == "last" and held != 1):
            self.remark = None
        return self.remark is None

    def draw(self, ui: Ui, board: Board) -> None:
        if self.remark is None:
            return
        layout, words = board.spread.layout, tr(self.remark.words)
        plate = layout.plates[self.remark.seat]
        beside = len(layout.plates) == 2  # with more, it would seem to be a neighbour's
        width = min(ui.width(words, theme.LABEL) + 2, WIDEST if beside else plate.w - PAD[0])
        box = FRect(0, 0, width, ui.height(words, width, theme.LABEL)).inflate(PAD)
        if beside:
            box.topright = (plate.x - 24, plate.y + 46)
            tail = ((box.right + 8, box.y + 8), (box.right + 21, box.y + 2))
        else:
            box.topleft = (plate.x, plate.bottom + 16)
            tail = ((plate.x + 44, box.y - 5), (plate.x + 48, box.y - 18))
        ui.shadow(box, 18, 12)
        ui.box(box, colours.PAPER, 18)
        for centre, size in zip(tail, (14, 8), strict=True):
            ui.box(centred(centre, size, size), colours.PAPER, PILL)
        ui.paragraph(words, box.inflate(-PAD[0], -PAD[1]), theme.LABEL, colours.INK, "centre")
