"""Latecomers sit down, and players get up."""

import pytest

from tests.host.evening import back, by_place, finished, queue, watch
from tests.host.helpers import World, names
from zhopa.host import limits, timing
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import (
    Recorded,
    State,
)


def test_a_latecomer_takes_a_bots_seat_with_its_score_at_the_next_deal():
    world = World()
    (owner,) = world.game(1, letters=2)
    late = watch(owner, sit=True)
    assert (late.room.seat, late.room.spectators[0].seat) == (None, 1)
    world.play([owner], lambda state: state.turn is None)
    scores = owner.state.scores
    assert not any(state.hand for state in late.all(State))
    owner.send(ask.Ready())
    assert (late.state.seat, late.state.round, late.state.scores) == (1, 2, scores)
    world.play([owner, late])
    record = late.last(Recorded).record
    assert (record.players[1].name, record.players[1].bot) == ("Гость", None)
    assert (record.local_part.joined, owner.last(Recorded).record.local_part) == (2, None)


@pytest.mark.parametrize("move_on", [ask.StartGame(), ask.Setup(letters=2)])
def test_whoever_came_last_makes_way_for_the_first_in_the_queue(move_on):
    players = finished(World(), 3)
    loser, owner = by_place(players)[-1], players[0]
    seat = loser.room.seat
    second, first = watch(owner, "Второй"), watch(owner, "Первый", sit=True)
    second.send(ask.Sit())
    assert queue(owner) == [("Первый", 1), ("Второй", 2)]
    assert (owner.room.stage, [one.seat for one in owner.room.spectators]) == (
        "finished",
        [seat, None],
    )
    owner.send(move_on)
    assert (first.room.seat, loser.room.queue_place, second.room.queue_place) == (seat, 2, 1)
    assert owner.room.is_owner


def test_of_a_losing_team_the_one_who_has_sat_longest_makes_way():
    world = World()
    players = world.room(4, mode="team", letters=3)
    players[0].send(ask.Swap(0, 2))
    players[0].send(ask.Swap(1, 3))
    players[0].send(ask.StartGame())
    world.play(players)
    guest, earliest = watch(players[0], sit=True), by_place(players)[2]
    assert guest.room.spectators[0].seat == earliest.room.seat >= 2


def test_the_rotation_can_be_turned_off():
    owner, _ = finished(World())
    guest = watch(owner, sit=True)
    owner.send(ask.Switch(rotation=False))
    owner.send(ask.StartGame())
    assert (guest.room.rotation, guest.room.queue_place) == (False, 1)
    guest.send(ask.Stand())
    assert queue(owner) == [("Гость", None)]


def test_one_who_gets_up_can_only_sit_down_where_they_were():
    world = World()
    owner, other = world.game(seats=4)
    other.send(ask.Stand())
    assert (other.state.hand, owner.room.players[1].left, queue(owner)) == (
        [],
        True,
        [("Игрок 1", None)],
    )
    guest = watch(owner, sit=True)
    other.send(ask.Sit())
    world.play([owner], lambda state: state.round == 2)
    assert (other.room.seat, guest.room.seat) == (1, 2)


def test_a_game_is_played_out_when_its_only_player_gets_up():
    world = World()
    (owner,) = world.game(1, letters=3)
    owner.send(ask.Stand())
    assert (owner.room.seat, owner.room.is_owner) == (None, True)
    world.wait(0.1)
    assert (owner.state.finished, owner.room.tally) == (True, ())
    owner.send(ask.Sit())
    assert (owner.room.stage, owner.room.seat) == ("waiting", 0)


@pytest.mark.parametrize("going", [ask.Stand(), ask.Leave()])
def test_a_latecomer_gets_the_promised_seat_when_the_last_player_goes(going):
    world = World()
    (owner,) = world.game(1)
    late = watch(owner, sit=True)
    owner.send(going)
    world.wait(600)
    assert (late.room.stage, late.state.round, late.state.seat) == ("playing", 2, 0)
    assert late.room.is_owner == (going == ask.Leave())


def test_bots_play_on_at_a_shared_table_only_while_the_one_who_got_up_is_there():
    world = World()
    table, player = world.shared_table(1)
    table.send(ask.StartGame())
    player.send(ask.Stand())
    world.wait(10)
    assert table.state.number > 1
    player.drop()
    assert (table.room.stage, names(table)) == ("waiting", [None, None])


def test_nothing_expires_in_a_break_and_the_waits_then_start_afresh():
    world = World(keep_hours=0.1)
    owner, other = world.game()
    queued = watch(owner, sit=True)
    owner.send(ask.Stand())
    owner.send(ask.Break())
    world.wait(2 * timing.BREAK_EXPIRY)
    for one in (owner, other, queued):
        one.drop()
    world.wait(timing.BREAK_EXPIRY - 1)
    owner = owner.come_back()
    owner.send(ask.Resume())
    world.wait(timing.QUEUE_EXPIRY - 1)
    assert queue(owner) == [("Гость", 1), ("Игрок 0", None)]
    world.wait(2)
    assert queue(owner) == [("Игрок 0", None)]


def test_a_break_that_nobody_comes_back_from_frees_the_room():
    world = World()
    (owner,) = world.game(1)
    owner.send(ask.Break())
    owner.drop()
    world.wait(timing.BREAK_EXPIRY)
    assert not world.lobby.rooms.by_code


def test_a_place_in_the_queue_outlasts_a_cut_and_a_restart_but_not_for_ever(boot):
    owner, other = boot().game()
    first, second = watch(owner, "Первый", sit=True), watch(owner, "Второй", sit=True)
    first.drop()
    assert [one.away for one in owner.room.spectators] == [True, False]
    world = boot()
    owner, other, again = back(world, owner, other, first)
    assert (again.room.queue_place, again.room.you) == (1, first.room.you)
    owner.send(ask.Switch(turn_limit=False))
    world.wait(timing.QUEUE_EXPIRY + 1)
    assert queue(owner) == [("Первый", 1)]
    assert back(world, second)[0].room is None


def test_nobody_gets_up_into_a_full_gallery():
    owner, _ = World().game()
    for number in range(limits.SPECTATORS):
        watch(owner, f"Гость {number}")
    assert owner.refusal(ask.Stand()) == "too_many_watchers"
