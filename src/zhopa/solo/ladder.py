"""How far up the ladder the player has come. Deleting games takes no rung back."""

from typing import Annotated

from msgspec import Meta, Struct

from zhopa.records.rungs import RUNGS
from zhopa.storage.kept_file import KeptFile
from zhopa.text.phrase import Phrase


class Climb(Struct):
    beaten: Annotated[int, Meta(ge=0, le=RUNGS[-1])] = 0  # the highest rung


class LadderFile(KeptFile[Climb]):
    def __init__(self) -> None:
        super().__init__("ladder.json", Climb, Phrase("file-with-ladder"))

    def note_win(self, rung: int) -> None:
        """For the write queue. Raises a `Problem`."""
        with self.changing(in_background=True) as climb:
            climb.beaten = max(climb.beaten, rung)
