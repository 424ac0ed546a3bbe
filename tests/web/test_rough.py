"""Whatever befalls a phone, it ends at the same seat and hand, with no tap."""

import pytest

from tests.network.helpers import Player, until
from tests.network.relay import Relay
from tests.web.mishaps import MISHAPS, NO_SOCKET, NO_STORAGE, on_turn
from tests.web.phones import OFFERED
from tests.web.rooms import room_of
from tests.words import en, ru
from zhopa.protocol.notices import State
from zhopa.protocol.requests import Join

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


def test_a_full_room_can_be_watched(phone, server, owner):
    other = Player(server, "Юг")
    other.link.send(Join(code := room_of(owner)))
    until(lambda: other.link.room, other)
    player = phone().open(server.port, code)
    player.sees(ru("phone-full"))
    player.sit("Дед").sees(ru("room-watching-full"))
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
