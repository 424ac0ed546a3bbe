import urllib.request

import pytest

from tests.server.helpers import Server
from tests.ui.camera import scan
from tests.ui.screens import everywhere
from tests.ui.test_room import own_room
from zhopa.client.discovery import Adapter
from zhopa.protocol.address import Address, Invitation, parse_invitation
from zhopa.protocol.requests import Join
from zhopa.ui.kit.field import clipboard
from zhopa.ui.screens.friends.screen import FriendsScreen
from zhopa.ui.screens.room import invitation
from zhopa.ui.screens.room.table import NetworkTable
from zhopa.ui.screens.room.waiting import WaitingRoom

pytestmark = pytest.mark.slow


@everywhere
def test_the_code_is_read_in_the_waiting_room_and_one_click_into_the_game(party, language, size):
    game, session, _ = own_room(party, language=language, size=size)
    link = f"http://127.0.0.1:{party.server.port}/#{session.room.code}"
    assert scan(game) == [link] and link in game.words()
    game.click("start")
    table = party.shows(NetworkTable)
    assert scan(game) == []
    game.click("invite")
    assert scan(game) == [link] and link in game.words()
    game.press("escape")
    assert game.top is table


@pytest.mark.parametrize(("language", "words"), [("ru", "на телефоне"), ("en", "on your phone")])
def test_the_copied_sentence_opens_the_page_and_pastes_into_a_window(party, language, words):
    game, session, _ = own_room(party, language=language)
    game.press("enter")
    assert words in clipboard()
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(clipboard().split()[-1], timeout=60) as page:
        assert page.headers.get_content_type() == "text/html"
    assert parse_invitation(clipboard()) == Invitation(party.address, session.room.code)


def test_a_servers_public_address_is_the_one_to_give(party, tmp_path):
    public = "https://cards.example.org/a-long-way/from-the-root/zhopa/"
    with Server(tmp_path, "--public-url", public) as party.server:
        game, session, _ = own_room(party)
        assert scan(game) == [f"{public}#{session.room.code}"]
        assert not {"address", "help"} & set(game.ids)


@pytest.mark.parametrize(
    ("address", "link"),
    [
        (Address("192.168.1.5"), "http://192.168.1.5:10101/#K7QM2X"),
        (Address("example.org", 80), "http://example.org/#K7QM2X"),
        (Address("example.org", 443), "http://example.org:443/#K7QM2X"),
        (Address("example.org", 443, True, "/cards"), "https://example.org/cards/#K7QM2X"),
        (Address("fd00::5", 8443, True), "https://[fd00::5]:8443/#K7QM2X"),
    ],
)
def test_a_link_leads_back_to_its_address(address, link):
    assert Invitation(address, "K7QM2X").link == link
    assert parse_invitation(link) == Invitation(address, "K7QM2X")


def test_a_host_chooses_an_address_and_is_advised_until_somebody_comes(party, monkeypatch):
    game = party.window(FriendsScreen)
    game.click("host")
    session = party.shows(WaitingRoom).session
    end = f":{session.link.address.port}/#{session.room.code}"
    assert "не подключён к сети" in game.words() and "address" not in game.ids

    name = "Intel(R) Wi-Fi 6 AX201 160MHz"
    adapters = [Adapter(name, f"192.168.200.20{number}") for number in range(6)]
    monkeypatch.setattr(invitation, "own_addresses", lambda: adapters)
    game.wait(6, 1)
    assert scan(game) == [f"http://192.168.200.200{end}"]
    game.click("address")
    game.click("address:2")
    game.click("copy")
    assert clipboard().endswith(f" http://192.168.200.202{end}")

    assert "Брандмауэр" not in game.words()
    game.wait(45, 1)
    assert all(word in game.words() for word in ("Wi-Fi", "гостевой", "Брандмауэр", "другой"))
    assert scan(game) == [f"http://192.168.200.202{end}"]
    party.friend(address=session.link.address).link.send(Join(session.room.code))
    party.until(lambda: "Брандмауэр" not in game.words())

    del adapters[1:]  # the chosen one has gone down
    game.wait(6, 1)
    assert scan(game) == [f"http://192.168.200.200{end}"]
