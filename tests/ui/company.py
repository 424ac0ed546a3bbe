"""Friends who follow the monkey into any room, and play, queue, drop out and return there."""

import os
from unittest.mock import patch

from tests.network.helpers import Player
from zhopa.protocol import requests
from zhopa.ui.screens.room.screen import RoomScreen

NAMES = ("Юг", "Ш" * 20, "Запад", "😈")
WHIMS = (
    *[requests.Sit(), requests.Rematch(), requests.Resume()] * 3,
    requests.Stand(),
    requests.Autoplay(),
    requests.Autoplay(on=False),
    requests.Pause(),
    requests.Say("ну"),
    requests.StartGame(),
    requests.Setup(seats=6, rules={"draw": "until", "limit": 51}),
)


class Company:
    def __init__(self, app, random, folder):
        self.app, self.random, self.folder = app, random, folder
        self.session, self.friends = None, []

    def act(self):
        rooms = (one.session for one in self.app.screens if isinstance(one, RoomScreen))
        if (session := next(rooms, None)) is not self.session:
            self.close()
            self.session = session
            self.friends = [self.arrive(name) for name in NAMES] if session else []
        for index, friend in enumerate(self.friends):
            friend.poll()
            roll = self.random.random()
            if roll < 0.002:
                friend.link.close()
                self.friends[index] = self.arrive(NAMES[index])
            elif roll < 0.02:
                friend.link.send(self.random.choice(WHIMS))

    def arrive(self, name):
        """On a new device."""
        with patch.dict(os.environ, ZHOPA_HOME=str(self.folder / f"{self.random.random()}")):
            friend = Player(self.session.link.address, name)
        friend.playing = True
        friend.link.send(requests.Join(self.session.room.code, watch=name != NAMES[0]))
        return friend

    def close(self):
        while self.friends:
            self.friends.pop().link.close()
