"""A maximised window, under a real window manager."""

import json
import time

import pytest

from tests.window.desktop import eventually


def maximise(window, how):
    window.desktop.run(
        "wmctrl", "-i", "-r", window.id, "-b", f"{how},maximized_vert,maximized_horz"
    )


@pytest.mark.slow
@pytest.mark.parametrize("meanwhile", ["nothing", "minimised", "fullscreen"])
@pytest.mark.flaky(reruns=1)  # the window manager is given a second to settle
def test_it_opens_maximised_again_and_remembers_its_own_size(desktop, home, meanwhile):
    def kept():
        path = home / "settings.json"
        return json.loads(path.read_bytes()) if path.exists() else {}

    window = desktop.game()
    window.xdotool("windowsize", window.id, 1100, 700)
    eventually(lambda: kept().get("window") == [1100, 700], "the new size")
    maximise(window, "add")
    eventually(lambda: kept().get("maximised"), "maximising")
    large = window.size
    assert large[0] == 1920
    if meanwhile == "minimised":
        window.xdotool("windowminimize", "--sync", window.id)
        time.sleep(0.5)
        window.xdotool("windowactivate", "--sync", window.id)
    elif meanwhile == "fullscreen":
        window.key("F11")
        eventually(lambda: window.size == (1920, 1080) and kept().get("fullscreen"), "fullscreen")
        window.key("F11")
        eventually(lambda: not kept()["fullscreen"], "the end of fullscreen")
    time.sleep(1)
    assert window.size == large
    assert window.close() == (0, "")
    assert (kept()["window"], kept()["maximised"]) == ([1100, 700], True)

    window = desktop.game()
    eventually(lambda: window.size == large, "opening maximised")
    maximise(window, "remove")
    eventually(lambda: window.size == (1100, 700), "the earlier size")
    eventually(lambda: not kept()["maximised"], "un-maximising")
    assert window.close() == (0, "")
    assert kept()["window"] == [1100, 700]
