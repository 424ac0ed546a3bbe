from collections import Counter
from itertools import pairwise
from typing import get_args

from msgspec.structs import replace

from tests.duels import ladder_duel
from tests.games import played
from zhopa.protocol.states import open_state, wire_events
from zhopa.records.replay import steps
from zhopa.wording.banter import Banter, Moment


def remarks(record):
    """Each with the game as it stands, and the events that led to it."""
    banter, told = Banter(record), 0
    for game in steps(record):
        told = told if game.round.moves else 0
        events, told = game.round.events[told:], len(game.round.events)
        before = banter.remark
        banter.see(open_state(game, 0, wire_events(events)))
        if (remark := banter.remark) and remark is not before:
            yield remark, game, events


def test_remarks_are_true_and_rare():
    heard, rounds = Counter(), 0
    for seed in range(40):
        record, said = played(seed, seats=2 + seed % 3, level="easy"), []
        rounds += len(record.rounds)
        for (seat, moment, words), game, events in remarks(record):
            taken = sum(one.value for one in events if (one.kind, one.seat) == ("take", seat))
            assert words.key == f"banter-{('', 'lyova', 'zina', 'gosha')[seat]}-{moment}"
            assert {
                "hello": game.round_number == 1 and not game.round.moves,
                "took": taken >= 4,
                "last": game.round.hands[seat].bit_count() == 1,
                "danger": game.standings[seat].score > 80 and seat in game.playing,
                "won": game.winners == [seat],
                "lost": game.winners == [0],
            }[moment]
            said.append((game.round_number, seat, moment))
            heard[moment] += 1
        assert all(b[0] - a[0] >= 3 for a, b in pairwise(said))
        assert len({one[1:] for one in said}) == len(said)
    assert set(heard) == set(get_args(Moment))
    assert heard.total() < rounds / 3


def test_a_rung_always_greets_and_takes_its_leave():
    for won, last in ((True, "lost"), (False, "won")):
        moments = [remark.moment for remark, *_ in remarks(ladder_duel(7, won))]
        assert (moments[0], moments[-1]) == ("hello", last)


def test_a_person_with_a_bots_name_says_nothing():
    record = ladder_duel(7, True)
    people = tuple(replace(one, bot=None) for one in record.players)
    assert not list(remarks(replace(record, players=people)))
