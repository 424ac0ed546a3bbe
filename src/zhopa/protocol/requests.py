"""What a client sends."""

from msgspec import Struct

from zhopa.rules.options import TURN_SECONDS, Level, Mode

PROTOCOL = 1
NAME_LENGTH = 20
ROOM_NAME_LENGTH = 40
CHAT_LENGTH = 300


class Message(Struct, tag_field="type", omit_defaults=True):
    """A frame. Its `tag` is its `type` on the wire, and never changes."""


class Hello(Message, tag="hello"):
    protocol: int
    name: str = ""  # one who comes back to a seat keeps its name
    token: str | None = None
    language: str | None = None  # asks the server for words beside the facts
    face: str | None = None


class SetLanguage(Message, tag="language"):
    language: str


class Profile(Message, tag="profile"):
    name: str = ""
    face: str | None = None


class Ping(Message, tag="ping"):
    """For a browser, which cannot see a WebSocket's own pings."""


class ListRooms(Message, tag="list"):
    live: bool = False  # and again whenever it changes, until the client enters a room


class Create(Message, tag="create"):
    name: str = ""
    mode: Mode = "classic"
    seats: int = 4
    letters: int = 0
    turn_seconds: float = TURN_SECONDS
    private: bool = False
    table: bool = False  # the maker is a shared table: it owns the room, and takes no seat


class Look(Message, tag="look"):
    code: str


class Join(Message, tag="join"):
    code: str
    watch: bool = False


class Setup(Message, tag="setup"):
    """The owner changes the waiting room. What is left out stays."""

    mode: Mode | None = None
    seats: int | None = None
    letters: int | None = None
    turn_seconds: float | None = None


class SeatBot(Message, tag="bot"):
    """The owner seats a bot, or changes its level."""

    seat: int
    level: Level


class Swap(Message, tag="swap"):
    seat: int
    other: int


class Kick(Message, tag="kick"):
    """The owner empties a seat, of a person or of a bot."""

    seat: int


class StartGame(Message, tag="start"):
    pass


class MakeMove(Message, tag="move"):
    number: int
    move: str


class Ready(Message, tag="ready"):
    pass


class Settled(Message, tag="settled"):
    """The table has shown state `number`. A solo host waits for this; a network host does not."""

    number: int


class Pause(Message, tag="pause"):
    pass


class Resume(Message, tag="resume"):
    pass


class Rematch(Message, tag="rematch"):
    pass


class Say(Message, tag="chat"):
    text: str


class React(Message, tag="react"):
    emoji: str


class Leave(Message, tag="leave"):
    pass


Request = (
    Hello
    | SetLanguage
    | Profile
    | Ping
    | ListRooms
    | Create
    | Look
    | Join
    | Setup
    | SeatBot
    | Swap
    | Kick
    | StartGame
    | MakeMove
    | Ready
    | Settled
    | Pause
    | Resume
    | Rematch
    | Say
    | React
    | Leave
)
