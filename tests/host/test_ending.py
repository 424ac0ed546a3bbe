"""A game ends when people want, and nobody is made to watch bots or to hurry for them."""

import pytest

from tests.host.evening import back, finished, tally, watch
from tests.host.helpers import World, names
from tests.words import en
from zhopa.host import timing
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import Error, News, Paused, Recorded, Resumed, RoomInfo, State, Waiting
from zhopa.records.reading import parse_game
from zhopa.records.record import encode
from zhopa.wording.ceremony import ceremony
from zhopa.wording.seats import names_at


def in_round(world, players, round):
    """Returns the last state of the round before it."""
    world.play(players, lambda state: state.round == round - 1 and state.turn is None)
    over = players[0].state
    world.play(players, lambda state: state.round == round and state.number > over.number + 2)
    return over


def gone_out(people=1):
    """A game of four whose first player has just gone out, with two others or more still in."""
    for seed in range(99):
        world = World(seed)
        players = world.game(people, seats=4, letters=3)
        world.play(players, lambda state: state.finished or 4 in state.letters)
        if players[0].state.letters == [4, 3, 3, 3]:
            return world, *players
    raise AssertionError("no such game")


@pytest.mark.parametrize("between_rounds", [False, True])
def test_the_owner_ends_a_game_as_its_last_finished_round_left_it(between_rounds):
    world = World()
    owner, other, _ = players = world.game(3)
    over = in_round(world, players, 3)
    if between_rounds:
        world.play(players, lambda state: state.turn is None)
        over = owner.state
    number = owner.state.number
    assert other.refusal(ask.EndGame()) == "not_owner"
    state, recorded, room = owner.send(ask.EndGame())
    assert (state.finished, state.stopped, state.number) == (True, True, number + 1)
    assert (state.round, state.hands, state.sheet) == (over.round, over.hands, over.sheet)
    keys = list(zip(over.letters, over.scores, strict=True))
    assert state.places == [1 + sum(other < key for other in keys) for key in keys]
    record, game = parse_game(encode(recorded.record))
    assert (record.stopped, len(record.rounds), game.places()) == (True, over.round, state.places)
    last = ceremony(state, names_at(room), room.word).seats
    assert last == [keys.index(max(keys))]
    assert [row.name for row in room.tally if row.spelled] == [names(owner)[last[0]]]
    assert owner.refusal(ask.EndGame()) == "not_now"
    owner.send(ask.StartGame())
    assert (other.state.number, other.state.round, other.state.stopped) == (number + 2, 1, False)


def test_with_no_round_finished_the_room_just_waits_again(boot):
    owner, other = boot().game(seats=3)
    owner.world.play([owner, other], lambda state: state.number > 2)
    number = owner.state.number
    owner.send(ask.EndGame())
    assert (other.room.stage, other.room.tally, other.all(Recorded)) == ("waiting", (), [])
    assert (other.last(News).kind, other.last(News).name) == ("ended", "Игрок 0")
    (owner,) = back(boot(), owner)
    assert owner.refusal(ask.EndGame()) == "not_now"
    owner.send(ask.StartGame())
    assert owner.state.number == number + 1


def test_an_ended_game_outlasts_a_restart_with_its_number(boot):
    world = boot()
    owner, other = players = world.game()
    in_round(world, players, 2)
    owner.send(ask.Break())
    owner.send(ask.EndGame())
    assert other.all(Resumed)
    (again,) = back(boot(), other)
    assert (again.state.number, again.state.places) == (other.state.number, other.state.places)
    assert (again.last(Recorded), again.all(Paused)) == (other.last(Recorded), [])
    assert (again.room.games, again.room.tally) == (1, other.room.tally)


def test_an_end_that_cannot_be_stored_is_taken_back():
    world = World()
    owner, other = players = world.game()
    in_round(world, players, 2)
    before, world.disk_works = other.state, False
    assert Error("storage") in owner.send(ask.EndGame())
    assert (other.state.number, other.state.hand) == (before.number, before.hand)
    assert (other.room.stage, other.room.games, other.all(Recorded)) == ("playing", 0, [])
    assert owner.refusal(ask.EndGame()) == "storage"


def test_a_shared_table_ends_a_team_game_and_partners_share_a_place():
    world = World()
    table, *players = world.shared_table(4, mode="team")
    table.send(ask.StartGame())
    in_round(world, players, 2)
    table.send(ask.EndGame())
    assert table.state.places in ([1, 2, 1, 2], [2, 1, 2, 1])
    assert [row.spelled for row in table.room.tally] == [0, 0, 1, 1]


def test_a_latecomer_whose_only_round_is_dropped_has_not_played():
    world = World()
    (owner,) = world.game(1)
    late = watch(owner, sit=True)
    world.play([owner], lambda state: state.round == 2)
    owner.send(ask.EndGame())
    record, _ = parse_game(encode(late.last(Recorded).record))
    assert (record.mostly_own, [row[0] for row in tally(owner)]) == (False, ["Игрок 0"])


def test_until_the_first_one_is_out(boot):
    world = boot()
    owner, *_ = players = world.room(4, letters=3)
    owner.send(ask.Setup(first_out=True))
    owner.send(ask.Setup(turn_seconds=9))
    assert world.visit().send(ask.Look(owner.room.code))[0].options.first_out
    owner.send(ask.StartGame())
    world = boot()
    players = back(world, *players)
    world.play(players, lambda state: 4 in state.letters)
    state, record = players[0].state, players[0].last(Recorded).record
    assert (state.finished, state.stopped, record.first_out) == (True, False, True)
    assert state.letters.count(4) < 3
    assert all(
        (one == 4) == (p == max(state.places))
        for one, p in zip(state.letters, state.places, strict=True)
    )
    assert parse_game(encode(record))[1].places() == state.places


def test_one_who_goes_out_sees_that_round_and_then_the_places():
    world, player = gone_out()
    results = player.state
    world.wait(100)
    assert player.state is results
    player.send(ask.Ready())
    world.wait(0)
    assert [state.finished for state in player.all(State)[-2:]] == [False, True]
    assert (player.state.places[0], player.state.round > results.round) == (4, True)
    assert parse_game(encode(player.last(Recorded).record))[1].places() == player.state.places


def test_the_rest_is_played_at_once_when_the_last_person_in_the_game_leaves():
    world, out, other = gone_out(people=2)
    world.play([other, out], lambda state: state.turn is not None)
    other.send(ask.Leave())
    world.wait(0)
    assert out.state.finished


def test_a_bot_that_was_asked_to_play_does_not_wait_on_results():
    world, out, other = gone_out(people=2)
    other.send(ask.Autoplay())
    out.send(ask.Ready())
    round = out.state.round + 1
    while not (out.state.round == round and out.state.turn is None):
        world.wait(0.1)
    assert out.state.deal_in == pytest.approx(out.state.wait + timing.GLANCE)
    world.wait(out.state.deal_in + 0.01)
    assert out.state.round == round + 1


def test_a_game_waits_for_one_who_is_alone_with_bots():
    world = World()
    (alone,) = world.game(1, mode="blitz")
    for _ in range(timing.PAUSES + 2):
        assert alone.send(ask.Pause()) == [Paused("Игрок 0")]
        world.wait(1000)
        alone.send(ask.Resume())
    assert (alone.room.alone, alone.state.number) == (True, 1)
    world.play([alone], lambda state: state.turn is None)
    world.wait(1000)
    assert (alone.state.round, alone.state.deal_in) == (1, None)


def test_the_limits_begin_when_somebody_comes_to_wait():
    world = World()
    (alone,) = world.game(1)
    world.play([alone], lambda state: state.turn is None)
    world.wait(1000)
    alone.send(ask.Pause())
    world.wait(1000)
    watch(alone, sit=True)
    assert (alone.room.alone, alone.last(Waiting)) == (False, Waiting([0], timing.RESULTS))
    assert alone.last(Paused).seconds == timing.PAUSE
    world.wait(timing.PAUSE + timing.RESULTS - 1)
    assert alone.state.round == 1
    world.wait(1.1)
    assert alone.state.round == 2


def test_the_last_places_stay_when_the_room_moves_on(boot):
    owner, other = finished(boot(), seats=3)
    state, first = owner.state, owner.last(Recorded).record
    owner.send(ask.Setup(seats=2, word="ОСЁЛ"))
    world = boot()
    players = back(world, owner, other)
    room = players[1].last(RoomInfo)
    assert (room.stage, room.games, room.last_game.word) == ("waiting", 1, "ЖОПА")
    assert [(one.name, one.place, one.score) for one in room.last_game.players] == list(
        zip([one.name for one in first.players], state.places, state.scores, strict=True)
    )
    players[0].send(ask.StartGame())
    world.play(players)
    assert (players[0].room.games, players[0].room.last_game.word) == (2, "ОСЁЛ")
    assert players[0].last(Recorded).record.evening == first.evening == first.id


def test_the_tally_names_only_the_one_whom_the_ceremony_names():
    players = finished(World(), 4)
    told = ceremony(players[0].state, names_at(players[0].room), "ЖОПА")
    assert en(told.also).startswith("Also spelled")
    last = {names(players[0])[seat] for seat in told.seats}
    assert {row.name for row in players[0].room.tally if row.spelled} == last


@pytest.mark.parametrize(("how", "counts"), [("asks", True), ("drops", False), ("removed", False)])
def test_a_game_counts_for_one_who_played_it_or_asked_the_bot_to(boot, how, counts):
    world = boot()
    owner, other = players = world.game(letters=1)
    in_round(world, players, 2)
    if how == "drops":
        other.drop()
    elif how == "asks":
        other.send(ask.Autoplay())
    else:
        owner.send(ask.Remove(other.room.you))
    world.play([owner], lambda state: state.round == 4)
    world = boot()
    (owner,) = back(world, owner)
    world.play([owner])
    assert ("Игрок 1" in [row.name for row in owner.room.tally]) == counts
    assert [one.substituted for one in owner.last(Recorded).record.players] == [False, not counts]
