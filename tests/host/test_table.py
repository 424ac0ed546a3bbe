import re

import msgspec
import pytest

from tests.host.helpers import World, mover_first, on_turn
from zhopa.host import timing
from zhopa.protocol.notices import (
    Missed,
    Paused,
    Recorded,
    Resumed,
    RoomInfo,
    State,
    Waiting,
    Welcome,
)
from zhopa.protocol.requests import (
    Join,
    Leave,
    MakeMove,
    Pause,
    Ready,
    Rematch,
    Resume,
    SetLanguage,
    StartGame,
)
from zhopa.records.replay import replay
from zhopa.rules.cards import CARDS, cards_in

POSITIONS = {
    "turn": lambda state: state.turn is not None and state.step == "turn" and not state.debt,
    "order": lambda state: state.step == "order",
    "drawn": lambda state: state.step == "drawn",
    "debt": lambda state: state.debt > 0,
}


def results(state):
    return state.turn is None


def at(position, **terms):
    world = World()
    players = world.game(**terms)
    world.play(players, POSITIONS.get(position, results))
    return world, *mover_first(players)


def deadline(state):
    return state.wait + state.clock


@pytest.mark.parametrize(("mode", "people"), [("classic", 3), ("blitz", 2), ("team", 3)])
def test_a_whole_game_and_a_rematch(mode, people):
    world = World()
    players = world.game(people, mode=mode, seats=4, letters=3)
    world.play(players)
    records = [player.last(Recorded).record for player in players]
    assert [record.local_seat for record in records] == list(range(people))
    assert replay(records[0]).places() == players[0].state.places
    last = players[0].state.number
    world.wait(600)
    assert players[0].state.number == last, "no late move"

    assert players[0].send(Rematch()) == [Waiting(list(range(1, people)))]
    players[1].send(Leave())
    for player in players[2:]:
        player.send(Rematch())
    assert (players[0].state.number, players[0].room.stage) == (last + 1, "playing")
    assert players[0].room.players[1].bot


def test_the_owner_need_not_wait_for_every_vote():
    world = World()
    players = world.game(letters=3)
    world.play(players)
    players[0].send(StartGame())
    assert (players[1].state.round, players[1].state.finished) == (1, False)


def test_a_move_is_played_once_and_only_on_turn():
    _, mover, other = at("turn")
    move = MakeMove(mover.state.number, mover.state.legal[0])
    assert other.refusal(move) == "not_your_turn"
    assert mover.refusal(MakeMove(move.number, "take")) == "illegal_move"
    assert mover.refusal(Ready()) == "not_now"
    mover.send(move)
    assert mover.refusal(move) == "stale_move"


@pytest.mark.parametrize("position", POSITIONS)
def test_the_clock_finishes_a_turn_and_a_late_move_is_refused(position):
    world, mover, other = at(position, mode="blitz")
    state, seen = mover.state, len(other.heard)
    world.wait(deadline(state) - 0.01)
    assert mover.state is state
    world.wait(0.02)
    assert {one.events[0].kind for one in other.heard[seen:]} == {"timeout"}
    assert other.state.step == "turn" or results(other.state)
    assert mover.refusal(MakeMove(state.number, state.legal[0])) == "stale_move"


@pytest.mark.parametrize(("lag", "credit"), [(0.4, 0.4), (9, 1)])
def test_lag_is_credited_up_to_a_second(lag, credit):
    world, mover, _ = at("turn", mode="blitz")
    mover.client.lag = lag
    mover.send(Resume())
    state = mover.state
    world.wait(deadline(state) + credit - 0.01)
    assert mover.state is state
    world.wait(0.02)
    assert mover.state is not state


def test_nobody_loses_a_blitz_turn_to_200_ms_of_delay_and_cuts():
    """Each player takes all but a moment of the time that the table shows."""
    world, delay = World(), 0.2
    players = world.game(mode="blitz", turn_seconds=2, letters=3)
    while not players[0].state.finished:
        world.play(players, lambda state: state.turn is not None)
        seat = players[0].state.turn
        state, players[seat].client.lag = players[seat].state, 2 * delay
        world.wait(delay + deadline(state) - 0.15 + delay)
        if state.number % 3 == 0:  # the move is lost on its way, and sent again
            players[seat].drop()
            world.wait(1)
            players[seat] = players[seat].come_back()
            world.wait(2 * delay)
        assert players[seat].move()[0].number == state.number + 1
    assert not any(one.timed_out for one in players[0].last(Recorded).record.rounds)


def test_a_cut_at_the_last_moment_costs_no_turn_but_only_once():
    world, mover, other = at("turn", mode="blitz")
    state = other.state
    world.wait(deadline(state) - 0.1)
    mover.drop()
    world.wait(2)
    mover = mover.come_back()
    assert (mover.state.number, mover.state.clock) == (state.number, timing.CHOICE)
    for _ in range(4):
        world.wait(1)
        mover.drop()
        world.wait(1)
        mover = mover.come_back()
    assert other.state is not state


ASKING_AGAIN = [
    lambda one: Join(one.room.code),
    lambda one: Join(one.room.code, watch=True),
    lambda _: SetLanguage("en"),
]


@pytest.mark.parametrize("ask", ASKING_AGAIN)
def test_asking_for_the_room_again_buys_no_time_and_disturbs_nobody(ask):
    world, mover, other = at("turn", mode="blitz")
    state, seen = mover.state, len(other.heard)
    world.wait(deadline(state) - 0.5)
    room, again = mover.send(ask(mover))
    assert (room.seat, again.hand, again.clock) == (state.seat, state.hand, 0.5)
    assert len(other.heard) == seen
    world.wait(0.51)
    assert other.heard[seen].events[0].kind == "timeout"


@pytest.mark.parametrize("ask", ASKING_AGAIN)
def test_asking_for_the_room_again_does_not_put_off_the_stand_in(ask):
    world, mover, other = at("turn")
    state = mover.state
    world.wait(state.wait + timing.TURN_LIMIT - 1)
    mover.send(ask(mover))
    world.wait(1.1)
    assert other.state.number == state.number + 1
    mover.send(ask(mover))
    assert mover.room.players[state.seat].stand_in


def test_a_record_is_dated_by_the_time_that_the_host_is_given():
    world = World(now=86400 + 3661)
    players = world.game(letters=3)
    world.play(players)
    assert players[0].last(Recorded).record.started == "1970-01-02T01:01:01Z"


def test_a_cut_after_a_draw_is_credited_afresh():
    world = World()
    players = world.game(mode="blitz")
    world.play(players, lambda state: state.legal == ["draw"])
    mover, _ = mover_first(players)
    for _ in ("the draw", "the move after it"):
        state = mover.state
        world.wait(deadline(state) - 0.1)
        mover.drop()
        world.wait(2)
        mover = mover.come_back()
        assert (mover.state.number, mover.state.clock) == (state.number, timing.CHOICE)
        mover.send(MakeMove(state.number, state.legal[0]))


@pytest.mark.parametrize("position", POSITIONS)
def test_one_who_drops_comes_back_to_the_same_hand(position):
    world, mover, other = at(position)
    mover.drop()
    assert other.room.players[mover.state.seat].away
    world.wait(timing.GRACE - 1)
    back = mover.come_back()
    assert (back.state.hand, back.state.legal) == (mover.state.hand, mover.state.legal)
    assert back.state.log[0].kind == "deal"
    assert not other.room.players[mover.state.seat].away


@pytest.mark.parametrize("position", [*POSITIONS, "results"])
def test_a_bot_stands_in_until_the_player_returns(position):
    world, mover, other = at(position)
    seat, number = mover.state.seat, mover.state.number
    mover.drop()
    world.play([other], lambda state: state.number > number + 20)
    assert other.room.players[seat].stand_in
    back = mover.come_back()
    assert not other.room.players[seat].stand_in
    world.play([back, other], lambda state: state.legal)
    state = back.state
    world.wait(timing.TURN_LIMIT - 1)
    assert back.state is state


def test_a_bot_plays_on_for_one_who_leaves():
    world, mover, other = at("turn", letters=3)
    mover.send(Leave())
    world.wait(4)
    assert other.state.number > mover.state.number
    assert mover.come_back().room is None
    world.play([other])
    assert other.last(Recorded)


def test_one_who_stops_moving_cannot_hold_up_the_others():
    world, mover, other = at("turn")
    state = mover.state
    world.wait(state.wait + timing.TURN_LIMIT + 0.1)
    assert other.state.number == state.number + 1
    assert other.room.players[state.seat].stand_in
    world.play([mover, other], lambda _: on_turn([mover]))
    mover.move()
    assert not other.room.players[state.seat].stand_in


def test_time_in_which_nobody_waited_is_not_held_against_a_player():
    world, mover, other = at("turn")
    state = mover.state
    other.drop()
    world.wait(10 * timing.TURN_LIMIT)
    other.come_back()
    world.wait(timing.TURN_LIMIT - 1)
    mover.drop()
    world.wait(timing.GRACE - 1)
    mover = mover.come_back()
    world.wait(timing.TURN_LIMIT - 1)
    assert mover.state.number == state.number


def test_the_record_waits_for_one_who_missed_the_end():
    world, mover, other = at("turn", letters=3)
    mover.drop()
    world.play([other])
    other.send(Leave())
    world.wait(2 * timing.IDLE_ROOM)
    assert mover.come_back().last(Recorded).record.rounds == other.last(Recorded).record.rounds


def test_the_record_outlasts_a_rematch_that_began_without_the_player():
    world, mover, other = at("turn", letters=3)
    seat = mover.last(RoomInfo).seat
    mover.drop()
    world.play([other])
    first = other.last(Recorded).record
    other.send(Rematch())
    world.wait(1)
    assert other.last(RoomInfo).stage == "playing"
    mover = mover.come_back()
    missed = mover.last(Missed).record
    assert (missed.rounds, missed.local_seat, missed.mostly_own) == (first.rounds, seat, False)
    mover.drop()
    assert not mover.come_back().all(Missed)


def test_a_missed_record_follows_its_room_even_if_the_disk_fails_just_then():
    world, mover, other = at("turn", letters=3)
    mover.drop()
    world.play([other])
    other.send(Rematch())
    world.disk_works = False
    assert list(map(type, mover.come_back().heard)) == [Welcome, RoomInfo, State, Missed]


def test_nobody_is_hurried_who_plays_only_with_bots():
    world = World()
    (alone,) = world.game(1)
    world.play([alone], lambda state: state.legal)
    state = alone.state
    world.wait(3600)
    assert alone.state is state


def test_a_game_stands_still_while_everyone_is_away():
    world, mover, other = at("turn", mode="blitz")
    mover.drop()
    other.drop()
    world.wait(3600)
    back = other.come_back()
    assert (back.state.number, back.state.clock) == (mover.state.number, 5)
    assert not any(one.stand_in for one in back.room.players)


def test_the_results_wait_for_all_but_not_for_ever():
    world, one, other = at("results")
    state = one.state
    assert one.send(Ready())[0].seats == [other.state.seat]
    world.wait(state.wait + timing.RESULTS - 0.1)
    assert one.state is state
    world.wait(0.2)
    assert one.state.round == 2
    assert other.send(Ready()) == [], "readiness that crosses the deal is no error"
    assert other.refusal(Ready()) == "not_now"


def test_a_pause_stops_the_clock_and_cannot_stall_for_ever():
    world, mover, other = at("turn", mode="blitz")
    state = mover.state
    world.wait(state.wait + 1)
    for _ in range(timing.PAUSES):
        other.send(Pause())
        assert mover.heard[-1] == Paused(other.room.players[other.state.seat].name, timing.PAUSE)
        assert mover.refusal(MakeMove(state.number, state.legal[0])) == "paused"
        world.wait(timing.PAUSE - 1)
        assert other.send(Pause())[0].seconds == pytest.approx(1), "asking again adds nothing"
        world.wait(1.001)
        assert isinstance(mover.heard[-1], Resumed)
        assert mover.heard[-1].clock == pytest.approx(4, abs=0.01)
    assert other.refusal(Pause()) == "no_pauses_left"
    mover.send(Pause())
    mover = mover.come_back()
    assert isinstance(mover.heard[-1], Paused)
    other.send(Resume())
    assert isinstance(mover.move()[0], State)


@pytest.mark.parametrize(("seed", "shared"), [(0, False), (1, False), (2, True)])
def test_nobody_is_sent_a_hidden_card_or_a_token(seed, shared):
    world = World(seed)
    everyone = (world.shared_table if shared else world.room)(3, mode="team", seats=4, letters=3)
    players = list(everyone[-3:])
    world.visit("Зритель").send(Join(players[0].room.code, watch=True))
    room = world.lobby.rooms.by_code[players[0].room.code]
    tokens = [player.last(Welcome).token for player in everyone]
    checked = []

    def check(visitor, notice):
        text, now = msgspec.json.encode(notice).decode(), room.table.match.game.round
        assert isinstance(notice, Welcome) or not any(token in text for token in tokens)
        if now.turn is not None:
            state = notice if isinstance(notice, State) else visitor.state
            laid = {e.value for e in now.events if e.kind in ("open", "play")}
            seat = state.seat if state else None
            own = set() if seat is None else set(cards_in(now.hands[seat]))
            named = {CARDS[card] for card in re.findall(r"\b(?:10|[6-9JQKA])[SHDC]\b", text)}
            assert named <= laid | own
            checked.append(named)

    world.on_post = check
    everyone[0].send(StartGame())
    while not players[0].state.finished:
        world.play(
            players,
            lambda state, last=players[0].state: state.number > last.number + 8 or state.finished,
        )
        players[1] = players[1].come_back()
    assert sum(map(len, checked)) > 1000
