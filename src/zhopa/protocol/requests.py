"""What a client sends."""

from msgspec import Struct

from zhopa.records.record import Level
from zhopa.rules.game import Mode

PROTOCOL = 1
NAME_LENGTH = 20
ROOM_NAME_LENGTH = 40
CHAT_LENGTH = 300
TURN_SECONDS = 5
SHORTEST_TURN, LONGEST_TURN = 2, 60


class Message(Struct, tag_field="type", tag=str.lower, omit_defaults=True):
    """A frame. Its `type` is its class's name in lower case."""


class Hello(Message):
    protocol: int
    name: str = ""  # one who comes back to a seat keeps its name
    token: str | None = None


class List(Message):
    live: bool = False  # and again whenever it changes, until the client enters a room


class Create(Message):
    name: str = ""
    mode: Mode = "classic"
    seats: int = 4
    letters: int = 0
    turn_seconds: float = TURN_SECONDS
    private: bool = False


class Join(Message):
    code: str
    watch: bool = False


class Setup(Message):
    """The owner changes the waiting room. What is left out stays."""

    mode: Mode | None = None
    seats: int | None = None
    letters: int | None = None
    turn_seconds: float | None = None


class Bot(Message):
    """The owner seats a bot, or changes its level."""

    seat: int
    level: Level


class Swap(Message):
    seat: int
    other: int


class Kick(Message):
    """The owner empties a seat, of a person or of a bot."""

    seat: int


class Start(Message):
    pass


class Move(Message):
    number: int
    move: str


class Ready(Message):
    pass


class Settled(Message):
    """The table has shown state `number`. A solo host waits for this; a network host does not."""

    number: int


class Pause(Message):
    pass


class Resume(Message):
    pass


class Rematch(Message):
    pass


class Chat(Message):
    text: str


class React(Message):
    emoji: str


class Leave(Message):
    pass


Request = (
    Hello
    | List
    | Create
    | Join
    | Setup
    | Bot
    | Swap
    | Kick
    | Start
    | Move
    | Ready
    | Settled
    | Pause
    | Resume
    | Rematch
    | Chat
    | React
    | Leave
)
