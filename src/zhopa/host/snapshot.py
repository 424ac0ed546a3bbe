"""What is stored of a room. A field keeps the name that it has in the database."""

from typing import NamedTuple

from msgspec import Struct, field

from zhopa.host.match import Substitutions
from zhopa.host.options import RoomOptions, Switches
from zhopa.protocol.notices import LastGame, TallyRow
from zhopa.records.record import Record, RoundRecord
from zhopa.rules.options import Level


class MemberSnapshot(Struct, omit_defaults=True):
    name: str
    bot: Level | None = None
    key: str | None = None
    missed: Record | None = None
    face: str | None = None
    id: int | None = None
    seated: int = 0
    queued: bool = False
    autoplay: bool = False
    claims: int | None = None
    granted: bool = False


class PauseSnapshot(Struct, frozen=True):
    id: int | None  # of who asked
    name: str
    is_break: bool


class GuestsSnapshot(Struct, omit_defaults=True):
    last_id: int = 0
    past: dict[str, int] = {}
    removed: list[str] = []
    tally: list[TallyRow] = []
    counted: int | None = None
    games: int = 0
    last_game: LastGame | None = None


class RoomSnapshot(Struct, omit_defaults=True):
    options: RoomOptions = field(name="terms")
    seats: list[MemberSnapshot | None]
    owner: int | None  # the seat; it counts only if neither `shared_table` nor `owner_id` is set
    heading: Record | None = None  # its rounds are stored one by one
    before: int = 0  # the last number of the previous game
    deserted: float | None = None  # since when nobody has been connected
    shared_table: MemberSnapshot | None = None
    owner_id: int | None = None  # of an owner who is a spectator
    spectators: list[MemberSnapshot] = field(default_factory=list, name="watchers")
    guests: GuestsSnapshot = field(default_factory=GuestsSnapshot)
    switches: Switches = field(default_factory=Switches)
    pause: PauseSnapshot | None = None
    pausers: list[int | None] = []  # an id for each pause that has been used
    substitutions: dict[int, Substitutions] = field(default_factory=dict, name="aid")
    skipped: int = 0  # numbers of states that the record of a stopped game has no move for
    at_door: list[MemberSnapshot] = []
    evening: str | None = None


class RoomChange(NamedTuple):
    code: str
    room: RoomSnapshot | None  # None if it is as it was
    rounds: list[tuple[int, RoundRecord]]  # each with its place in the record
    afresh: bool  # the rounds that are stored belong to an earlier game
