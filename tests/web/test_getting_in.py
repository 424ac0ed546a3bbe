"""A link leads to its room, however it has travelled, and says no more than is known."""

import json

import pytest

from tests.web.phones import SMALLEST
from tests.web.rooms import joined, room_of
from tests.web.staging import Stage
from tests.words import ru
from zhopa.protocol.requests import SetProfile

pytestmark = pytest.mark.slow
# All that was ever in the tiles or the title.
WORDS_SEEN = """window.seen = "";
new MutationObserver(() => {
  seen += document.title + (document.querySelector(".word")?.textContent ?? "");
}).observe(document, {subtree: true, childList: true, characterData: true})"""


def test_a_messengers_tail_does_not_spoil_a_link(phone, server, owner):
    code, guest = room_of(owner), phone()
    tails = [".", ")", "?utm_source=chat", "%20привет"]
    for path in [*(f"/#{code}{tail}" for tail in tails), f"/%23{code}", f"/%23{code}).?a=b"]:
        guest.page.goto("about:blank")
        guest.open(server.port, path=path).sees(ru("phone-invited", name="Кухня"))
        assert guest.code == code


def test_a_socket_that_opens_and_carries_nothing_gives_way_to_plain_http(phone, server, owner):
    guest, sockets = phone(), []
    guest.page.route_web_socket("**/ws", lambda socket: sockets.append(socket))
    guest.open(server.port, room_of(owner)).sit("Рита")
    assert len(sockets) == 1


def test_a_page_whose_server_is_gone_slows_its_retries_and_says_what_to_ask(phone, server, owner):
    guest, tries = phone(), []
    guest.page.clock.install()
    guest.open(server.port, room_of(owner)).sit("Рита")
    guest.page.route("**/http/open", lambda route: tries.append(route.abort()))
    server.kill()
    guest.sees(ru("phone-seat-kept"))
    guest.page.clock.fast_forward("10:00")
    guest.sees(ru("phone-ask-host"))
    tries.clear()
    for _ in range(30):
        guest.page.clock.run_for(1000)
        guest.page.wait_for_timeout(20)
    assert 1 <= len(tries) <= 5
    server.start()
    guest.page.evaluate("dispatchEvent(new Event('online'))")
    guest.until(lambda: not guest.has(".banner"))


def test_the_list_is_one_step_back_and_leaves_the_buttons_in_view(phone, server, owner):
    room_of(owner)
    guest = phone(SMALLEST, reduced_motion="reduce")
    stage = Stage(guest)
    guest.page.goto("data:text/html,before")
    guest.open(server.port)
    for go_back in guest.page.go_back, lambda: guest.press(ru("phone-other-rooms")):
        guest.tap(".rooms button")
        guest.sees(ru("phone-invited", name="Кухня"))
        go_back()
        guest.page.wait_for_selector(".rooms")
    (room,) = stage.last["rooms"]["rooms"]
    rooms = [room | {"code": f"ROOM{number}"} for number in range(10, 40)]
    stage.tell("rooms", {"names": ["Кухня"] * 30}, rooms=rooms)
    box = guest.page.get_by_role("button", name=ru("friends-create")).bounding_box()
    assert box["y"] + box["height"] <= SMALLEST[1]
    guest.until(lambda: not guest.page.evaluate("history.state.guard"))
    guest.page.go_back()
    assert guest.page.url.endswith("before")


def test_no_word_is_shown_until_the_rooms_is_known(phone, server, owner):
    guest = phone()
    guest.context.add_init_script(WORDS_SEEN)
    seen = guest.open(server.port, room_of(owner, word="ОСЁЛ")).sit("Рита").page.evaluate("seen")
    guest.page.reload()
    guest.page.wait_for_selector("main.waiting")
    second = phone(context=guest.context).open(server.port)
    second.page.wait_for_selector("main.waiting")
    guest.sees(ru("phone-other-tab"))
    seen += guest.page.evaluate("seen") + second.page.evaluate("seen")
    assert "ОСЁЛ" in seen and "ЖОПА" not in seen


def test_a_face_is_neutral_until_chosen_and_a_taken_one_is_not_offered(phone, server, owner):
    code = room_of(owner, seats=3)
    other = joined(server, code, "Юг")
    other.link.send(SetProfile("Юг", "rita"))
    guest = phone()
    by_lot = json.dumps({"version": 1, "face": "zina"})  # as 1.1.0 left it
    guest.page.add_init_script(f"localStorage['zhopa /'] ??= {by_lot!r}")
    guest.open(server.port, code)
    guest.page.wait_for_selector(f'[aria-label="{ru("phone-face", number=9)}"]:disabled')
    assert not guest.has('.faces [aria-pressed="true"]')
    guest.sit("Дед")
    assert guest.until(lambda: other.link.room.players[2], other.poll).face is None
    other.link.close()
