"""Ctrl+V with an invitation, from any screen."""

from zhopa.client.destination import invitation_in, invited
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog
from zhopa.ui.kit.field import clipboard
from zhopa.ui.language import tr


def paste_invitation(app: App) -> None:
    if invitation := invitation_in(clipboard()):
        app.open(app.router.room(invited(invitation)))
    else:
        app.open(Dialog(app, tr("friends-no-invitation"), tr("friends-no-invitation-about")))
