"""Players don't all update at once, so the released window must play on today's server."""

from itertools import product
from types import SimpleNamespace

import pytest

from tests.network.helpers import until
from tests.released.comparing import differences
from tests.released.programs import Client, open_room, read_json
from tests.ui.driver import Driver
from zhopa.client.address import Address, Invitation, parse_address
from zhopa.client.destination import Destination
from zhopa.protocol.requests import Create
from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.ui.kit.field import clipboard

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


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_reads_todays_invitation_amid_other_words(released_window, language):
    window, tr = released_window(), Translator(language)
    addresses = [
        Address("192.168.1.5"),
        Address("example.org", 80),
        Address("example.org", 443, True, "/cards"),
        Address("fd00::5", 8443, True),
    ]
    for address, around in product(addresses, ("{}", "Комната «Кухня #2, ABCDEF»: {} Ждём!")):
        text = around.format(tr("invite-sentence", link=Invitation(address, "K7QM2X").link))
        assert window.ask(f"parse_invitation({text!r})") == [list(address), "K7QM2X"]


@pytest.mark.parametrize(("language", "name"), [("ru", "a.b#ABCDEF"), ("en", "http://x.y/#2 😈")])
def test_it_follows_what_todays_shared_table_copies(server, released_window, language, name):
    table = Driver(language=language)
    ticking = SimpleNamespace(poll=lambda: table.tick(0.02))
    try:
        place = Destination(Create(name, table=True), parse_address(server.address))
        table.app.open(table.app.router.room(place))
        until(lambda: "copy" in table.ids, ticking)
        table.click("copy")
        window = released_window()
        window.do("join", clipboard())
        until(lambda: "start" in table.ids, ticking)
        table.click("start")
        window.until("player.screen == 'NetworkTable'")
        assert window.complaints() == ""
    finally:
        table.close()


def test_it_keeps_a_face_in_the_settings(released_window, tmp_path):
    path = tmp_path / "Север" / "settings.json"
    path.parent.mkdir()
    path.write_text('{"version": 1, "face": "rita"}')
    window = released_window(volume=0.25)
    assert window.ask("player.screen") == "Menu"  # and no word of a damaged file
    window.close()
    assert read_json(path).items() >= {"face": "rita", "volume": 0.25}.items()
