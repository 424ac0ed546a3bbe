"""Between games the room is open again."""

import pytest

from tests.host.evening import finished, watch
from tests.host.helpers import World, names
from zhopa.host import timing
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import (
    Missed,
    Recorded,
)


@pytest.mark.parametrize(
    "change",
    [
        ask.Setup(seats=4),
        ask.Setup(letters=1),
        ask.SeatBot(2, "easy"),
        ask.Swap(0, 1),
        ask.Kick(1),
        ask.Kick(2),
    ],
)
def test_a_change_after_a_game_makes_the_room_wait(change):
    owner, _ = finished(World(), seats=3)
    last = owner.state.number
    owner.send(change)
    assert owner.room.stage == "waiting"
    owner.send(ask.StartGame())
    assert (owner.state.number, owner.state.round) == (last + 1, 1)


def test_a_refused_or_empty_change_leaves_the_results():
    owner, _ = finished(World(), seats=3)
    assert owner.refusal(ask.Setup(seats=9)) == "bad_setup"
    assert owner.refusal(ask.SeatBot(1, "easy")) == "bad_seat"
    for nothing in (ask.Setup(letters=3), ask.Swap(1, 1), ask.SeatBot(2, "normal")):
        assert [room.stage for room in owner.send(nothing)] == ["finished"]


def test_a_newcomer_gets_the_seat_of_one_who_left_after_the_game():
    world = World()
    owner, other = finished(world)
    new = world.visit("Новенький")
    assert new.refusal(ask.Join(owner.room.code)) == "room_full"
    other.send(ask.Leave())
    assert (owner.room.stage, owner.room.players[1].left) == ("finished", True)
    assert new.send(ask.Look(owner.room.code))[0].free
    new.send(ask.Join(owner.room.code))
    assert (owner.room.stage, names(owner)) == ("waiting", ["Игрок 0", "Новенький"])


def test_the_owner_comes_back_to_the_results_as_the_owner():
    world = World()
    owner, _ = finished(world)
    owner.drop()
    world.wait(1000)
    again = owner.come_back()
    assert (again.room.seat, again.room.is_owner, again.state.finished) == (0, True, True)


def test_an_absent_owner_does_not_hold_up_the_evening():
    world = World()
    owner, other = finished(world)
    owner.send(ask.Setup(seats=3))
    owner.drop()
    world.wait(timing.OWNER_AWAITED - 1)
    assert not other.room.is_owner
    world.wait(2)
    assert other.room.is_owner
    assert (owner.come_back().room.is_owner, other.room.is_owner) == (True, False)


def test_an_idle_owner_does_not_hold_up_a_rematch():
    world = World()
    owner, idle, keen = finished(world, 3)
    world.wait(1000)
    keen.send(ask.Rematch())
    world.wait(timing.OWNER_AWAITED - 1)
    assert keen.refusal(ask.StartGame(ready_only=True)) == "not_owner"
    world.wait(1)
    keen.send(ask.StartGame(ready_only=True))
    assert (keen.room.stage, owner.room.seat, idle.room.seat) == ("playing", None, None)
    owner.send(ask.Switch(locked=True))
    assert (keen.room.locked, keen.room.owner_id) == (True, owner.room.you)


@pytest.mark.parametrize("act", [ask.Autoplay(False), ask.Say("я тут"), ask.Setup(seats=9)])
def test_an_idle_owner_does_not_hold_up_a_room_that_waits_again(act):
    world = World()
    owner, other = finished(world)
    owner.send(ask.Autoplay())
    owner.send(ask.Setup(seats=3))
    for _ in range(2):
        world.wait(timing.OWNER_AWAITED - 1)
        assert not other.room.is_owner
        world.wait(1)
        assert (other.room.is_owner, owner.room.is_owner) == (True, True)
        owner.send(act)


def test_the_owners_part_goes_round_until_somebody_uses_it():
    world = World()
    owner, *others = finished(world, 4)
    owner.send(ask.Setup(letters=1))
    for one in others:
        world.wait(timing.OWNER_AWAITED)
        assert one.room.is_owner


def test_an_owner_waits_for_the_first_games_guests_as_long_as_they_like():
    world = World()
    _, other = world.room()
    world.wait(3600)
    assert not other.room.is_owner


def test_a_room_goes_on_under_an_idle_owner_who_has_no_seat():
    world = World()
    owner, _ = world.room()
    owner.send(ask.HandOver(watch(owner).room.you))
    world.wait(timing.OWNER_AWAITED)
    owner.send(ask.StartGame())
    assert owner.room.stage == "playing"


def test_neither_a_deputy_nor_a_newcomer_ousts_the_owner():
    world = World()
    owner, other = finished(world)
    owner.drop()
    world.wait(timing.OWNER_AWAITED + 1)
    assert other.refusal(ask.Remove(owner.room.you)) == "no_such_person"
    assert other.refusal(ask.Kick(0)) == "bad_seat"
    assert world.visit().refusal(ask.Join(owner.room.code)) == "room_full"
    assert (owner.come_back().room.seat, other.room.is_owner) == (0, False)


def test_the_record_outlasts_a_room_that_waits_again():
    world = World()
    owner, other = world.game(letters=3)
    other.drop()
    world.play([owner])
    owner.send(ask.Setup(seats=3))
    assert other.come_back().last(Missed).record.rounds == owner.last(Recorded).record.rounds


def test_the_owner_starts_without_an_idle_player():
    owner, keen, idle = finished(World(), 3)
    keen.send(ask.Rematch())
    owner.send(ask.StartGame(ready_only=True))
    assert (idle.room.seat, idle.state.hand, keen.room.seat) == (None, [], 1)
    assert (owner.room.stage, owner.room.players[2].bot) == ("playing", "normal")


def test_a_room_that_is_full_only_of_a_long_absent_guest_is_not_listed_as_full():
    world = World()
    _, guest = world.room()
    onlooker = world.visit()
    guest.drop()
    assert onlooker.send(ask.ListRooms(live=True))[0].rooms[0].taken == 2
    world.wait(timing.SEAT_HELD + 1)
    assert onlooker.heard[-1].rooms[0].taken == 1
