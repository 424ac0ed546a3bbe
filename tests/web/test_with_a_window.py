"""A real window opens a room at home, and a phone that has scanned its screen plays with it."""

import json
from urllib.parse import urlsplit

import pytest

from tests.window.desktop import open_desktop
from tests.words import ru

pytestmark = pytest.mark.slow


@pytest.mark.flaky(reruns=1)  # keys are sent to the window after fixed waits
def test_a_whole_game_between_a_window_and_a_phone(phone, home):
    import zxingcpp
    from PIL import ImageGrab

    home.mkdir()
    settings = {"version": 1, "name": "Север", "animation": "fast", "lesson_offered": True}
    settings |= {"window": [960, 600], "letters": 3, "mode": "team"}  # the shortest game
    (home / "settings.json").write_text(json.dumps(settings))
    guest = phone().hurry()

    def scanned():
        window.key("Return")  # friends, a new room, and then only "copy the invitation"
        guest.page.wait_for_timeout(700)
        return zxingcpp.read_barcodes(ImageGrab.grab(xdisplay=desktop.env["DISPLAY"]))

    with open_desktop() as desktop:
        window = desktop.game()
        guest.page.wait_for_timeout(2000)
        window.key("Down", "Right")
        link = urlsplit(guest.until(scanned)[0].text)
        guest.open(link.port, link.fragment).sees(ru("phone-invited-by", name="Север"))
        guest.sit("Рита")
        guest.until(lambda: guest.has("main.table"), lambda: window.click(540, 558))  # start

        def press_enter():
            if guest.has('[data-seat="0"].turn, .awaited'):
                window.key("Return")

        guest.play_until('[data-action="save"]', press_enter)
        archived = guest.until(lambda: list(home.glob("archive/**/*.json")))
        record = json.loads(archived[0].read_text("utf-8"))
        assert [player["name"] for player in record["players"]][:2] == ["Север", "Рита"]
        assert "local_part" not in record  # the window made its own moves
