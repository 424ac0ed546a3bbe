"""Rooms with house rules or more than four seats, and the clients that cannot show them."""

import json
from random import Random

import msgspec
import pytest

from tests.host.helpers import World
from tests.server.frames import mutated
from tests.words import ru
from zhopa.protocol.notices import (
    Error,
    Missed,
    Preview,
    Recorded,
    RoomInfo,
    RoomList,
    Welcome,
)
from zhopa.protocol.requests import (
    Create,
    Join,
    Leave,
    ListRooms,
    Look,
    Remove,
    Setup,
    Sit,
    StartGame,
)
from zhopa.protocol.validation import NoticeReader
from zhopa.rules.presets import PRESETS
from zhopa.rules.rules_json import write_rules
from zhopa.server.clients import read_request
from zhopa.wording.failures import error_text

RULES = {"lead": "chosen", "limit": 51}
each_kind = pytest.mark.parametrize("house", [{"rules": RULES}, {"seats": 5}], ids=str)


def modern(world, name="Север", token=None):
    return world.visit(name, token, can=("later", "rules"))


def owner_of(world, **options):
    owner = modern(world, "Хозяин")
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
    (listed,) = modern(world).send(ListRooms())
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


@each_kind
def test_an_older_client_neither_sees_nor_enters_such_a_room(house):
    world = World()
    code, plain = owner_of(world, **house).room.code, owner_of(world, word="ОСЁЛ").room.code
    old = world.visit(can=("later",))
    assert [one.code for one in old.send(ListRooms())[0].rooms] == [plain]
    for request in (Join(code), Join(code, watch=True), Look(code), Create(rules=RULES)):
        assert old.refusal(request) == "wrong_protocol"
    assert old.refusal(Create(seats=5)) == "bad_setup"  # as the first release answers
    assert isinstance(old.send(Look(plain))[0], Preview)
    old.send(Join(plain))
    assert old.refusal(Join(code)) == "wrong_protocol"
    assert world.lobby.place_of(old.client)[0].options.code == plain


@each_kind
def test_a_live_list_follows_a_room_that_changes_its_kind(house):
    world = World()
    owner, old, new = owner_of(world), world.visit(), modern(world)
    for one in (old, new):
        one.send(ListRooms(live=True))
    for setup, seen_by_old in ((Setup(**house), 0), (Setup(seats=4, rules={}), 1)):
        owner.send(setup)
        world.wait(1)
        assert [len(one.last(RoomList).rooms) for one in (old, new)] == [seen_by_old, 1]


@each_kind
def test_a_token_does_not_bring_an_older_client_in_and_the_seat_stays(house):
    world = World()
    owner = owner_of(world, **house)
    token = owner.last(Welcome).token
    old = world.visit(token=token)
    assert (old.heard, old.client.dismissed) == ([Error("wrong_protocol")], True)
    assert not owner.client.dismissed
    assert modern(world, token=token).room.seat == 0


def test_nor_does_a_token_that_takes_such_a_seat_later():
    world = World()
    first, guest = owner_of(world), modern(world)
    guest.send(Join(first.room.code))
    guest.send(Leave())
    old = guest.come_back()
    guest.send(Create(rules=RULES))
    assert old.refusal(Join(first.room.code)) == old.refusal(Create()) == "wrong_protocol"
    assert not guest.client.dismissed


@each_kind
@pytest.mark.parametrize("part", ["seated", "away", "watching", "queued", "queued and away"])
def test_a_setup_names_who_has_to_update(house, part):
    world = World()
    owner, friend, old = owner_of(world, seats=2), modern(world, "Юг"), world.visit("Дед")
    seated = part in ("seated", "away")
    friend.send(Join(owner.room.code, watch=seated))
    old.send(Join(owner.room.code, watch=not seated))
    if "queued" in part:
        old.send(Sit())
    if "away" in part:
        old.drop()
    people = (*owner.room.players, *owner.room.spectators)
    assert [one.name for one in people if one.outdated] == ["Дед"]
    heard = len(old.heard)
    (error,) = owner.send(Setup(**house))
    assert error == Error("must_update", names=("Дед",)) and len(old.heard) == heard
    assert ru(error_text(error.code, error.names)).endswith("обновиться: Дед.")
    assert owner.send(Setup(word="ОСЁЛ"))[0].options.is_standard
    owner.send(Remove(old.room.you))
    assert not owner.send(Setup(**house))[0].options.is_standard


def test_it_is_the_latest_connection_that_counts_also_after_a_restart(boot):
    world = boot()
    owner, old, new = owner_of(world), world.visit("Дед"), modern(world, "Юг")
    for guest in (old, new):
        guest.send(Join(owner.room.code))
    world = boot()
    owner = modern(world, token=owner.last(Welcome).token)
    assert owner.send(Setup(rules=RULES))[0].names == ("Дед",)
    modern(world, token=old.last(Welcome).token)
    world.visit(token=new.last(Welcome).token)
    assert owner.send(Setup(rules=RULES))[0].names == ("Юг",)
    modern(world, token=new.last(Welcome).token).drop()
    assert owner.send(Setup(rules=RULES))[0].rules == RULES


def test_a_game_goes_on_after_a_restart_from_before_its_lead(boot):
    world = boot()
    owner = owner_of(world, seats=6, letters=3, rules=RULES, word="ОСЁЛ")
    owner.send(StartGame())
    token, dealt = owner.last(Welcome).token, owner.state
    world = boot()
    assert world.visit(token=token).heard == [Error("wrong_protocol")]
    again = modern(world, token=token)
    assert again.room.options == owner.room.options
    assert (again.state.top, again.state.hand, again.state.number) == (None, dealt.hand, 1)
    world.play([again])
    record = again.last(Recorded).record
    assert (record.version, record.rules, record.word, len(record.players)) == (2, RULES, "ОСЁЛ", 6)


def test_a_missed_record_waits_for_a_client_that_can_read_it(boot):
    world = boot()
    owner, guest = owner_of(world, seats=2, letters=3), modern(world, "Юг")
    guest.send(Join(owner.room.code))
    owner.send(Setup(rules=RULES))
    owner.send(StartGame())
    guest.drop()
    world.play([owner])
    owner.send(Setup(rules={}))
    owner.send(StartGame())
    world, token = boot(), guest.last(Welcome).token
    old = world.visit(token=token)
    assert old.last(RoomInfo) and not old.last(Missed)
    assert modern(world, token=token).last(Missed).record.rules == RULES
