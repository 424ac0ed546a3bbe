"""Games that end with several sides still in."""

import json
from random import Random

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from tests.words import en, ru
from zhopa.bots.arena import finish_round
from zhopa.cli import zhopa
from zhopa.protocol.notices import SeatCount
from zhopa.protocol.states import state_for
from zhopa.records.cutting import Moment, up_to
from zhopa.records.reading import parse_game
from zhopa.records.record import Player, encode, new_record, with_rounds
from zhopa.records.replay import replay
from zhopa.rules.options import GameOptions
from zhopa.rules.scoring import Standing
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import verbatim
from zhopa.wording.ceremony import ceremony
from zhopa.wording.results import game_title, score_note

NAMES = [verbatim(name) for name in "ABCD"]


def played(rounds, seats=4, **options):
    heading = new_record("classic", [Player(name) for name in "ABCDEF"[:seats]], 0, **options)
    game, random = heading.new_game(), Random(3)
    while len(game.results) < rounds and not game.finished:
        game.deal_at_random(random)
        finish_round(game, ["easy"] * seats, random)
    return with_rounds(heading, game)


def stopped_at(*standings):
    game = replay(replace(played(1), stopped=True))
    game.standings = [Standing(score, letters) for letters, score in standings]
    return game


def test_those_still_in_are_placed_by_letters_then_score_and_a_tie_shares_a_place():
    game = stopped_at((1, 0), (0, 90), (0, 90), (1, -20))
    assert (game.places(), game.winners) == ([4, 1, 1, 3], [1, 2])
    state = state_for(game, None, 1, [])
    assert en(game_title(state, NAMES)) == "B and C win"
    assert ceremony(state, NAMES, "ЖОПА").seats == [0]


def test_three_may_win_and_with_all_level_nobody_loses():
    state = state_for(stopped_at((0, 5), (0, 5), (0, 9), (0, 5)), 2, 1, [])
    assert ru(game_title(state, NAMES)) == "Побеждают A, B и D"
    state = state_for(stopped_at(*[(0, 5)] * 4), 0, 1, [])
    assert (en(game_title(state, NAMES)), ceremony(state, NAMES, "ЖОПА")) == ("A draw", None)


def test_one_who_has_spelled_the_word_is_last_in_a_stopped_game():
    record = replace(played(99, letters=3, first_out=True), first_out=False, stopped=True)
    game = replay(record)
    (out,) = set(game.seats) - set(game.playing)
    assert (game.standings[out].score, game.places()[out]) == (0, 4)


@pytest.mark.parametrize("seats", [4, 5])
@pytest.mark.parametrize("field", ["stopped", "first_out"])
def test_replay_takes_either_ending_in_either_version_as_finished(tmp_path, field, seats):
    record = played(2 if field == "stopped" else 99, seats, letters=2, first_out=field != "stopped")
    fields = json.loads(encode(record)) | {field: True}
    (file := tmp_path / "game.json").write_text(json.dumps(fields))
    told = json.loads(CliRunner().invoke(zhopa, ["replay", "--json", str(file)]).output)
    keys = list(zip(told["letters"], told["scores"], strict=True))
    assert (fields["version"], told["finished"], told["turn"]) == (seats - 3, True, None)
    assert told["winners"] == [seat for seat, key in enumerate(keys) if key == min(keys)]
    assert CliRunner().invoke(zhopa, ["replay", str(file)]).exit_code == 0
    file.write_text(json.dumps(fields | {field: "yes"}))
    assert not parse_game(file.read_bytes())[1].finished


def test_a_stopped_game_has_no_unfinished_round_but_a_part_of_it_plays_on():
    record = replace(played(2), stopped=True)
    part = up_to(record, Moment(1, 3))
    assert replay(part).round.turn is not None
    with pytest.raises(Problem, match="round 2: the last round of a stopped game must be finished"):
        parse_game(encode(replace(part, stopped=True)))


def test_nothing_follows_the_first_one_out():
    with pytest.raises(Problem, match="the game was already over"):
        parse_game(encode(replace(played(99, letters=3), first_out=True)))


def test_a_team_that_earns_a_letter_is_shown_its_sum():
    count = SeatCount(points=24, before=98, added=41, fate="letter", score=0, letters=1)
    assert ru(score_note(GameOptions("team"), count)).startswith("Команде +41. Перебор: буква «Ж»")
    assert "41" not in ru(score_note(GameOptions(), count))


def test_a_stopped_duel_is_none_of_the_ladders():
    players = Player("Север"), Player("Федя", "easy", rung=1)
    duel = replace(played(1, seats=2, letters=3), players=players)
    read = [parse_game(encode(replace(duel, stopped=on)))[0] for on in (False, True)]
    assert [one.players[1].rung for one in read] == [1, None]
