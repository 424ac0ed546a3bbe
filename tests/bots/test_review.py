import json
import math
from random import Random

import msgspec
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from tests.bots.helpers import cards
from tests.games import played
from tests.rules.rule_sets import random_rules
from zhopa.bots.coach import review as coach
from zhopa.bots.coach.reasons import reasons
from zhopa.bots.coach.review import Blunder, Decision, decisions_in, review, reviewing
from zhopa.bots.levels import choose
from zhopa.cli import zhopa
from zhopa.records.record import Player, RoundRecord, encode, new_record, spell, with_rounds
from zhopa.records.replay import steps
from zhopa.rules.cards import DECK, MOVE_NAMES, MOVES, QUEENS, cards_in
from zhopa.rules.view import view_of

# Seat 0 holds 8♥, A♥, 6♥ and Q♠, and is to move on 9♥.
DEAL = "8H 10C AH JD 6H KD QS 9H"
PLAYERS = [Player("Север\x1b[31m"), Player("Лёва", "normal")]


def duel(moves, deal=DEAL, seed=0):
    rest = [card for card in DECK if card not in cards(deal)]
    Random(seed).shuffle(rest)
    written = RoundRecord(spell(cards(deal) + rest), moves)
    return replace(new_record("classic", PLAYERS, dealer=1), rounds=(written,))


def test_a_planted_blunder_is_found_and_priced():
    """8♥, A♥, 6♥ leaves only the queen of spades, and throwing her away wastes 40."""
    [blunder] = review(duel("8H AH QS"), 0, 0).blunders
    assert (blunder.round, blunder.move) == (0, 2)
    assert (blunder.played, blunder.better) == (MOVES["QS"], MOVES["6H"])
    assert 15 < blunder.points < 60


def test_a_missed_win_is_priced_at_what_it_loses():
    [blunder] = review(duel("8H AH QS", "8H 10C AH JD AC KD QS 9H"), 0, 0).blunders
    assert blunder.better == MOVES["AC"]
    assert blunder.points > 35


@pytest.mark.slow
def test_the_hidden_cards_change_nothing():
    other_deal = "8H 7H AH QD 6H 7S QS 9H"
    assert review(duel("8H AH QS"), 0, 0) == review(duel("8H AH QS", other_deal, seed=1), 0, 0)


@pytest.mark.slow
def test_what_happened_later_changes_nothing():
    [early] = review(duel("8H AH QS"), 0, 0).blunders
    assert early in review(duel("8H AH QS order:H draw"), 0, 0).blunders


def test_it_keeps_quiet_about_moves_that_are_equally_good():
    """To this hand, diamonds and clubs differ only in name."""
    deal = "9D 10C 9C JD KD KS KC 9H"
    view = view_of(next(steps(duel("", deal))), 0)
    for number in range(3):
        decision = Decision((number, 0), view, MOVES["9D"])
        list(decision.prove(150, math.inf))
        assert decision.rivals == [MOVES["9C"]]
        assert decision.blunder is None


def test_a_move_made_by_the_clock_is_not_the_players():
    record = duel("8H AH QS")
    timed_out = replace(record, rounds=(replace(record.rounds[0], timed_out=(0, 1, 2)),))
    assert review(timed_out, 0).blunders == []


def test_only_the_asked_round_and_seat_are_weighed():
    record = played(seed=1, seats=3, level="easy")
    decisions = list(decisions_in(record, 1, None))
    number = decisions[-1].place[0]
    assert {decision.view.seat for decision in decisions} == {1}
    asked = [decision.place for decision in decisions_in(record, 1, number)]
    assert asked == [decision.place for decision in decisions if decision.place[0] == number]
    assert 0 < len(asked) < len(decisions)


def test_every_legal_move_is_weighed_and_the_close_ones_are_right():
    """Both eights and the queen are a sure win, in either order. She alone wastes it."""
    [blunder] = review(duel("8H QS", "8H 10C 8C JD 8D KD QS 9H"), 0, 0).blunders
    weights = {MOVE_NAMES[weight.move]: weight for weight in blunder.weights}
    assert weights.keys() == {"QS", "8C", "8D"}
    assert (weights["8C"].loss, weights["8D"].loss, weights["8D"].noise) == (0, 0, 0)
    assert {name for name, weight in weights.items() if weight.right} == {"8C", "8D"}
    assert weights["QS"].loss == blunder.points
    assert msgspec.json.decode(msgspec.json.encode(blunder), type=Blunder) == blunder


def test_a_move_is_faulted_even_if_the_expert_would_make_it(monkeypatch):
    def fond_of_the_queen(view):
        return {move: 50 * (move == MOVES["QS"]) for move in view.legal}

    monkeypatch.setattr(coach, "ratings", fond_of_the_queen)
    [blunder] = review(duel("8H AH QS"), 0, 0).blunders
    assert (blunder.played, blunder.better) == (MOVES["QS"], MOVES["6H"])


def test_a_mistake_is_priced_on_deals_that_did_not_find_it():
    view = view_of(list(steps(duel("8H AH")))[-1], 0)
    searched, fresh = (Decision((0, 2), view, MOVES["QS"]) for _ in range(2))
    list(searched.search(30, math.inf))
    for decision in (searched, fresh):
        list(decision.prove(30, math.inf))
    assert searched.blunder == fresh.blunder is not None


@pytest.fixture
def hasty(monkeypatch):
    """A whole game's review with a twentieth of the work."""

    def less(stage):
        return stage._replace(work=stage.work // 20)

    search, proof, price = coach.GAME
    monkeypatch.setattr(coach, "GAME", coach.Plan((*map(less, search),), less(proof), less(price)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_run_to_a_queen_thrown_away_in_a_whole_game_is_found(hasty, seed):
    """The plant owes nothing to the expert: it is wherever a sure win on a queen is refused."""
    record, planted = game_with_a_plant(seed)
    *shares, found = reviewing(record, 0)
    [finding] = [one for one in found.findings if (one[0].round, one[0].move) == planted]
    assert finding.reason.key == "coach-run-to-queen"
    assert "mistake" in found.story.chapters[planted[0]].turns
    assert shares == sorted(shares)
    assert 0.7 < shares[-1] <= 1


def game_with_a_plant(seed):
    random = Random(seed)
    heading = new_record("classic", PLAYERS, dealer=0, letters=2)
    game, planted = heading.new_game(), None
    while not game.finished:
        game.deal_at_random(random)
        while (seat := game.round.turn) is not None:
            view = view_of(game, seat)
            move = choose("hard", view, random)
            queens = [card for card in cards_in(view.hand & QUEENS) if card in view.legal]
            if not planted and seat == 0 and view.standings[1].score < 60 and len(queens) == 1:
                said = [reason.key for reason in reasons(view, move, queens)]
                if "coach-run-to-queen" in said:
                    move, planted = queens[0], (len(game.results), len(game.round.moves))
            game.play(move)
    return (with_rounds(heading, game), planted) if planted else game_with_a_plant(seed + 100)


@pytest.mark.slow
def test_careless_play_loses_more_than_the_experts(hasty):
    lost = [
        sum(blunder.points for blunder in review(record, 0).blunders)
        for record in (played(seats=2, level=level, moves=400) for level in ("random", "expert"))
    ]
    assert lost[0] > 2 * lost[1]


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "seats"), [("team", 4), ("classic", 3), ("classic", 6)])
def test_any_table_is_reviewed_under_any_rules(hasty, mode, seats):
    record = played(0, mode, seats, moves=80, rules=random_rules(Random(seats), seats))
    found = review(record, 1)
    assert sum(chapter.choices for chapter in found.story.chapters) > 0
    for blunder, view in found.findings:
        assert tuple(weight.move for weight in blunder.weights) == view.legal
        right = {weight.move for weight in blunder.weights if weight.right}
        assert blunder.better in right and blunder.played not in right


def command(tmp_path, record, *arguments):
    (tmp_path / "партия.json").write_bytes(encode(record))
    return CliRunner().invoke(zhopa, ["review", str(tmp_path / "партия.json"), *arguments])


@pytest.mark.slow
def test_the_command_prints_the_review(tmp_path):
    told = command(tmp_path, duel("8H AH QS")).stdout
    assert "Раунд 1, ход 3 (положить Д♠): лучше было положить 6♥" in told
    assert "\x1b" not in told
    printed = json.loads(command(tmp_path, duel("8H AH QS"), "--json").stdout)
    assert printed["blunders"][0].pop("points") > 15
    reason = "Д♠ останется у вас: она ложится на любую масть, а выход ею спишет 40 очков."
    blunder = {"round": 1, "move": 3, "played": "QS", "better": "6H", "reason": reason}
    story = printed.pop("story")
    assert printed == {"seat": 0, "blunders": [blunder]}
    assert told.splitlines()[1:3] == story
    assert story[0] == "Ни один раунд ещё не доигран."
    assert told.splitlines()[-1] == reason


def test_the_seat_is_the_owners_or_else_the_first_persons(tmp_path):
    def seat(*arguments, **changes):
        result = command(tmp_path, replace(duel(""), **changes), "--json", *arguments)
        return json.loads(result.stdout)["seat"]

    assert seat(local_seat=1) == seat(players=PLAYERS[::-1]) == seat("--seat", "1") == 1
    assert seat("--seat", "0", local_seat=1) == seat() == 0


def test_bad_input_gets_a_clear_error(tmp_path):
    for seat in ("2", "-1"):
        assert "от 0 до 1" in command(tmp_path, duel(""), "--seat", seat).stderr
    illegal = command(tmp_path, duel("KD"))
    assert (illegal.exit_code, illegal.stdout) == (1, "")
    assert "партия.json" in illegal.stderr
    assert "такого файла нет" in CliRunner().invoke(zhopa, ["review", "nowhere.json"]).stderr
