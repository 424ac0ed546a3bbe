"""What the tests of an evening share."""

from zhopa.protocol import requests as ask
from zhopa.protocol.notices import (
    Welcome,
)


def watch(player, name="Гость", sit=False):
    guest = player.world.visit(name)
    guest.send(ask.Join(player.room.code, watch=True))
    if sit:
        guest.send(ask.Sit())
    return guest


def finished(world, people=2, **terms):
    players = world.game(people, letters=3, **terms)
    world.play(players)
    return players


def by_place(players):
    return sorted(players, key=lambda one: one.state.places[one.room.seat])


def back(world, *people):
    return [world.visit(token=one.last(Welcome).token) for one in people]


def queue(visitor):
    return [(one.name, one.queue) for one in visitor.room.spectators]


def tally(visitor):
    return [(row.name, row.games, row.wins, row.spelled) for row in visitor.room.tally]


def info(player):
    return player.room.players[player.room.seat]
