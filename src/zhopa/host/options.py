"""What a room's owner chooses."""

from msgspec import Struct

from zhopa.host.refusal import Refused
from zhopa.rules.options import GameOptions, Mode


class Switches(Struct, omit_defaults=True, gc=False):
    """These may change in a game too."""

    locked: bool = False
    rotation: bool = True
    turn_limit: bool = True


class RoomOptions(Struct, frozen=True):
    """Flat, as it is stored. The number of seats is the roster's."""

    code: str
    name: str
    private: bool
    mode: Mode
    letters: int
    turn_seconds: float

    def game(self, seats: int) -> GameOptions:
        return GameOptions(self.mode, seats, self.letters, self.turn_seconds)

    def check(self, seats: int) -> None:
        if self.game(seats).unsound_field():
            raise Refused("bad_setup")
