"""What a client sends."""

from typing import Any

from msgspec import Struct

from zhopa.rules.options import TURN_SECONDS, Level, Mode

PROTOCOL = 1
NAME_LENGTH = 20
ROOM_NAME_LENGTH = 40
CHAT_LENGTH = 300
REF_LENGTH = 40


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


class SetProfile(Message, tag="profile"):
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
    rules: Any = None  # as in a record
    word: str | None = None
    first_out: bool = False
    leave: bool = False  # a seat in a running game is given up, if the room is made


class Look(Message, tag="look"):
    code: str
    live: bool = False  # and again whenever it changes, until the next look or a room


class Join(Message, tag="join"):
    code: str
    watch: bool = False
    leave: bool = False  # a seat in a running game is given up, if this place is had


class Claim(Message, tag="claim"):
    """The sender says that they are this player, who is away, and asks for the seat."""

    code: str
    id: int


class AnswerClaim(Message, tag="answer"):
    """To the question that a claim has raised."""

    id: int  # the claim's
    yes: bool


class Setup(Message, tag="setup"):
    """The owner changes the room between games. What is left out stays."""

    mode: Mode | None = None
    seats: int | None = None
    letters: int | None = None
    turn_seconds: float | None = None
    rules: Any = None  # replaces the room's whole, so `{}` is the standard
    word: str | None = None
    first_out: bool | None = None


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
    ready_only: bool = False  # after a game: the players who hold up the rematch become spectators


class EndGame(Message, tag="end"):
    """The owner ends the game as its last finished round left it."""


class Sit(Message, tag="sit"):
    """A spectator joins the queue for a seat."""


class Stand(Message, tag="stand"):
    """A player gets up to watch, or a spectator leaves the queue."""


class Autoplay(Message, tag="autoplay"):
    """A bot is to play for the sender, or to stop."""

    on: bool = True


class Break(Message, tag="break"):
    """The owner pauses the game until `Resume`."""


class Switch(Message, tag="switch"):
    """The owner's switches, at any time. What is left out stays."""

    locked: bool | None = None
    rotation: bool | None = None
    turn_limit: bool | None = None


class HandOver(Message, tag="hand_over"):
    """The owner makes this person the owner."""

    id: int


class HandBack(Message, tag="hand_back"):
    """The owner says that this spectator is the absent player of that seat."""

    seat: int
    id: int


class Remove(Message, tag="remove"):
    """The owner removes a player or a spectator, at any time and for good."""

    id: int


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
    ref: str | None = None  # the sender's name for this line, so that it can be sent again


class Typing(Message, tag="typing"):
    """The sender is writing a line, and so is there."""


class React(Message, tag="react"):
    emoji: str


class Leave(Message, tag="leave"):
    pass


Request = (
    Hello
    | SetLanguage
    | SetProfile
    | Ping
    | ListRooms
    | Create
    | Look
    | Join
    | Claim
    | AnswerClaim
    | Setup
    | SeatBot
    | Swap
    | Kick
    | StartGame
    | EndGame
    | Sit
    | Stand
    | Autoplay
    | Break
    | Switch
    | HandOver
    | HandBack
    | Remove
    | MakeMove
    | Ready
    | Settled
    | Pause
    | Resume
    | Rematch
    | Say
    | Typing
    | React
    | Leave
)
