"""Whatever a file holds, a reader gives something usable or a `Problem`."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.records.helpers import fields_of, game
from tests.words import en, ru
from zhopa.records.reading import parse_game, parse_record
from zhopa.records.record import encode
from zhopa.rules.cards import MOVE_NAMES
from zhopa.solo.history.report import report
from zhopa.solo.history.summary import fingerprint
from zhopa.solo.settings import Profile, Settings
from zhopa.storage.store import user_store
from zhopa.text.catalogue import Problem
from zhopa.text.plain import plain

RECORD = game(2, mode="team")

texts = st.text(st.characters(exclude_categories=()) | st.sampled_from("\ud800\x00<\n"), max_size=6)
moves = st.lists(st.sampled_from(MOVE_NAMES) | texts, max_size=4).map(" ".join)
times = st.datetimes().map(lambda time: f"{time.isoformat()}+23:00")
numbers = st.integers(-2, 5) | st.integers() | st.floats()
values = st.recursive(
    st.none() | st.booleans() | numbers | texts | moves | times,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


@st.composite
def spoilt_fields(draw):
    fields = {**fields_of(RECORD), "turn_seconds": 5}
    fields["rounds"][0] |= {"timed_out": [0], "shuffles": list(RECORD.rounds[0].shuffles)}
    holder = fields
    while True:
        key = draw(
            st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
        )
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 3))):
            break
        holder = holder[key]
    match draw(st.integers(0, 5)):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, dict):
            holder[draw(texts)] = draw(values)
        case 2 if isinstance(holder[key], str):
            holder[key] = f"{holder[key][: draw(st.integers(0, 90))]} {draw(moves)}"
        case _:
            holder[key] = draw(values)
    return json.dumps(fields).encode()


@st.composite
def spoilt_bytes(draw, text):
    data = text.encode(draw(st.sampled_from(["utf-8", "utf-16", "cp1251"])))
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 4)) :]


@pytest.fixture(params=[100, pytest.param(2000, marks=pytest.mark.slow)])
def fuzzing(request):
    return settings(
        max_examples=request.param,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def test_records(fuzzing):
    @fuzzing
    @given(spoilt_fields() | spoilt_bytes(encode(RECORD).decode()))
    def check(data):
        try:
            record, replayed = parse_game(data)
        except Problem as problem:
            for told in (ru(problem), en(problem)):
                assert plain(told) == " ".join(told.split())
            return
        assert fingerprint(parse_record(encode(record))) == fingerprint(record)
        if replayed.finished:
            assert report(ru, record).encode()

    check()


@pytest.mark.slow
def test_settings(fuzzing, home):
    home.mkdir()
    keys = st.sampled_from([*Settings.__struct_fields__, "version"]) | texts
    files = st.dictionaries(keys, values, max_size=4).map(lambda found: json.dumps(found).encode())

    @fuzzing
    @given(files | spoilt_bytes('{"version": 1, "name": "Юг", "window": [1000, 700]}'))
    def check(data):
        for old in home.iterdir():
            old.unlink()
        (home / "settings.json").write_bytes(data)
        file = Profile(user_store())
        assert 0 <= file.settings.volume <= 1
        assert file.problem is None or ru(file.problem)
        file.settings.mute = not file.settings.mute
        file.save()
        file.store.writer.flush()
        assert Profile(user_store()).settings == file.settings

    check()
