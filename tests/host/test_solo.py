from random import Random

import pytest

from tests.games import played
from tests.words import ru
from zhopa.protocol.notices import Error, Paused, Recorded, Resumed, RoomInfo, State, WireEvent
from zhopa.protocol.requests import MakeMove, Pause, Ready, Rematch, Resume, Settled
from zhopa.records.record import Player, new_record
from zhopa.records.replay import replay
from zhopa.rules.options import GameOptions
from zhopa.solo.game import new_game
from zhopa.solo.link import SoloLink


def heading(mode="classic", seats=2, dealer=1, letters=3):
    players = [Player("Север"), *(Player(name, "easy") for name in ("Федя", "Нюра", "Кузя"))]
    return new_record(mode, players[:seats], dealer, letters=letters, turn_seconds=5)


def play(link, pick=lambda legal: legal[0], until=lambda state: False):
    """Everything heard until the record comes, or a state that `until` likes."""
    heard = []
    for _ in range(100_000):
        for notice in link.poll(1):
            heard.append(notice)
            if isinstance(notice, Recorded) or (isinstance(notice, State) and until(notice)):
                return heard
            if isinstance(notice, State) and not notice.finished:
                link.send(Settled(notice.number))
                if notice.turn is None:
                    link.send(Ready())
                elif notice.legal and pick:
                    link.send(MakeMove(notice.number, pick(notice.legal)))
    raise AssertionError("the game hangs")


def states(heard):
    return [notice for notice in heard if isinstance(notice, State)]


def my_turn(mode, legal=lambda moves: True):
    link = SoloLink(heading(mode, letters=0), seed=3)
    heard = play(link, until=lambda s: s.legal and s.step == "turn" and legal(s.legal))
    return link, heard[-1]


@pytest.mark.parametrize(("mode", "seats"), [("classic", 3), ("blitz", 2), ("team", 4)])
def test_a_whole_game_is_saved_at_each_step_and_a_rematch_follows(mode, seats):
    saves = []
    link = SoloLink(heading(mode, seats), lambda *save: saves.append(save), seed=1)
    heard = play(link)
    assert isinstance(heard[0], RoomInfo)
    assert heard[1].events[0].kind == "deal"
    assert [state.number for state in states(heard)] == list(range(1, len(saves) + 1))
    assert saves[-1] == (heard[-1].record, True)
    assert not any(finished for _, finished in saves[:-1])
    assert replay(heard[-1].record).places() == heard[-2].places

    link.send(Rematch())
    room, state = link.poll(0)
    assert (room.stage, state.number, state.round) == ("playing", len(saves), 1)
    assert link.record().id != heard[-1].record.id
    assert link.record().started > "2025"
    assert link.record().start == heard[-1].record.start


@pytest.mark.parametrize("moves", [0, 1, 7, 30, None])
def test_a_save_goes_on_exactly_where_it_was(moves):
    record = played(moves=moves)
    link, game = SoloLink(record), replay(record)
    _, state, *rest = link.poll(0)
    assert link.record() == record
    assert (state.turn, len(state.log)) == (game.round.turn, len(game.round.events))
    assert len(state.sheet) == len(game.results)
    assert rest == ([Recorded(record)] if moves is None else [])


@pytest.mark.parametrize(
    ("name", "seated"), [("Lyova", ["Lyova", "Зина"]), ("\u200b", ["Игрок", "Лёва"])]
)
def test_a_new_game_seats_no_namesakes_and_nobody_invisible(name, seated):
    record = new_game(ru, name, GameOptions(seats=2), ["normal"])
    assert [player.name for player in record.players] == seated


def test_a_seed_gives_the_same_decks_whatever_the_moves():
    one, other = (
        play(SoloLink(heading(letters=2), seed=5), Random(seed).choice)[-1].record.rounds
        for seed in (1, 2)
    )
    assert one[0].moves != other[0].moves
    assert all(a.deck == b.deck for a, b in zip(one, other, strict=False))


def test_nothing_happens_until_the_table_has_settled():
    link, state = my_turn("blitz")
    assert (state.clock, state.wait) == (5, 0)
    assert link.poll(1000) == []
    link.send(Settled(state.number))
    assert link.poll(4.9) == []
    made = link.poll(0.2)
    assert made
    assert all(one.events[0] == WireEvent("timeout", 0) for one in made)
    assert len(link.record().rounds[-1].timed_out) == len(made)


def test_a_draw_leaves_two_seconds():
    link, state = my_turn("blitz", lambda legal: legal == ["draw"])
    link.send(Settled(state.number))
    link.poll(4.5)
    link.send(MakeMove(state.number, "draw"))
    assert link.poll(0)[0].clock == 2


def test_a_pause_stops_the_clock_for_as_long_as_it_likes():
    link, state = my_turn("blitz")
    link.send(Settled(state.number))
    link.poll(1)
    link.send(Pause())
    link.send(MakeMove(state.number, state.legal[0]))
    assert link.poll(1e6) == [Paused("Север"), Error("paused")]
    link.send(Resume())
    assert link.poll(3.9) == [Resumed(4)]
    assert link.poll(0.2)


def test_a_table_that_settles_in_a_pause_loses_no_time():
    link, state = my_turn("blitz")
    link.send(Pause())
    link.poll(10)
    link.send(Settled(state.number))
    link.poll(10)
    link.send(Resume())
    assert link.poll(4.9) == [Resumed(5)]
    assert link.poll(0.2)


def test_the_results_wait_for_ever():
    link = SoloLink(heading(letters=0), seed=1)
    link.send(Settled(play(link, until=lambda state: state.turn is None)[-1].number))
    assert link.poll(1e6) == []


def test_the_clock_alone_finishes_a_game_and_then_stops():
    link = SoloLink(heading("blitz"), seed=2)
    assert replay(play(link, pick=None)[-1].record).finished
    assert link.poll(1000) == []


def test_skipping_tells_only_of_the_end():
    saves = []
    link = SoloLink(heading(seats=4), lambda *save: saves.append(save), seed=1)
    link.poll(0)
    link.skip_to_end()
    state, recorded = play(link)
    assert state.finished
    assert (saves[-1][0].rounds, saves[-1][1]) == (recorded.record.rounds, True)
