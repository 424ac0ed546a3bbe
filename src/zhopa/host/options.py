"""What a room's owner chooses."""

from msgspec import Struct

from zhopa.host.roster import Refused
from zhopa.rules.options import LONGEST_TURN, SHORTEST_TURN, Mode
from zhopa.rules.scoring import WORD


class RoomOptions(Struct, frozen=True):
    code: str
    name: str
    private: bool
    mode: Mode
    letters: int
    turn_seconds: float

    def check(self, seats: int) -> None:
        if not (
            seats in ((4,) if self.mode == "team" else (2, 3, 4))
            and 0 <= self.letters < len(WORD)
            and SHORTEST_TURN <= self.turn_seconds <= LONGEST_TURN
        ):
            raise Refused("bad_setup")
