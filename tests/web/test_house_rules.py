"""House rules by taps, on a real server."""

import asyncio
import json
from concurrent.futures import Future
from functools import partial
from random import Random
from threading import Event, Thread
from types import SimpleNamespace

import pytest

from tests.network.helpers import Player, until
from tests.server.helpers import serving
from tests.web.mishaps import NO_STORAGE
from tests.web.phones import OFFERED, PATIENCE, SMALLEST
from tests.web.rooms import room_of
from tests.web.staging import Stage
from tests.words import ru
from zhopa.host.context import HostContext
from zhopa.protocol.notices import State
from zhopa.protocol.requests import Setup, StartGame
from zhopa.rules.cards import CARDS
from zhopa.server import driver

pytestmark = pytest.mark.slow

# The second seat deals, to each in turn. It can cover its eight only with the last of DRAWN.
DEALT = ["6S", "8H", "9S", "9C", "10S", "10C", "JS", "JC"]
DRAWN = ["KC", "9D", "10D", "JD", "KD", "9H"]
DECK = [CARDS[name] for name in dict.fromkeys([*DEALT, *DRAWN, *CARDS])]
TOO_SMALL = """(all) => all.map((one) => one.getBoundingClientRect())
  .filter((box) => Math.min(box.width, box.height) < 44 || box.right > innerWidth).length"""
WATCH = """(drawing) => {
  Object.assign(window, {toasts: "", blinks: 0});
  const find = (selector) => document.querySelector(selector);
  new MutationObserver(() => {
    toasts += find(".toast").textContent;
    if (find(".own .button").textContent === drawing && !find(".clock")) blinks++;
  }).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""


class SecondDeals(Random):
    def randrange(self, stop):
        return 1


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """In a thread, where its deck can be stacked."""
    url, stop, folder = Future(), Event(), tmp_path_factory.mktemp("server")

    def stacked(randomness, **more):
        randomness = randomness._replace(decks=SecondDeals())
        return HostContext(randomness, next_deck=lambda _: DECK, **more)

    async def serve():
        async with serving(folder) as (_, address):
            url.set_result(address)
            await asyncio.to_thread(stop.wait)

    thread = Thread(target=partial(asyncio.run, serve()), daemon=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(driver, "HostContext", stacked)
        thread.start()
        port = int(url.result(PATIENCE).rpartition(":")[2])
    yield SimpleNamespace(port=port)
    stop.set()
    thread.join()


def answer(phone, question, label):
    phone.tap(f'[data-question="{question}"] button:text-is("{label}")')


def test_rules_are_made_on_a_slow_network_kept_and_chosen_again(phone, server):
    host, held, sent = phone(SMALLEST, reduced_motion="reduce").by_socket(), [], []
    host.page.on("websocket", lambda ws: ws.on("framesent", lambda f: sent.append(json.loads(f))))
    junk = {"version": 1, "sets": [7, {"name": "x"}], "chosen": {"seats": "many", "word": "?"}}
    host.open(server.port).page.evaluate(
        "(junk) => localStorage.setItem('zhopa rules /', junk)", json.dumps(junk)
    )
    host.page.reload()
    host.press(ru("friends-create"))
    host.press(ru("phone-edit"))
    host.page.wait_for_selector(".group")
    assert host.page.locator(".our-rules :is(button, input)").evaluate_all(TOO_SMALL) == 0

    host.page.route("**/rules/form?*", lambda route: held.append(route))
    answer(host, "hand", "6")
    answer(host, "debt-6", "3")
    answer(host, "cover-6", ru("house-yes"))  # sound only without the debt of the tap before
    host.press(ru("phone-greater"))
    host.press(ru("phone-greater"))
    host.page.go_back()
    host.until(lambda: host.has('[data-action="create"]') or (held and held.pop().continue_()))

    host.press(ru("phone-set-keep"))
    host.page.fill("[data-first]", "<b>Дача</b>")
    host.page.keyboard.press("Enter")
    host.press(ru("house-preset-108"))
    host.page.reload()
    host.press(ru("phone-bots-options"))
    host.press("<b>Дача</b>")
    host.press("6")
    host.sees(ru("house-smaller-hand", seats=6, count=5))
    host.press(ru("phone-word-other"))
    host.page.fill("[data-first]", "кот1")
    host.page.keyboard.press("Enter")
    host.sees(ru("phone-word-wrong"))
    host.page.fill("[data-first]", " ёжик")
    host.page.keyboard.press("Enter")
    host.press(ru("common-close"))
    host.tap('[data-action="bots"]')
    host.page.wait_for_selector('.plate:nth-child(5) [data-letter="Ё"]')
    (made,) = [frame for frame in sent if frame["type"] == "create"]
    assert (made["seats"], made["rules"]) == (6, {"hand": 5, "cover": "6", "limit": 103})


def test_a_guest_reads_the_rules_first_and_draws_until_a_card_fits(phone, server):
    owner, moves = Player(server), []
    code = room_of(owner, rules={"limit": 151})
    guest = phone().by_socket().hurry()
    guest.context.add_init_script(NO_STORAGE)

    def relay(page):
        """The third draw is lost with its socket, and the fifth with no word."""

        def send(text):
            if is_move := json.loads(text)["type"] == "move":
                moves.append(json.loads(text)["move"])
            if is_move and len(moves) == 4:
                host.close()
            elif not (is_move and len(moves) == 6):
                host.send(text)

        host = page.connect_to_server()
        page.on_message(send)

    guest.page.route_web_socket("**/ws", relay)
    guest.open(server.port, code).sees(ru("house-limit", limit=151))
    guest.sit("Рита")
    owner.link.send(Setup(rules={"lead": "chosen", "cover_until": True}, word="ОСЁЛ"))
    guest.sees(ru("house-lead"))
    owner.link.send(StartGame())
    guest.page.wait_for_selector(OFFERED)
    assert not guest.has(".pile .card")

    guest.tap('[data-action="rules"]')
    guest.sees(ru("house-word", word="ОСЁЛ"))
    guest.press(ru("phone-set-keep-these"))
    guest.page.fill("[data-first]", "У Севера")
    guest.page.keyboard.press("Enter")
    guest.sees(ru("phone-set-unstored", name="У Севера"))
    guest.press(ru("common-close"))

    guest.tap_card(guest.page.locator('[data-move="8H"]'))
    draw = guest.page.wait_for_selector('.own [data-move="draw"][aria-disabled="false"]')
    assert moves == ["8H"]
    draw.tap()
    draw.evaluate("(button) => button.click()")
    guest.until(lambda: len(moves) >= 6)
    guest.page.reload()
    guest.page.wait_for_selector('.playable[data-move="9H"]')
    assert set(guest.hand) == {"9C", "10C", "JC", *DRAWN}
    assert moves == ["8H", *["draw"] * (len(DRAWN) + 2)]
    until(lambda: owner.last(State) and owner.last(State).counts == [4, 9], owner)
    owner.link.close()


def test_a_run_of_draws_in_blitz_outlasts_a_pause_that_overtakes_it(phone, server):
    owner, moves, refusals = Player(server), [], []
    rules = {"lead": "chosen", "draw": "until"}
    code = room_of(owner, mode="blitz", turn_seconds=60, rules=rules)
    guest = phone().by_socket().hurry()

    def relay(page):
        def send(text):
            if json.loads(text)["type"] == "move":
                moves.append(json.loads(text)["move"])
                if len(moves) == 3:
                    host.send(json.dumps({"type": "pause"}))
            host.send(text)

        def hear(text):
            page.send(text)
            if json.loads(text)["type"] == "error":
                refusals.append(json.loads(text)["code"])

        host = page.connect_to_server()
        page.on_message(send)
        host.on_message(hear)

    guest.page.route_web_socket("**/ws", relay)
    guest.open(server.port, code).sit("Рита")
    owner.link.send(StartGame())
    guest.page.wait_for_selector(OFFERED)
    guest.page.evaluate(WATCH, ru("phone-drawing"))
    guest.tap_card(guest.page.locator('[data-move="8H"]'))
    guest.tap('.own [data-move="draw"][aria-disabled="false"]')
    guest.until(lambda: refusals)
    guest.press(ru("table-resume"))
    guest.page.wait_for_selector('.playable[data-move="9H"]')
    assert guest.page.evaluate("blinks") == 0
    assert set(guest.hand) == {"9C", "10C", "JC", *DRAWN}
    assert (refusals, guest.page.evaluate("toasts")) == (["paused"], "")
    owner.link.close()


def test_back_is_not_swallowed_by_a_dialog_that_was_closed(phone, server):
    host = phone(reduced_motion="reduce")
    host.page.goto("data:text/html,before")
    host.open(server.port).press(ru("friends-create"))
    host.press("ОСЁЛ")
    host.until(lambda: host.has(f'.sets button:has-text("{ru("house-usual")}")'))
    assert "ЖОПА" not in host.page.inner_text(".sets")
    host.press(ru("common-close"))
    host.until(lambda: not host.page.evaluate("history.state.guard"))
    host.press(ru("friends-create"))
    host.page.go_back()
    host.until(lambda: not host.has("dialog .panel"))
    assert host.has('[data-action="bots"]')
    host.page.go_back()
    assert host.page.url.endswith("before")


def test_heavy_debts_are_warned_of_in_the_form(phone, server):
    host = phone(SMALLEST, reduced_motion="reduce").open(server.port)
    host.press(ru("friends-create"))
    host.press(ru("phone-edit"))
    answer(host, "debt-7", "6")
    answer(host, "debt-KS", "4")
    host.sees(ru("house-heavy"))
    answer(host, "debt-KS", "1")
    host.until(lambda: not host.has(".our-rules .trouble"))


def test_a_slip_in_the_form_gets_the_nearest_thing_and_a_sentence(phone, server):
    host = phone(reduced_motion="reduce")
    stage = Stage(host)
    host.open(server.port).press(ru("friends-create"))
    host.press(ru("phone-edit"))
    answer(host, "hand", "6")
    host.page.fill(".stepper input", "")
    host.page.type(".stepper input", "1000")
    host.sees(ru("phone-number-range", least=51, most=301, nearest=301))
    host.press(ru("phone-done"))

    host.press(ru("phone-set-keep"))
    host.page.fill("[data-first]", ru("house-preset-101"))
    host.page.keyboard.press("Enter")
    host.sees(ru("phone-set-built-in", name=ru("house-preset-101")))
    host.press(ru("common-close"))

    host.press("6")
    host.sees(ru("house-smaller-hand", seats=6, count=5))
    host.press("4")
    host.tap('[data-action="create"]')
    assert host.until(lambda: stage.asked("create"))[0]["rules"] == {"hand": 6, "limit": 301}
