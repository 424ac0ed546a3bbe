"""What may befall a phone in a game. Each mishap is given the phone, its relay and the server."""

from tests.web.phones import OFFERED
from tests.web.rooms import room_of, start
from tests.words import ru

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError") } })"""
# As Safari's may on a home network: it neither opens nor fails.
NO_SOCKET = "window.WebSocket = class { close() {} }"
NO_HEARTBEAT = """const wait = setTimeout;
    window.setTimeout = (then, ms) => wait(then, ms === 3000 ? 1e9 : ms)"""


def lock_screen(phone, relay, _):
    relay.swallow()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def change_network(phone, relay, _):
    relay.swallow()
    phone.page.evaluate("dispatchEvent(new Event('online'))")


def restart(phone, _, server):
    server.kill()
    phone.sees(ru("room-reconnecting"))
    server.start()


def go_away_and_back(phone, *_):
    phone.page.goto("about:blank")
    phone.page.go_back()


MISHAPS = {
    "reload": lambda phone, *_: phone.page.reload(),
    "back": lambda phone, *_: phone.page.go_back(),
    "away and back": go_away_and_back,
    "cut": lambda _, relay, __: relay.cut(),
    "stall": lambda _, relay, __: relay.swallow(),
    "locked screen": lock_screen,
    "another network": change_network,
    "restart": restart,
}


def on_turn(phone, port, owner):
    phone.hurry().open(port, room_of(owner)).sit("Рита")
    start(owner)
    phone.play_until(OFFERED, owner.poll)
    return phone.hand
