"""What the owner of a room can do."""

import pytest

from tests.host.evening import back, watch
from tests.host.helpers import World
from zhopa.host import limits
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import (
    Left,
)


def test_ownership_is_handed_over_even_to_a_spectator(boot):
    owner, other = boot().game()
    guest = watch(owner)
    other.drop()
    for id in (owner.room.you, other.room.you, 99):
        assert owner.refusal(ask.HandOver(id)) == "no_such_person"
    owner.send(ask.HandOver(guest.room.you))
    assert owner.refusal(ask.Break()) == "not_owner"
    (guest,) = back(boot(), guest)
    assert (guest.room.is_owner, guest.room.owner) == (True, None)


@pytest.mark.parametrize("who", ["waiting", "playing", "spectator"])
def test_a_removed_token_stays_out(boot, who):
    owner, other = boot().room()
    if who == "waiting":
        owner.send(ask.Kick(1))
    else:
        owner.send(ask.StartGame())
        other = watch(owner) if who == "spectator" else other
        owner.send(ask.Remove(other.room.you))
    assert other.heard[-1] == Left("kicked")
    assert other.refusal(ask.Say("а я тут")) == "not_in_room"
    assert other.refusal(ask.Join(owner.room.code)) == "removed"
    (other,) = back(boot(), other)
    assert other.refusal(ask.Join(owner.room.code, watch=True)) == "removed"


def test_a_spectator_who_has_just_dropped_is_removed_all_the_same(boot):
    owner, _ = boot().game()
    guest = watch(owner)
    guest.drop()
    owner.send(ask.Remove(guest.room.you))
    (guest,) = back(boot(), guest)
    assert guest.refusal(ask.Join(owner.room.code, watch=True)) == "removed"


def test_a_locked_room_lets_in_only_those_who_have_been_in_it(boot):
    owner, _ = boot().room(seats=4)
    guest, code = watch(owner), owner.room.code
    owner.send(ask.Switch(locked=True))
    world = boot()
    (owner, again), stranger = back(world, owner, guest), world.visit()
    assert (
        stranger.refusal(ask.Join(code)) == stranger.refusal(ask.Join(code, watch=True)) == "locked"
    )
    assert (stranger.send(ask.ListRooms())[0].rooms, stranger.send(ask.Look(code))[0].locked) == (
        [],
        True,
    )
    again.send(ask.Join(code))
    assert (again.room.seat, again.room.you) == (2, guest.room.you)


@pytest.mark.parametrize(
    "request_",
    [
        ask.Sit(),
        ask.Stand(),
        ask.Autoplay(),
        ask.Break(),
        ask.Switch(),
        ask.HandOver(9),
        ask.HandBack(1, 9),
        ask.Remove(9),
        ask.EndGame(),
        ask.AnswerClaim(9, True),
    ],
)
def test_every_new_request_is_limited(request_):
    owner, _ = World().game()
    for _ in range(int(limits.CHATTER.burst)):
        owner.send(request_)
    assert owner.refusal(request_) == "too_fast"
