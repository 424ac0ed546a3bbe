"""Advice on firewalls suits the system, and comes when it is needed."""

import errno
from unittest.mock import Mock

import pytest

from zhopa.client.discovery import Adapter
from zhopa.system import desktop
from zhopa.ui.screens.friends.screen import FriendsScreen
from zhopa.ui.screens.room import invitation
from zhopa.ui.screens.room.waiting import WaitingRoom

# For each system, a word of the note that nobody has come, and one of the help.
WORDS = {
    "ru": {
        "windows": ("общедоступные", "«Изменить параметры»"),
        "macos": ("macOS", "«Локальная сеть»"),
        "linux": ("Брандмауэр", "откройте в нём"),
    },
    "en": {
        "windows": ("public networks", "“Change settings”"),
        "macos": ("macOS", "Local Network"),
        "linux": ("firewall", "open TCP port"),
    },
}


@pytest.mark.slow
@pytest.mark.parametrize(("language", "room"), [("ru", "host"), ("en", "host-table")])
def test_a_host_to_whom_nobody_comes_is_advised_for_their_system(
    party, monkeypatch, language, room
):
    start = Mock()
    monkeypatch.setattr("os.startfile", start, raising=False)
    monkeypatch.setattr(invitation, "own_addresses", lambda: [Adapter("Wi-Fi", "192.168.1.5")])
    game = party.window(FriendsScreen, language=language)
    game.click(room)
    party.shows(WaitingRoom)
    game.wait(46, 1)
    for system, (note, steps) in WORDS[language].items():
        monkeypatch.setattr(desktop, "SYSTEM", system)
        assert note in game.words()
        game.click("help")
        assert ("firewall" in game.ids) == (system == "windows")
        if system == "windows":
            game.click("firewall")
        assert steps in game.words() and "scroll" not in game.ids
        game.click("ok")
    assert [call.args for call in start.call_args_list] == [("control.exe",)]


def test_a_search_that_macos_denies_says_so_until_it_is_allowed(party, monkeypatch):
    send = Mock(side_effect=OSError(errno.EHOSTUNREACH, "No route to host"))
    monkeypatch.setattr(desktop, "SYSTEM", "macos")
    monkeypatch.setattr("socket.socket.sendto", send)
    game = party.window(FriendsScreen, language="en")
    party.says("No access to the local network")
    send.side_effect = None
    party.until(lambda: "No access" not in game.words())
