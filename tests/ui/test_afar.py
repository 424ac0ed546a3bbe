"""Inviting from afar in the window, through the tests' own service."""

import pytest

from tests.tunnel.conftest import service  # noqa: F401
from tests.ui.screens import reached_by_arrows
from zhopa.protocol.address import parse_invitation
from zhopa.protocol.notices import Closing, State
from zhopa.protocol.requests import Join
from zhopa.ui.base.dialog import Dialog
from zhopa.ui.kit.field import clipboard
from zhopa.ui.language import tr
from zhopa.ui.screens.friends.screen import FriendsScreen
from zhopa.ui.screens.room.waiting import WaitingRoom
from zhopa.ui.screens.settings import SettingsScreen


@pytest.fixture
def own(service):  # noqa: F811
    return service("sish")


def copied(party, button="copy"):
    party.until(lambda: button in party.game.ids)
    party.game.click(button)
    return parse_invitation(clipboard())


def arrives(party, invitation):
    friend = party.friend("Бабушка", invitation.address)
    friend.link.send(Join(invitation.code))
    party.until(lambda: friend.link.room)
    return friend


@pytest.mark.slow
def test_an_evening_with_a_guest_from_afar(party, own):
    game = party.window(FriendsScreen, tunnel=own.url, seats=2)
    game.click("host-afar")
    assert "127.0.0.1" in party.shows(Dialog).text and "прочитать чат" in game.words()
    assert not own.lines
    game.click("agree")
    first = copied(party)
    assert [first.address.page] == list(own.links.values())
    assert {"copy", "afar-off", "nearby"} <= reached_by_arrows(game)
    friend = arrives(party, first)
    party.says(tr("people-outside"))
    own.down = True
    own.cut()
    party.says(tr("tunnel-down", service="127.0.0.1"))
    assert tr("tunnel-cut") not in game.words()
    own.down = False
    party.until(lambda: "copy" in game.ids and not game.top.session.room.players[1].away)
    game.click("start")
    party.until(lambda: friend.last(State))

    own.down = True
    own.cut()
    party.says(tr("tunnel-cut"))
    own.down = False
    party.until(lambda: tr("tunnel-cut") not in game.words())
    party.says(tr("tunnel-back"))
    party.until(lambda: friend.link.status == "online")

    game.close()
    party.game = None
    party.until(lambda: friend.last(Closing) and not own.lines)
    game = party.window(FriendsScreen)
    game.click("return")
    party.until(lambda: friend.link.status == "online" and not friend.link.host_closed)
    assert tr("tunnel-changed") not in game.words()

    own.links.clear()
    own.cut()
    second = copied(party, "afar-copy")
    assert (second.code, [second.address.page]) == (first.code, list(own.links.values()))
    assert second != first and tr("tunnel-changed") not in game.words()


@pytest.mark.slow
def test_a_shared_table_fails_tries_again_and_turns_it_off(party, own):
    own.down = True
    game = party.window(FriendsScreen, tunnel=own.url, language="en")
    game.click("host-table")
    party.shows(WaitingRoom)
    game.click("afar")
    game.click("cancel")
    assert not game.app.settings.tunnel_agreed
    game.click("afar")
    game.click("agree")
    party.says("127.0.0.1 is down")
    assert "VPN" in game.words()
    own.down = False
    game.click("afar-again")
    afar = copied(party)
    friend = arrives(party, afar)
    game.click("nearby")
    assert copied(party).address != afar.address
    game.click("afar")
    party.until(lambda: any(game.top.session.room.players))
    game.click("afar-off")
    game.click("turn-off")
    party.until(lambda: friend.link.status == "reconnecting" and not own.lines)
    assert "Invite from afar" in game.words()


@pytest.mark.slow
def test_a_host_who_has_left_the_room_is_told_of_a_new_link(party, own):
    game = party.window(FriendsScreen, tunnel=own.url, tunnel_agreed=("127.0.0.1",))
    game.click("host-afar")
    party.until(lambda: "afar-off" in game.ids)
    first = copied(party)
    arrives(party, first)
    party.says(tr("people-outside"))
    game.press("escape")
    game.click("for-good")
    party.shows(FriendsScreen)
    own.links.clear()
    own.cut()
    second = copied(party, "afar-copy")
    assert (second.code, [second.address.page]) == (first.code, list(own.links.values()))
    assert second != first and isinstance(game.top, FriendsScreen)


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("example.org", None),
        ("ssh://me@example.org cards.example.org", None),
        (
            " ssh://me@example.org:22/8080   https://a.example ",
            "ssh://me@example.org:22/8080 https://a.example",
        ),
        ("", ""),
    ],
)
def test_the_setting_takes_only_a_service_and_its_link(start, typed, saved):
    game = start(SettingsScreen, tunnel="auto")
    game.press("up", "right", "enter")
    game.press("ctrl+a", "backspace")
    game.type(typed)
    game.press("enter")
    assert game.app.settings.tunnel == ("auto" if saved is None else saved)
    assert game.top.overlay == (saved is None)


def test_the_part_for_servers_is_folded_until_it_is_wanted(start):
    game = start(FriendsScreen)
    assert {"host", "host-afar", "by-link", "server"} <= reached_by_arrows(game)
    assert "connect" not in game.ids
    game.click("server")
    assert "connect" in game.ids and "host-afar" not in game.ids
    game.click("afar")
    assert "connect" not in game.ids
