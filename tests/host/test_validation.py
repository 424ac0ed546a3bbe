import json

import pytest

from zhopa.protocol.validation import NoticeReader

LISTING = {"code": "K7QM2X", "name": "Кухня", "mode": "classic", "seats": 2, "taken": 1}
LISTING |= {"stage": "waiting"}


def read(**frame):
    return NoticeReader().read(json.dumps(frame))


@pytest.mark.parametrize(
    "odd",
    [LISTING | {"mode": "poker"}, LISTING | {"stage": "voting"}, LISTING | {"seats": 90}, {}, None],
)
def test_an_entry_of_the_list_that_cannot_be_read_is_skipped(odd):
    rooms = read(type="rooms", rooms=[LISTING, odd, LISTING | {"name": "Дача"}]).rooms
    assert [room.name for room in rooms] == ["Кухня", "Дача"]


def test_an_unknown_face_is_none_and_a_long_name_is_cut_between_letters():
    players = [{"name": "я" * 19 + "🇷🇺", "face": "../x"}, {"name": "Юг", "face": "zina"}]
    game = {"stage": "waiting", "letters": 0, "turn_seconds": 5}
    room = read(type="room", seat=0, owner=0, players=players, **LISTING | game)
    assert [(one.name, one.face) for one in room.players] == [("я" * 19, None), ("Юг", "zina")]


def test_only_web_links_are_kept():
    links = ["file:///etc", "http://192.168.1.5:10101/", "https://a/\n", "http://" + "a" * 999]
    assert read(type="welcome", token="t", links=links).links == ("http://192.168.1.5:10101/",)
