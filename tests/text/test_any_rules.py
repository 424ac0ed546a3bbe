"""What a player is told is true under the rules in force."""

import re
from pathlib import Path
from random import Random

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import zhopa
from scripts.measure_lengths import mean_rounds
from tests.rules.rule_sets import random_rules
from tests.words import en, ru
from zhopa.art.sounds import FOLDER, sound_of_debt
from zhopa.protocol.notices import SeatCount, WireEvent
from zhopa.protocol.states import state_for, wire_events
from zhopa.rules.cards import CARDS, DECK, MOVES, set_of
from zhopa.rules.game import Game, shuffler
from zhopa.rules.options import GameOptions
from zhopa.rules.position import Position
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import Standing
from zhopa.text.phrase import verbatim
from zhopa.web.rules import short_rulebook
from zhopa.wording import advice, results
from zhopa.wording.lengths import LENGTHS, usual_rounds
from zhopa.wording.log import Log
from zhopa.wording.reports import chart_legend, chart_note
from zhopa.wording.rulebook import rulebook
from zhopa.wording.rulings import rulings
from zhopa.wording.worded import worded

NAMES = [verbatim(name) for name in ("Аня", "Боря", "Вера", "Гена", "Даша", "Егор")]
HOUSE = PRESETS["101"]
FREE, UNTIL = Rules(draw="free"), Rules(draw="until")
LONE_CARDS = Rules(debts=(("6", 1), ("7S", 3), ("KS", 5)))
NO_SEVENS = Rules(hand=3, debts=(("6", 3),), cover="9", limit=125, exact=False)

RULE = re.compile(
    r"\b(six(es)?\b(?! (letters|bots))|seven|eight|nine|(two|four) cards|10[018]\b|ЖОП)"
    r"|шест[её]р|сем[её]р|восьм[её]р|девят|(две|четыре) карт",
    re.IGNORECASE,
)
MAY_NAME_A_RULE = (
    "lesson-",  # which is played under the standard rules
    "house-preset-",
    "common-kind",  # these two choose their words by a value
    "rules-cards",
    "rules-aim-table",  # the deck runs from the six
    "rules-own-word",
    "file-foreign",  # from here on, ЖОПА is the program's name
    "saves-",
    "daily-share-title",
)


class Texts(Visitor):
    def __init__(self, message):
        self.found = []
        self.visit(message.value)

    def visit_TextElement(self, node):
        self.found.append(node.value)


def rules_named(catalogue):
    return [
        entry.id.name
        for entry in parse(catalogue, with_spans=False).body
        if isinstance(entry, ast.Message) and not entry.id.name.startswith(MAY_NAME_A_RULE)
        if any(RULE.search(text) for text in Texts(entry).found)
    ]


def test_no_sentence_names_a_rule_on_its_own_authority():
    files = list((Path(zhopa.__file__).parent / "text").glob("*/*.ftl"))
    assert len(files) > 60
    assert [key for file in files for key in rules_named(file.read_text("utf-8"))] == []


@pytest.mark.parametrize("text", ["A seven", "Ответьте семёркой", "over 101", "take four cards"])
def test_a_planted_rule_is_found(text):
    assert rules_named(f"advice-x = {{ $a ->\n *[b] {text}\n}}") == ["advice-x"]


def everything_said(game, seat):
    rules, state = game.rules, state_for(game, seat, 1, wire_events(game.round.events[-2:]))
    yield advice.prompt(rules, state, NAMES)
    for move in (*state.hand, "draw"):
        if move not in state.legal:
            yield advice.why_not(rules, state, move, NAMES)
    for card in state.hand:
        yield from advice.explain(rules, state, CARDS[card], NAMES) or ()


@pytest.mark.parametrize("seed", range(12))
def test_every_position_is_worded_and_names_only_cards_that_are_special(seed):
    random = Random(seed)
    seats = 2 + seed % 5
    rules = random_rules(random, seats)
    game = Game(rules, "classic", [Standing(rules.limit - 9)] * seats, 0)
    game.deal_at_random(random)
    now, log, phrases = game.round, Log(), set()
    while now.turn is not None:
        if len(now.moves) < 60:
            phrases.update(everything_said(game, now.turn), everything_said(game, now.dealer))
        game.play(random.choice(now.legal))
    log.restart(1, wire_events(now.events))
    phrases.update(entry.words(own=entry.event.seat == 0) for entry in log.entries)
    options = GameOptions(seats=seats, rules=rules, word="ОСЁЛ")
    for count in state_for(game, 0, 1, []).sheet[0].counts:
        phrases.update(filter(None, [results.score_note(options, count)]))
    assert all(tr(phrase).strip() for phrase in phrases for tr in (ru, en))

    book = [rulebook(rules, "ОСЁЛ"), rulings(rules), chart_note(rules)]
    special = {kind[0] for kind, _ in rules.debts} | {rules.cover, *rules.blanks}
    for tr, words in ((ru, ("семёр", "восьмёр", "девят")), (en, ("seven", "eight", "nine"))):
        text = str(worded(tr, book)).lower()
        assert [word in text for word in words] == [rank in special for rank in "789"]
        assert "жоп" not in text and str(rules.limit) in text
        assert len(short_rulebook(tr, rules)) == 8 + bool(rules.debts)


def at(rules, pile, hand, moves="", stock="10S JS 10C", debt=0):
    """The first seat's state after these moves. Two others hold all the other cards."""
    pile, stock = ([CARDS[name] for name in cards.split()] for cards in (pile, stock))
    own = set_of(hand.split())
    rest = [1 << card for card in DECK if card not in pile + stock and not own >> card & 1]
    game = Game(rules, "classic", [Standing()] * 3, 0)
    hands = [own, sum(rest[::2]), sum(rest[1::2])]
    game.resume(Position(0, 0, hands, stock, pile, debt=debt), shuffler(Random(0)))
    for move in moves.split():
        game.play(MOVES[move])
    return rules, state_for(game, 0, 1, wire_events(game.round.events[-1:]))


LEAD = at(Rules(lead="chosen"), "", "6H 7H")
STUCK = at(UNTIL, "9H", "6C", stock="")


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (LEAD, "Ваш ход: начните с любой карты"),
        (at(STANDARD, "7H", "7C", debt=4), "Ответьте семёркой или возьмите 4 карты"),
        (at(STANDARD, "9H", "7H 6C", "7H"), "Ходит Боря: долг — 2 карты"),
        (at(LONE_CARDS, "6H", "7S", debt=1), "Шестёрки нет — возьмите 1 карту"),
        (at(LONE_CARDS, "KS", "KH", debt=5), "Долг не перевести — возьмите 5 карт"),
        (at(LONE_CARDS, "7S", "7H", debt=3), "Долг не перевести — возьмите 3 карты"),
        (at(HOUSE, "7H", "7C", debt=2), "Долг не перевести — возьмите 2 карты"),
        (at(Rules(cover="6"), "9H", "6H", "6H"), "Шестёркой выйти нельзя — возьмите карту"),
        (at(HOUSE, "JH", "9H", "9H"), "Девяткой выйти нельзя — тяните из колоды"),
        (at(HOUSE, "JH", "9H", "9H draw"), "Ходить нечем — тяните, пока не подойдёт"),
        (at(UNTIL, "9C", "6H", "draw draw draw"), "Карта подошла — кладите её"),
        (at(UNTIL, "9C", "QH 6H"), "Ваш ход: нужны трефы, девятка или дама"),
        (STUCK, "Ходить нечем и брать нечего — пасуйте"),
        (at(FREE, "9C", "6C QH"), "Ваш ход: нужны трефы, девятка или дама"),
        (at(FREE, "9C", "6H QH"), "Положите даму или возьмите карту"),
    ],
)
def test_prompts(position, expected):
    assert ru(advice.prompt(*position, NAMES)) == expected


@pytest.mark.parametrize(
    ("position", "move", "expected"),
    [
        (LEAD, "draw", "Start the pile with any card first"),
        (STUCK, "draw", "Nothing fits, and nothing is left to draw: pass"),
        (at(UNTIL, "9C", "6H", "draw draw draw"), "draw", "You can't draw while a card fits"),
        (at(LONE_CARDS, "6H", "7S", debt=1), "7S", "Only a six answers this debt"),
        (at(HOUSE, "7H", "7C", debt=2), "7C", "This debt can't be passed on: you must take it"),
    ],
)
def test_reasons(position, move, expected):
    assert en(advice.why_not(*position, move, NAMES)) == expected


def tip(position, card):
    told = advice.explain(*position, CARDS[card], NAMES)
    return told and f"{ru(told.title)}: {ru(told.text)}"


def test_tips():
    position = at(HOUSE, "10H", "8H 9H KS")
    assert tip(position, "8H") is None
    assert tip(position, "9H").endswith("Есть чем покрыть: 8♥.")
    assert tip(at(HOUSE, "10H", "9H"), "9H").endswith("придётся тянуть, пока не подойдёт.")
    assert tip(at(HOUSE, "9S", "KS 8H"), "KS") == (
        "пиковый король: Боря возьмёт 4 карты и пропустит ход."
    )
    owing = at(LONE_CARDS, "6H", "6C 7S", debt=1)
    assert tip(owing, "6C").endswith("2 карты и пропустит ход, если не ответит шестёркой.")
    assert tip(owing, "7S").endswith("только шестёркой.\nБоря возьмёт 3 карты и пропустит ход.")


def test_a_run_of_draws_is_one_line_of_the_log():
    log, draw = Log(), WireEvent("draw", 1, count=1)
    log.restart(1, [WireEvent("draw", 0, count=1), draw, draw, draw, WireEvent("pass", 1), draw])
    said = [ru(entry.words(own=False)) for entry in log.entries]
    assert said == ["берёт карту", "тянет 3 карты", "пасует", "берёт карту"]


def test_scores_are_told_by_the_limit_and_the_word():
    options = GameOptions(rules=PRESETS["108"], word="ОСЁЛ")

    def note(tr, *count):
        return tr(results.score_note(options, SeatCount(7, *count))).replace("\n", " ")

    assert note(ru, 100, 7, "halved", 53, 0) == "Ровно 107! Счёт падает до 53"
    assert note(en, 102, 7, "letter", 0, 3).startswith("Over 108: the letter Ё.")
    assert [*map(ru, chart_legend(NO_SEVENS).values())][1:] == ["больше 125", "ровно 124"]
    assert "exact" not in chart_legend(Rules(exact=False, halve=False))


def test_the_rule_book_follows_the_rules():
    book = {topic["id"]: topic for topic in worded(ru, rulebook(NO_SEVENS, "ОСЁЛ"))}
    assert [book[id]["title"] for id in ("debt", "cover")] == ["Шестёрка", "Девятка"]
    assert book["debt"]["points"][0] == "Каждая шестёрка добавляет к долгу три карты."
    assert [one["badge"] for one in book["debt"]["strips"][0]["figures"]] == ["+3", "+6", "+6"]
    scores = [[*one["score"].values()] for one in book["letters"]["strips"][0]["figures"]]
    assert scores == [[124, 62, ""], [125, 125, ""], [126, 0, "О"]]
    debts = next(topic for topic in worded(ru, rulebook(LONE_CARDS)) if topic["id"] == "debt")
    assert debts["points"][1].endswith("На пиковую семёрку и пикового короля ответить нечем.")


def test_every_debt_has_a_sound_and_a_larger_one_never_sounds_lower():
    names = [sound_of_debt(debt) for debt in range(1, 25)]
    assert all((FOLDER / f"{name}.wav").exists() for name in names)
    assert names == sorted(names) and len(set(names)) == 4


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_short_game_lasts_about_as_long_as_is_promised(rules):
    promised = usual_rounds("classic", rules)[-1]
    assert mean_rounds(rules, "classic", 6, LENGTHS[-1], 10) == pytest.approx(promised, rel=0.25)


def test_no_length_is_promised_under_rules_that_were_not_measured():
    assert usual_rounds("team", NO_SEVENS) == (None, None, None)
