"""What a host sends."""

from typing import Literal

from msgspec import Struct

from zhopa.protocol.requests import Message
from zhopa.records.record import Level, Record
from zhopa.rules.game import Mode
from zhopa.rules.scoring import Fate

Stage = Literal["waiting", "playing", "finished"]
REACTIONS = ("👍", "😂", "😱", "😈", "🤔", "😭", "👏", "🍑")


class Welcome(Message):
    token: str
    room: str | None = None  # the code of the room in which this token holds a seat


class Listing(Struct):
    code: str
    name: str
    mode: Mode
    seats: int
    taken: int
    stage: Stage = "waiting"


class Rooms(Message):
    rooms: list[Listing]


class Sitter(Struct, frozen=True, omit_defaults=True):
    name: str  # no two in a room are the same
    bot: Level | None = None
    away: bool = False  # a person whose connection has dropped
    stand_in: bool = False  # a bot is playing for this person


class Room(Message):
    code: str
    seat: int | None  # None for a spectator
    name: str
    mode: Mode
    stage: Stage
    players: list[Sitter | None]  # None for an empty seat
    owner: int | None
    letters: int
    turn_seconds: float
    private: bool = False
    watchers: int = 0
    stalled: bool = False  # the server cannot store moves, and the game stands until it can


class Happening(Struct, frozen=True, omit_defaults=True, gc=False):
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


class Row(Struct):
    """A line of the scoreboard."""

    winner: int | None  # None if the round was void
    counts: list[SeatCount | None]  # None for a seat that was not dealt in


class State(Message):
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
    events: list[Happening]
    round: int
    dealer: int
    stock: int
    under: list[str]  # up to two cards of the pile below the top one, lowest first
    debt: int = 0
    order: str | None = None
    order_turns: int = 0
    step: Literal["turn", "drawn", "order"] = "turn"  # how far the turn has got
    clock: float | None = None  # seconds that the seat on turn has, once `wait` is over
    wait: float = 0  # seconds for showing `events` in a network game
    deal_in: float | None = None  # seconds until the next round is dealt, ready or not
    hands: list[list[str]] | None = None  # between rounds
    sheet: list[Row] | None = None  # between rounds, and for a client that catches up
    log: list[Happening] | None = None  # the round so far, for a client that catches up
    places: list[int] | None = None  # once finished


class Paused(Message):
    name: str  # who asked
    seconds: float | None = None  # until play resumes by itself


class Resumed(Message):
    clock: float | None = None  # what is left of the turn


class Waiting(Message):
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


class Left(Message):
    """This client is no longer in its room."""

    why: str  # "left", "kicked", "expired", "broken", "replaced"


class Recorded(Message, tag="record"):
    record: Record


class Missed(Message):
    """A game that ended, and gave way to a rematch, while this player was away."""

    record: Record


class Error(Message):
    code: str


Notice = (
    Welcome
    | Rooms
    | Room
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
