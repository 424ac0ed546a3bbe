"""What a server is told of its rooms, and can do to them."""

from tests.host.evening import back, finished
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import (
    Closing,
    Left,
)


def test_a_rooms_life_is_reported_and_the_operator_closes_it(boot):
    world, events = boot(), []
    rooms = world.lobby.rooms
    rooms.on_event = events.append
    owner, _ = finished(world)
    owner.send(ask.StartGame())
    told = events[-1].room
    assert (told.code, told.stage, told.connected) == (owner.room.code, "playing", 2)
    assert (rooms.close("AAAAAA"), rooms.close(owner.room.code)) == (False, True)
    world.wait(100)
    assert [event.kind for event in events] == ["made", "started", "finished", "started", "closed"]
    assert (owner.heard[-1], events[-1].why) == (Left("closed"), "closed")
    assert not boot().lobby.rooms.by_code


def test_a_room_at_home_says_that_it_is_closing_and_keeps_its_seats(boot):
    world = boot()
    _, other = world.game()
    world.lobby.rooms.tell_closing()
    world.flush()
    assert other.heard[-1] == Closing()
    assert back(boot(), other)[0].state.hand == other.state.hand


def test_every_room_can_be_private(boot):
    (old,) = boot().room(1)
    world = boot(all_private=True)
    (old,), (new,) = back(world, old), world.room(1)
    assert (old.room.private, new.room.private, new.send(ask.ListRooms())[0].rooms) == (
        True,
        True,
        [],
    )
