"""Where a side stands."""

from typing import Literal

from msgspec import Struct

WORD = "ЖОПА"

Fate = Literal["stands", "halved", "zeroed", "letter"]


class Standing(Struct, frozen=True, gc=False):
    score: int = 0
    letters: int = 0

    @property
    def out(self) -> bool:
        return self.letters == len(WORD)
