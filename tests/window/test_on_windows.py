"""The real command in a real window, through Windows' own messages."""

import ctypes
import json
import os
import subprocess
import sys
import time

import pytest

from tests.window.desktop import PATIENCE, eventually
from tests.window.test_window import saved_game
from zhopa.rules.scoring import WORD

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")]

WM_CLOSE, WM_KEYDOWN, WM_KEYUP = 0x10, 0x100, 0x101
VK_RETURN, RETURN_SCAN_CODE = 0x0D, 0x1C


def window_of(process):
    user32, window, owner = ctypes.windll.user32, 0, ctypes.c_ulong()
    assert process.poll() is None, process.stderr.read()
    while window := user32.FindWindowExW(None, ctypes.c_void_p(window), None, WORD):
        user32.GetWindowThreadProcessId(window, ctypes.byref(owner))
        if owner.value == process.pid and user32.IsWindowVisible(window):
            return window
    return None


def test_enter_plays_and_the_close_button_ends_it_cleanly(home):
    def own_moves():
        for message in (WM_KEYDOWN, WM_KEYUP):
            post(window, message, VK_RETURN, RETURN_SCAN_CODE << 16 | 1)
        time.sleep(0.4)
        # A bot alone cannot go further than this without the player.
        return (game := saved_game(home)) and (game.results or len(game.round.moves) > 8)

    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "animation": "none"}))
    env = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
    # In a virtual environment python.exe only starts the real one, whose window this would be.
    env |= {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys._base_executable, "-m", "zhopa", "play", "--players", "2", "--seed", "1"]
    post = ctypes.windll.user32.PostMessageW
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE) as process:
        try:
            window = eventually(lambda: window_of(process), "the window")
            eventually(own_moves, "a move")
            post(window, WM_CLOSE, 0, 0)
            assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == (b"", 0)
        finally:
            process.kill()
