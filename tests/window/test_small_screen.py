"""A screen that is smaller than the window was, under a real window manager."""

import json
import re

import pytest
from pygame import Rect

from tests.window.desktop import eventually, open_desktop

PANELS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<margins><top>30</top><bottom>50</bottom></margins></openbox_config>"""


@pytest.mark.slow
def test_a_remembered_size_fits_between_the_panels(home, tmp_path):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "window": [2400, 1300]}))
    (tmp_path / "rc.xml").write_text(PANELS)
    with open_desktop("1024x640", "--config-file", tmp_path / "rc.xml") as desktop:
        eventually(lambda: "0, 30, 1024, 560" in desktop.run("xprop", "-root"), "the panels")
        window = desktop.game()
        assert window.size == (1008, 512)
        assert "minimum size: 819 by 512" in desktop.run("xprop", "-id", window.id)
        place = re.findall(r"Absolute.*?(-?\d+)", desktop.run("xwininfo", "-id", window.id))
        assert Rect(0, 30 + 20, 1024, 560 - 20).contains(*map(int, place), *window.size)
        assert window.close() == (0, "")
