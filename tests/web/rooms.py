"""Rooms with phones in them, and players on the window's own link."""

from tests.network.helpers import Player, until
from tests.words import ru
from zhopa.protocol.notices import State
from zhopa.protocol.requests import Create, Join, StartGame


def room_of(owner, **options):
    owner.link.send(Create(**{"name": "Кухня", "seats": 2, "letters": 3} | options))
    return until(lambda: owner.link.room, owner).code


def start(owner):
    owner.link.send(StartGame())
    owner.wait_for(State)
    owner.play()


def host_a_duel(host, server, length=3):
    """`length` counts the rows of lengths, of which the third is one letter."""
    host.open(server.port)
    host.page.fill("input", "Рита")
    host.press(ru("friends-create"))
    host.press("2")
    host.tap(f".choice.list > :nth-child({length})")
    host.tap('[data-action="create"]')
    host.page.wait_for_selector("main.waiting")
    return host


def joined(server, code, name, watch=False):
    player = Player(server, name)
    player.link.send(Join(code, watch))
    until(lambda: player.link.room, player)
    return player


def from_menu(phone, label):
    phone.press(ru("phone-menu"))
    phone.tap(f'.menu button:has-text("{label}")')
