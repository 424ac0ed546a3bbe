"""The form "Our rules", and a set's name and differences."""

import json
from dataclasses import replace
from random import Random

import pytest

from tests.rules.rule_sets import random_rules
from tests.words import en, ru
from zhopa.rules.presets import PRESETS
from zhopa.rules.rules_json import FIELDS, read_rules
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.wording.house import differences, preset_about, rules_name
from zhopa.wording.rules_form import fitted, rules_form, seats_note, with_number
from zhopa.wording.worded import worded


def questions(rules, seats=4):
    return {one.id: one for group in rules_form(rules, seats) for one in group.questions}


def answer(question):
    if question.number:
        return question.number.value
    (index,) = [index for index, choice in enumerate(question.choices) if choice.chosen]
    return index


def click(rules, id, label, seats=4):
    return next(one for one in questions(rules, seats)[id].choices if ru(one.label) == label)


def said(rules, *word):
    return [ru(line.text).replace("\xa0", " ") for line in differences(rules, *word)]


@pytest.mark.parametrize("seed", range(25))
def test_any_set_is_reached_from_any_other_by_copying_its_answers(seed):
    """So no two sets look alike in the form, and no field is left out of it."""
    random = Random(seed)
    seats = random.randint(2, 6)
    rules, wanted = random_rules(random, seats), random_rules(random, seats)
    for id, asked in questions(wanted, seats).items():
        question = questions(rules, seats)[id]
        if question.number:
            rules = with_number(rules, question.number, answer(asked))
        else:
            rules = question.choices[answer(asked)].rules
            assert answer(questions(rules, seats)[id]) == answer(asked)
    assert rules == wanted


@pytest.mark.parametrize("seed", range(15))
def test_every_choice_is_sound_or_says_why_it_is_not_offered(seed):
    random = Random(seed)
    seats = random.randint(2, 6)
    rules, usual = random_rules(random, seats), questions(STANDARD, seats)
    for tr in (ru, en):
        form = json.loads(json.dumps(worded(tr, rules_form(rules, seats))))
        for question in (one for group in form for one in group["questions"]):
            for choice in question["choices"]:
                if choice["rules"] is None:
                    assert choice["note"] and not choice["chosen"]
                else:
                    assert (read_rules(choice["rules"], seats) == rules) == choice["chosen"]
    for id, question in questions(rules, seats).items():
        assert question.changed == (answer(question) != answer(usual[id]))


def test_a_debt_on_the_covered_card_moves_the_covering():
    choice = click(STANDARD, "debt-8", "2")
    assert choice.rules == Rules(debts=(("7", 2), ("8", 2)), cover="9")
    assert ru(choice.note) == "Покрывать теперь нужно девятку"
    back = click(choice.rules, "cover-8", "Да")
    assert back.rules == STANDARD
    assert ru(back.note) == "Девятку больше не покрывают, а за восьмёрку не берут карт"
    assert click(Rules(debts=(("6", 1), ("8", 1)), cover="9"), "cover-9", "Нет").rules is None


def test_six_seats_get_five_cards_at_most():
    assert click(STANDARD, "hand", "6", seats=6).rules is None
    assert click(STANDARD, "hand", "6", seats=5).rules == Rules(hand=6)
    assert fitted(Rules(hand=6), 6) == Rules(hand=5)
    assert ru(seats_note(Rules(hand=6), 6)).endswith("по 5")
    assert seats_note(Rules(hand=6), 5) is None


def test_the_limit_is_kept_in_its_range():
    number = questions(STANDARD)["limit"].number
    assert [with_number(STANDARD, number, n).limit for n in (0, 77, 999)] == [51, 77, 301]


@pytest.mark.parametrize(
    ("rules", "idle"),
    [
        (STANDARD, []),
        (Rules(debts=()), ["stack"]),
        (Rules(debts=(("7S", 4), ("KS", 4))), ["stack"]),
        (Rules(stack=False), []),
        (Rules(draw="until"), ["cover-until"]),
    ],
)
def test_questions_that_make_no_difference_say_so(rules, idle):
    assert [id for id, question in questions(rules).items() if question.idle] == idle


def test_the_seven_of_spades_follows_its_rank_unless_told_otherwise():
    assert click(STANDARD, "debt-7S", "Как за другие").chosen
    assert click(Rules(debts=()), "debt-7S", "0").chosen


def test_sets_have_names():
    assert [ru(rules_name(one)) for one in PRESETS.values()] == ["ЖОПА", "Сто одно", "Сто восемь"]
    assert ru(rules_name(Rules(hand=3))) == "Наши правила"
    assert len({en(preset_about(name)) for name in PRESETS}) == len(PRESETS)


def test_differences_are_a_few_lines():
    assert said(STANDARD) == []
    assert said(STANDARD, "ОСЁЛ") == ["Собирают слово ОСЁЛ."]
    assert said(PRESETS["101"]) == [
        "Сдают по 5 карт.",
        "Берут карты: за шестёрку — 1, за семёрку — 2, за пикового короля — 4. "
        "Перевести долг нельзя.",
        "Покрывать нужно девятку, а не восьмёрку. Нечем — тянут, пока не покроют.",
        "Заказ держится, пока не сыграют карту.",
        "Девятки в руке ничего не стоят.",
        "Счёт ровно 100 не делится пополам.",
    ]
    assert said(Rules(debts=(("7S", 4),), stack=False)) == [
        "Берут карты: за пиковую семёрку — 4. Остальные семёрки — обычные карты."
    ]


@pytest.mark.parametrize("field", FIELDS)
def test_no_difference_goes_unsaid(field):
    values = {getattr(random_rules(Random(seed), 2), field) for seed in range(20)}
    sets = {replace(Rules(cover="9" if field == "debts" else "8"), **{field: v}) for v in values}
    assert len(sets) > 1
    for tr in (ru, en):
        assert len({str(worded(tr, differences(rules))) for rules in sets}) == len(sets)
