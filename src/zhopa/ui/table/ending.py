"""What covers the table between rounds: the round's results and, at the end, the places."""

from functools import partial
from typing import NamedTuple

from zhopa.protocol.notices import State
from zhopa.ui.kit.controls import ButtonStyle, button
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.spots import Action
from zhopa.ui.kit.ui import Ui
from zhopa.ui.table import places, results
from zhopa.ui.table.board import Board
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
        self.over = False  # the places are showing
        self._seconds = self._age = 0.0  # the age runs at the speed of animations
        self._sound = results.sound_of(state.sheet[-1]) if state.sheet else None
        self._with_letter = self._sound == "letter"

    def show_places(self) -> None:
        self.over, self._sound = True, None
        self._seconds = self._age = 0.0
        self.board.sound("lose" if is_a_loss(self.state) else "win")

    def update(self, dt: float, speed: float) -> bool:
        """Whether it needs drawing again."""
        lasts = places.CONFETTI_SECONDS if self.over else results.LETTER_LANDS
        moving = self._age < lasts
        self._seconds += dt
        self._age += dt * speed if speed < 100 else lasts
        if self._sound and self._age > results.LETTER_FALLS:
            self.board.sound(self._sound)
            self._sound = None
        return moving and (self.over or self._with_letter)

    def draw(self, ui: Ui, choices: list[EndingButton]) -> None:
        ui.veil(self.board.spread.layout.felt, 0.75)
        draw = places.draw_places if self.over else results.draw_results
        room = draw(ui, self.board, self.state, self._age)
        width = min(room.w, WIDEST_BUTTON * len(choices))
        cells = columns(centred(room.center, width, room.h), len(choices))
        for choice, cell in zip(choices, cells, strict=True):
            kind: ButtonStyle = "main" if choice.id == "next" else "plain"
            action = partial(self._choose, choice.action) if choice.action else None
            button(ui, choice.id, cell, choice.label, action, kind, choice.icon)

    def _choose(self, action: Action) -> None:
        if self._seconds > DEAF:
            action()
