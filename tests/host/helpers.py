"""Drives a lobby as the server does, with a clock that the test turns."""

from random import Random

from zhopa.host.context import HostContext
from zhopa.host.limits import Limits
from zhopa.host.lobby import Client, Lobby
from zhopa.host.match import Randomness
from zhopa.protocol.notices import Error, RoomInfo, State, Welcome
from zhopa.protocol.requests import Create, Hello, Join, MakeMove, Ready, StartGame


class Visitor:
    def __init__(self, world, address):
        self.world, self.client, self.heard = world, Client(address=address), []

    def send(self, request):
        """Returns what this visitor hears in answer."""
        seen = len(self.heard)
        self.world.lobby.receive(self.client, request, self.world.now)
        self.world.flush()
        return self.heard[seen:]

    def refusal(self, request):
        (error,) = self.send(request)
        assert isinstance(error, Error), error
        return error.code

    def drop(self):
        self.world.lobby.disconnect(self.client, self.world.now)
        self.world.flush()

    def come_back(self):
        return self.world.visit(token=self.last(Welcome).token)

    def all(self, kind):
        return [notice for notice in self.heard if isinstance(notice, kind)]

    def last(self, kind):
        return next((notice for notice in reversed(self.heard) if isinstance(notice, kind)), None)

    @property
    def state(self):
        return self.last(State)

    @property
    def room(self):
        return self.last(RoomInfo)

    def move(self):
        return self.send(MakeMove(self.state.number, self.state.legal[0]))


class World:
    def __init__(self, seed=0, store=None, now=1000.0, **limits):
        self.now, self.store, self.visitors, self.disk_works = now, store, {}, True
        self.lobby = Lobby(
            HostContext(Randomness(Random(seed), Random(seed + 1))), Limits(**limits)
        )
        self.on_post = lambda visitor, notice: None
        for saved, rounds in store.load() if store else ():
            self.lobby.rooms.restore(saved, rounds, now)

    def visit(self, name="Север", token=None, address=None, **hello):
        visitor = Visitor(self, address)
        self.visitors[visitor.client] = visitor
        self.lobby.connect(visitor.client)
        visitor.send(Hello(1, name, token, **hello))
        return visitor

    def flush(self):
        lobby = self.lobby
        while lobby.rooms.unstored:
            changes = lobby.rooms.changes()
            if self.disk_works and self.store:
                self.store.write(*changes)
            (lobby.stored if self.disk_works else lobby.not_stored)(self.now)
            if not lobby.rooms.holding:
                break
        for client, notice in lobby.outbox:
            self.visitors[client].heard.append(notice)
            self.on_post(self.visitors[client], notice)
        lobby.outbox.clear()

    def wait(self, seconds):
        end = self.now + seconds
        while self.lobby.due <= end:
            self.now = max(self.now, self.lobby.due)
            self.lobby.wake(self.now)
            self.flush()
        self.now = end
        self.flush()

    def room(self, people=2, **terms):
        players = [self.visit(f"Игрок {seat}") for seat in range(people)]
        players[0].send(Create(**{"seats": max(2, people)} | terms))
        for player in players[1:]:
            player.send(Join(players[0].room.code))
        return players

    def shared_table(self, people=2, **terms):
        """The table, and then its players."""
        table = self.visit("Стол")
        table.send(Create(**{"seats": max(2, people), "table": True} | terms))
        players = [self.visit(f"Игрок {seat}") for seat in range(people)]
        for player in players:
            player.send(Join(table.room.code))
        return table, *players

    def game(self, people=2, **terms):
        players = self.room(people, **terms)
        players[0].send(StartGame())
        return players

    def play(self, players, until=lambda state: state.finished):
        for _ in range(100_000):
            if until(players[0].state):
                return
            if mover := on_turn(players):
                mover.move()
            elif players[0].state.turn is None:
                for player in players:
                    if player.state.turn is None:
                        player.send(Ready())
            else:
                self.wait(0.3)
        raise AssertionError("the game hangs")


def names(visitor):
    return [one and one.name for one in visitor.room.players]


def on_turn(players):
    return next((player for player in players if player.state.legal), None)


def mover_first(players):
    return sorted(players, key=lambda player: not player.state.legal)
