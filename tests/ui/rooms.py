"""A window and a friend with a plain link, who meet on a real server."""

import time

from tests.network.helpers import Player, until
from zhopa.client.destination import invited
from zhopa.protocol.address import Address, Invitation
from zhopa.protocol.requests import Create, Ready, Rematch, StartGame
from zhopa.ui.screens.room.table import NetworkTable
from zhopa.ui.screens.room.waiting import WaitingRoom

LONGEST = "Ш" * 20


class Party:
    """Everything that a test has connected, and that is to be kept running while it waits."""

    def __init__(self, server, start, monkeypatch, folder):
        self.server, self.friends, self.game = server, [], None
        self._start, self._monkeypatch, self._folder = start, monkeypatch, folder

    @property
    def address(self):
        return Address("127.0.0.1", self.server.port)

    def friend(self, name="Юг", address=None):
        with self._monkeypatch.context() as elsewhere:
            elsewhere.setenv("ZHOPA_HOME", str(self._folder / f"friend {len(self.friends)}"))
            self.friends.append(Player(address or self.address, name))
        return self.friends[-1]

    def window(self, opening=None, **settings):
        usual = {"name": "Север", "animation": "none", "lesson_offered": True}
        self.game = None
        self.game = self._start(opening, **usual | settings)
        return self.game

    def poll(self):
        for friend in self.friends:
            friend.poll()
        if self.game:
            time.sleep(0.005)
            self.game.tick(0.02)

    def until(self, condition):
        return until(condition, self)

    def shows(self, screen):
        self.until(lambda: isinstance(self.game.top, screen))
        return self.game.top

    def says(self, words):
        self.until(lambda: words in self.game.words())

    def owner(self, name="Юг", **options):
        friend = self.friend(name)
        friend.link.send(Create(**{"seats": 2, "letters": 3} | options))
        self.until(lambda: friend.link.room)
        return friend

    def knock(self, owner, port=None, **settings):
        """A window that has opened an invitation."""
        address = self.address._replace(port=port or self.server.port)
        destination = invited(Invitation(address, owner.link.room.code))
        self.window(**settings).app.open(self.game.app.router.room(destination))
        return self.game

    def visit(self, owner, port=None, **settings):
        self.knock(owner, port, **settings)
        self.shows(WaitingRoom)
        return self.game

    def begin(self, owner):
        owner.link.send(StartGame())
        table = self.shows(NetworkTable)
        self.until(lambda: table.turn.offer)
        return table

    def my_turn(self, owner, table):
        """Plays on until the window is to move with a round in progress."""
        owner.play()

        def ready():
            if table.ending:
                table.link.send(Rematch() if table.ending.state.finished else Ready())
            return table.turn.legal

        self.until(ready)
        owner.playing = False
        return table.latest

    def close(self):
        for friend in self.friends:
            friend.link.close()
