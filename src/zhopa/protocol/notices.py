"""What a host sends."""

from typing import Literal

from msgspec import Struct

from zhopa.protocol.requests import Message
from zhopa.records.record import Record
from zhopa.rules.options import GameOptions, Level, Mode
from zhopa.rules.position import Step
from zhopa.rules.scoring import Fate

Stage = Literal["waiting", "playing", "finished"]
REACTIONS = ("👍", "😂", "😱", "😈", "🤔", "😭", "👏", "🍑")


class Welcome(Message, tag="welcome"):
    token: str
    room: str | None = None  # the code of the room in which this token holds a seat
    can: tuple[str, ...] = ()  # what the server offers beyond the first release
    links: tuple[str, ...] = ()  # to its page, without a room's code
    build: str | None = None  # a hash of the page's files


class Pong(Message, tag="pong"):
    pass


class Listing(Struct):
    code: str
    name: str
    mode: Mode
    seats: int
    taken: int
    stage: Stage = "waiting"


class RoomList(Message, tag="rooms"):
    rooms: list[Listing]


class Preview(Message, tag="preview"):
    """A room from outside: its listing, and a little more."""

    code: str
    name: str
    mode: Mode
    seats: int
    taken: int
    stage: Stage
    free: bool  # a newcomer would get a seat
    owner: str | None = None


class SeatInfo(Struct, frozen=True, omit_defaults=True):
    name: str  # no two in a room are the same
    bot: Level | None = None
    away: bool = False  # a person whose connection has dropped
    stand_in: bool = False  # a bot is playing for this person
    face: str | None = None  # that a person has chosen


class RoomInfo(Message, tag="room"):
    code: str
    seat: int | None  # None for a spectator
    name: str
    mode: Mode
    stage: Stage
    players: list[SeatInfo | None]  # None for an empty seat
    owner: int | None
    letters: int
    turn_seconds: float
    private: bool = False
    watchers: int = 0
    stalled: bool = False  # the server cannot store moves, and the game stands until it can
    yours: bool = False  # the receiver is the shared table that owns the room

    @property
    def has_place(self) -> bool:
        """Whether the receiver's token brings it back here. A spectator's does not."""
        return self.seat is not None or self.yours

    @property
    def is_owner(self) -> bool:
        return self.yours or (self.seat is not None and self.seat == self.owner)

    @property
    def options(self) -> GameOptions:
        return GameOptions(self.mode, len(self.players), self.letters, self.turn_seconds)


class WireEvent(Struct, frozen=True, omit_defaults=True, gc=False):
    """An event of the rules, or "timeout" before the moves that the clock made for a seat."""

    kind: str
    seat: int
    card: str | None = None
    suit: str | None = None
    count: int | None = None


class SeatCount(Struct):
    """How a round ended for one seat."""

    points: int  # of this hand alone: a queen's bonus for the winner, nothing for the partner
    before: int  # the side's score
    added: int  # to it
    fate: Fate
    score: int  # afterwards
    letters: int


class SheetRow(Struct):
    """A line of the scoreboard."""

    winner: int | None  # None if the round was void
    counts: list[SeatCount | None]  # None for a seat that was not dealt in


class State(Message, tag="state"):
    number: int
    seat: int | None  # None for a spectator
    turn: int | None
    legal: list[str]
    hand: list[str]
    counts: list[int]
    top: str
    scores: list[int]
    letters: list[int]
    finished: bool
    events: list[WireEvent]
    round: int
    dealer: int
    stock: int
    under: list[str]  # up to two cards of the pile below the top one, lowest first
    debt: int = 0
    order: str | None = None
    order_turns: int = 0
    step: Step = "turn"
    clock: float | None = None  # seconds that the seat on turn has, once `wait` is over
    wait: float = 0  # seconds for showing `events` in a network game
    deal_in: float | None = None  # seconds until the next round is dealt, ready or not
    hands: list[list[str]] | None = None  # between rounds
    sheet: list[SheetRow] | None = None  # between rounds, and for a client that catches up
    log: list[WireEvent] | None = None  # the round so far, for a client that catches up
    places: list[int] | None = None  # once finished


class Paused(Message, tag="paused"):
    name: str  # who asked
    seconds: float | None = None  # until play resumes by itself


class Resumed(Message, tag="resumed"):
    clock: float | None = None  # what is left of the turn


class Waiting(Message, tag="waiting"):
    """Who has yet to be ready for the next deal, and how long they are waited for."""

    seats: list[int]
    seconds: float | None = None


class Said(Message, tag="chat"):
    name: str
    text: str
    seat: int | None = None
    old: bool = False  # repeated for one who has come back


class Reacted(Message, tag="react"):
    name: str
    emoji: str
    seat: int | None = None


class Left(Message, tag="left"):
    """This client is no longer in its room."""

    why: str  # "left", "kicked", "expired", "broken", "replaced"


class Recorded(Message, tag="record"):
    record: Record


class Missed(Message, tag="missed"):
    """A game that ended, and gave way to a rematch, while this player was away."""

    record: Record


class Error(Message, tag="error"):
    code: str


Notice = (
    Welcome
    | Pong
    | RoomList
    | Preview
    | RoomInfo
    | State
    | Paused
    | Resumed
    | Waiting
    | Said
    | Reacted
    | Left
    | Recorded
    | Missed
    | Error
)
