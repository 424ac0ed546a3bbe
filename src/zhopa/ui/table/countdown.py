"""The blitz countdown as a player sees it. Only the host's clock makes a move."""

import math

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import State
from zhopa.ui import theme
from zhopa.ui.kit.art import dial
from zhopa.ui.kit.controls import PILL
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui

HURRY = 3
TICKING = 5
DIAL_STEPS = 90


class ClockFace:
    def __init__(self) -> None:
        self.left: float | None = None
        self._wait = 0.0

    def set(self, state: State) -> None:
        self.left, self._wait = state.clock, state.wait

    def run(self, dt: float) -> bool:
        """Whether one of the last seconds has just begun."""
        running = max(0, dt - self._wait)
        self._wait = max(0, self._wait - dt)
        if self.left is None:
            return False
        before, self.left = self.left, max(0, self.left - running)
        return 0 < math.ceil(self.left) < min(math.ceil(before), TICKING + 1)

    def draw(self, ui: Ui, beside: FRect, whole: float) -> None:
        if self.left is None:
            return
        hurry = self.left <= HURRY
        disc = centred((beside.right + 38, beside.centery), 58, 58)
        ui.box(disc, colours.RED if hurry else colours.PANEL, PILL)
        ui.text(str(math.ceil(self.left)), disc, theme.HEADING, align="centre")
        share = math.ceil(DIAL_STEPS * self.left / whole) / DIAL_STEPS
        ink = colours.PAPER if hurry else colours.GOLD
        ui.image(("dial", share, ink), disc.center, 52, lambda side: dial(share, side, ink))
