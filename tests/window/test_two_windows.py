"""Two real windows meet in a home room, chat and play, with a third person looking on."""

import json
import time

import pytest

from tests.network.helpers import Player, until
from zhopa.protocol.address import parse_invitation
from zhopa.protocol.notices import Said, State
from zhopa.protocol.requests import Join


def settle(folder, name):
    folder.mkdir()
    settings = {"version": 1, "name": name, "animation": "fast", "lesson_offered": True}
    (folder / "settings.json").write_text(json.dumps(settings | {"window": [960, 600]}))
    return str(folder)


@pytest.mark.slow
@pytest.mark.flaky(reruns=1)  # keys are sent to both windows after fixed waits
def test_two_windows_play_and_chat(desktop, tmp_path):
    def again_until(window, keys, done):
        """A window takes no keys until it has drawn its screen."""

        def press():
            window.key(*keys)
            time.sleep(0.5)
            return done()

        return until(press)

    def invitation():
        text = desktop.run("xclip", "-o", "-selection", "clipboard", check=False)
        return "#" in text and text

    host = desktop.game(ZHOPA_HOME=settle(tmp_path / "хозяин", "Север"))
    host.xdotool("windowmove", host.id, 0, 0)
    time.sleep(2)
    host.key("Down", "Right")
    text = again_until(host, ["Return"], invitation)  # friends, a new room, its invitation
    where = parse_invitation(text)
    watcher = Player(where.address, "Зритель")
    try:
        watcher.link.send(Join(where.code, watch=True))
        guest_home = settle(tmp_path / "гость", "Юг")
        guest = desktop.game("join", text, ZHOPA_HOME=guest_home)
        until(lambda: watcher.link.room and watcher.link.room.players[1], watcher)
        time.sleep(2)
        guest.key("t")
        guest.type("hello there")
        guest.key("Return", "Escape")
        until(lambda: watcher.last(Said), watcher)

        host.xdotool("windowactivate", "--sync", host.id)
        host.click(540, 558)  # start
        until(lambda: watcher.last(State), watcher)
        time.sleep(2)
        host.key("t")
        host.type("deal me in")
        host.key("Return", "Escape")
        until(lambda: len(watcher.all(Said)) == 2, watcher)
        lines = [(said.name, said.text) for said in watcher.all(Said)]
        assert lines == [("Юг", "hello there"), ("Север", "deal me in")]

        def movers():
            watcher.poll()
            events = [event for state in watcher.all(State) for event in state.events]
            return {event.seat for event in events if event.kind in ("play", "draw", "take")}

        def both_move():
            host.key("Return")
            guest.key("Return")
            time.sleep(0.5)
            return movers() >= {0, 1}

        until(both_move)
        assert not any(player.stand_in for player in watcher.link.room.players)

        guest.process.kill()
        until(lambda: watcher.link.room.players[1].away, watcher)
        guest = desktop.game(ZHOPA_HOME=guest_home)
        again_until(guest, ["Return"], lambda: movers() and not watcher.link.room.players[1].away)
        assert guest.close() == (0, "")
        desktop.run("wmctrl", "-i", "-c", host.id)
        time.sleep(2)
        assert host.process.poll() is None  # the host is asked first
        host.key("Tab", "Return")
        _, errors = host.process.communicate(timeout=90)
        assert (host.process.returncode, errors) == (0, b"")
        until(lambda: watcher.link.status == "reconnecting", watcher)
    finally:
        watcher.link.close()
