"""A date's cards never change. If a pinned value fails, mend the code, and never the value."""

import ast
import json
from datetime import date
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from zhopa.cli import zhopa
from zhopa.records.record import spell
from zhopa.solo.daily import days, deals
from zhopa.solo.daily.deals import PLAYER, candidate, choices, deals_of, dealt, reshuffled
from zhopa.solo.daily.par import unplayed

PINNED = json.loads(Path(__file__).with_name("decks.json").read_bytes())
MARCH = [date(2027, 3, day) for day in range(1, 21)]


def run(*arguments):
    return CliRunner().invoke(zhopa, ["daily", *arguments], env={"LANGUAGE": "en"})


@pytest.mark.parametrize("day", PINNED)
def test_the_command_prints_a_dates_pinned_decks_and_its_par(day):
    rounds = [{"dealer": dealer, "deck": deck} for dealer, deck in PINNED[day]]
    par = sum(unplayed(date.fromisoformat(day)).par)
    printed = run("--date", day, "--json")
    assert json.loads(printed.output) == {"date": day, "rounds": rounds, "par": par}
    assert [len(set(one["deck"].split())) for one in rounds] == [36] * 5


@pytest.mark.slow
def test_twenty_more_dates_are_pinned_and_give_choices():
    chosen = [(day, *pair) for day in MARCH for pair in enumerate(deals_of(day))]
    cards = b"".join(bytes([deal.dealer, *deal.deck]) for *_, deal in chosen)
    pinned = "9efd9c667416bef4af397f2d9bfab74247b3e910e39bad221a71b027406c52e8"
    assert sha256(cards).hexdigest() == pinned

    random = Random(1)

    def has_no_decision(day, index, deal):
        now = dealt(day, index, deal)
        while now.turn is not None and (now.turn != PLAYER or len(choices(now)) == 1):
            now.play(random.choice(choices(now)))
        return now.turn is None

    first = [(day, index, candidate(day, index, 0)) for day, index, _ in chosen]
    assert sum(has_no_decision(*one) for one in first) >= 10
    assert sum(has_no_decision(*one) for one in chosen) == 0


def test_a_reshuffle_depends_on_the_date_the_round_and_its_number_alone():
    day, cards = date(2026, 12, 25), list(range(9))
    stock = reshuffled(day, 2, 1, cards)
    assert spell(stock) == "KS 7S QS 10S 6S JS 8S AS 9S"
    assert reshuffled(day, 2, 1, cards[::-1]) == stock
    for other in ((date(2026, 12, 26), 2, 1), (day, 3, 1), (day, 2, 0)):
        assert reshuffled(*other, cards) != stock


def test_the_choosing_imports_nothing_that_may_change():
    tree = ast.parse(Path(deals.__file__).read_text("utf-8"))
    assert not [node for node in ast.walk(tree) if isinstance(node, ast.Import)]
    modules = {node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    plumbing = {"collections.abc", "datetime", "functools", "hashlib", "itertools", "typing"}
    assert modules - plumbing == {"zhopa.rules.cards", "zhopa.rules.round", "zhopa.rules.ruleset"}


def test_with_no_date_it_is_today_and_nothing_is_stored(monkeypatch, home):
    monkeypatch.setattr(days, "today", lambda: date(2027, 1, 1))
    assert json.loads(run("--json").output)["date"] == "2027-01-01"
    assert not home.exists()


@pytest.mark.parametrize(
    "text",
    ["2026-02-30", "25.12.2026", "0000-01-01", "junk", "", "20261225", "2026-W52-5", "2026-1-5"],
)
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_bad_date_gets_a_clear_error(text, flags):
    failed = run("--date", text, *flags)
    assert failed.exit_code == 2
    assert f"“{text}” is not a date" in failed.output
    assert "2026-12-25" in failed.output


def test_a_day_to_come_does_not_open():
    failed = run("--date", "9999-12-31")
    assert failed.exit_code == 2
    assert "has not come yet" in failed.output
