"""What the app asks of each screen or dialog in its stack."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from zhopa.rules.scoring import WORD
from zhopa.ui.kit.ui import Ui


class Layer:
    """Layers lie in a stack, and only the top one takes input.

    A frame is drawn after input, and after `app.redraw()`. At rest nothing is drawn.
    """

    overlay = False  # the screen below shows through, darkened
    at_table = False  # a game is being played on it, or on a screen above it
    in_real_time = False  # that game does not wait for a slow frame
    keeps_awake = False  # people watch it, and nobody touches this computer
    word = WORD  # that is spelled there
    focus: str | None = None  # where the keyboard starts, and where it was when covered

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def toast_column(self, ui: Ui) -> FRect:
        """A toast hangs from its top, and is no wider."""
        return FRect(ui.area.centerx - 402, 17, 804, 0)

    def update(self, dt: float) -> None:
        """Called on every tick, for covered screens too."""

    def key(self, name: str) -> bool:
        """Offered a key that the focused control did not take. True if it was used."""
        return False

    def back(self) -> None:
        """Esc."""

    def stored(self) -> None:
        """A write has ended, so the saves or the archive may have changed."""

    def uncovered(self) -> None:
        """It is on top again."""

    def interrupted(self) -> None:
        """The window was minimised, or the machine slept."""

    def dropped(self, paths: list[Path]) -> bool:
        """Offered files that were dropped on the window. True if it took them."""
        return False

    def quit_question(self, go_on: Callable[[], object]) -> "Layer | None":
        """What to ask first, if quitting the game would cost other people something."""
        return None

    def closed(self) -> None:
        """It has left the stack, or the game is quitting."""
