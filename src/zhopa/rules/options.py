"""What is chosen before a game starts, checked in one place."""

from typing import Literal

from msgspec import Struct

from zhopa.rules.ruleset import MOST_DEALT, MOST_SEATS, STANDARD, Rules
from zhopa.rules.scoring import WORD

Mode = Literal["classic", "blitz", "team"]
MODES: tuple[Mode, ...] = ("classic", "blitz", "team")

Level = Literal["random", "easy", "normal", "hard", "expert"]  # of a bot in a seat
LEVELS: tuple[Level, ...] = ("random", "easy", "normal", "hard", "expert")

SEATS = range(2, MOST_SEATS + 1)
USUAL_SEATS = 4  # and the most that a record of version 1 holds
TEAM_SEATS = 4
START_LETTERS = range(len(WORD))
TURN_SECONDS = 5
SHORTEST_TURN, LONGEST_TURN = 2, 60


def seats_in(mode: Mode) -> range:
    return range(TEAM_SEATS, TEAM_SEATS + 1) if mode == "team" else SEATS


class GameOptions(Struct, frozen=True):
    mode: Mode = "classic"
    seats: int = USUAL_SEATS
    letters: int = 0  # that every side starts with
    turn_seconds: float = TURN_SECONDS  # only a blitz uses them
    rules: Rules = STANDARD
    word: str = WORD  # that the letters spell
    first_out: bool = False  # the game ends when a side spells it

    @property
    def is_standard(self) -> bool:
        """Whether a record of version 1 can hold it. The word makes no difference."""
        return self.rules == STANDARD and self.seats <= USUAL_SEATS

    def unsound_field(self) -> Literal["seats", "hand", "letters", "turn_seconds"] | None:
        if self.seats not in seats_in(self.mode):
            return "seats"
        if self.seats * self.rules.hand > MOST_DEALT:
            return "hand"
        if self.letters not in START_LETTERS:
            return "letters"
        return None if SHORTEST_TURN <= self.turn_seconds <= LONGEST_TURN else "turn_seconds"
