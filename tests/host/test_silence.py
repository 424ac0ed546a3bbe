"""Nobody is played for unawares."""

import pytest

from tests.host.evening import back, info
from tests.host.helpers import World, mover_first
from tests.words import en, ru
from zhopa.host import timing
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import Countdown, Resumed, State, Welcome
from zhopa.wording.narrator import Narrator


def last_heard(now, *people):
    for one in people:
        one.client.heard = now


def timeouts(visitor):
    """The turns that the clock has taken."""
    states = visitor.all(State)
    return sum(s.events[0].kind == "timeout" and s.step == "turn" for s in states if s.events)


def test_no_bot_moves_while_nobody_can_be_heard_and_the_wait_then_begins_anew():
    world = World()
    mover, other = mover_first(world.game())
    last_heard(world.now, mover, other)
    world.wait(69)
    assert mover.state.number == 1
    last_heard(world.now, other)
    world.wait(1)
    assert mover.heard[-1] == Countdown(mover.room.seat)
    world.wait(timing.TURN_LIMIT - 2)
    last_heard(world.now, other)
    assert mover.state.number == 1
    world.wait(2)
    assert mover.state.number > 1


@pytest.mark.parametrize("seconds", [2, 5])
def test_a_blitz_loses_one_turn_to_a_silence(seconds):
    world = World()
    table, *players = world.shared_table(3, mode="blitz", turn_seconds=seconds)
    table.send(ask.StartGame())
    last_heard(world.now, *players)  # the table is on the server's own machine
    world.wait(60)
    assert timeouts(table) == 1
    last_heard(world.now, players[0])
    world.wait(timing.LISTENING)
    assert table.heard[-1] == Resumed(seconds)


def test_one_silent_player_does_not_stop_a_blitz():
    world = World()
    silent, other = world.game(mode="blitz", seats=2)
    last_heard(world.now, silent)
    world.wait(20)
    assert timeouts(other) == 3


@pytest.mark.parametrize("outside", [False, True])
@pytest.mark.parametrize("mode", ["classic", "blitz"])
def test_a_cut_stops_the_game_though_the_hosts_own_window_is_heard(mode, outside):
    world = World()
    host, *phones = world.room(3, mode=mode)
    for phone in phones:
        phone.drop()
    phones = [world.visit(token=one.last(Welcome).token, address="192.0.2.1") for one in phones]
    for member in world.lobby.rooms.by_code[host.room.code].roster.seats[1:]:
        member.outside = outside
    host.send(ask.StartGame())
    world.play([host, *phones], lambda state: state.turn == 1 and state.step == "turn")
    last_heard(world.now, *phones)
    for second in range(69):
        world.wait(1)
        if second == 10:
            phones[1].drop()  # over plain HTTP, a silence ends a connection sooner
        if host.state.legal:
            host.move()
    lost = {one.seat for state in host.all(State) for one in state.events if one.by}
    assert (lost, timeouts(host)) == (({1}, 1) if mode == "blitz" else (set(), 0))
    number = host.state.number
    last_heard(timing.NEVER, phones[0])
    world.wait(timing.TURN_LIMIT + 5)
    assert host.state.number > number


def test_one_silent_phone_of_two_does_not_stop_the_hosts_game():
    world = World()
    host, silent, other = world.game(3, mode="blitz")
    silent.client.address = other.client.address = "192.0.2.1"
    last_heard(world.now, silent)
    world.wait(20)
    assert timeouts(host) == 3


def test_a_silence_deals_no_round_and_sends_in_no_stand_in():
    world = World()
    one, other, polling = players = world.game(3)
    world.play(players, lambda state: state.turn is None)
    last_heard(world.now, *players)
    world.wait(10)
    polling.drop()
    world.wait(55)
    last_heard(world.now, one, other)
    world.wait(timing.RESULTS - 1)
    assert (one.state.round, one.room.players[2].stand_in) == (1, False)


@pytest.mark.parametrize("people", [1, 2])
def test_the_only_connected_player_of_a_blitz_gets_a_new_clock_once_for_a_move(people):
    world = World(1)
    player, *others = world.game(people, mode="blitz")
    for other in others:
        other.drop()
    world.play([player], lambda state: state.legal)
    clocks = []
    for _ in range(3):
        player.drop()
        world.wait(10)
        player = player.come_back()
        clocks.append(player.state.clock)
        world.wait(2)
    assert (clocks, timeouts(player)) == ([5, 3, 1], 1)


@pytest.mark.parametrize("sign", [ask.Typing(), ask.Say("сейчас")])
def test_typing_counts_as_being_there_but_not_for_ever(sign):
    world = World()
    mover, other = mover_first(world.game())
    world.wait(50)
    mover.send(sign)
    assert other.last(Countdown) == Countdown(mover.room.seat)
    for _ in range(12):
        world.wait(10)
        mover.send(sign)
    assert mover.state.number == 1
    world.wait(12)
    assert mover.state.number > 1


def test_another_players_typing_holds_nothing_up():
    world = World()
    mover, other = mover_first(world.game())
    world.wait(50)
    assert other.send(ask.Typing()) == []
    world.wait(15)
    assert mover.state.number > 1


@pytest.mark.parametrize(
    ("mode", "by", "line"), [("classic", "bot", "A bot "), ("blitz", "clock", "The clock ")]
)
def test_a_move_for_you_says_who_made_it_until_you_move(boot, mode, by, line):
    world = boot()
    mover, other = mover_first(world.game(mode=mode))
    while mover.state.turn == mover.room.seat:
        world.wait(0.5)
    assert (mover.state.played_for, other.state.played_for) == (by, None)
    world = boot()
    mover, other = back(world, mover, other)
    assert [one.by for one in mover.state.log if one.by] != []
    assert {one.by for one in mover.state.log} == {None, by}
    words = Narrator("en", mover.room).state(mover.state)
    assert any(s is None and text.startswith(line) and "for you" in text for s, text in words.log)
    assert words.played_for == en("log-played-for", by=by) != ru("log-played-for", by=by)
    world.play([mover, other], lambda state: state.legal)
    assert mover.state.played_for == by
    mover.move()
    assert mover.state.played_for is None


@pytest.mark.parametrize("restart", [False, True])
def test_a_bot_that_was_asked_for_is_in_the_log_but_is_no_news(boot, restart):
    world = boot()
    mover, other = mover_first(world.game())
    mover.send(ask.Autoplay())
    world.wait(10)
    assert "bot" in [one.by for state in other.all(State) for one in state.events]
    if restart:
        mover, other = back(boot(), mover, other)
    mover.send(ask.Autoplay(False))
    other.move()
    assert not any(state.played_for for state in mover.all(State))
    assert not info(mover).stand_in
