"""The ways into a room, from any screen."""

from functools import partial

from zhopa.client.address import Invitation, parse_invitation
from zhopa.client.hosting import can_reopen
from zhopa.client.identity import Seat, follow
from zhopa.protocol import requests
from zhopa.protocol.lan import LOOPBACK
from zhopa.text.catalogue import Problem
from zhopa.ui.app import App
from zhopa.ui.kit.field import clipboard
from zhopa.ui.language import tr
from zhopa.ui.network.prompt import Prompt
from zhopa.ui.network.visit import Plan, Visit
from zhopa.ui.scene import Scene
from zhopa.ui.scenes.dialog import Dialog


def door(app: App, plan: Plan) -> Scene:
    """The visit, or first the question of a name: it cannot be changed inside a room."""
    if isinstance(plan.request, requests.Join):
        follow(plan.request.code, plan.address)
    if app.settings.name.strip():
        return Visit(app, plan)
    return Prompt(app, "friends-ask-name", str.strip, partial(_go, app, plan), requests.NAME_LENGTH)


def _go(app: App, plan: Plan, name: str) -> None:
    app.change(name=name)
    app.open(Visit(app, plan))


def invited(invitation: Invitation) -> Plan:
    code = invitation.code
    return Plan(requests.Join(code) if code else requests.ListRooms(), invitation.address)


def invitation_in(text: str) -> Invitation | None:
    """Only with a code: any word could pass for an address, and would be looked up as one."""
    try:
        invitation = parse_invitation(text)
    except Problem:
        return None
    return invitation if invitation.code and "#" in text else None


def paste_invitation(app: App) -> None:
    if invitation := invitation_in(clipboard()):
        app.open(door(app, invited(invitation)))
    else:
        app.open(Dialog(app, tr("friends-no-invitation"), tr("friends-no-invitation-about")))


def come_back(app: App, seat: Seat) -> None:
    hosted = seat.address.host == LOOPBACK and can_reopen()
    app.open(Visit(app, Plan(None, seat.address, "again" if hosted else None)))
