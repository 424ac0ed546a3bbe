"""What a server is told of its rooms, and can do to them."""

from tests.host.evening import back, finished
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import (
    Closing,
    Left,
)


def test_a_rooms_life_is_reported_and_the_operator_closes_it(boot, caplog):
    caplog.set_level("INFO")
    world = boot()
    rooms = world.lobby.rooms
    owner, _ = finished(world)
    owner.send(ask.StartGame())
    assert (rooms.close("AAAAAA"), rooms.close(owner.room.code)) == (False, True)
    world.wait(100)
    life = ["made", "started", "finished", "started", "closed (by the operator)"]
    said = [line.partition(":")[0] for line in caplog.messages]
    assert said == [f"room {owner.room.code} {what}" for what in life]
    assert owner.heard[-1] == Left("closed")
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
