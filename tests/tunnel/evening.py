"""What test_browser.py runs inside its network namespace."""

import os
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tests.network.helpers import Player, until
from tests.tunnel.service import FakeService, make_certificate
from tests.web.phones import FLAGS, OFFERED, Phone
from zhopa.client.hosting import Hosting
from zhopa.protocol.notices import Recorded, State
from zhopa.protocol.requests import AnswerClaim, Create, StartGame
from zhopa.rules.options import START_LETTERS

ADDRESS = "10.77.0.1"


def play(browser, service, hosting, owner):
    def wait(done):
        return phone.until(done, hosting.poll, owner.poll)

    def is_away():
        return owner.link.room.players[1].away

    def move():
        wait(lambda: not is_away() and (phone.has(OFFERED) or phone.step()))
        number = owner.last(State).number
        wait(lambda: owner.last(State).number > number or phone.step())

    phone = Phone(browser, ignore_https_errors=True).hurry()
    owner.link.send(Create(seats=2, letters=START_LETTERS[-1]))
    code = wait(lambda: owner.link.room).code
    try:
        phone.page.goto(f"http://{ADDRESS}:{hosting.address.port}/")
    except Error as error:
        assert "ERR_CONNECTION_REFUSED" in error.message
    else:
        raise AssertionError("the phone has reached the game without the service")
    hosting.open_tunnel((service.service,), code)
    link = wait(lambda: hosting.tunnel.link)
    phone.page.goto(f"{link}#{code}")
    assert phone.page.evaluate("isSecureContext")
    phone.sit("Бабушка")
    owner.link.send(StartGame())
    owner.wait_for(State)
    owner.play()
    move()

    service.cut()
    wait(lambda: hosting.tunnel.stage == "down")
    assert wait(lambda: hosting.tunnel.link) == link
    move()

    service.stalled = True
    wait(lambda: hosting.tunnel.stage == "down")
    service.stalled, service.freeze_after = False, 16 * 1024
    service.cut()
    wait(lambda: "freezes" in repr(hosting.tunnel.problem) or hosting.tunnel.link)
    assert hosting.tunnel.link is None
    service.freeze_after = None
    service.links.clear()
    service.cut()
    new = wait(lambda: hosting.tunnel.link)
    assert new != link

    phone.page.goto(f"{new}#{code}")
    phone.tap('[data-action="claim"]')
    (claim,) = wait(lambda: owner.link.room.claims)
    assert claim.outside
    owner.link.send(AnswerClaim(claim.id, True))
    wait(lambda: owner.last(Recorded) or phone.step())
    assert not is_away() and owner.link.room.players[1].outside
    assert [one.name for one in owner.last(Recorded).record.players] == ["Север", "Бабушка"]
    phone.page.wait_for_selector('[data-action="save"], [data-action="ready"]')


def main(folder):
    certificate = make_certificate(folder / "service.pem", ADDRESS)
    os.environ["SSL_CERT_FILE"] = str(certificate)
    service, hosting = FakeService("sish", certificate, address=ADDRESS), Hosting(pace=0)
    until(lambda: hosting.status == "running", hosting)
    owner = Player(hosting.address)
    flags = [flag for flag in FLAGS if not flag.startswith("--host-resolver-rules")]
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=folder / "browser", args=flags)
            play(browser, service, hosting, owner)
    finally:
        owner.link.close()
        hosting.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
