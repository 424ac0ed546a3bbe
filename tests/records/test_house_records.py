"""Version 2 of the record: house rules, more than four seats, and the word."""

import json
import unicodedata
from pathlib import Path
from random import Random

import pytest
from fontTools.ttLib import TTFont
from msgspec.structs import replace

from tests.games import HOUSE_CASES
from tests.records.helpers import fields_of, game
from tests.records.test_reading import refusal
from tests.rules.rule_sets import random_rules
from zhopa.art.assets import font_file
from zhopa.records.reading import parse_game, parse_record
from zhopa.records.record import Player, encode, new_record, with_rounds
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.word import is_letter, read_word
from zhopa.solo.history.summary import fingerprint

DECK = HOUSE_CASES["five cards each"]["record"]["rounds"][0]["deck"]


def dealt(seats=2, moves="", deck=DECK, **fields):
    heading = {"format": "zhopa-game", "version": 2, "mode": "classic", "dealer": 0}
    game = {"players": [{"name": "Юг"}] * seats, "rounds": [{"deck": deck, "moves": moves}]}
    return json.dumps(heading | game | fields).encode()


@pytest.mark.parametrize(
    ("seats", "rules", "version", "written"),
    [
        (4, STANDARD, 1, None),
        (5, STANDARD, 2, None),
        (2, Rules(limit=151, blanks=("9",)), 2, {"blanks": ["9"], "limit": 151}),
    ],
)
def test_only_what_an_older_copy_cannot_play_is_version_2(seats, rules, version, written):
    fields = fields_of(game(1, seats=seats, moves=3, rules=rules, word="ОСЁЛ"))
    assert (fields["version"], fields.get("rules"), fields["word"]) == (version, written, "ОСЁЛ")


def test_a_preset_is_written_as_its_values_and_its_name_is_refused():
    assert fields_of(game(1, moves=3, rules=PRESETS["108"]))["rules"]["limit"] == 108
    assert "“rules”" in refusal(dealt(rules="108"))


@pytest.mark.parametrize("rules", [{}, {"rules": {}}, {"rules": None}, {"rules": {"hand": 4}}])
def test_version_2_under_the_standard_rules_is_read_and_written_as_version_1(rules):
    assert encode(parse_record(dealt(**rules))) == encode(parse_record(dealt(version=1)))
    assert {"rules", "word"}.isdisjoint(fields_of(parse_record(dealt(**rules))))


@pytest.mark.parametrize("rules", [{"hand": 5}, {"jokers": 2}, "101", 7, [], {"\ud800": 1}])
def test_version_1_ignores_rules_whatever_they_hold(rules):
    assert parse_record(dealt(version=1, rules=rules)) == parse_record(dealt(version=1))


def test_the_seats():
    assert len(parse_record(dealt(6)).players) == 6
    assert "must have version 2" in refusal(dealt(5, version=1))
    assert "2 to 6" in refusal(dealt(7))
    assert "four players" in refusal(dealt(6, mode="team"))
    assert parse_record(dealt(5, rules={"hand": 6})).options.rules.hand == 6
    assert "“hand”" in refusal(dealt(6, rules={"hand": 6}))


def test_an_unknown_rule_is_named_and_the_player_is_told_to_update():
    told = refusal(dealt(rules={"hand": 5, "jokers": 2}))
    assert "“jokers”" in told and "update the game" in told
    odd = refusal(dealt(rules={"\x1b\ud800" + "x" * 999: 1}))
    assert odd.isprintable() and len(odd) < 120
    assert parse_record(dealt(jokers=2)) == parse_record(dealt())


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("hand", 2), ("hand", 7), ("hand", "5"), ("lead", "any"), ("deals", "loser")],
        *[("debts", {"9": 1}), ("debts", {"7": 0}), ("debts", {"7": 7}), ("debts", {"8": 1})],
        *[("stack", 0), ("cover", "7"), ("draw", "two"), ("cover_until", "yes")],
        *[("order_lapses", None), ("blanks", ["10"]), ("blanks", "9"), ("limit", 50)],
        *[("limit", 302), ("exact", 1), ("halve", [])],
    ],
)
def test_a_value_out_of_range_is_refused_by_name(field, value):
    told = refusal(dealt(rules={field: value}))
    assert f"“{field}”" in told and "update" not in told


def test_cards_and_ranks_are_read_leniently_and_written_our_way():
    typed = {"limit": 108.0, "blanks": [9, " 6"], "cover": 9, "debts": {"к s": 4, "7\u00a0s": 3}}
    ours = {"debts": {"7S": 3, "KS": 4}, "cover": "9", "blanks": ["6", "9"], "limit": 108}
    assert parse_record(dealt(rules=typed)).rules == ours


@pytest.mark.parametrize(
    ("rules", "sound", "unsound"),
    [
        ({}, [99], [100, 101, 102]),
        ({"limit": 51}, [-40, 49], [50, 51, 99]),
        ({"limit": 151, "exact": False}, [101, 149, 151], [150, 152]),
        ({"halve": False}, [100], [101]),
        ({"halve": False, "exact": False}, [100, 101], [102]),
    ],
)
def test_a_score_at_the_start_is_one_that_play_can_reach(rules, sound, unsound):
    def starting(score):
        return dealt(rules=rules, start={"scores": [0, score], "letters": [0, 0]})

    assert [parse_game(starting(score))[1].standings[1].score for score in sound] == sound
    assert all("a score at the start" in refusal(starting(score)) for score in unsound)


@pytest.mark.parametrize(
    ("rules", "moves", "cause"),
    [
        ({"lead": "chosen"}, "draw", "move 1: draw is not allowed: the dealer must open"),
        ({"lead": "chosen"}, "AS", "move 1: AS is not in the player's hand"),
        ({"draw": "until", "hand": 5}, "pass", "a card fits, and in this turn it must be played"),
        ({"draw": "until", "hand": 5}, "draw", "must be played instead"),
        ({"draw": "until", "hand": 5, "lead": "chosen"}, "6C 6D pass", "drawn until one fits"),
    ],
)
def test_a_wrong_move_is_refused_in_the_terms_of_the_games_rules(rules, moves, cause):
    assert cause in refusal(dealt(rules=rules, moves=moves))


def test_a_draw_with_nothing_to_draw_is_refused_as_that():
    """Thirty cards are dealt, the first debt takes the other six, and no diamond fits the king."""
    hand = ["6D", "7D", "9D", "10D", "JD", "AD"]
    others = iter([card for card in DECK.split() if card not in {*hand, "KS"}])
    deck = [hand.pop() if place % 5 == 1 else next(others) for place in range(29)]
    rules = {"hand": 6, "draw": "until", "debts": {"KS": 6}}
    data = dealt(5, "take draw", " ".join([*deck, "KS", *others]), rules=rules)
    assert "move 2: draw is not allowed: there is no card to draw" in refusal(data)


@pytest.mark.parametrize("seed", range(40))
def test_every_record_replays(seed):
    random, seats = Random(seed), 2 + seed % 5
    rules, mode = random_rules(random, seats), "team" if seed % 10 == 2 else "classic"
    heading = new_record(mode, [Player("Юг")] * seats, seed % seats, letters=3, rules=rules)
    played = heading.new_game()
    played.deal_at_random(random)
    for _ in range(seed * 10):  # from none, which leaves a lead to be chosen
        if played.round.turn is None and not played.finished:
            played.deal_at_random(random)
        if played.round.legal:
            played.play(random.choice(played.round.legal))
    record = with_rounds(heading, played)
    read, again = parse_game(encode(record))
    assert (read, again.rules, again.results) == (record, rules, played.results)
    assert (again.round.hands, again.round.legal) == (played.round.hands, played.round.legal)


def test_the_rules_are_in_the_fingerprint_and_the_word_is_not():
    def mark(**fields):
        return fingerprint(parse_record(dealt(**fields)))

    assert len({mark(), mark(rules={"limit": 108}), mark(rules={"limit": 109})}) == 3
    assert mark() == mark(version=1) == mark(word="ОСЁЛ") == mark(rules={"limit": 101})
    assert mark(rules={"cover": 9, "hand": 5}) == mark(rules={"hand": 5, "cover": "9"})


@pytest.mark.parametrize("word", ["кот", "ЖОПА!", "<b>x", "", 4, None, ["О"] * 4, "\ud800abc"])
def test_a_bad_word_is_dropped(word):
    assert parse_record(dealt(word=word)) == parse_record(dealt())


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        *[("осёл", "ОСЁЛ"), (" осе\u0308л\n", "ОСЁЛ"), ("Fool", "FOOL"), ("їжак", "ЇЖАК")],
        *[("όνος", "ΌΝΟΣ"), ("maß", "MASS"), ("weiß", None), ("ос л", None), ("1234", None)],
        *[("🍑🍑🍑🍑", None), ("笨蛋笨蛋", None), ("a×bc", None), ("осё\u200bл", None)],
    ],
)
def test_a_word_is_four_capital_letters(typed, word):
    assert read_word(typed) == word
    assert parse_record(dealt(version=1, word=typed)) == replace(
        parse_record(dealt(version=1)), word=word or "ЖОПА"
    )


def test_the_font_has_every_letter_that_a_word_may_have():
    capitals = (chr(code) for code in range(0x3000) if unicodedata.category(chr(code)) == "Lu")
    words = {read_word(letter * 4) for letter in capitals if is_letter(letter)}
    assert len(words) > 500
    assert {ord(word[0]) for word in words} <= TTFont(font_file("Black")).getBestCmap().keys()


def test_a_standard_game_has_the_bytes_and_the_name_that_the_first_release_gave_it():
    samples = list((Path(__file__).parents[1] / "samples/v1/archive").glob("*.json"))
    for path in samples:
        record = parse_record(path.read_bytes())
        assert (encode(record), fingerprint(record)) == (path.read_bytes(), path.name[:20])
    assert len(samples) == 3


def test_the_usual_word_is_not_written():
    assert b'"word"' not in encode(parse_record(dealt(word="жопа")))
