import pytest
from msgspec.structs import replace

from tests.host.helpers import World, mover_first, names
from zhopa.host import limits, timing
from zhopa.protocol.notices import Error, Left, Reacted, RoomList, Said, Welcome
from zhopa.protocol.requests import (
    Create,
    Join,
    Kick,
    Leave,
    ListRooms,
    Look,
    MakeMove,
    Pause,
    React,
    Say,
    SeatBot,
    Setup,
    StartGame,
    Swap,
)


def test_the_owner_arranges_the_room():
    owner, client = World().room(seats=3)
    owner.send(SeatBot(2, "expert"))
    owner.send(Setup(mode="team", letters=2))
    owner.send(Swap(0, 3))
    assert names(client) == [None, "Игрок 1", "Михалыч", "Игрок 0"]
    assert (client.room.mode, client.room.letters, client.room.owner) == ("team", 2, 3)
    owner.send(Setup(mode="blitz", seats=3, turn_seconds=9))
    assert names(client) == ["Игрок 1", "Михалыч", "Игрок 0"]
    owner.send(Setup(seats=2))
    assert names(client) == ["Игрок 1", "Игрок 0"]
    owner.send(Kick(0))
    assert client.heard[-1] == Left("kicked")
    owner.send(StartGame())
    assert [one.bot for one in owner.room.players] == ["normal", None]


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        (Setup(seats=2), "too_few_seats"),
        (Setup(seats=7), "bad_setup"),
        (Setup(mode="team", seats=3), "bad_setup"),
        (Setup(letters=4), "bad_setup"),
        (Create(turn_seconds=1), "bad_setup"),
        (Create(seats=10**18), "bad_setup"),
        (SeatBot(1, "easy"), "bad_seat"),
        (Swap(0, -1), "bad_seat"),
        (Kick(0), "bad_seat"),
        (MakeMove(0, "draw"), "not_now"),
        (Say(" \n"), "bad_chat"),
        (Say("\u200b\u3164"), "bad_chat"),
        (Say("я" * 301), "bad_chat"),
        (React("<b>"), "bad_chat"),
        (Join("nothing"), "no_such_room"),
        (Look("nothing"), "no_such_room"),
        (None, "bad_frame"),
    ],
)
def test_a_refusal_goes_to_the_sender_alone(request_, code):
    owner, client, _ = World().room(3)
    seen = len(client.heard)
    assert owner.refusal(request_) == code
    assert len(client.heard) == seen


def test_ownership_passes_on_and_an_empty_room_closes():
    world = World()
    owner, client = world.room()
    assert client.refusal(StartGame()) == "not_owner"
    owner.send(Leave())
    assert (client.room.owner, names(client)) == (1, [None, "Игрок 1"])
    client.send(Leave())
    assert not world.lobby.rooms.by_code
    assert not world.lobby.rooms.places


def test_a_waiting_room_keeps_a_dropped_seat_for_a_while():
    world = World()
    owner, client = world.room()
    owner.drop()
    world.wait(timing.SEAT_EXPIRY - 1)
    assert client.room.players[0].away
    world.wait(2)
    assert (client.room.players[0], client.room.owner) == (None, 1)


def test_namesakes_are_told_apart_and_names_are_plain():
    world = World()
    owner, client = (world.visit("Ж\x00\n" + "я" * 50) for _ in range(2))
    owner.send(Create())
    client.send(Join(owner.room.code))
    assert names(owner)[:2] == ["Ж " + "я" * 18, "Ж " + "я" * 16 + " 2"]


def test_a_waiting_room_outlasts_an_hour_with_nobody_connected():
    world = World()
    players = world.room()
    for player in players:
        player.drop()
    world.wait(3601)
    owner, guest = (player.come_back() for player in players)
    assert (owner.room.seat, owner.room.owner, guest.room.seat) == (0, 0, 1)


def test_a_full_room_gives_a_newcomer_the_seat_of_the_guest_who_has_been_gone_for_longest():
    world = World()
    owner, recent, long_gone = world.room(3)
    code, first, second, third = owner.room.code, *(world.visit(name) for name in "АБВ")
    owner.drop()
    long_gone.drop()
    world.wait(30)
    recent.drop()
    world.wait(29)
    assert first.refusal(Join(code)) == "room_full"
    world.wait(32)
    owner.come_back().drop()  # which gives the guests no more time
    assert first.send(Look(code))[0].free
    assert first.send(Join(code))[0].seat == 2
    assert second.send(Join(code))[0].seat == 1
    world.wait(600)
    assert third.refusal(Join(code)) == "room_full", "the owner's seat is kept"
    assert long_gone.come_back().room is None
    assert names(owner.come_back()) == ["Игрок 0", "Б", "А"]


def test_one_who_is_away_at_the_start_has_the_whole_grace():
    world = World()
    owner, guest = world.room()
    guest.drop()
    world.wait(600)
    owner.send(StartGame())
    world.wait(timing.GRACE - 1)
    assert not owner.room.players[1].stand_in
    world.wait(2)
    assert owner.room.players[1].stand_in


@pytest.mark.parametrize(
    ("first", "second", "shown"),
    [
        ("Аня", "Аня\u200b", ["Аня", "Аня 2"]),
        ("Аня", "Aня", ["Аня", "Aня 2"]),
        ("Андрей", "Андреи\u0306", ["Андрей", "Андрей 2"]),
        ("\u3164", "Player", ["Игрок", "Player 2"]),
        ("я" * 19 + "🇷🇺", "я" * 19, ["я" * 19, "я" * 18 + " 2"]),
        ("я" * 17 + "🇷🇺", "я" * 17 + "🇷🇺", ["я" * 17 + "🇷🇺", "я" * 17 + " 2"]),
    ],
)
def test_names_that_look_alike_are_numbered(first, second, shown):
    world = World()
    owner = world.visit(first)
    owner.send(Create("\u2800", seats=2))
    world.visit(second).send(Join(owner.room.code))
    assert (names(owner), owner.room.name) == (shown, shown[0])


def test_a_bot_and_a_person_never_read_alike():
    world = World()
    owner = world.visit("Lyova")
    owner.send(Create(seats=3))
    owner.send(SeatBot(1, "normal"))
    world.visit("Zina").send(Join(owner.room.code))
    assert names(owner) == ["Lyova", "Зина", "Zina 2"]


def test_a_code_is_read_by_its_looks_then_by_its_keys_as_one_guess():
    world = World()
    codes = iter(["CCCCC2", "BBBBB2", "DDDDD2", "EEEEE2"])
    world.lobby.context.randomness.rest.choices = lambda *_, **__: next(codes)
    for _ in range(4):
        world.room(1, seats=4, private=True)
    guest = world.visit(address="a")
    assert guest.send(Join("ввввв2"))[0].code == "BBBBB2", "not the D on those keys"
    for _ in range(int(limits.WRONG_CODES.burst) - 1):
        assert guest.refusal(Join("ккккк2")) == "no_such_room"
    assert guest.send(Join("ууууу2"))[0].code == "EEEEE2", "there is no YYYYY2"
    assert guest.refusal(Join("ккккк2")) == "no_such_room"
    assert guest.refusal(Join("CCCCC2")) == "too_many_codes"


@pytest.mark.parametrize(
    "again",
    [lambda one: one.send(Join(one.room.code, watch=True)) and one, lambda one: one.come_back()],
)
def test_a_spectator_cannot_keep_a_deserted_room(again):
    world = World(keep_hours=1)
    (alone,), watcher = world.game(1), world.visit()
    watcher.send(Join(alone.room.code, watch=True))
    alone.drop()
    world.wait(3000)
    watcher = again(watcher)
    world.wait(601)
    assert watcher.heard[-1] == Left("expired")


def test_the_list_is_live_on_request_and_hides_private_rooms():
    world = World()
    watching, asking = world.visit(), world.visit()
    assert watching.send(ListRooms(live=True)) == asking.send(ListRooms()) == [RoomList([])]
    (secret,) = world.room(1, private=True)
    world.game(name="Идёт")
    world.room(1, name="Ждёт", mode="team", seats=4)
    world.wait(1)
    shown = [(one.name, one.stage, one.taken) for one in watching.last(RoomList).rooms]
    assert shown == [("Ждёт", "waiting", 1), ("Идёт", "playing", 2)]
    assert len(asking.all(RoomList)) == 1
    asking.send(Join(secret.room.code.lower()))
    assert asking.room.seat == 1


def test_a_full_or_started_room_can_only_be_watched():
    world = World()
    owner, _ = world.room()
    late, code = world.visit(), owner.room.code
    assert late.refusal(Join(code)) == "room_full"
    owner.send(StartGame())
    assert late.refusal(Join(code)) == "already_started"
    assert owner.refusal(Create()) == "in_a_game"
    late.send(Join(code, watch=True))
    assert (late.state.seat, late.state.hand, owner.room.watchers) == (None, [], 1)
    assert late.refusal(Pause()) == "not_seated"


def test_chat_reaches_everyone_and_is_repeated_for_one_who_comes_back():
    one, other = World().game()
    other.drop()
    (said,) = one.send(Say("<b>%s\n{0} 👨‍👩‍👧"))
    assert said == Said("Игрок 0", "<b>%s {0} 👨‍👩‍👧", 0, id=1, line=said.line)
    assert one.send(React("😈")) == [Reacted("Игрок 0", "😈", 0, 1)]
    assert other.come_back().heard[-1] == replace(said, old=True)


def test_a_token_moves_the_seat_to_the_newer_connection():
    old, other = World().game()
    new = old.come_back()
    assert old.heard[-1] == Left("replaced")
    old.drop()
    assert new.state.hand == old.state.hand
    assert not other.room.players[0].away


def test_a_made_up_token_is_replaced():
    assert World().visit(token="1234").last(Welcome).token != "1234"


def test_a_flood_is_refused_but_never_a_move():
    mover, _ = mover_first(World().game())
    answers = [mover.send(ListRooms())[0] for _ in range(int(limits.MESSAGES.burst))]
    assert (type(answers[150]), answers[-1]) == (RoomList, Error("too_fast"))
    number = mover.state.number
    assert mover.move()[0].number == number + 1
    for _ in range(int(limits.REFUSALS.burst)):
        mover.send(ListRooms())
    assert mover.client.dismissed


def test_chat_has_its_own_rate():
    world = World()
    one, _ = world.room()
    for _ in range(int(limits.CHATTER.burst)):
        assert isinstance(one.send(Say("а"))[0], Said)
    assert one.refusal(Say("а")) == "too_fast"
    world.wait(1)
    assert isinstance(one.send(Say("а"))[0], Said)


@pytest.mark.parametrize("guess", [Join, Look])
def test_guessing_codes_is_limited_by_address(guess):
    world = World()
    (owner,) = world.room(1, private=True, seats=4)
    for _ in range(int(limits.WRONG_CODES.burst)):
        assert world.visit(address="a").refusal(guess("AAAAAA")) == "no_such_room"
    assert world.visit(address="a").refusal(guess(owner.room.code)) == "too_many_codes"
    assert world.visit(address="b").send(Join(owner.room.code))[0].seat == 1
    world.wait(2)
    assert world.visit(address="a").send(Join(owner.room.code))[0].seat == 2


def test_rooms_and_connections_are_limited_in_all_and_by_address():
    world = World(rooms=2, connections=6, rooms_per_address=1, connections_per_address=2)
    world.visit(address="a").send(Create())
    assert world.visit(address="a").refusal(Create()) == "too_many_rooms"
    assert world.visit(address="a").heard == [Error("too_many_connections")]
    world.visit().send(Create())
    assert world.visit().refusal(Create()) == "server_full"
    assert world.visit().last(Welcome)
    assert world.visit().heard == [Error("server_full")]


def test_a_spectator_who_sits_down_just_as_a_room_expires_keeps_it():
    world = World()
    (owner,), watcher = world.room(1), world.visit()
    watcher.send(Join(owner.room.code, watch=True))
    world.now += timing.IDLE_ROOM
    watcher.send(Join(owner.room.code))
    world.wait(1)
    assert (watcher.room.seat, watcher.all(Left)) == (1, [])


def test_a_short_keep_ends_a_game_only_once_its_players_have_gone():
    world = World(keep_hours=0.01)
    (alone,) = world.game(1)
    world.wait(600)
    assert not alone.last(Left)
    alone.drop()
    world.wait(37)
    assert not world.lobby.rooms.by_code


def fail_the_disk(world, _):
    world.disk_works = False
    world.visit().send(Create())
    world.disk_works = True
    world.wait(1)


@pytest.mark.parametrize(
    "touch",
    [
        lambda _, player: player.move(),
        lambda world, _: world.wait(10),
        lambda _, player: player.send(Join(player.room.code)),
        lambda _, player: player.come_back(),
        lambda world, player: world.visit().send(Join(player.room.code, watch=True)),
        fail_the_disk,
    ],
)
def test_a_fault_in_one_room_harms_no_other(touch):
    world = World()
    broken, sound = mover_first(world.game(mode="blitz")), world.game(letters=3)
    world.lobby.rooms.by_code[broken[0].room.code].table.match.game.round.pile = None
    touch(world, broken[0])
    assert broken[0].last(Left)
    assert broken[1].heard[-1] == Left("broken")
    assert len(world.lobby.rooms.faults) == 1
    world.play(sound)
    assert sound[1].state.finished
