"""The page on an emulated phone: its processor slowed six times, at 1.6 Mbit/s."""

import os
import statistics
import tempfile
import time
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import Browser, CDPSession

from tests.network.helpers import Player, until
from tests.network.relay import Relay
from tests.server.helpers import Server
from tests.web.mishaps import MISHAPS, on_turn
from tests.web.phones import ANY_STEP, OFFERED, OWN_PART, Phone, chromium
from tests.web.rooms import room_of, start
from zhopa.protocol.requests import Leave

SLOWER = 6
NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
VISITS = 3
TAPS = 6  # in each visit
QUIET = 500  # milliseconds before a timed tap, and after it

# Timed inside the page, where the driver's own delays don't count.
PROBES = """
window.probes = {field: 0, taps: [], frames: []};
new MutationObserver(() => {
  if (!probes.field && document.querySelector("input")) {
    probes.field = -1;
    requestAnimationFrame(() => setTimeout(() => { probes.field = performance.now() }));
  }
}).observe(document, {childList: true, subtree: true});
addEventListener("click", (event) => {
  const card = event.target.closest(".held.playable");
  if (card) {
    requestAnimationFrame(() => setTimeout(() => {
      const time = performance.now() - event.timeStamp;
      if (card.id === "plain" || card.getAnimations().length) probes.taps.push(time);
    }));
  }
}, true);
window.watchDeal = () => {
  let last = 0;
  const frame = (now) => {
    const dealing = flights.children.length > 1;
    if (dealing && last) probes.frames.push(now - last);
    last = dealing && now;
    if (dealing || !probes.frames.length) requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
};
"""


ONE_BUTTON = """<meta name="viewport" content="width=device-width">
<button id="plain" class="held playable" style="width: 90px; height: 126px"
  onclick="this.style.translate = `${Math.random() * 9}px`">7</button>"""


class Traffic:
    """Bytes received, headers and frames too, sounds aside."""

    def __init__(self, session: CDPSession) -> None:
        self.bytes, self._sounds = 0, set[str]()
        session.on("Network.requestWillBeSent", self._asked)
        session.on("Network.loadingFinished", self._loaded)
        session.on("Network.webSocketFrameReceived", self._heard)

    def _asked(self, event: dict) -> None:
        if event["request"]["url"].endswith(".wav"):
            self._sounds.add(event["requestId"])

    def _loaded(self, event: dict) -> None:
        if event["requestId"] not in self._sounds:
            self.bytes += event["encodedDataLength"]

    def _heard(self, event: dict) -> None:
        self.bytes += len(event["response"]["payloadData"].encode())


def slowed(browser: Browser) -> tuple[Phone, CDPSession]:
    phone = Phone(browser, device_scale_factor=2, deliberate=False)
    session = phone.context.new_cdp_session(phone.page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    phone.page.add_init_script(PROBES)
    return phone, session


def timed_tap(phone: Phone, selector: str) -> None:
    """The driver's own scripts run on the slowed thread too, so they keep away from the tap."""
    if button := phone.page.query_selector(selector):
        spot = button.evaluate(OWN_PART)
        phone.page.wait_for_timeout(QUIET)
        phone.page.touchscreen.tap(spot["x"], spot["y"])
        phone.page.wait_for_timeout(QUIET)


def plainest_taps(browser: Browser) -> list[float]:
    """What the same phone takes on a page of one button."""
    phone, _ = slowed(browser)
    phone.page.goto(f"data:text/html,{quote(ONE_BUTTON)}")
    for _ in range(TAPS):
        timed_tap(phone, "button")
    taps: list[float] = phone.page.evaluate("probes.taps")
    phone.context.close()
    return taps


def visit(browser: Browser, server: Server) -> dict[str, list[float]]:
    owner, (phone, session) = Player(server), slowed(browser)
    traffic = Traffic(session)
    phone.open(server.port, room_of(owner, seats=4, letters=0)).sit("Рита")
    phone.page.wait_for_timeout(1000)
    phone.page.evaluate("watchDeal()")
    start(owner)
    phone.page.wait_for_timeout(2500)  # nothing asks the page for anything while it deals
    phone.play_until(OFFERED, owner.poll)
    first = traffic.bytes
    phone.page.evaluate("probes.taps = []")
    while phone.page.evaluate("probes.taps.length") < TAPS:
        phone.until(lambda: phone.has(ANY_STEP), owner.poll)
        timed_tap(phone, ANY_STEP)
    phone.play_until(OFFERED, owner.poll)
    probes, code = phone.page.evaluate("probes"), phone.code
    phone.page.goto("about:blank")
    traffic.bytes = 0
    phone.open(server.port, code).page.wait_for_selector(OFFERED)
    phone.context.close()
    owner.link.send(Leave())  # or the next visit's owner would return to this seat
    until(lambda: owner.link.room is None, owner)
    owner.link.close()
    sizes = {"first": [first / 1000], "second": [traffic.bytes / 1000]}
    times = {"field": [probes["field"]], "taps": probes["taps"], "frames": probes["frames"]}
    return sizes | times | {"plainest": plainest_taps(browser)}


def recoveries(browser: Browser, server: Server) -> dict[str, float]:
    """Seconds from each mishap until the server's state is heard again. The phone is not slowed."""
    owner, phone, heard, found = Player(server), Phone(browser), [], {}

    def hear(frame: str) -> None:
        if '"type":"state"' in frame:
            heard.append(time.monotonic())

    phone.page.on("websocket", lambda socket: socket.on("framereceived", hear))
    with Relay(server.port) as relay:
        on_turn(phone, relay.port, owner)
        for name in ("reload", "cut", "locked screen", "another network", "stall", "restart"):
            heard.clear()
            began = time.monotonic()
            MISHAPS[name](phone, relay, server)
            began = time.monotonic() if name == "restart" else began  # once the server is there
            found[name] = phone.until(lambda: heard)[0] - began
            phone.page.wait_for_selector(OFFERED)
    owner.link.close()
    return found


def main() -> None:
    os.environ["ZHOPA_LAN"] = "loopback"
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ["ZHOPA_HOME"] = folder
        with Server(Path(folder), "--pace", "1") as server:
            visits = [visit(browser, server) for _ in range(VISITS)]
            waits = recoveries(browser, server)
    found = {name: [value for one in visits for value in one[name]] for name in visits[0]}
    tap, plainest = statistics.median(found["taps"]), statistics.median(found["plainest"])
    for what, value, unit, target in (
        ("until the table can be played", max(found["first"]), "KB", 250),
        ("on a second visit", max(found["second"]), "KB", 10),
        ("to the name field, median", statistics.median(found["field"]), "ms", 2000),
        ("the same, from a server that has just started", found["field"][0], "ms", 2000),
        ("from a tap until the card moves, median", tap, "ms", round(2.5 * plainest)),
        (f"the same, by a page of one button's {plainest:.0f} ms", tap / plainest, "times", 2.5),
        ("a frame of the deal, p95", statistics.quantiles(found["frames"], n=20)[-1], "ms", 20),
        *((f"back after: {n}", wait, "s", 10 if n == "stall" else 2) for n, wait in waits.items()),
    ):
        verdict = "met" if value <= target else "MISSED"
        print(f"{what}: {value:.1f} {unit} (target at most {target}: {verdict})")


if __name__ == "__main__":
    main()
