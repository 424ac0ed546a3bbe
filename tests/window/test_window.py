"""The real command, in a real window."""

import json
import os
import subprocess
import sys
import time

import pytest
from pygame import FRect

from tests.window.desktop import eventually
from zhopa.records.replay import replay
from zhopa.rules.cards import DRAW, cards_in, in_order
from zhopa.storage.disk import read_record
from zhopa.ui import theme
from zhopa.ui.table.layout import Layout


def saved_game(home):
    return next((replay(read_record(path)) for path in home.glob("saves/[!.]*.json")), None)


def my_turn(home):
    return eventually(lambda: (game := saved_game(home)) and game.round.turn == 0 and game)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
@pytest.mark.parametrize("args", [[], ["play"]])
def test_with_no_screen_it_exits_and_names_the_other_commands(args):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "zhopa", *args]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "нет экрана" in done.stderr
    assert all(f"zhopa {name}" in done.stderr for name in ("server", "replay", "arena", "history"))


@pytest.mark.slow
def test_enter_alone_plays_on_with_no_sound_device_and_a_kill_loses_nothing(desktop, home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "animation": "fast"}))
    window = desktop.game("play", "--players", 2, "--seed", 1, SDL_AUDIODRIVER="none-such")

    def second_round():
        window.key("Return")
        time.sleep(0.4)
        return (game := saved_game(home)) and game.results and game.round.turn is not None

    eventually(second_round)
    before = my_turn(home)
    window.process.kill()
    window.process.wait()
    assert saved_game(home).round.moves == before.round.moves


@pytest.mark.slow
@pytest.mark.flaky(reruns=1)  # a click is repeated after a fixed wait
def test_after_a_resize_and_f11_twice_a_click_lands_on_what_is_drawn(desktop, home):
    window = desktop.game("play", "--players", 2, "--seed", 2)
    window.xdotool("windowsize", "--sync", window.id, 1100, 900)
    window.key("F11")
    eventually(lambda: window.size == (1920, 1080))
    window.key("F11")
    eventually(lambda: window.size == (1100, 900))

    now = my_turn(home).round
    scale = 1100 / theme.LAYOUT[0]
    layout = Layout(FRect(0, 0, 1100 / scale, 900 / scale), 2, 0, theme.CARD_WIDTHS["normal"])
    hand, move = in_order(cards_in(now.hands[0]), "suit"), now.legal[0]
    pose = layout.hand(0, len(hand))[hand.index(move)] if move < DRAW else layout.stock

    def made():
        window.click((pose.x - pose.width * 0.3) * scale, pose.y * scale)
        time.sleep(1)
        return saved_game(home).round.moves[len(now.moves) :]

    assert eventually(made)[0] == move
    assert window.close() == (0, "")
    assert json.loads((home / "settings.json").read_text("utf-8"))["window"] == [1100, 900]


@pytest.mark.slow
@pytest.mark.flaky(reruns=1)  # keys are sent after fixed waits
def test_shortcuts_work_on_a_russian_layout(desktop, home):
    desktop.run("setxkbmap", "ru")
    window = desktop.game("play", "--players", 2, "--seed", 2)
    moves = my_turn(home).round.moves
    time.sleep(4)
    window.key("ctrl+Cyrillic_shcha")
    time.sleep(1)
    window.key("Return")  # closes the scoreboard, and so makes no move
    time.sleep(1)
    assert saved_game(home).round.moves == moves
    eventually(lambda: window.key("Return") or saved_game(home).round.moves != moves)
