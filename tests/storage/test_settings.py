import json

import pytest

from tests.words import ru
from zhopa.solo.settings import Settings, SettingsFile
from zhopa.text.catalogue import Problem


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def test_a_new_player_gets_the_defaults_and_no_file(home):
    file = SettingsFile()
    file.save()
    assert (file.settings, file.problem) == (Settings(), None)
    assert not home.exists()


def test_choices_last():
    file = SettingsFile()
    file.settings.name, file.settings.window, file.settings.volume = "Юг 😀", (1000, 700), 1
    file.settings.levels, file.settings.language = ("easy", "hard", "expert", "easy", "hard"), "en"
    file.save()
    assert SettingsFile().settings == file.settings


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
        ("seats", 5),
        ("letters", 4),
        ("turn_seconds", 1),
    ],
)
def test_one_bad_value_resets_that_value_alone_and_is_told_once(path, name, value):
    path.write_text(json.dumps({"version": 1, name: value, "hints": False}))
    file = SettingsFile()
    assert file.settings == Settings(hints=False)
    assert name in ru(file.problem)
    file.save()
    assert SettingsFile().problem is None


@pytest.mark.parametrize("data", [b"", b'{"volume": 0.', b"[]"])
def test_a_damaged_file_is_kept_each_time(path, data):
    for kept in ("settings.json.damaged", "settings.json-2.damaged"):
        path.write_bytes(data)
        file = SettingsFile()
        assert file.settings == Settings()
        assert kept in ru(file.problem)
        assert path.with_name(kept).read_bytes() == data


def test_a_file_saved_by_notepad(path):
    path.write_bytes('{"name": "Юг"}\r\n'.encode("utf-16"))
    assert SettingsFile().settings.name == "Юг"


def test_what_a_newer_version_wrote_survives(path):
    newer = {"version": 2, "table": "blue", "card_size": "huge"}
    path.write_text(json.dumps(newer))
    file = SettingsFile()
    file.settings.mute = True
    file.save()
    assert file.problem is None
    assert json.loads(path.read_text()) == {**newer, "mute": True}


def test_two_copies_write_only_what_they_changed():
    one, other = SettingsFile(), SettingsFile()
    one.settings.mute = True
    other.settings.name = "Юг"
    one.save()
    other.save()
    assert SettingsFile().settings == Settings(mute=True, name="Юг")


def test_a_full_disk_is_told_and_the_change_is_saved_later(fill_disk):
    file = SettingsFile()
    file.settings.mute = True
    make_room = fill_disk()
    with pytest.raises(Problem, match="disk is full"):
        file.save()
    make_room()
    file.save()
    assert SettingsFile().settings.mute


def test_a_file_that_cannot_be_read(path):
    path.mkdir()
    file = SettingsFile()
    assert "folder" in str(file.problem)
    file.settings.mute = True
    with pytest.raises(Problem, match="could not be saved"):
        file.save()
