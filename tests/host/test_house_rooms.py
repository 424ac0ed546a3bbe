"""Rooms with house rules or more than four seats."""

import json
from random import Random

import msgspec
import pytest

from tests.host.helpers import World
from tests.server.frames import mutated
from zhopa.protocol.notices import (
    Error,
    Recorded,
    RoomInfo,
    Welcome,
)
from zhopa.protocol.requests import (
    Create,
    Join,
    ListRooms,
    Look,
    Setup,
    StartGame,
)
from zhopa.protocol.validation import NoticeReader
from zhopa.rules.presets import PRESETS
from zhopa.rules.rules_json import write_rules
from zhopa.server.clients import read_request

RULES = {"lead": "chosen", "limit": 51}


def owner_of(world, **options):
    owner = world.visit("Хозяин")
    owner.send(Create(**options))
    return owner


def on_the_wire(notice):
    return json.loads(msgspec.json.encode(notice))


def test_a_room_carries_only_the_rules_that_are_not_standard():
    world = World()
    plain = owner_of(world, rules={"hand": 4}, word="осёл")
    house = owner_of(world, seats=6, rules={"hand": 4, "cover": 9})
    assert "rules" in house.last(Welcome).can
    assert "rules" not in on_the_wire(plain.room) and plain.room.word == "ОСЁЛ"
    assert (on_the_wire(house.room)["rules"], len(house.room.players)) == ({"cover": "9"}, 6)
    (listed,) = world.visit().send(ListRooms())
    assert [one.get("rules", "absent") for one in on_the_wire(listed)["rooms"]] == [
        {"cover": "9"},
        "absent",
    ]
    (seen,) = plain.send(Look(house.room.code))
    assert (seen.rules, seen.seats) == ({"cover": "9"}, 6)
    assert house.send(Look(plain.room.code))[0].word == "ОСЁЛ"


def test_setup_replaces_the_rules_whole_and_keeps_what_is_left_out():
    owner = owner_of(World(), rules=RULES, word="ОСЁЛ")
    owner.send(Setup(seats=6))
    assert (owner.room.rules, owner.room.word, len(owner.room.players)) == (RULES, "ОСЁЛ", 6)
    owner.send(Setup(rules={"hand": 5}))
    assert owner.room.rules == {"hand": 5}
    owner.send(Setup(rules={}, mode="team"))
    assert (owner.room.rules, owner.room.word, len(owner.room.players)) == (None, "ОСЁЛ", 4)


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"rules": {"limit": 50}}, "limit"),
        ({"rules": {"jokers": 2}}, "jokers"),
        ({"rules": {"\n" + "x" * 999: 2}}, "x" * 39),
        ({"rules": {"cover": "6", "debts": {"6": 1}}}, "cover"),
        ({"rules": "101"}, "rules"),
        ({"rules": {"hand": 6}, "seats": 6}, "hand"),
        ({"rules": RULES, "word": "кот"}, "word"),
        ({"rules": RULES, "seats": 7}, None),
        ({"mode": "team", "seats": 6}, None),
    ],
)
def test_unsound_rules_are_refused_by_name_and_change_nothing(options, field):
    world = World()
    owner = owner_of(world, seats=2, letters=3)
    owner.send(StartGame())
    world.play([owner])
    before = owner.send(Join(owner.room.code))
    for request in (Setup(**options), Create(**options)):
        assert owner.send(request) == [Error("bad_setup", field)]
    assert owner.send(Join(owner.room.code)) == before


def test_no_odd_rules_break_a_room():
    world, random = World(), Random(0)
    owner = owner_of(world)
    setup = {"type": "setup", "rules": write_rules(PRESETS["101"]), "word": "ОСЁЛ"}
    for _ in range(300):
        world.wait(1)
        (answer,) = owner.send(read_request(json.dumps(mutated(setup, random))))
        assert NoticeReader().read(msgspec.json.encode(answer).decode()) == answer
        assert isinstance(answer, RoomInfo) or answer.code in ("bad_setup", "bad_frame")


def test_more_seats_are_refused_if_the_rooms_hand_is_too_large():
    owner = owner_of(World(), seats=5, rules={"hand": 6})
    assert owner.send(Setup(seats=6)) == [Error("bad_setup", "hand")]


@pytest.mark.parametrize("house", [{"rules": RULES}, {"seats": 5}], ids=str)
def test_any_client_sees_and_enters_such_a_room(house):
    world = World()
    owner, guest = owner_of(world, **house), world.visit()
    assert [one.code for one in guest.send(ListRooms())[0].rooms] == [owner.room.code]
    guest.send(Join(owner.room.code))
    assert (guest.room.seat, guest.room.options) == (1, owner.room.options)


def test_a_game_goes_on_after_a_restart_from_before_its_lead(boot):
    world = boot()
    owner = owner_of(world, seats=6, letters=3, rules=RULES, word="ОСЁЛ")
    owner.send(StartGame())
    token, dealt = owner.last(Welcome).token, owner.state
    world = boot()
    again = world.visit(token=token)
    assert again.room.options == owner.room.options
    assert (again.state.top, again.state.hand, again.state.number) == (None, dealt.hand, 1)
    world.play([again])
    record = again.last(Recorded).record
    assert (record.version, record.rules, record.word, len(record.players)) == (2, RULES, "ОСЁЛ", 6)
