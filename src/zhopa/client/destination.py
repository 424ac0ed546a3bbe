"""Which room to go to, and what to ask of its host."""

from typing import Literal, NamedTuple

from zhopa.client.hosting import can_reopen
from zhopa.client.identity import HeldSeat
from zhopa.protocol import requests
from zhopa.protocol.address import Address, Invitation, parse_invitation
from zhopa.protocol.lan import LOOPBACK
from zhopa.protocol.notices import Listing
from zhopa.text.catalogue import Problem


class Destination(NamedTuple):
    """With no request it returns to a remembered seat. `ListRooms` joins the only room there."""

    request: requests.Create | requests.Join | requests.ListRooms | None
    address: Address = Address(LOOPBACK)
    host: Literal["new", "again"] | None = None  # the room runs on this machine
    afar: bool = False  # and it invites from afar as soon as it is open

    @property
    def as_table(self) -> bool:
        return isinstance(self.request, requests.Create) and self.request.table


def entering(room: Listing) -> requests.Join:
    """As a player where a seat is free, and otherwise as a spectator."""
    return requests.Join(room.code, watch=room.stage != "waiting" or room.taken == room.seats)


def returning(seat: HeldSeat) -> Destination:
    hosted = seat.address.host == LOOPBACK and can_reopen()
    return Destination(None, seat.address, "again" if hosted else None)


def invited(invitation: Invitation) -> Destination:
    code = invitation.code
    return Destination(requests.Join(code) if code else requests.ListRooms(), invitation.address)


def invitation_in(text: str) -> Invitation | None:
    """Only with a code: any word could pass for an address, and would be looked up as one."""
    try:
        invitation = parse_invitation(text)
    except Problem:
        return None
    return invitation if invitation.code and ("#" in text or "%23" in text) else None
