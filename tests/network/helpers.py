"""Players who use the game's own link."""

import time

from zhopa.client.remote import RemoteLink
from zhopa.protocol.address import Address
from zhopa.protocol.notices import Recorded, State
from zhopa.protocol.requests import Create, Join, MakeMove, Ready, StartGame


def until(done, *polled, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := done()):
        assert time.monotonic() < deadline, "it never happened"
        for one in polled:
            one.poll()
        time.sleep(0.002)
    return result


class Player:
    def __init__(self, where, name="Север"):
        address = where if isinstance(where, Address) else Address("127.0.0.1", where.port)
        self.link, self.heard, self.playing = RemoteLink(address, name), [], False

    def poll(self):
        news = self.link.poll(0)
        self.heard += news
        if self.playing and any(isinstance(notice, State) for notice in news):
            self.answer(self.last(State))

    def play(self):
        self.playing = True
        self.answer(self.last(State))

    def answer(self, state):
        if state.legal:
            self.link.send(MakeMove(state.number, state.legal[0]))
        elif state.turn is None and not state.finished and state.seat is not None:
            self.link.send(Ready())

    def all(self, kind):
        return [notice for notice in self.heard if isinstance(notice, kind)]

    def last(self, kind):
        return next((notice for notice in reversed(self.heard) if isinstance(notice, kind)), None)

    def wait_for(self, kind):
        return until(lambda: self.last(kind), self)

    def failure(self):
        until(lambda: self.link.status == "failed", self)
        return self.link.problem.key


def start_game(owner, *others, **terms):
    owner.link.send(Create(**{"seats": max(2, 1 + len(others)), "letters": 3} | terms))
    code = until(lambda: owner.link.room, owner).code
    for player in others:
        player.link.send(Join(code))
        until(lambda player=player: player.link.room, player)
    owner.link.send(StartGame())
    return [player.wait_for(State) for player in (owner, *others)]


def play_out(*players):
    for player in players:
        player.play()
    until(lambda: all(player.last(Recorded) for player in players), *players)
    return [player.last(Recorded).record for player in players]
