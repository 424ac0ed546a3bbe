"""What covers the table between rounds: the results and, at the end, the ЖОПА and the places."""

from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect

from zhopa.protocol.notices import State
from zhopa.ui import theme
from zhopa.ui.kit.controls import ButtonStyle, button, button_width
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.spots import Action, Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.table import places, results
from zhopa.ui.table.board import Board
from zhopa.ui.table.ceremony import SECONDS, SOUNDS, draw_ceremony
from zhopa.wording.ceremony import Ceremony, ceremony
from zhopa.wording.results import is_a_loss

DEAF = 0.7  # a key that was meant for the last move must not skip the results
WIDEST_BUTTON = 290


class EndingButton(NamedTuple):
    id: str
    label: str
    action: Action | None
    icon: str | None = None


class Ending:
    def __init__(self, board: Board, state: State) -> None:
        self.board, self.state = board, state
        self.stage: Literal["results", "ceremony", "places"] = "results"
        self.note = ""  # for the corner of the places
        self.seconds = self._age = 0.0  # of the stage; the age runs at the speed of animations
        sound = results.sound_of(state.sheet[-1]) if state.sheet else None
        self._sounds = [(results.LETTER_FALLS, sound)] if sound else []
        self._lasts = results.LETTER_LANDS if sound == "letter" else 0
        self._animated = True
        self._tally = Scroll()

    @property
    def over(self) -> bool:
        """Whether the places are showing."""
        return self.stage == "places"

    def show_places(self) -> None:
        """By way of the ceremony, which a second call cuts short."""
        self.seconds = self._age = 0.0
        if self.stage == "results" and self._animated and self._ceremony():
            self.stage, self._lasts, self._sounds = "ceremony", SECONDS, list(SOUNDS)
        else:
            self.stage, self._lasts, self._sounds = "places", places.CONFETTI_SECONDS, []
            self.board.sound("lose" if is_a_loss(self.state) else "win")

    def _ceremony(self) -> Ceremony | None:
        return ceremony(self.state, self.board.names, self.board.options.word)

    def update(self, dt: float, speed: float) -> bool:
        """Whether it needs drawing again."""
        moving, self._animated = self._age < self._lasts, speed < 100
        self.seconds += dt
        self._age += dt * speed if self._animated else 100
        while self._sounds and self._age > self._sounds[0][0]:
            self.board.sound(self._sounds.pop(0)[1])
        if self.stage == "ceremony" and self._age >= self._lasts:
            self.show_places()
        return moving

    def draw(self, ui: Ui, choices: list[EndingButton], keep: Action | None) -> None:
        board = self.board
        ui.veil(board.spread.layout.felt, 0.75)
        if self.stage == "results":
            room = results.draw_results(ui, board, self.state, self._age)
        elif self.stage == "ceremony" and (told := self._ceremony()):
            room = draw_ceremony(ui, board, told, self._age)
        else:
            tally = self._tally if board.room.tally else None
            room = places.draw_places(ui, board, self.state, self._age, tally, keep, self.note)
        for choice, cell in zip(choices, _cells(ui, room, choices), strict=True):
            kind: ButtonStyle = "main" if choice.id == "next" else "plain"
            action = partial(self._choose, choice.action) if choice.action else None
            button(ui, choice.id, cell, choice.label, action, kind, choice.icon)

    def _choose(self, action: Action) -> None:
        if self.seconds > DEAF:
            action()


def _cells(ui: Ui, room: FRect, choices: list[EndingButton]) -> list[FRect]:
    """Alike, unless a label needs more than its share."""
    room = centred(room.center, min(room.w, WIDEST_BUTTON * len(choices)), room.h)
    cells = columns(room, len(choices))
    needs = [button_width(ui, choice.label, bool(choice.icon)) for choice in choices]
    if max(needs) > cells[0].w + 20:
        share, x = cells[0].w * len(cells) / sum(needs), room.x
        for cell, need in zip(cells, needs, strict=True):
            cell.x, cell.w = x, need * share
            x = cell.right + theme.GAP
    return cells
