"""A small file behaves alike in the data folder and in memory."""

import json

import pytest
from msgspec import Struct

from zhopa.solo.store import MemoryStore, SmallFile
from zhopa.storage.store import DiskStore
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase


class Names(Struct):
    names: set[str]


def check(kept):
    if "wrong" in kept.names:
        raise ValueError("names")


FILE = SmallFile("some/names.json", lambda: Names(set()), Phrase("file-with-sets"), check)


@pytest.fixture(params=[MemoryStore, DiskStore])
def store(request):
    return request.param()


def test_changes_add_up_and_are_read_back_at_once(store):
    for name in "abc":
        store.change(FILE, lambda kept, name=name: kept.names.add(name))
    assert store.load(FILE) == (Names(set("abc")), None)
    assert store.peek(FILE) == Names(set("abc"))


def test_a_block_that_raises_writes_nothing(store):
    with pytest.raises(Problem, match="Give the rules a name"), store.changing(FILE) as kept:
        kept.names.add("a")
        raise Problem("file-set-nameless")
    assert store.files.read(FILE.name) is None


@pytest.mark.parametrize("data", [b"", b"{}", b'{"names": 1}', b'{"names": ["wrong"]}'])
def test_a_damaged_file_is_set_aside_by_reading_or_writing_and_not_by_a_peek(store, data):
    store.files.write(FILE.name, data)
    store.peek(FILE)
    assert "names.json.damaged" in str(store.load(FILE)[1])
    assert store.load(FILE) == (Names(set()), None)
    store.files.write(FILE.name, data)
    with store.changing(FILE) as kept:
        kept.names.add("a")
    assert "names.json-2.damaged" in str(*store.writer.news())
    assert json.loads(store.files.read(FILE.name)) == {"version": 1, "names": ["a"]}
    aside = [name for name in store.files.names("some") if name != FILE.name]
    assert [store.files.read(name) for name in aside] == [data, data]


def test_a_newer_file_is_left_alone(store):
    store.files.write(FILE.name, newer := b'{"version": 2, "names": ["a"]}')
    kept, problem = store.load(FILE)
    assert not kept.names and "update the game" in str(problem)
    with pytest.raises(Problem, match="could not be saved"), store.changing(FILE):
        pass
    assert store.files.read(FILE.name) == newer
