import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.words import en, ru
from zhopa.protocol.notices import RoomInfo, SeatInfo
from zhopa.records.record import Player
from zhopa.rules.cards import TAKE
from zhopa.text.cards import move_text
from zhopa.wording.reports import LONGEST_SHOWN, seat_names
from zhopa.wording.seats import names_at

LONG = "я" * LONGEST_SHOWN
NAMES = [
    *("", "\u200b", "Игрок", "Player", "Player 2", "Вы", "you", "Вы 2", "Лёва", "Lyova"),
    *("Аня", "аня\u2060", "Аня (1)", "Аня (2)", f"{LONG}а", f"{LONG}б"),
]
PLAYERS = st.lists(
    st.tuples(st.sampled_from(NAMES), st.sampled_from([None, "normal"])), min_size=2, max_size=4
)


def room_of(players, own):
    seats = [one and SeatInfo(*one) for one in players]
    return RoomInfo("ABCD", own, "", "classic", "playing", seats, None, 0, 5)


@given(PLAYERS, st.sampled_from([None, 0, 1]))
def test_no_name_is_blank_or_reads_like_another(players, own):
    for tr in (ru, en):
        at_the_table = [tr(name) for name in names_at(room_of(players, own))]
        for names in (at_the_table, seat_names(tr, [Player(*one) for one in players])):
            seen = {name.lower().strip("\u200b\u2060 ") for name in names} - {""}
            assert len(seen) == len(players), names


def test_the_reader_keeps_you_and_a_person_comes_before_an_empty_seat():
    names = names_at(room_of([None, ("Вы", None), ("Аня", None), ("Player", None)], own=2))
    assert list(map(ru, names)) == ["Игрок 2", "Вы 2", "Вы", "Игрок"]
    assert list(map(en, names)) == ["Player 2", "Вы 2", "You", "Player"]


@pytest.mark.parametrize(
    ("tr", "expected"),
    [
        (ru, ["Lyova", "Лёва", "Вера (3)", "Bepa (4)"]),
        (en, ["Lyova (1)", "Lyova (2)", "Вера (3)", "Bepa (4)"]),
    ],
)
def test_namesakes_in_a_record_get_their_seats_numbers(tr, expected):
    players = [Player("Lyova"), Player("Лёва", "normal"), Player("Вера"), Player("Bepa")]
    assert seat_names(tr, players) == expected


def test_a_long_name_is_not_cut_inside_a_flag():
    assert seat_names(ru, [Player(f"{LONG[1:]}🇷🇺")]) == [f"{LONG[1:]}…"]


TWO_LANGUAGES = """
import importlib, pkgutil, sys
from concurrent.futures import ThreadPoolExecutor

import zhopa.wording
from tests.bots.helpers import table
from zhopa.protocol.states import state_for
from zhopa.text.catalogue import Translator
from zhopa.text.names import shown_name
from zhopa.wording.advice import prompt

for module in pkgutil.iter_modules(zhopa.wording.__path__, "zhopa.wording."):
    importlib.import_module(module.name)
game = table("9H", "6H", 3)
said = prompt(game.rules, state_for(game, 1, 1, []), [shown_name("Лёва", "normal")] * 2)
with ThreadPoolExecutor(4) as pool:
    print(*pool.map(lambda tr: tr(said), [Translator("ru"), Translator("en")] * 20), sep="\\n")
assert "pygame" not in sys.modules
"""


def test_one_process_words_two_languages_at_once_without_pygame():
    command = [sys.executable, "-X", "utf8", "-c", TWO_LANGUAGES]
    lines = subprocess.check_output(command, cwd=Path(__file__).parents[2], encoding="utf-8")
    assert lines.splitlines() == ["Ходит Лёва", "Lyova to move"] * 20


def test_taking_a_debt_is_told_in_cards():
    assert [ru(move_text(TAKE, debt)) for debt in (1, 4)] == ["взять 1 карту", "взять 4 карты"]
    assert en(move_text(TAKE, 1)) == "take 1 card"
