"""A room that runs on this machine stops for everybody when the game quits."""

from collections.abc import Callable

from zhopa.client.hosting import Hosting
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton
from zhopa.ui.base.screen import Screen
from zhopa.ui.language import tr


def closing_question(app: App, go_on: Callable[[], object]) -> Dialog:
    stay = DialogButton("stay", tr("room-stay"), kind="main")
    close = DialogButton("close-room", tr("room-close"), go_on, "danger")
    return Dialog(app, tr("room-close-title"), tr("room-close-about"), (stay, close))


class LeftRunning(Screen):
    """A room that its host has left to the others. It lives in the app's background."""

    def __init__(self, app: App, hosting: Hosting) -> None:
        super().__init__(app)
        self._hosting = hosting

    def quit_question(self, go_on: Callable[[], object]) -> Dialog:
        return closing_question(self.app, go_on)

    def closed(self) -> None:
        self._hosting.close(to_reopen=True)
