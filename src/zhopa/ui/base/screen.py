"""One screen of the game."""

from zhopa.ui.app import App
from zhopa.ui.layer import Layer


class Screen(Layer):
    def __init__(self, app: App) -> None:
        self.app = app

    def back(self) -> None:
        self.app.close(self)
