import json
from random import Random

import pytest

from benchmarks.ladder import PAIRS, fit, higher_wins
from tests.duels import cut, ladder_duel
from tests.games import played
from zhopa.bots.cast import CAST, OF_LEVEL, OF_RUNG, RUNG_NAMES
from zhopa.bots.levels import BLENDS, choose
from zhopa.records.reading import parse_record
from zhopa.records.record import encode
from zhopa.records.replay import steps
from zhopa.records.rungs import RUNGS, level_of, rung_of
from zhopa.rules.cards import MOVES
from zhopa.rules.options import LEVELS
from zhopa.rules.view import view_of
from zhopa.solo.link import SoloLink


def test_each_rung_is_a_named_bot_near_its_own_level_and_above_the_last():
    for rung in RUNGS:
        assert RUNG_NAMES[rung] in CAST[level_of(rung)]
        assert abs(BLENDS[rung] - LEVELS.index(level_of(rung))) <= 0.5
    for rung in RUNGS[1:]:
        assert BLENDS[rung] > BLENDS[rung - 1] and OF_RUNG[rung] > OF_RUNG[rung - 1]
    whole = {LEVELS[int(blend)]: OF_RUNG[rung] for rung, blend in BLENDS.items() if blend % 1 == 0}
    assert whole.items() < OF_LEVEL.items() and len(whole) == 4


def test_the_stored_ratings_foretell_new_duels():
    expected = 1 / (1 + 10 ** ((OF_RUNG[1] - OF_RUNG[5]) / 400))
    assert higher_wins((1, 5), 400) / 400 == pytest.approx(expected, abs=0.06)


def test_the_fit_finds_the_ratings_that_made_the_results():
    true = {0: 800, **OF_RUNG}
    wins = {(a, b): round(10**6 / (1 + 10 ** ((true[a] - true[b]) / 400))) for a, b in PAIRS}
    assert fit(wins, 10**6) == pytest.approx(true, abs=0.5)


@pytest.mark.parametrize(("rung", "as_normal"), [(4, False), (6, True)])
def test_a_continued_duel_is_played_by_its_rung_and_not_by_its_level(rung, as_normal):
    link = SoloLink(parse_record(encode(cut(ladder_duel(rung, True), 1, 0))), seed=1)
    link.skip_to_end()
    while not any(getattr(notice, "finished", False) for notice in link.poll(0)):
        pass
    record = link.record()
    usual = []
    for game in steps(record):
        if game.round.turn == 1:
            made = record.rounds[game.round_number - 1].moves.split()[len(game.round.moves)]
            usual.append(MOVES[made] == choose("normal", view_of(game, 1), Random(0)))
    assert (rung_of(record), all(usual)) == (rung, as_normal)


def with_rung(record, rung, seat=1, **more):
    fields = json.loads(encode(record)) | more
    fields["players"][seat]["rung"] = rung
    return parse_record(json.dumps(fields).encode())


@pytest.mark.parametrize("junk", [0, -1, 13, 12, 10**30, True, 5.5, "5", [5], {}, None])
def test_a_junk_rung_is_dropped(junk):
    record = ladder_duel(5, True)
    assert with_rung(record, 5) == record
    assert rung_of(with_rung(record, junk)) is None


def test_rungs_exist_only_in_the_ladders_duels():
    duel = played(seats=2)
    assert rung_of(with_rung(duel, 5)) == 5
    for other in (played(seats=3), played(seats=2, letters=2), played(mode="blitz", seats=2)):
        assert rung_of(with_rung(other, 5)) is None
    assert rung_of(with_rung(duel, 5, seat=0)) is None
    assert rung_of(with_rung(duel, 5, local_seat=1)) is None
