import json

import pytest

from tests.words import ru
from zhopa.solo.settings import Profile, Settings
from zhopa.storage.store import user_store


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def test_a_new_player_gets_the_defaults_and_no_file(home):
    file = Profile(user_store())
    file.save()
    file.store.writer.flush()
    assert (file.settings, file.problem) == (Settings(), None)
    assert not home.exists()


def test_choices_last():
    file = Profile(user_store())
    file.settings.name, file.settings.window, file.settings.volume = "Юг 😀", (1000, 700), 1
    file.settings.levels, file.settings.language = ("easy", "hard", "expert", "easy", "hard"), "en"
    file.save()
    file.store.writer.flush()
    assert Profile(user_store()).settings == file.settings


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("volume", 7),
        ("volume", float("nan")),
        ("mute", "yes"),
        ("language", "de"),
        ("window", [0, 0]),
        ("window", [800]),
        ("name", "\ud800"),
        ("levels", ["easy", "god", "easy"]),
        ("seats", 7),
        ("letters", 4),
        ("turn_seconds", 1),
    ],
)
def test_one_bad_value_resets_that_value_alone_and_is_told_once(path, name, value):
    path.write_text(json.dumps({"version": 1, name: value, "hints": False}))
    file = Profile(user_store())
    assert file.settings == Settings(hints=False)
    assert name in ru(file.problem)
    file.save()
    file.store.writer.flush()
    assert Profile(user_store()).problem is None


@pytest.mark.parametrize("data", [b"", b'{"volume": 0.', b"[]"])
def test_a_damaged_file_is_kept_each_time(path, data):
    for kept in ("settings.json.damaged", "settings.json-2.damaged"):
        path.write_bytes(data)
        file = Profile(user_store())
        assert file.settings == Settings()
        assert kept in ru(file.problem)
        assert path.with_name(kept).read_bytes() == data


def test_a_file_saved_by_notepad(path):
    path.write_bytes('{"name": "Юг"}\r\n'.encode("utf-16"))
    assert Profile(user_store()).settings.name == "Юг"


def test_what_a_newer_version_wrote_survives(path):
    newer = {"version": 2, "table": "blue", "card_size": "huge"}
    path.write_text(json.dumps(newer))
    file = Profile(user_store())
    file.settings.mute = True
    file.save()
    file.store.writer.flush()
    assert file.problem is None
    assert json.loads(path.read_text()) == {**newer, "mute": True}


def test_two_copies_write_only_what_they_changed():
    one, other = Profile(user_store()), Profile(user_store())
    one.settings.mute = True
    other.settings.name = "Юг"
    one.save()
    one.store.writer.flush()
    other.save()
    other.store.writer.flush()
    assert Profile(user_store()).settings == Settings(mute=True, name="Юг")


def test_a_full_disk_is_told_and_the_change_is_saved_later(home, fill_disk):
    file = Profile(user_store())
    file.settings.mute = True
    make_room = fill_disk()
    file.save()
    file.store.writer.flush()
    assert "the disk is full" in str(*file.store.writer.news())
    make_room()
    file.store.writer.flush()
    assert json.loads((home / "settings.json").read_bytes()) == {"version": 1, "mute": True}
    assert Profile(user_store()).settings.mute


def test_a_file_that_cannot_be_read(path):
    path.mkdir()
    file = Profile(user_store())
    assert "folder" in str(file.problem)
    file.settings.mute = True
    file.save()
    file.store.writer.close()
    assert "could not be saved" in str(*file.store.writer.news())


@pytest.mark.parametrize(
    ("stored", "seats", "levels"),
    [
        ({"more_seats": 2, "more_levels": ["easy", "hard"]}, 6, "normal normal normal easy hard"),
        ({"seats": 3, "more_seats": 2, "levels": ["easy"] * 3}, 3, "easy easy easy normal normal"),
    ],
)
def test_seats_that_were_stored_apart_are_read_and_written_together(path, stored, seats, levels):
    path.write_text(json.dumps(stored))
    file = Profile(user_store())
    assert (file.settings.seats, file.settings.levels) == (seats, tuple(levels.split()))
    file.change(seats=4)
    file.store.writer.flush()
    assert json.loads(path.read_bytes()) == {"version": 1, "seats": 4, "levels": levels.split()}
