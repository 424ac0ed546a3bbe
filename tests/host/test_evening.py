"""People come and go, and the room goes on."""

import msgspec
import pytest

from tests.host.helpers import World, mover_first, names
from zhopa.host import limits, timing
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import (
    Closing,
    Countdown,
    Left,
    Missed,
    Paused,
    Recorded,
    Resumed,
    Said,
    State,
    Welcome,
)
from zhopa.records.reading import parse_record
from zhopa.records.record import Part, encode
from zhopa.records.replay import steps
from zhopa.storage.summary import fingerprint


def watch(player, name="Гость", sit=False):
    guest = player.world.visit(name)
    guest.send(ask.Join(player.room.code, watch=True))
    if sit:
        guest.send(ask.Sit())
    return guest


def finished(world, people=2, **terms):
    players = world.game(people, letters=3, **terms)
    world.play(players)
    return players


def by_place(players):
    return sorted(players, key=lambda one: one.state.places[one.room.seat])


def back(world, *people):
    return [world.visit(token=one.last(Welcome).token) for one in people]


def queue(visitor):
    return [(one.name, one.queue) for one in visitor.room.spectators]


def tally(visitor):
    return [(row.name, row.games, row.wins, row.spelled) for row in visitor.room.tally]


def info(player):
    return player.room.players[player.room.seat]


# Between games.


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


@pytest.mark.parametrize("on_break", [False, True])
def test_a_room_goes_on_under_a_spectator_who_can_only_talk(on_break):
    world = World()
    owner, _ = world.game() if on_break else world.room()
    guest = watch(owner)
    if on_break:
        owner.send(ask.Break())
    owner.send(ask.HandOver(guest.room.you))
    for _ in range(2):
        world.wait(timing.OWNER_AWAITED / 2)
        guest.send(ask.Say("а где кнопка?"))
    owner.send(ask.Resume() if on_break else ask.StartGame())
    assert (owner.room.stage, bool(owner.all(Resumed))) == ("playing", on_break)


def test_neither_a_deputy_nor_a_newcomer_ousts_the_owner():
    world = World()
    owner, other = finished(world)
    owner.drop()
    world.wait(timing.OWNER_AWAITED + 1)
    assert other.refusal(ask.Remove(owner.room.you)) == "no_such_person"
    assert other.refusal(ask.Kick(0)) == "bad_seat"
    assert world.visit().refusal(ask.Join(owner.room.code)) == "room_full"
    assert (owner.come_back().room.seat, other.room.is_owner) == (0, False)


def test_an_owner_whose_phone_has_died_gets_the_seat_and_the_room_back():
    world = World()
    owner, other = world.game()
    owner.drop()
    new = watch(other)
    world.wait(timing.OWNER_AWAITED)
    other.send(ask.HandBack(0, new.room.you))
    assert (new.room.seat, new.room.is_owner, other.room.is_owner) == (0, True, False)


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


# The queue.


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
    assert (owner.room.stage, owner.room.seat, owner.room.is_owner) == ("playing", None, True)
    world.wait(1800)
    assert (owner.state.finished, [row.games for row in owner.room.tally]) == (True, [1])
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
    world.wait(2 * timing.BREAK_KEPT)
    for one in (owner, other, queued):
        one.drop()
    world.wait(timing.BREAK_KEPT - 1)
    owner = owner.come_back()
    owner.send(ask.Resume())
    world.wait(timing.QUEUE_KEPT - 1)
    assert queue(owner) == [("Гость", 1), ("Игрок 0", None)]
    world.wait(2)
    assert queue(owner) == [("Игрок 0", None)]


def test_a_break_that_nobody_comes_back_from_frees_the_room():
    world = World()
    (owner,) = world.game(1)
    owner.send(ask.Break())
    owner.drop()
    world.wait(timing.BREAK_KEPT)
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
    world.wait(timing.QUEUE_KEPT + 1)
    assert queue(owner) == [("Первый", 1)]
    assert back(world, second)[0].room is None


def test_nobody_gets_up_into_a_full_gallery():
    owner, _ = World().game()
    for number in range(limits.WATCHERS):
        watch(owner, f"Гость {number}")
    assert owner.refusal(ask.Stand()) == "too_many_watchers"


# Stepping away.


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
    world.wait(mover.state.wait + timing.STALL - timing.WARNING + 5)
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
    assert (owner.state.number, owner.heard[-1]) == (1, Countdown(seat, timing.STALL_AGAIN))


def test_a_break_lasts_until_the_owner_ends_it(boot):
    owner, other = boot().game(mode="blitz")
    assert other.refusal(ask.Break()) == "not_owner"
    owner.send(ask.Break())
    world = boot()
    owner, other = back(world, owner, other)
    assert other.last(Paused) == Paused("Игрок 0", 3600, is_break=True)
    assert other.refusal(ask.Resume()) == "on_break"
    world.wait(5 * 3600)
    assert (len(other.all(Paused)), other.state.number, other.all(Resumed)) == (11, 1, [])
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


# The owner.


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


def test_a_seat_is_handed_back_to_its_player_in_another_browser():
    world = World()
    owner, old, third = finished(world, 3)
    owner.send(ask.StartGame())
    new = watch(owner)
    assert owner.refusal(ask.HandBack(1, new.room.you)) == "seat_in_use"
    old.drop()
    assert owner.refusal(ask.HandBack(1, third.room.you)) == "no_such_person"
    third.send(ask.Stand())
    assert owner.refusal(ask.HandBack(1, third.room.you)) == "has_played"
    assert owner.refusal(ask.HandBack(2, new.room.you)) == "bad_seat"
    owner.send(ask.HandBack(1, new.room.you))
    assert (new.state.hand, new.room.you, info(new).name) == (
        old.state.hand,
        old.room.you,
        "Игрок 1",
    )
    assert new.room.tally == old.room.tally
    assert (old.come_back().room, new.come_back().room.seat) == (None, 1)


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
    ],
)
def test_every_new_request_is_limited(request_):
    owner, _ = World().game()
    for _ in range(int(limits.CHATTER.burst)):
        owner.send(request_)
    assert owner.refusal(request_) == "too_fast"


# The story, and the chat.


def test_the_tally_follows_people_and_outlasts_a_restart(boot):
    world = boot()
    players = finished(world)
    winner, loser = (info(one).name for one in by_place(players))
    assert tally(players[1]) == [(winner, 1, 1, 0), (loser, 1, 0, 1)]
    wins = [int(one.state.places[one.room.seat] == 1) for one in players]
    players[0].send(ask.Swap(0, 1))
    players[1].send(ask.Leave())
    world = boot()
    owner, other = players = back(world, *players)
    other.send(ask.Profile("Юг"))
    other.send(ask.Join(owner.room.code))
    owner.send(ask.StartGame())
    world.play(players)
    wins = [
        won + (one.state.places[one.room.seat] == 1) for won, one in zip(wins, players, strict=True)
    ]
    expected = [(name, 2, won, 2 - won) for name, won in zip(["Игрок 0", "Юг"], wins, strict=True)]
    assert sorted(tally(owner)) == sorted(tally(back(boot(), owner)[0])) == expected


def test_namesakes_in_the_tally_are_told_apart():
    world = World()
    owner, old = finished(world)
    old.send(ask.Leave())
    new = world.visit("Игрок 1")
    new.send(ask.Join(owner.room.code))
    owner.send(ask.StartGame())
    world.play([owner, new])
    assert {row.id: row.name for row in owner.room.tally} == {
        owner.room.you: "Игрок 0",
        old.room.you: "Игрок 1 2",
        new.room.you: "Игрок 1",
    }


def test_a_rematch_that_is_taken_back_counts_the_game_once():
    world = World()
    owner, _ = finished(world)
    before, world.disk_works = tally(owner), False
    owner.send(ask.StartGame())
    assert (owner.room.stage, tally(owner)) == ("finished", before)
    world.disk_works = True
    world.wait(1)
    owner.send(ask.StartGame())
    assert (owner.room.stage, tally(owner)) == ("playing", before)


def test_an_id_outlasts_a_name_a_seat_and_a_cut():
    owner, _ = World().room(seats=3)
    guest = watch(owner)
    guest.send(ask.Say("раз"))
    guest.drop()
    guest = guest.come_back()
    guest.send(ask.Join(owner.room.code, watch=True))
    assert [(one.text, one.old) for one in guest.all(Said)] == [("раз", True)]
    guest.send(ask.Profile("Другой"))
    guest.send(ask.Sit())
    guest.send(ask.Say("два"))
    assert [(one.id, one.seat) for one in owner.all(Said)] == [(3, None), (3, 2)]


def test_one_token_on_two_connections_holds_one_place():
    owner, _ = World().room(seats=4)
    guest = watch(owner)
    guest.send(ask.Leave())
    twin = guest.come_back()
    guest.send(ask.Join(owner.room.code))
    twin.send(ask.Join(owner.room.code))
    assert (guest.heard[-1], twin.room.seat, names(owner)[3]) == (Left("replaced"), 2, None)


@pytest.mark.parametrize("seated", [True, False])
def test_lines_that_are_sent_again_after_a_cut_arrive_once_and_in_order(seated):
    owner, other = World().game()
    speaker = other if seated else watch(owner)
    speaker.send(ask.Say("раз", "a"))
    speaker.drop()
    speaker = speaker.come_back()
    speaker.send(ask.Join(owner.room.code, watch=True))
    echoes = [
        speaker.send(ask.Say(*line))[0] for line in (("раз", "a"), ("два", "b"), ("два", "c"))
    ]
    assert [(one.ref, one.old) for one in echoes] == [("a", True), ("b", False), ("c", False)]
    assert [one.text for one in owner.all(Said)] == ["раз", "два", "два"]
    assert speaker.refusal(ask.Say("три", "x" * 41)) == "bad_chat"


# The server's hooks.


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
