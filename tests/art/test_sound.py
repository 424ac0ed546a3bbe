import array
import subprocess
import sys
import wave
from pathlib import Path

import pygame
import pytest

from zhopa.art.sounds import FOLDER
from zhopa.ui.sound import Sounds

SCRIPT = Path(__file__).parents[2] / "scripts" / "make_sounds.py"
FILES = sorted(FOLDER.glob("*.wav"))


def samples(path):
    with wave.open(str(path)) as file:
        return array.array("h", file.readframes(file.getnframes()))


@pytest.fixture
def sounds(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield Sounds()
    pygame.mixer.quit()


def test_the_device_stays_shut_until_it_is_opened(sounds):
    sounds.play("win")
    assert pygame.mixer.get_init() is None


def test_volume_turns_the_sound_down_and_off(sounds):
    sounds.open()
    sounds.volume = 0
    sounds.play("win")
    assert not pygame.mixer.get_busy()
    sounds.volume = 0.5
    sounds.play("win")
    assert 0 < pygame.mixer.Channel(0).get_sound().get_volume() < 1


def test_no_device_means_silence(sounds, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sounds.open()
    sounds.play("win")
    assert pygame.mixer.get_init() is None


def test_a_device_that_goes_away_means_silence(sounds):
    sounds.open()
    sounds.play("win")
    pygame.mixer.quit()
    sounds.play("win")
    sounds.play("lose")
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(path):
    levels = samples(path)
    assert 2_000 < max(map(abs, levels)) < 30_000
    assert max(map(abs, levels[:2] + levels[-2:])) < 50


def test_the_sounds_are_small():
    assert 0 < sum(path.stat().st_size for path in FILES) < 1_000_000


@pytest.mark.slow
def test_the_files_are_what_the_script_makes(tmp_path):
    subprocess.run([sys.executable, SCRIPT, tmp_path], check=True)
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in FILES}
    for path in FILES:
        pairs = zip(samples(path), samples(tmp_path / path.name), strict=True)
        # Platforms round sines differently in the last digit.
        assert max(abs(kept - made) for kept, made in pairs) <= 1, path.name


def test_the_mixer_can_load_every_sound(sounds):
    sounds.open()
    assert min(pygame.mixer.Sound(path).get_length() for path in FILES) > 0.03
