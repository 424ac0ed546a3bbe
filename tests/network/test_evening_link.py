"""What the link does for an evening: chat across a cut, and the token of one who has no seat."""

import subprocess
import sys
from contextlib import closing, nullcontext

import pytest

from tests.network.helpers import start_game, until
from tests.network.relay import Relay
from tests.server.helpers import Server
from zhopa.client.chat import MOST_UNHEARD, NOT_SENT, ChatHistory
from zhopa.client.hosting import Hosting
from zhopa.client.identity import last_room
from zhopa.protocol.notices import Error, Left, Said, State, Welcome
from zhopa.protocol.requests import HandOver, Join, Remove, Say, Sit

pytestmark = pytest.mark.slow


def said(player):
    """As a window would show it."""
    history = ChatHistory(player.link.room, lambda sound: None, {})
    for notice in player.heard:
        history.hear(notice)
    return [line.text for line in history.shown() if line.kind == "said"]


def watching(watcher, owner):
    watcher.link.send(Join(owner.link.room.code, watch=True))
    until(lambda: watcher.link.room, watcher)
    return watcher


@pytest.mark.parametrize("seated", [True, False])
@pytest.mark.parametrize("noticed", ["at once", pytest.param("by silence", marks=pytest.mark.slow)])
def test_three_lines_arrive_once_and_in_order(server, player, seated, noticed):
    with Relay(server.port) as relay:
        owner, one = player(server, "Юг"), player(relay)
        start_game(owner, *[one] * seated)
        if not seated:
            watching(one, owner)
        one.link.send(Say("да"))
        one.wait_for(Said)
        if noticed == "at once":
            relay.delay = 60
        else:
            relay.swallow()
        one.link.send(Say("да"))
        if noticed == "at once":
            until(lambda: relay.delayed)
            relay.delay = 0
            relay.cut()
        # The link's thread is back, and the window has yet to hear of the cut.
        until(lambda: relay.connections == 2)
        one.link.send(Say("нет"))
        until(lambda: "нет" in said(owner) and "нет" in said(one), owner, one)
    assert said(owner) == said(one) == ["да", "да", "нет"]
    assert not one.all(Error)


@pytest.mark.parametrize("restart", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_line_whose_echo_is_lost_is_shown_once(tmp_path, server, player, restart):
    with Server(tmp_path) if restart else nullcontext(server) as host, Relay(host.port) as relay:
        owner, one = player(host, "Юг"), player(relay)
        start_game(owner, one)
        relay.mute()
        one.link.send(Say("раз"))
        owner.wait_for(Said)
        if restart:
            host.kill()
            host.start()
            until(lambda: len(owner.all(Welcome)) == 2, owner)
        relay.cut()
        one.link.send(Say("два"))
        until(lambda: "два" in said(owner) and "два" in said(one), owner, one)
    assert said(owner) == said(one) == ["раз", "два"]


def test_a_refused_line_is_not_sent_again(server, player):
    with Relay(server.port) as relay:
        one = player(relay)
        start_game(one)
        one.link.send(Say("\u200b"))
        one.wait_for(Error)
        relay.cut()
        until(lambda: len(one.all(Welcome)) == 2, one)
        one.link.send(Say("всё"))
        one.wait_for(Said)
    assert one.all(Error) == [Error("bad_chat")]


def test_a_line_that_cannot_be_kept_is_reported(server, player):
    one = player(server)
    start_game(one)
    for number in range(MOST_UNHEARD + 1):
        one.link.send(Say(str(number)))
    until(lambda: len(said(one)) == MOST_UNHEARD, one)
    assert one.all(Error) == [Error(NOT_SENT)]


@pytest.mark.parametrize("place", ["queue", "owner"])
def test_a_restarted_game_brings_back_one_who_has_a_place_but_no_seat(server, player, place):
    owner, one = player(server, "Юг"), player(server)
    start_game(owner, player(server, "Запад"))
    you = watching(one, owner).link.room.you
    if place == "queue":
        one.link.send(Sit())
    else:
        owner.link.send(HandOver(you))
    before = until(lambda: one.link.room.has_place and one.link.room, one)
    one.link.close()
    assert last_room().code == before.code
    one = player(server)
    room = until(lambda: one.link.room, one)
    assert (room.you, room.queue_place, room.is_owner) == (you, before.queue_place, before.is_owner)


def test_one_who_is_removed_stays_out_in_a_new_window(server, player):
    owner, one = player(server, "Юг"), player(server)
    start_game(owner, player(server, "Запад"), one)
    owner.link.send(Remove(one.link.room.you))
    assert one.wait_for(Left) == Left("kicked")
    one.link.close()
    assert last_room() is None
    one = player(server)
    one.link.send(Join(owner.link.room.code, watch=True))
    assert one.wait_for(Error) == Error("removed")


def test_a_guest_hears_that_the_host_has_closed_the_room_and_waits_for_it(player):
    with closing(Hosting(pace=0)) as room:
        until(lambda: room.status == "running", room)
        host, guest = player(room.address), player(room.address, "Юг")
        hand = start_game(host, guest)[1].hand
        host.link.close()
    until(lambda: guest.link.status == "reconnecting", guest)
    assert (guest.link.host_closed, guest.link.problem.key) == (True, "error-closing")
    with closing(Hosting(reopen=True, pace=0)) as room:
        states = len(guest.all(State))
        until(lambda: len(guest.all(State)) > states, guest, room)
        assert (guest.link.host_closed, guest.link.problem) == (False, None)
        assert guest.last(State).hand == hand


def test_a_room_that_the_operator_closes_is_not_offered(tmp_path, player):
    with Server(tmp_path) as server:
        one = player(server)
        start_game(one)
        command = ["admin", "close", one.link.room.code, "--data", server.data]
        subprocess.run([sys.executable, "-m", "zhopa", *command], check=True)
        assert one.wait_for(Left) == Left("closed")
        one.link.close()
    assert last_room() is None
