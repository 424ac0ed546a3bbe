"""Servers don't all update at once either, so today's window must play on the released one."""

import pytest

from tests.network.helpers import Player, start_game, until
from tests.network.relay import Relay
from tests.released.comparing import differences
from tests.released.programs import Client, read_json
from tests.ui.camera import scan
from tests.ui.driver import Driver
from zhopa.client.address import parse_address
from zhopa.client.destination import Destination
from zhopa.client.remote import NOT_SENT
from zhopa.protocol.notices import Error, Said, Welcome
from zhopa.protocol.requests import Create, Say
from zhopa.ui.kit.field import clipboard
from zhopa.ui.screens.room.table import NetworkTable

pytestmark = pytest.mark.slow


class Evening:
    """Today's window in a new room, and a friend who answers every state."""

    def __init__(self, server, **settings):
        place = Destination(Create(seats=2, letters=3), parse_address(server.address))
        self.game = Driver(name="Север", animation="none", lesson_offered=True, **settings)
        self.friend = Client(server, "Юг")
        self.game.app.open(self.game.app.router.room(place))
        until(lambda: "start" in self.game.ids, self)
        self.friend.send("join", code=self.game.top.session.room.code)
        until(lambda: "Юг" in self.game.words(), self)

    def poll(self):
        while frame := self.friend.poll(0.005):
            if frame["type"] == "state":
                self.friend.answer(frame)
        self.game.tick(0.25)


@pytest.fixture
def evening(released_server):
    evening = Evening(released_server, face="rita")
    yield evening
    evening.game.close()


def test_it_opens_a_room_chats_and_plays_a_whole_game(evening, home):
    game, friend = evening.game, evening.friend
    friend.send("chat", text="Сдавай")
    until(lambda: "Сдавай" in game.words(), evening)
    game.click("start")
    until(lambda: isinstance(game.top, NetworkTable), evening)
    table = game.top

    def sees_places():
        if table.ending and table.ending.over:
            return True
        if table.turn.legal or table.ending:
            game.press("enter")
        return False

    until(sees_places, evening, seconds=180)
    (kept,) = until(lambda: list(home.glob("archive/*.json")), evening)
    (record,) = until(lambda: [f["record"] for f in friend.heard if f["type"] == "record"], evening)
    assert differences(read_json(kept), record | {"local_seat": 0}) == []
    # A bot that stood in would have finished the game even for a window that could not move.
    rooms = [frame for frame in friend.heard if frame["type"] == "room"]
    assert not any(one.get("stand_in") for room in rooms for one in room["players"] if one)


def test_a_chat_line_that_is_lost_in_a_cut_is_reported(released_server):
    with Relay(released_server.port) as relay:
        one = Player(relay)
        start_game(one)
        one.link.send(Say("раз"))
        one.wait_for(Said)
        relay.cut()
        until(lambda: len(one.all(Welcome)) == 2, one)
        assert not one.all(Error), "that line had arrived"
        relay.swallow()
        one.link.send(Say("два"))
        until(lambda: one.link.status == "reconnecting" or len(one.all(Welcome)) == 3, one)
        one.link.send(Say("три"))
        until(lambda: one.last(Said) and one.last(Said).text == "три", one)
        one.link.close()
    assert [line.text for line in one.all(Said) if not line.old] == ["раз", "три"]
    assert one.all(Error) == [Error(NOT_SENT)]


def test_it_offers_nothing_that_this_server_cannot_do(evening, released_server):
    game = evening.game
    assert scan(game) == [] and "face" not in game.ids and "http" not in game.words()
    game.click("copy")
    assert clipboard() == f"{released_server.address}#{game.top.session.room.code}"
    assert "people" not in game.ids
    game.click("start")
    until(lambda: "rules" in game.ids and game.top.turn.offer, evening)
    assert not {"people", "autoplay"} & set(game.ids)
    game.click("invite")
    assert scan(game) == []
    game.press("escape", "escape")
    game.click("for-good")
    game.app.change(server=released_server.address)
    game.app.go("friends")
    until(lambda: "create" in game.ids, evening)
    assert "create-table" not in game.ids
