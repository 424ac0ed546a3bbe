import json
import re

import pytest
from msgspec.structs import replace

from tests.games import CASES
from tests.records.helpers import fields_of, game
from tests.words import ru
from zhopa.records.json_text import LARGEST
from zhopa.records.reading import LONGEST_NAME, parse_record
from zhopa.records.record import encode
from zhopa.rules.cards import MOVE_NAMES
from zhopa.solo.history.report import report
from zhopa.storage.disk import read_record
from zhopa.text.catalogue import Problem

RECORD = game(1)
TEXT = encode(RECORD).decode()


def changed(**fields):
    return json.dumps({**fields_of(RECORD), **fields}).encode()


def refusal(data):
    with pytest.raises(Problem) as caught:
        parse_record(data)
    assert ru(caught.value) != str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_any_encoding_reads_the_same(encoding, newline):
    assert parse_record(TEXT.replace("\n", newline).encode(encoding)) == RECORD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-32-be", "cp1251"])
@pytest.mark.parametrize(
    "name", ["Я", "№1", "aБвГдЕ", "Ёё№«»", "ЖжЖжЖж!!!§§§", "РЎРµ", "°±µ¶·" * 40]
)
def test_an_odd_name_does_not_change_the_encoding(encoding, name):
    text = json.dumps(json.loads(TEXT.replace("Север", name)), ensure_ascii=False)
    assert parse_record(text.encode(encoding)).players[0].name == name


@pytest.mark.parametrize(
    "respell",
    [
        str.lower,
        str.upper,
        lambda text: f"  {text.replace(' ', '   ')}\t",
        lambda text: text.replace(" ", "\r\n"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" ", " \u200b"),
        lambda text: text.replace(":", " : "),
        lambda text: text.replace(":", ": ").lower(),
        lambda text: re.sub("([SHDC])", r" \1", text),
        lambda text: text.translate(str.maketrans("AKHC", "АКНС")),
    ],
)
def test_any_case_and_spacing_reads_the_same(respell):
    assert "order:" in TEXT
    assert "shuffles" in TEXT
    rounds = [
        {
            "deck": respell(one.deck),
            "moves": respell(one.moves),
            "shuffles": [*map(respell, one.shuffles)],
        }
        for one in RECORD.rounds
    ]
    assert parse_record(changed(rounds=rounds)) == RECORD


def test_text_copied_from_a_messenger_reads_the_same():
    assert parse_record(f"```json\n{TEXT}```\n".encode()) == RECORD
    assert parse_record(TEXT.replace(" draw ", "\ndraw ").encode()) == RECORD
    assert parse_record(TEXT.replace(" ", "\u00a0").encode()) == RECORD


def test_whole_numbers_may_have_a_point_and_a_time_may_be_anything():
    assert parse_record(changed(version=1.0, dealer=float(RECORD.dealer))) == RECORD
    assert parse_record(changed(started=1798167600)) == replace(RECORD, started=None)


def test_an_exported_page_reads_as_its_record_and_one_without_it_is_told_apart():
    page = report(ru, RECORD).encode()
    assert parse_record(page) == RECORD
    assert "carries no game" in refusal(page.replace(b"zhopa-record", b"other"))


def test_every_illegal_move_is_explained_without_notation_in_russian():
    causes = set()
    for case in CASES.values():
        if not case["expect"]["ok"]:
            continue
        *earlier, last = case["record"]["rounds"]
        for word in set(MOVE_NAMES) - set(case["expect"]["legal"]):
            rounds = [*earlier, {**last, "moves": f"{last['moves']} {word}"}]
            with pytest.raises(Problem) as caught:
                parse_record(json.dumps({**case["record"], "rounds": rounds}).encode())
            assert word in str(caught.value)
            assert not re.search("[A-Za-z]", ru(caught.value))
            causes.add(caught.value.values["cause"].key)
    assert len(causes) == 12


def test_unknown_fields_and_other_uses_of_ours_are_ignored():
    rounds = [{**one, "timed_out": "no", "x": {}} for one in fields_of(RECORD)["rounds"]]
    data = changed(rounds=rounds, turn_seconds="fast", local_seat=[0], comment=[1])
    assert parse_record(data) == replace(RECORD, local_seat=None)
    assert parse_record(changed(local_seat=4, turn_seconds=-1)) == replace(RECORD, local_seat=None)


def test_our_own_fields_are_kept():
    rounds = (replace(RECORD.rounds[0], timed_out=(0, 2)), *RECORD.rounds[1:])
    record = replace(RECORD, mode="blitz", turn_seconds=7.0, local_seat=2, rounds=rounds)
    assert parse_record(encode(record)) == record


def test_any_name_can_be_written_again():
    names = ["\ud83d", "я" * 1_000_000, "", "\x00<b>%s{0}\n"]
    record = parse_record(changed(players=[{"name": name} for name in names], id="\udc00"))
    assert [player.name for player in record.players] == ["?", "я" * LONGEST_NAME, *names[2:]]
    assert parse_record(encode(record)) == record


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"format": "chess"}, "not a record"),
        ({"version": 3, "rounds": "different"}, "update the game"),
        ({"version": 0}, "“version”"),
        ({"version": True}, "“version”"),
        ({"mode": "poker"}, "“mode”"),
        ({"mode": "\ud800"}, "not a record"),
        ({"players": [{"name": "a"}]}, "2 to 6"),
        ({"players": [{"name": "a"}] * 5}, "must have version 2"),
        ({"players": [{"name": "a"}, {}]}, "no “players[1].name”"),
        ({"players": [{"name": "a", "bot": "god"}]}, "“players[0].bot”"),
        ({"players": [{"name": "a"}] * 3, "mode": "team"}, "four players"),
        ({"dealer": 4}, "from 0 to 3"),
        ({"dealer": -1}, "from 0 to 3"),
        ({"rounds": []}, "no rounds"),
        ({"rounds": [{"deck": "6S"}]}, "no “rounds[0].moves”"),
        ({"rounds": [{"deck": "6S", "moves": ""}]}, "round 1: the deck"),
        ({"rounds": [{"deck": RECORD.rounds[0].deck, "moves": "\x1b[2J"}]}, "move 1: “[2J”"),
        ({"start": {"scores": [0] * 4}}, "no “start.letters”"),
        ({"start": {"scores": [0] * 3, "letters": [0] * 4}}, "each player"),
        ({"start": {"scores": [0] * 4, "letters": []}}, "each player"),
        ({"start": {"scores": [100] * 4, "letters": [0] * 4}}, "to 99"),
        ({"start": {"scores": [0] * 4, "letters": [4] * 4}}, "0 to 3"),
        ({"start": {"scores": [0, 0, 1, 0], "letters": [0] * 4}, "mode": "team"}, "partners"),
    ],
)
def test_a_wrong_record_is_refused_with_its_cause(fields, cause):
    assert cause in refusal(changed(**fields))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(bytes(4096), "empty", id="zeros"),
        pytest.param(TEXT.encode()[:900], "cut short", id="cut"),
        pytest.param(TEXT.encode("utf-16")[:901], "cut short", id="cut in a letter"),
        pytest.param(TEXT.replace('"mode":', '"mode"').encode(), "line 6", id="typo"),
        pytest.param(b"\x89PNG\r\n\x1a\n\x98", "not a record", id="picture"),
        pytest.param(b"[1, 2]", "not a record", id="list"),
        pytest.param(b'{"format": "zhopa-game"}', "no “version”", id="bare"),
        pytest.param(b'{"a": ' + b"9" * 9000 + b"}", "not a record", id="long number"),
        pytest.param(b"[" * 1_000_000, "too deeply", id="deep"),
        pytest.param(changed(x=json.loads("[" * 99 + "]" * 99)), "too deeply", id="deep inside"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(data, cause):
    assert cause in refusal(data)


def test_the_largest_file(tmp_path):
    path = tmp_path / "партия (1).txt"
    path.write_bytes(encode(RECORD).ljust(LARGEST))
    assert read_record(path) == RECORD
    path.write_bytes(encode(RECORD).ljust(LARGEST + 1))
    with pytest.raises(Problem, match=r"^партия \(1\).txt: the file is over 10 MB"):
        read_record(path)


def test_a_path_that_is_no_file(tmp_path):
    with pytest.raises(Problem, match=r"^a\.json: there is no such file"):
        read_record(tmp_path / "a.json")
    with pytest.raises(Problem, match="folder"):
        read_record(tmp_path)
