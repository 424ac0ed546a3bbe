"""People come and go, all on phones."""

import pytest

from tests.network.helpers import until
from tests.network.relay import Relay
from tests.web.mishaps import on_turn
from tests.web.phones import OFFERED, WIDE
from tests.web.rooms import from_menu, host_a_duel, joined, room_of, start
from tests.web.staging import Stage
from tests.words import ru
from zhopa.protocol.notices import Said, State
from zhopa.protocol.requests import Say, SetProfile, Sit, StartGame

pytestmark = pytest.mark.slow


def skip_to_the_end(phone, other):
    """A bot plays for the phone, which then stands at the ceremony."""
    other.wait_for(State)
    phone.page.wait_for_selector(".held")
    from_menu(phone, ru("people-autoplay"))
    other.play()
    until(lambda: other.last(State).finished, other, seconds=300)
    other.playing = False
    phone.page.reload()  # rather than watch it all
    phone.tap('[data-action="ready"]')


def test_the_queue_gets_the_last_seat_and_an_idle_player_holds_nobody_up(phone, server):
    host = host_a_duel(phone().hurry(), server)
    idle, waiting = joined(server, host.code, "Юг"), joined(server, host.code, "Дед", watch=True)
    waiting.link.send(Sit())
    from_menu(host, ru("people-title"))
    host.page.get_by_role("switch", name=ru("people-turn-limit")).tap()
    until(lambda: not idle.link.room.turn_limit, idle)
    host.page.keyboard.press("Escape")
    host.tap('[data-action="start"]')
    skip_to_the_end(host, idle)
    host.tap('[data-cover="ceremony"] button')
    assert ru("table-makes-way") in host.page.inner_text(".place:last-child")

    from_menu(host, ru("people-title"))
    host.page.get_by_role("switch", name=ru("people-rotation")).tap()
    host.until(lambda: ru("table-makes-way") not in host.page.inner_text(".cover"))
    host.page.keyboard.press("Escape")
    host.tap('[data-action="rematch"]')
    host.press(ru("people-start-without"))
    host.tap("dialog .main")
    until(lambda: idle.link.room.seat is None and waiting.link.room.seat == 1, idle, waiting)
    idle.link.close()
    waiting.link.close()


def test_no_clock_starts_behind_a_dialog(phone, server, owner):
    player = phone()
    stage = Stage(player)
    player.open(server.port, room_of(owner, mode="blitz", turn_seconds=60)).sit("Рита")
    from_menu(player, ru("table-rules"))
    owner.link.send(StartGame())
    player.until(lambda: player.has(".clock") and not player.has("dialog[open]"), owner.poll)

    from_menu(player, ru("table-rules"))
    stage.tell("countdown", seat=1, seconds=20)
    player.until(lambda: not player.has("dialog[open]"))
    player.sees(ru("people-countdown", who="you", name="", count=15).partition("15")[0])


def test_a_latecomer_takes_over_a_bot_at_the_next_deal(phone, server, owner):
    code = room_of(owner, letters=0)
    owner.link.send(StartGame())
    late = phone().hurry().open(server.port, code)
    late.sees(ru("phone-started"))
    late.sit("Дед").sees(ru("people-you-next-deal"))
    assert late.hand == []
    late.page.reload()
    late.sees(ru("people-you-next-deal"))
    owner.wait_for(State)
    owner.play()
    late.until(lambda: late.has(OFFERED), owner.poll)
    assert owner.link.room.players[1].name == "Дед"

    from_menu(late, ru("people-stand"))
    late.tap("dialog .danger")
    late.until(lambda: late.has('[data-action="sit"]'), owner.poll)
    assert late.hand == []


def test_a_game_ends_with_a_ceremony_and_a_tally_and_the_room_opens_again(phone, server):
    host = host_a_duel(phone().hurry(), server)
    idle = joined(server, host.code, "Юг")
    host.tap('[data-action="start"]')
    skip_to_the_end(host, idle)
    last = idle.last(State).places.index(2)
    assert host.page.inner_text(".named") == ru("evening-who", names=[ru("common-you"), "Юг"][last])
    host.tap('[data-action="ready"]')
    host.page.wait_for_selector(".tally")
    rows = [row.split() for row in host.page.locator(".tally tbody tr").all_inner_texts()]
    assert [row[-4:] for row in rows] == [
        [["Юг", "Рита"][last], "1", "1", "0"],
        [["Рита", "Юг"][last], "1", "0", "1"],
    ]

    host.tap('[data-action="rematch"]')
    host.sees(ru("phone-awaited", names="Юг"))
    host.press(ru("people-change"))
    host.press("3")
    until(lambda: idle.link.room.stage == "waiting", idle)
    newcomer = phone().open(server.port, host.code).sit("Дед")
    newcomer.page.wait_for_selector(".tally")
    host.tap('[data-action="start"]')
    newcomer.page.wait_for_selector(".held")
    idle.link.close()


def test_a_bot_plays_for_one_who_asks_until_one_tap(phone, server, owner):
    player = phone()
    on_turn(player, server.port, owner)
    number = owner.last(State).number
    from_menu(player, ru("people-autoplay"))
    player.until(lambda: owner.last(State).number > number, owner.poll)
    player.press(ru("people-take-back"))
    until(lambda: not owner.link.room.players[1].autoplay, owner)
    player.play_until(OFFERED, owner.poll)


def test_the_owner_calls_a_break_hands_a_seat_back_removes_locks_and_hands_over(phone, server):
    host = host_a_duel(phone().hurry(), server)
    code = host.code
    lost = phone().open(server.port, code).sit("Дед")
    host.tap('[data-action="start"]')
    host.page.wait_for_selector(".held")
    from_menu(host, ru("people-break"))
    lost.sees(ru("people-on-break", who="other", name="Рита"))
    assert not lost.has(".cover .main")
    lost.until(lambda: lost.hand)
    lost.page.reload()
    lost.until(lambda: lost.hand)
    lost.page.close()

    found = phone().open(server.port, code)
    found.sees(ru("phone-started"))
    found.sit("Это я")
    pest = joined(server, code, "Спамер", watch=True)
    from_menu(host, ru("people-title"))
    host.tap('.others .person:has-text("Это я")')
    host.press(ru("people-hand-back", name="Дед"))
    host.tap("dialog .main")
    until(lambda: [one.seat for one in pest.link.room.claims if one.granted] == [1], pest)

    from_menu(host, ru("people-title"))
    host.tap('.person:has-text("Спамер")')
    host.press(ru("people-remove"))
    host.tap("dialog .danger")
    host.press(ru("people-locked"))
    until(lambda: pest.link.room is None, pest)
    stranger = phone().open(server.port, code)
    stranger.sees(ru("error-locked"))

    from_menu(host, ru("people-title"))
    host.tap('.others .person:has-text("Это я")')
    host.press(ru("people-hand-over"))
    host.tap("dialog .main")
    found.press(ru("people-end-break"))
    host.until(lambda: not host.has(".cover"))
    pest.link.close()


def test_three_lines_across_a_silent_cut_arrive_once_and_in_order(phone, server, owner):
    def say(text):
        player.page.fill("dialog input", text)
        player.page.press("dialog input", "Enter")

    with Relay(server.port) as relay:
        player = phone().open(relay.port, room_of(owner)).sit("Рита")
        player.press(ru("chat-title"))
        say("раз")
        owner.wait_for(Said)
        relay.swallow()
        say("два")
        player.sees(ru("people-sending"))
        say("три")
        player.until(lambda: not player.has(".unsent"))
        assert player.page.locator(".said bdi").all_inner_texts() == ["раз", "два", "три"]
        until(lambda: owner.last(Said).text == "три", owner)
    assert [line.text for line in owner.all(Said)] == ["раз", "два", "три"]


def test_a_hidden_chat_stays_hidden_under_a_new_name_and_after_a_reload(phone, server, owner):
    player = phone(WIDE).open(server.port, room_of(owner, seats=3)).sit("Рита")
    other = joined(server, player.code, "Юг")
    start(owner)
    owner.link.send(Say("первое"))
    player.tap(".hiding summary")
    player.press(ru("chat-mute", name="Север"))
    owner.link.send(SetProfile("Не Север"))
    owner.link.send(Say("второе"))
    until(lambda: len(other.all(Said)) == 2, other)
    player.page.reload()
    other.link.send(Say("третье"))
    player.sees("третье")
    assert player.page.locator(".said bdi").all_inner_texts() == ["третье"]
    other.link.close()
