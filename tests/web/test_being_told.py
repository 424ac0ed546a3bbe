"""Everybody is told what has happened, and the right person gets a seat back."""

import pytest

from tests.network.helpers import Player, until
from tests.network.relay import Relay
from tests.web.mishaps import on_turn
from tests.web.phones import OFFERED
from tests.web.rooms import from_menu, host_a_duel, joined, room_of, start
from tests.web.staging import Stage
from tests.words import en, ru
from zhopa.protocol.notices import Paused, Recorded, Said, State
from zhopa.protocol.requests import (
    Break,
    EndGame,
    HandOver,
    Leave,
    React,
    Remove,
    Say,
    Setup,
    StartGame,
    Switch,
)

pytestmark = pytest.mark.slow
READY = '[data-action="ready"]'


@pytest.fixture
def relay(server):
    with Relay(server.port) as relay:
        yield relay


def test_the_owner_ends_a_game_after_a_question(phone, server):
    host = host_a_duel(phone(reduced_motion="reduce").hurry(), server, length=1)
    assert host.page.inner_text(".length")
    guest = joined(server, host.code, "Юг")
    host.tap('[data-action="start"]')
    from_menu(host, ru("people-end"))
    host.sees(ru("phone-end-unplayed"))
    host.tap("dialog .danger")
    host.page.wait_for_selector("main.waiting")

    guest.poll()
    guest.heard.clear()
    host.tap('[data-action="start"]')
    guest.wait_for(State)
    guest.play()
    host.play_until(READY, guest.poll)
    host.press(ru("table-scores"))
    scores = until(lambda: guest.last(State).sheet and guest.last(State).scores, guest)
    leaders = [
        name for name, score in zip(["Вы", "Юг"], scores, strict=True) if score == min(scores)
    ]
    assert host.page.locator(".leads .name").all_inner_texts() == leaders[: 2 - len(leaders) or 0]
    host.press(ru("common-close"))
    from_menu(host, ru("people-end"))
    host.tap("dialog .danger")
    host.page.wait_for_selector('[data-cover="ceremony"], [data-cover="places"]')
    host.play_until('[data-action="save"]')
    assert guest.wait_for(Recorded).record.stopped
    host.press(ru("table-scores"))
    host.page.wait_for_selector("dialog .tally")
    guest.link.close()


def test_nobody_is_shown_the_round_that_bots_played_among_themselves(phone, server):
    player = phone(reduced_motion="reduce").hurry()
    stage = Stage(player).deal(server.port)
    player.play_until(READY)
    last = stage.last["state"]
    places = [*range(len(last["counts"]), 0, -1)]
    stage.tell("state", {"verdict": "Конец"}, number=10_000, finished=True, places=places)
    player.sees(ru("results-to-places"))
    last["sheet"][-1]["counts"][last["seat"]] = None
    stage.tell("state", number=10_001, sheet=last["sheet"])
    player.page.wait_for_selector('[data-cover="places"]')


def test_a_blitz_stands_still_while_nobody_can_be_heard(phone, server, relay):
    owner = Player(relay)
    code = room_of(owner, mode="blitz", turn_seconds=2, letters=0)
    player = phone(reduced_motion="reduce").open(relay.port, code).sit("Рита")
    watcher = joined(server, code, "Зритель", watch=True)
    owner.link.send(StartGame())
    watcher.wait_for(State)
    relay.silence()
    watcher.poll()
    watcher.heard.clear()
    player.page.wait_for_timeout(12_000)
    watcher.poll()
    events = [event for state in watcher.all(State) for event in state.events]
    assert len({event.seat for event in events if event.kind == "timeout"}) <= 1
    relay.restore()
    owner.wait_for(State)
    owner.play()
    player.until(lambda: player.has(OFFERED), owner.poll)
    for one in (owner, watcher):
        one.link.close()


def test_a_room_is_made_to_end_with_the_first_one_out(phone, server):
    host = phone(reduced_motion="reduce").open(server.port)
    host.press(ru("friends-create"))
    host.page.get_by_role("switch", name=ru("new-first-out")).tap()
    host.tap('[data-action="create"]')
    host.page.wait_for_selector("main.waiting")
    guest = joined(server, host.code, "Юг")
    assert guest.link.room.first_out
    host.page.get_by_role("switch", name=ru("new-first-out")).tap()
    until(lambda: not guest.link.room.first_out, guest)
    guest.link.close()


def test_the_places_stay_until_left_and_can_be_opened_again(phone, server, owner):
    player = phone(reduced_motion="reduce")
    on_turn(player, server.port, owner)
    player.play_until(READY, owner.poll)
    owner.playing = False
    owner.link.send(EndGame())
    player.play_until('[data-action="save"]')
    places = player.page.locator(".place .number").all_inner_texts()
    player.sees("завершена досрочно, после")
    player.page.reload()
    assert player.page.wait_for_selector(".cover").get_attribute("data-cover") == "places"

    owner.link.send(Setup(seats=3, word="ОСЁЛ"))
    player.sees(ru("phone-room-moved-on"))
    assert player.page.locator(".place .number").all_inner_texts() == places
    player.press(ru("phone-to-room"))
    player.press(ru("phone-last-places"))
    assert player.page.locator("dialog .place .number").all_inner_texts() == places
    assert player.has('dialog [data-letter="Ж"]')
    player.press(ru("common-close"))
    owner.link.send(StartGame())
    player.page.wait_for_selector(".held")
    player.press(ru("phone-menu"))
    assert player.page.inner_text('[data-action="save"]') == ru("phone-save-last")


def test_thats_me_gets_the_seat_back_at_the_next_deal_after_one_question(phone, server, relay):
    host = host_a_duel(phone(reduced_motion="reduce").hurry(), server, length=1)
    code = host.code
    lost = joined(relay, code, "Дед")
    host.tap('[data-action="start"]')
    lost.wait_for(State)
    relay.silence()  # as a phone does that has gone to sleep
    lost.link.close()
    found = phone(reduced_motion="reduce").hurry().open(server.port, code)
    found.press(ru("phone-thats-me", name="Дед"))
    host.press(ru("people-claim-no"))
    found.page.wait_for_selector(".trouble")

    found.press(ru("phone-thats-me", name="Дед"))
    found.sees(ru("phone-claiming"))
    found.page.reload()
    found.press(ru("common-cancel"))
    host.until(lambda: not host.has(".asks"))

    found.press(ru("phone-thats-me", name="Дед"))
    assert "Дед" in host.page.inner_text(".asks p")
    host.press(ru("people-claim-yes"))
    found.page.wait_for_selector(".onlooker")
    assert found.hand == []
    found.until(lambda: found.hand, host.step)
    found.sees(ru("common-round", number=2))
    assert host.page.inner_text(".plate .name") == "Дед"


def test_lines_and_reactions_are_seen_whenever_they_come(phone, server, owner):
    code = room_of(owner, seats=4)
    owner.link.send(Say("Кто идёт?"))
    owner.wait_for(Said)
    player = phone(reduced_motion="reduce").open(server.port, code).sit("Рита")
    player.page.wait_for_selector('.unread:text-is("1")')
    player.press(ru("chat-title"))
    player.sees("Кто идёт?")
    owner.link.send(React("👏"))
    player.page.wait_for_selector('.said:has-text("👏")')

    player.page.goto("about:blank")
    for text in "Раз", "Два":
        owner.link.send(Say(text))
    until(lambda: owner.last(Said).text == "Два", owner)
    player.open(server.port, code).page.wait_for_selector('.unread:text-is("2")')
    player.press(ru("phone-menu"))
    owner.link.send(React("😱"))
    player.tap('dialog .bubble:has-text("😱")')

    leaver, pest = joined(server, code, "Юг"), joined(server, code, "Спамер")
    leaver.link.send(Leave())
    player.page.wait_for_selector('.happened:has-text("Юг")')
    owner.link.send(Remove(pest.link.room.you))
    player.page.wait_for_selector('.happened:has-text("Спамер")')
    until(lambda: owner.link.room.players[1], owner)
    owner.link.send(HandOver(owner.link.room.players[1].id))
    player.until(lambda: player.page.locator(".happened").count() == 3)
    leaver.link.close()
    pest.link.close()


def test_a_closed_rooms_link_gets_a_sentence_and_the_seat_stays(phone, server, owner):
    player = phone().open(server.port, code := room_of(owner)).sit("Рита")
    player.page.goto("about:blank")
    player.open(server.port, "ZZZZZZ").sees(ru("error-no-such-room"))
    assert (player.has("main.waiting"), player.code) == (True, code)


def test_one_removed_after_changing_rooms_in_a_new_tab_is_told_why(phone, server, owner):
    first = host_a_duel(phone(reduced_motion="reduce"), server)
    second = phone(context=first.context).open(server.port, room_of(owner))
    second.sees(ru("phone-invited", name="Кухня"))
    second.sit("Рита")
    owner.link.send(Remove(until(lambda: owner.link.room.players[1], owner).id))
    second.until(lambda: second.page.evaluate("!history.state.guard && !location.hash"))
    second.sees(ru("error-left-kicked"))
    assert second.has('[data-action="bots"]')


def test_an_invitation_follows_its_room_from_locked_to_open(phone, server, owner):
    code = room_of(owner)
    owner.link.send(Switch(locked=True))
    until(lambda: owner.link.room.locked, owner)
    guest = phone().open(server.port, code)
    guest.sees(ru("error-locked"))
    guest.tap("form .main")
    guest.page.wait_for_selector(".trouble")
    owner.link.send(Switch(locked=False))
    guest.sees(ru("phone-owner", name="Север"))


def test_with_the_server_down_the_last_wish_stands_and_the_present_trouble_shows(phone, server):
    player = phone(reduced_motion="reduce").open(server.port, "ZZZZZZ")
    player.sees(ru("error-no-such-room"))
    server.kill()
    player.sees(ru("phone-unreachable"))
    player.tap('[data-action="bots"]')
    player.press(ru("friends-create"))
    player.tap('[data-action="create"]')
    server.start()
    player.page.wait_for_selector("main.waiting")


def test_a_spectator_can_ask_for_a_seat_in_a_break(phone, server, owner):
    code = room_of(owner)
    start(owner)
    owner.playing = False
    owner.link.send(Break())
    owner.wait_for(Paused)
    late = phone(reduced_motion="reduce").open(server.port, code)
    late.press(ru("room-watch"))
    late.tap('.cover [data-action="sit"]')
    until(lambda: owner.link.room.spectators and owner.link.room.spectators[0].queue, owner)


def test_one_with_no_name_is_a_player_in_english(phone, server):
    host = phone(language="en", reduced_motion="reduce").open(server.port)
    host.press(en("friends-create"))
    host.tap('[data-action="create"]')
    host.page.wait_for_selector("main.waiting")
    guest = phone(language="en", reduced_motion="reduce").open(server.port)
    guest.page.wait_for_selector(".rooms")
    seen = guest.page.inner_text(".rooms")
    guest.tap(".rooms button")
    guest.sees(en("phone-invited-by", name="Player"))
    guest.sit("Rob")
    host.tap('[data-action="start"]')
    host.press(en("chat-title"))
    host.page.fill("dialog input", "Wait")
    host.page.press("dialog input", "Enter")
    guest.sees("Wait")
    host.press(en("common-close"))
    host.press(en("phone-menu"))
    host.press(en("table-pause"))
    guest.page.wait_for_selector('[data-cover="pause"]')
    assert not guest.has(OFFERED)
    assert "Игрок" not in seen + guest.page.inner_text("body") + guest.page.title()
