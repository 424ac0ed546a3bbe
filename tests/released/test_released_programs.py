"""Players don't all update at once, so the released programs must play on today's server."""

import re

import pytest

from tests.released.comparing import differences
from tests.released.programs import Client, open_room, python
from tests.released.window import Window

pytestmark = pytest.mark.slow
WHOLE_GAME = 180  # seconds, on a busy machine


def test_the_window_joins_a_friend_chats_and_plays_a_whole_game(server, released, tmp_path):
    def friend_plays():
        while frame := friend.poll(0.02):
            if frame["type"] == "state":
                friend.answer(frame)

    friend = Client(server, "Юг")
    code = open_room(friend, seats=2, letters=3, rules={"limit": 51})
    with Window(released, tmp_path / "window", name="Север") as window:
        window.do("join", f"{server.address}#{code}")
        window.until("player.screen == 'Doorstep'")
        window.do("press", "enter")
        window.until("player.screen == 'WaitingRoom'")
        friend.send("chat", text="Сдаю")
        window.until("'Сдаю' in player.words()")
        friend.send("start")
        window.do("play")
        window.until("player.sees_places", friend_plays, WHOLE_GAME)
        friend_plays()
    assert window.complaints() == ""
    (record,) = [frame["record"] for frame in friend.heard if frame["type"] == "record"]
    (archived,) = window.archive()
    # A bot that had moved for the window would be in its record, as `local_part`.
    assert differences(archived, record | {"local_seat": 1}) == []


def test_the_example_on_the_protocols_page_plays_a_whole_game(server, released, tmp_path):
    page = (released / "docs/protocol.md").read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    done = python(tmp_path, "-c", example, f"ws://{server.address}/ws")
    assert (done.returncode, done.stderr) == (0, "")
    assert re.fullmatch(r"\d+ rounds\n", done.stdout)
