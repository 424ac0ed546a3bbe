"""Players don't all update at once, so the released window must play on today's server."""

import pytest

from tests.released.comparing import differences
from tests.released.programs import Client, open_room

pytestmark = pytest.mark.slow
WHOLE_GAME = 180  # seconds, on a busy machine


def test_it_joins_a_friend_chats_and_plays_a_whole_game(server, released_window):
    friend, window = Client(server, "Юг"), released_window()
    code = open_room(friend, seats=2, letters=3)
    window.do("join", f"{server.address}#{code}")
    window.until("player.screen == 'WaitingRoom'")
    friend.send("chat", text="Сдаю")
    window.until("'Сдаю' in player.words()")

    def friend_plays():
        while frame := friend.poll(0.02):
            if frame["type"] == "state":
                friend.answer(frame)

    friend.send("start")
    window.do("play")
    window.until("player.sees_places", friend_plays, WHOLE_GAME)
    friend_plays()
    assert window.complaints() == ""
    window.close()
    (record,) = [frame["record"] for frame in friend.heard if frame["type"] == "record"]
    (kept,) = window.archive()
    assert differences(kept, record | {"local_seat": 1}) == []
    # A bot that stood in would have finished the game even for a window that could not move.
    rooms = [frame for frame in friend.heard if frame["type"] == "room"]
    assert not any(one.get("stand_in") for room in rooms for one in room["players"] if one)


def test_it_opens_a_room_and_plays_a_team_game_with_bots(server, released_window):
    window = released_window()
    window.do("create", server.address, mode="team", letters=3)
    window.until("'start' in player.ids")
    window.do("click", "start")
    window.do("play")
    window.until("player.sees_places", seconds=WHOLE_GAME)
    assert window.complaints() == ""
    window.close()
    (kept,) = window.archive()
    assert (kept["mode"], kept["players"][0]) == ("team", {"name": "Север"})
