"""Whatever befalls a phone, it ends at the same seat and hand, with no tap."""

import json
import shutil
from pathlib import Path

import pytest

import zhopa
from tests.network.helpers import Player, until
from tests.network.relay import Relay
from tests.server.helpers import Server
from tests.web.mishaps import MISHAPS, NO_HEARTBEAT, NO_SOCKET, NO_STORAGE, on_turn
from tests.web.phones import OFFERED
from tests.web.rooms import room_of, start
from tests.words import en, ru
from zhopa.protocol.notices import State
from zhopa.protocol.requests import Join, StartGame

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "handicap", ["", NO_STORAGE, NO_SOCKET], ids=["usual", "no storage", "http"]
)
def test_every_mishap_ends_at_the_same_seat_and_hand(phone, server, owner, handicap):
    player = phone()
    player.page.add_init_script(handicap)
    with Relay(server.port) as relay:
        on_turn(player, relay.port, owner)
        for name, mishap in MISHAPS.items():
            hand, number = player.hand, owner.last(State).number
            mishap(player, relay, server)
            player.until(lambda: player.has(OFFERED), owner.poll)
            assert player.hand == hand, name
            player.until(lambda n=number: owner.last(State).number > n, player.step, owner.poll)
            player.play_until(OFFERED, owner.poll)
            assert [one.name for one in owner.link.room.players] == ["Север", "Рита"], name


def test_a_second_tab_takes_the_seat_and_the_first_takes_it_back(phone, server, owner):
    first = phone()
    hand = on_turn(first, server.port, owner)
    second = phone(context=first.context).open(server.port, first.code)
    second.page.wait_for_selector(OFFERED)
    assert second.hand == hand
    first.sees(ru("phone-other-tab"))
    second.page.close()
    first.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    first.page.wait_for_selector(OFFERED)
    assert first.hand == hand


def test_an_idle_tab_neither_spoils_the_token_nor_takes_the_seat(phone, server, owner):
    code = room_of(owner)
    with Relay(server.port) as relay:
        playing = phone().open(relay.port, code)
        playing.sees(ru("phone-owner", name="Север"))
        idle = phone(context=playing.context).open(relay.port)
        idle.page.wait_for_selector(".rooms")
        idle.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
        playing.sit("Рита")
        relay.cut()
        idle.sees(ru("phone-unreachable"))
        start(owner)
        playing.play_until(OFFERED, owner.poll)
        assert not idle.has("main.table")


@pytest.mark.parametrize("event", ["visibilitychange", "online"])
def test_waking_finds_a_dead_link_without_waiting_for_the_heartbeat(phone, server, owner, event):
    player = phone().by_socket()
    player.page.add_init_script(NO_HEARTBEAT)
    with Relay(server.port) as relay:
        player.open(relay.port, room_of(owner)).sit("Рита")
        relay.swallow()
        owner.link.send(StartGame())
        owner.wait_for(State)
        player.page.evaluate(f"document.dispatchEvent(new Event('{event}', {{bubbles: true}}))")
        player.page.wait_for_selector("main.table")


@pytest.mark.parametrize("watch", [True, False])
@pytest.mark.parametrize("code", ["", "ZZZZZZ"])
def test_a_room_that_has_gone_leads_to_the_first_page(phone, server, watch, code):
    player = phone().open(server.port)
    kept = {"version": 1, "token": "0" * 48, "place": {"code": "K7QM2X", "watch": watch}}
    player.page.wait_for_selector("input")
    player.page.evaluate("kept => { localStorage['zhopa /'] = kept }", json.dumps(kept))
    player.page.goto("about:blank")
    player.open(server.port, code).tap('[data-action="bots"]')
    player.page.wait_for_selector("main.table")


def test_an_open_page_loads_the_new_scripts_after_an_upgrade(phone, tmp_path):
    source = shutil.copytree(Path(zhopa.__file__).parent, tmp_path / "new" / "zhopa")
    with Server(source.parent, source=source.parent) as server:
        player = phone().open(server.port)
        player.tap('[data-action="bots"]')
        player.page.wait_for_selector(OFFERED)
        hand = player.hand
        server.kill()
        with (source / "web/page/scripts/main.js").open("a") as script:
            script.write("window.upgraded = true;")
        server.start()
        player.page.wait_for_function("() => window.upgraded")
        player.page.wait_for_selector(OFFERED)
        assert player.hand == hand


def test_the_token_is_in_no_address_and_no_log(phone, server, owner):
    player, addresses = phone(), []
    player.page.add_init_script(NO_SOCKET)
    player.page.on("request", lambda request: addresses.append(request.url))
    on_turn(player, server.port, owner)
    token = player.page.evaluate("JSON.parse(localStorage['zhopa /']).token")
    assert len(token) == 48
    assert token not in "".join([*addresses, player.page.url, server.log.read_text("utf-8")])
    assert all(one.startswith((f"http://zhopa.test:{server.port}/", "data:")) for one in addresses)
    assert player.context.cookies() == []


def test_a_wrong_code_gets_a_sentence_and_the_list_of_rooms(phone, server, owner):
    code = room_of(owner)
    player = phone().open(server.port, "ZZZZZZ")
    player.sees(ru("error-no-such-room"))
    player.press(ru("friends-by-code"))
    player.page.fill("dialog input", f" {code.lower()} ")
    player.page.press("dialog input", "Enter")
    player.sees(ru("phone-invited", name="Кухня"))


def test_a_full_room_has_a_queue(phone, server, owner):
    other = Player(server, "Юг")
    other.link.send(Join(code := room_of(owner)))
    until(lambda: other.link.room, other)
    player = phone().open(server.port, code)
    player.sees(ru("phone-full"))
    player.sit("Дед").sees(ru("people-you-queued", place=1))
    other.link.close()


def test_an_unreachable_server_gets_a_sentence_and_is_waited_for(phone, server):
    player = phone().open(server.port)
    player.page.wait_for_selector("input")
    server.kill()
    player.sees(ru("phone-unreachable"))
    player.tap('[data-action="bots"]')
    server.start()
    player.page.wait_for_selector(OFFERED)


def test_an_old_browser_is_told_so_in_both_languages(phone, server):
    player = phone()
    player.page.add_init_script("CSS.supports = () => false")
    player.open(server.port)
    player.sees(ru("phone-too-old"))
    player.sees(en("phone-too-old"))


def test_a_script_that_does_not_come_gets_a_sentence(phone, server):
    player = phone()
    player.page.route("**/page.js", lambda route: route.abort())
    player.open(server.port).sees(ru("phone-unloaded"))
