import pytest
from msgspec.structs import replace

from tests.duels import cut
from tests.games import played
from zhopa.protocol.states import open_state
from zhopa.records.replay import replay, steps
from zhopa.solo.timeline import Timeline


@pytest.mark.parametrize("mode", ["classic", "team"])
def test_a_round_played_alone_is_as_it_was_in_the_whole_game(mode):
    record = played(4, mode, letters=2)
    timeline = Timeline(record)
    for number, game in enumerate(steps(record)):
        whole, state = open_state(game, number, []), timeline[number]
        assert state.sheet == (whole.sheet and whole.sheet[-1:])
        assert replace(state, events=[], hands=whole.hands, sheet=whole.sheet) == whole
    assert len(timeline) == number + 1 and state.places


def test_it_steps_by_rounds_and_stops_at_both_ends():
    timeline = Timeline(played(1, seats=2))
    first, second, *_, last = timeline.deals
    assert [timeline.deal_before(at) for at in (first, second, second + 1)] == [0, 0, second]
    assert [timeline.deal_after(at) for at in (first, last)] == [second, len(timeline) - 1]
    assert timeline.moment(second + 2) == (1, 2)


def test_a_game_that_its_owner_ended_is_over_only_after_its_last_round():
    timeline = Timeline(replace(cut(played(2, letters=0), 3), stopped=True))
    last = len(timeline) - 1
    assert [number for number in range(last + 1) if timeline[number].finished] == [last]
    assert timeline.practice(timeline.deals[1] - 1, 0).start == (1, 0)
    assert not replay(timeline.practice(last, 0).record).finished
