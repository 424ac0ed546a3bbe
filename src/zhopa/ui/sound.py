"""Plays the sounds. With no device, the game is just silent."""

from contextlib import suppress

import pygame

from zhopa.art.sounds import FOLDER

# Enough for a whole deal on top of a tune.
_CHANNELS = 24


class Sounds:
    def __init__(self) -> None:
        self.volume: float = 1.0
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        """Open the device. That can take a moment, so it waits until the window is up."""
        # A pygame built without a mixer raises NotImplementedError.
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(_CHANNELS)

    def play(self, name: str) -> None:
        if self.volume <= 0:
            return
        with suppress(pygame.error, NotImplementedError, OSError):
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(FOLDER / f"{name}.wav")
            sound = self._loaded[name]
            # The ear hears the square as an even slide.
            sound.set_volume(self.volume**2)
            sound.play()
