"""A room that is owned by a player on the window's own link."""

from tests.network.helpers import until
from zhopa.protocol.notices import State
from zhopa.protocol.requests import Create, StartGame


def room_of(owner, **options):
    owner.link.send(Create(**{"name": "Кухня", "seats": 2, "letters": 3} | options))
    return until(lambda: owner.link.room, owner).code


def start(owner):
    owner.link.send(StartGame())
    owner.wait_for(State)
    owner.play()
