"""Remakes the docs' pictures of phones from real games: python -m scripts.phone_pictures"""

import os
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from scripts.screenshots import FOLDER
from scripts.site.folder import site
from tests.app.hosts import Host
from tests.app.phones import CONTINUE, AppPhone, settings
from tests.app.screens import back, press, regular
from tests.network.helpers import Player
from tests.server.helpers import Server
from tests.web.phones import Phone, chromium
from tests.web.rooms import room_of, start
from zhopa.art.colours import NIGHT

SIZE, SCALE, GAP = (360, 680), 1.5, 30
NAMES = {"ru": ("Кухня", "Север", "Юг"), "en": ("Kitchen", "North", "South")}
BUSY = ".felt:has(.playable):has(.dim):has(.held:nth-child(4)) :is(.held, .button)"


def picture(phone: Phone) -> Image.Image:
    phone.page.wait_for_timeout(3000)
    return Image.open(BytesIO(phone.page.screenshot()))


def app_pictures(phone: AppPhone, language: str) -> list[Image.Image]:
    chosen = settings(name=NAMES[language][1], seats=4, auto_move=False, language=language)
    phone.holding(regular() | chosen).visit().wait(CONTINUE)
    home = picture(phone)
    press(phone, "ladder", "ladder")
    ladder = picture(phone)
    back(phone)
    phone.deal().play_until(BUSY)
    press(phone, "hint", "[data-pointed]")
    return [home, picture(phone), ladder]


def room_pictures(phone: Phone, server: Server, language: str) -> list[Image.Image]:
    room, owner_name, name = NAMES[language]
    owner = Player(server, owner_name)
    phone.hurry().open(server.port, room_of(owner, name=room, seats=4, letters=2))
    phone.page.fill("input", name)
    invited = picture(phone)
    phone.sit(name)
    start(owner)
    phone.play_until('[data-action="ready"]', owner.poll)
    results = picture(phone)
    phone.play_until(BUSY, owner.poll)
    table = picture(phone)
    owner.link.close()
    return [invited, table, results]


def sheet(screens: list[Image.Image]) -> Image.Image:
    width, height = screens[0].size
    whole = Image.new("RGB", (len(screens) * (width + GAP) + GAP, height + 2 * GAP), NIGHT)
    for index, screen in enumerate(screens):
        whole.paste(screen, (GAP + index * (width + GAP), GAP))
    return whole


def main() -> None:
    with Host(site()) as host, chromium() as browser:
        for language in NAMES:
            phone = AppPhone(browser, host, SIZE, language, device_scale_factor=SCALE)
            sheet(app_pictures(phone, language)).save(FOLDER / f"app-{language}.jpg", quality=85)
            phone.context.close()
    for language in NAMES:
        with tempfile.TemporaryDirectory() as home, chromium() as browser:
            os.environ.update(ZHOPA_HOME=home, ZHOPA_LAN="loopback")
            with Server(Path(home)) as server:
                guest = Phone(browser, SIZE, language, device_scale_factor=SCALE)
                whole = sheet(room_pictures(guest, server, language))
                whole.save(FOLDER / f"phones-{language}.jpg", quality=85)


if __name__ == "__main__":
    main()
