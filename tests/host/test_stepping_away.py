"""A bot stands in, or the table takes a break."""

import msgspec
import pytest

from tests.host.evening import back, finished, info, watch
from tests.host.helpers import World, mover_first
from zhopa.host import timing
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import (
    Countdown,
    Paused,
    Recorded,
    Resumed,
)
from zhopa.records.reading import parse_record
from zhopa.records.record import Part, encode
from zhopa.records.replay import steps
from zhopa.solo.history.summary import fingerprint


def test_a_bot_plays_at_once_for_one_who_asks_and_one_tap_takes_it_back():
    world = World()
    mover, other = mover_first(world.game())
    mover.send(ask.Autoplay())
    assert (info(mover).autoplay, info(mover).stand_in, info(mover).away) == (True, True, False)
    world.wait(4)
    assert other.state.number > 1
    mover.send(ask.Autoplay(False))
    assert (info(mover).autoplay, info(mover).stand_in) == (False, False)
    world.play([mover, other], lambda state: state.legal)
    number = mover.state.number
    world.wait(30)
    assert mover.state.number == number
    assert watch(mover).refusal(ask.Autoplay()) == "not_seated"


@pytest.mark.parametrize("request_", [ask.Rematch(), ask.StartGame()])
def test_one_who_asks_for_the_next_game_plays_it(request_):
    owner, other = finished(World(), 2)
    for player in (owner, other):
        player.send(ask.Autoplay())
    owner.send(request_)
    assert (info(owner).autoplay, info(other).autoplay) == (False, True)


def test_a_game_that_a_bot_played_is_marked_and_keeps_its_fingerprint(boot):
    world = boot()
    owner, other = world.game(letters=2)
    world.play([owner, other], lambda state: state.round == 2)
    other.send(ask.Autoplay())
    world.play([owner], lambda state: state.round == 3)
    world = boot()
    owner, other = back(world, owner, other)
    world.play([owner])
    record = other.last(Recorded).record
    rounds = [
        game.round_number
        for game in steps(record)
        if game.round.turn == 1 and len(game.round.legal) > 1
    ]
    assert record.local_part == Part(rounds.count(1), len(rounds) - rounds.count(1))
    assert parse_record(encode(record)) == record
    assert fingerprint(record) == fingerprint(owner.last(Recorded).record)
    assert (record.mostly_own, owner.last(Recorded).record.mostly_own) == (False, True)
    owner.send(ask.Rematch())
    assert not owner.state.finished, "nobody waits for one whom a bot plays for"


def test_a_blitz_that_the_clock_played_is_not_ones_own_but_an_odd_timeout_is():
    world = World()
    owner, idle = world.game(mode="blitz", letters=2)
    world.play([owner], lambda state: len(state.legal) > 1)
    number = owner.state.number
    while owner.state.number == number:
        world.wait(1)
    while not owner.state.finished:
        world.play([owner], lambda state: state.turn is None)
        world.wait(timing.RESULTS / 10)
    record = idle.last(Recorded).record
    assert (record.local_part.own, record.mostly_own) == (0, False)
    assert owner.last(Recorded).record.local_part is None


@pytest.mark.parametrize(
    "odd", ["все", {"own": -1, "others": 0}, {"own": 1, "others": 1, "joined": 0}]
)
def test_a_mark_that_makes_no_sense_is_dropped(odd):
    record = finished(World())[0].last(Recorded).record
    assert (
        parse_record(msgspec.json.encode(msgspec.to_builtins(record) | {"local_part": odd}))
        == record
    )


def test_a_bot_takes_a_turn_only_after_a_countdown_and_then_takes_all_of_it():
    world = World()
    mover, other = mover_first(world.game())
    world.wait(mover.state.wait + timing.TURN_LIMIT - timing.WARNING + 5)
    seat = mover.room.seat
    assert mover.heard[-1] == other.heard[-1] == Countdown(seat, timing.WARNING)
    assert watch(mover).last(Countdown) == Countdown(seat, timing.WARNING - 5)
    world.wait(timing.WARNING - 5.1)
    assert mover.state.number == 1
    world.wait(0.2)
    assert (mover.state.number, info(mover).stand_in) == (2, True)
    world.play([other], lambda state: state.turn == seat and state.step == "drawn")
    number = other.state.number
    world.wait(2)
    assert other.state.number > number


def test_the_turn_limit_can_be_turned_off_and_comes_back_with_a_countdown():
    world = World()
    owner, _ = players = world.game()
    seat = owner.state.turn
    world.wait(50)
    owner.send(ask.Switch(turn_limit=False))
    assert players[1].heard[-1] == Countdown(seat)
    world.wait(3000)
    owner.send(ask.Switch(turn_limit=True))
    assert (owner.state.number, owner.heard[-1]) == (1, Countdown(seat, timing.TURN_LIMIT_AGAIN))


def test_a_break_lasts_until_the_owner_ends_it(boot):
    owner, other = boot().game(mode="blitz")
    assert other.refusal(ask.Break()) == "not_owner"
    owner.send(ask.Break())
    world = boot()
    owner, other = back(world, owner, other)
    assert other.last(Paused) == Paused("Игрок 0", is_break=True)
    assert other.refusal(ask.Resume()) == "on_break"
    world.wait(5 * 3600)
    assert (len(other.all(Paused)), other.state.number, other.all(Resumed)) == (1, 1, [])
    owner.drop()
    world.wait(600)
    other.send(ask.Resume())
    assert other.all(Resumed)
    assert not other.room.players[0].stand_in, "the owner's phone gets its grace"


def test_a_pause_and_its_count_outlast_a_restart(boot):
    owner, other = boot().game()
    for _ in range(timing.PAUSES - 1):
        owner.send(ask.Pause())
        owner.send(ask.Resume())
    owner.send(ask.Pause())
    world = boot()
    owner, other = back(world, owner, other)
    assert other.last(Paused) == Paused("Игрок 0", timing.PAUSE)
    world.wait(timing.PAUSE)
    assert other.all(Resumed)
    assert owner.refusal(ask.Pause()) == "no_pauses_left"


def test_a_pause_that_another_ends_at_once_is_not_used_up():
    owner, other = World().game()
    for _ in range(timing.PAUSES + 1):
        assert owner.send(ask.Pause()) == [Paused("Игрок 0", timing.PAUSE)]
        other.send(ask.Resume())
