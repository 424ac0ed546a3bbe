"""Remakes the docs' pictures of the page from a real game: python -m scripts.phone_pictures"""

import os
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from scripts.screenshots import FOLDER
from tests.network.helpers import Player
from tests.server.helpers import Server
from tests.web.phones import Phone, chromium
from tests.web.rooms import room_of, start
from zhopa.art.colours import NIGHT

SIZE, SCALE, GAP = (360, 680), 1.5, 30
NAMES = {"ru": ("Кухня", "Север", "Юг"), "en": ("Kitchen", "North", "South")}


def pictures(phone: Phone, server: Server, language: str) -> list[Image.Image]:
    def picture() -> Image.Image:
        phone.page.wait_for_timeout(3000)
        return Image.open(BytesIO(phone.page.screenshot()))

    room, owner_name, name = NAMES[language]
    owner = Player(server, owner_name)
    phone.hurry().open(server.port, room_of(owner, name=room, seats=4, letters=2))
    phone.page.fill("input", name)
    invited = picture()
    phone.sit(name)
    start(owner)
    phone.play_until('[data-action="ready"]', owner.poll)
    results = picture()
    busy = ".felt:has(.playable):has(.dim):has(.held:nth-child(4))"
    phone.play_until(f"{busy} :is(.held, .button)", owner.poll)
    table = picture()
    owner.link.close()
    return [invited, table, results]


def sheet(screens: list[Image.Image]) -> Image.Image:
    width, height = screens[0].size
    whole = Image.new("RGB", (len(screens) * (width + GAP) + GAP, height + 2 * GAP), NIGHT)
    for index, screen in enumerate(screens):
        whole.paste(screen, (GAP + index * (width + GAP), GAP))
    return whole


def main() -> None:
    for language in NAMES:
        with tempfile.TemporaryDirectory() as home, chromium() as browser:
            os.environ.update(ZHOPA_HOME=home, ZHOPA_LAN="loopback")
            with Server(Path(home)) as server:
                phone = Phone(browser, SIZE, language, device_scale_factor=SCALE)
                picture = sheet(pictures(phone, server, language))
                picture.save(FOLDER / f"phones-{language}.jpg", quality=85)


if __name__ == "__main__":
    main()
