"""What 1.1.0's page stored in a browser opens whole."""

import json
import shutil

import pytest

from tests.released.programs import V2, read_json
from tests.server.helpers import Server
from tests.words import ru

pytestmark = pytest.mark.slow
BROWSER = read_json(V2 / "page/browser.json")


def test_the_seat_the_profile_the_settings_and_the_rules(phone, tmp_path):
    shutil.copytree(V2 / "page", tmp_path / "data")
    with Server(tmp_path, "--data", tmp_path / "data") as server:
        origin = f"http://zhopa.test:{server.port}"
        keys = [{"name": key, "value": text} for key, text in BROWSER["localStorage"].items()]
        state = {"origins": [{"origin": origin, "localStorage": keys}]}
        player = phone(language="en", storage_state=state).open(server.port)
        assert player.until(lambda: player.hand) == BROWSER["hand"]

        player.press(ru("phone-menu"))
        for label, on in ("phone-sound", False), ("phone-automatic", True):
            assert player.page.get_by_role("switch", name=ru(label)).is_checked() == on
        player.press(ru("room-leave"))
        player.tap("dialog .danger")
        assert player.page.input_value("input") == "Рита"
        assert player.has(f'[aria-label="{ru("phone-face", number=9)}"][aria-pressed="true"]')
        assert player.page.inner_text(".bots small") == "Дача · ОСЁЛ · 3 игрока"
        player.press(ru("phone-bots-options"))
        player.press(ru("house-ours"))
        player.sees(ru("house-hand", count=3))

        old = json.loads(BROWSER["localStorage"]["zhopa /"])
        new = player.page.evaluate("JSON.parse(localStorage['zhopa /'])")
        assert (new["token"], new["hidden"]) == (old["token"], old["hidden"])
