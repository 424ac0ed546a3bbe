import json
from itertools import pairwise
from random import Random

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from benchmarks.coach import game_of
from tests.bots.helpers import cards
from tests.games import played
from tests.rules.rule_sets import random_rules
from zhopa.bots.coach.accuracy import accuracy, measuring
from zhopa.bots.coach.decisions import decisions_in
from zhopa.bots.coach.hint import hint
from zhopa.bots.coach.reasons import reasons
from zhopa.bots.coach.review import review, reviewing
from zhopa.bots.levels import choose
from zhopa.cli import zhopa
from zhopa.records.record import Player, RoundRecord, encode, new_record, spell, with_rounds
from zhopa.rules.cards import DECK, MOVES, QUEENS, cards_in
from zhopa.rules.options import LEVELS
from zhopa.rules.presets import PRESETS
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
    [blunder] = review(duel("8H AH QS"), 0, 0).mistakes
    assert blunder.decision.at == (0, 2)
    assert (blunder.worse, blunder.better) == (MOVES["QS"], MOVES["6H"])
    assert 15 < blunder.points < 60


def test_a_missed_win_is_priced_at_what_it_loses():
    [blunder] = review(duel("8H AH QS", "8H 10C AH JD AC KD QS 9H"), 0, 0).mistakes
    assert blunder.better == MOVES["AC"]
    assert blunder.points > 35


@pytest.mark.slow
def test_the_hidden_cards_change_nothing():
    other_deal = "8H 7H AH QD 6H 7S QS 9H"
    assert review(duel("8H AH QS"), 0, 0) == review(duel("8H AH QS", other_deal, seed=1), 0, 0)


@pytest.mark.slow
def test_what_happened_later_changes_nothing():
    [early] = review(duel("8H AH QS"), 0, 0).mistakes
    assert early in review(duel("8H AH QS order:H draw"), 0, 0).mistakes


def test_a_move_made_by_the_clock_is_not_the_players():
    record = duel("8H AH QS")
    timed_out = replace(record, rounds=(replace(record.rounds[0], timed_out=(0, 1, 2)),))
    assert review(timed_out, 0).mistakes == ()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_run_to_a_queen_thrown_away_in_a_whole_game_is_found(seed):
    """The plant owes nothing to the expert: it is wherever a sure win on a queen is refused."""
    record, planted = game_with_a_plant(seed)
    *shares, found = reviewing(record, 0)
    [finding] = [one for one in found.findings if one.decision.at == planted]
    assert finding.reason.key == "coach-run-to-queen"
    assert "mistake" in found.story.chapters[planted[0]].turns
    assert shares == sorted(shares)
    assert shares[-1] <= 1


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


@pytest.mark.parametrize("move", ["9D", "9C"])
def test_it_keeps_quiet_about_moves_that_are_equally_good(move):
    """To this hand, diamonds and clubs differ only in name."""
    assert review(duel(move, "9D 10C 9C JD KD KS KC 9H"), 0).findings == ()


def test_only_the_asked_round_and_seat_are_reviewed():
    record = played(seed=1, seats=3, level="random")
    number = max(decisions_in(record, 1), key=lambda one: one.loss).at.round
    found = review(record, 1, number)
    assert [chapter.round for chapter in found.story.chapters] == [number]
    assert {(one.decision.view.seat, one.decision.at.round) for one in found.findings} == {
        (1, number)
    }


def test_the_move_that_beat_the_obvious_one_is_praised():
    """The nine is the dearer card, but the eight starts a run that goes out."""
    praise = review(duel("8H", "8H 10C 8S JD 8D KD 9S 9H"), 0).praise
    assert (praise.kind, praise.better, praise.worse) == ("beat-obvious", MOVES["8H"], MOVES["9S"])
    assert praise.reason.key == "coach-run"


def hinted_game(rules, seats, seed):
    """The first seat follows every hint."""
    random = Random(seed)
    heading = new_record(
        "classic", [Player(str(n)) for n in range(seats)], 0, letters=3, rules=rules
    )
    game = heading.new_game()
    while not (game.finished or game.standings[0].out):
        game.deal_at_random(random)
        while (seat := game.round.turn) is not None:
            view = view_of(game, seat)
            game.play(choose("normal", view, random) if seat else hint(view).move)
    return with_rounds(heading, game)


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_a_player_who_follows_every_hint_is_never_faulted(preset):
    for seats in (2, 5):
        found = review(hinted_game(PRESETS[preset], seats, seats), 0)
        assert (found.mistakes, found.accuracy) == ((), 100)


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "seats"), [("team", 4), ("classic", 3), ("classic", 6)])
def test_at_any_table_the_better_move_is_the_hints(mode, seats):
    rules = random_rules(Random(seats), seats)
    record = played(0, mode, seats, moves=150, level="random", rules=rules)
    mistakes = next(filter(None, (review(record, seat).mistakes for seat in range(seats))))
    for mistake in mistakes:
        assert mistake.better == hint(mistake.decision.view).move != mistake.decision.played


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_the_levels_come_out_in_their_order(preset):
    games = [[game_of(level, preset, number) for number in range(0, 18, 3)] for level in LEVELS[1:]]
    figures = [sum(accuracy(record, 0) or 0 for record in records) for records in games]
    assert all(lower < higher for lower, higher in pairwise(figures))
    charged = []
    for records in games:
        reviews = [review(record, 0) for record in records[:3]]
        choices = sum(chapter.choices for one in reviews for chapter in one.story.chapters)
        charged.append(sum(found.points for one in reviews for found in one.mistakes) / choices)
    assert all(more > less for more, less in pairwise(charged))


def test_accuracy_needs_a_choice_and_owes_nothing_to_the_hidden_cards():
    assert accuracy(duel(""), 0) is None
    figure = accuracy(duel("8H AH QS"), 0)
    assert 0 < figure < accuracy(duel("8H AH 6H"), 0)
    assert figure == accuracy(duel("8H AH QS", "8H 7H AH QD 6H 7S QS 9H", seed=1), 0)
    work = measuring(duel("8H AH QS"), 0)
    with pytest.raises(StopIteration) as stop:
        while next(work):
            pass
    assert stop.value.value == figure


def test_the_command_that_replays_prints_the_coachs_move(tmp_path):
    (tmp_path / "game.json").write_bytes(encode(duel("8H AH")))
    arguments = ["replay", "--json", "--hint", "coach", str(tmp_path / "game.json")]
    assert json.loads(CliRunner().invoke(zhopa, arguments).stdout)["hint"] == "6H"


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
    assert printed.pop("accuracy") == accuracy(duel("8H AH QS"), 0)
    assert printed.pop("best").items() >= {"move": 2, "played": "AH", "weaker": "6H"}.items()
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
