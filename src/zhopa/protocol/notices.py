"""What a host sends. The ranges are checked when a client reads it."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from zhopa.protocol.requests import REF_LENGTH, Message
from zhopa.records.record import Record
from zhopa.rules.options import GameOptions, Level, Mode
from zhopa.rules.position import Step
from zhopa.rules.rules_json import rules_of
from zhopa.rules.ruleset import MOST_SEATS, MOVE_LIMIT, ORDER_TURNS
from zhopa.rules.scoring import WORD, Fate

Count = Annotated[int, Meta(ge=0, le=100_000)]
Ordinal = Annotated[int, Meta(ge=1, le=100_000)]
Score = Annotated[int, Meta(ge=-100_000, le=100_000)]
Letters = Annotated[int, Meta(ge=0, le=len(WORD))]
Seconds = Annotated[float, Meta(ge=0, le=3600)]
_PEOPLE = Meta(max_length=100)
_EVENTS = Meta(max_length=4 * MOVE_LIMIT)

Stage = Literal["waiting", "playing", "finished"]
Mover = Literal["bot", "clock"]  # that has moved in a person's place
ClaimStage = Literal["asked", "soon", "nobody", "granted", "declined", "returned", "gone"]
NewsKind = Literal[
    "left", "removed", "owner", "deputy", "ended", "granted", "called_off", "handed_back"
]
CAN = ("claim", "end", "evening", "faces", "look", "page", "rules", "table", "words")
REACTIONS = ("👍", "😂", "😱", "😈", "🤔", "😭", "👏", "🍑")


class Welcome(Message, tag="welcome"):
    token: Annotated[str, Meta(min_length=1, max_length=200)]
    room: str | None = None  # the code of the room in which this token holds a seat
    can: tuple[str, ...] = ()  # `CAN`; an older server has fewer
    links: tuple[str, ...] = ()  # to its page, without a room's code
    build: str | None = None  # a hash of the page's files


class Pong(Message, tag="pong"):
    pass


class Listing(Struct, omit_defaults=True):
    code: str
    name: str
    mode: Mode
    seats: int
    taken: Count
    stage: Stage
    rules: dict[str, Any] | None = None  # those that are not standard

    @property
    def options(self) -> GameOptions:
        """As far as a list tells them."""
        return GameOptions(self.mode, self.seats, rules=rules_of(self.rules))


class NewerListing(Listing):
    """Never sent: it is how a client keeps an entry whose rules it does not know."""


class RoomList(Message, tag="rooms"):
    rooms: list[Listing]


class Absentee(Struct, frozen=True, omit_defaults=True):
    """A player who is away, and whose seat can be claimed."""

    id: int
    seat: Count
    name: str
    face: str | None = None


class Preview(Listing, tag_field="type", tag="preview", kw_only=True):
    """A room from outside: its listing, and a little more."""

    free: bool  # a newcomer would get a seat
    owner: str | None = None  # a shared table is nobody
    locked: bool = False
    faces: tuple[str, ...] = ()  # that people in the room have
    word: str = WORD
    first_out: bool = False
    away: Annotated[tuple[Absentee, ...], _PEOPLE] = ()

    @property
    def options(self) -> GameOptions:
        """As far as they are seen from outside."""
        return replace(super().options, word=self.word, first_out=self.first_out)


class ClaimStatus(Message, tag="claim"):
    """How the receiver's claim stands."""

    code: str
    name: str  # of the seat's player
    status: ClaimStage
    judge: str | None = None  # who is to answer, if that is one person
    seconds: Seconds | None = None  # until the question is put

    @property
    def is_over(self) -> bool:
        """The claimant has not got the seat."""
        return self.status in ("declined", "returned", "gone")


class SeatClaim(Struct, frozen=True, omit_defaults=True):
    """A claim, as the room sees it."""

    id: int
    seat: int
    granted: bool = False  # the seat changes hands at the next deal
    ask: bool = False  # the receiver is to answer it
    outside: bool = False


class SeatInfo(Struct, frozen=True, omit_defaults=True):
    name: str  # no two in a room are the same
    bot: Level | None = None
    away: bool = False  # a person whose connection has dropped
    stand_in: bool = False  # a bot is playing for this person
    face: str | None = None  # that a person has chosen
    id: int | None = None  # the person's, for as long as the room lasts
    autoplay: bool = False  # the stand-in was asked for
    left: bool = False  # the person has given the seat up, and only the name remains
    outside: bool = False  # the person has come through the tunnel


class Spectator(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    face: str | None = None
    queue: Ordinal | None = None  # the place in the queue for a seat, from 1
    seat: int | None = None  # that they get at the next deal, as things stand
    away: bool = False
    outside: bool = False


class TallyRow(Struct, frozen=True, omit_defaults=True):
    """One person's evening."""

    id: int
    name: str
    games: Count
    wins: Count
    spelled: Count  # games in which they came last, as the ceremony said
    face: str | None = None


class Finisher(Struct, frozen=True, omit_defaults=True):
    name: str
    place: Ordinal
    score: Score
    letters: Letters
    bot: Level | None = None
    face: str | None = None


class LastGame(Struct, frozen=True, omit_defaults=True):
    """The places of the room's latest finished game."""

    players: Annotated[tuple[Finisher, ...], Meta(min_length=2, max_length=MOST_SEATS)]  # by seat
    word: str
    stopped: bool = False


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
    watchers: Count = 0
    stalled: bool = False  # the server cannot store moves, and the game stands until it can
    yours: bool = False  # the receiver is the shared table that owns the room
    you: int | None = None  # the receiver's id
    owner_id: int | None = None  # the owner may be a spectator
    spectators: Annotated[tuple[Spectator, ...], _PEOPLE] = ()  # the queue first
    tally: Annotated[tuple[TallyRow, ...], _PEOPLE] = ()  # the best first
    locked: bool = False  # against newcomers
    rotation: bool = True  # after a game, whoever came last makes way for the queue
    turn_limit: bool = True  # a bot moves for a player who keeps others waiting
    rules: dict[str, Any] | None = None  # those that are not standard
    word: str = WORD
    rounds: Ordinal | None = None  # of a game that is played for points alone
    first_out: bool = False
    alone: bool = False  # one person plays with bots, so the game waits for as long as they like
    games: Count = 0  # that have been finished here
    last_game: LastGame | None = None
    claims: Annotated[tuple[SeatClaim, ...], _PEOPLE] = ()

    @property
    def queue_place(self) -> int | None:
        """The receiver's."""
        return next((one.queue for one in self.spectators if one.id == self.you), None)

    @property
    def has_place(self) -> bool:
        """Whether the receiver's token brings it back here. A mere spectator's does not."""
        return self.seat is not None or self.is_owner or self.queue_place is not None

    @property
    def is_owner(self) -> bool:
        return self.you == self.owner_id

    @property
    def options(self) -> GameOptions:
        seats, rules = len(self.players), rules_of(self.rules)
        return GameOptions(
            self.mode, seats, self.letters, self.turn_seconds, rules, self.word, self.first_out
        )


class WireEvent(Struct, frozen=True, omit_defaults=True, gc=False):
    """An event of the rules, "timeout" before a move that the clock made, or the game's "stop"."""

    kind: str
    seat: int
    card: str | None = None
    suit: str | None = None
    count: int | None = None
    by: Mover | None = None


class SeatCount(Struct):
    """How a round ended for one seat."""

    points: Score  # of this hand alone: a queen's bonus for the winner, nothing for the partner
    before: Score  # the side's score
    added: Score  # to it
    fate: Fate
    score: Score  # afterwards
    letters: Letters


class SheetRow(Struct):
    """A line of the scoreboard."""

    winner: int | None  # None if the round was void
    counts: list[SeatCount | None]  # None for a seat that was not dealt in


class State(Message, tag="state"):
    number: Annotated[int, Meta(ge=0, lt=2**53)]
    seat: int | None  # None for a spectator
    turn: int | None
    legal: list[str]
    hand: list[str]
    counts: list[Count]
    top: str | None  # None until the dealer has chosen the lead
    scores: list[Score]
    letters: list[Letters]
    finished: bool
    events: Annotated[list[WireEvent], _EVENTS]
    round: Ordinal
    dealer: int
    stock: Count
    under: Annotated[list[str], Meta(max_length=2)]  # the cards below the top one, lowest first
    debt: Count = 0
    order: str | None = None
    order_turns: Annotated[int, Meta(ge=0, le=ORDER_TURNS)] = 0
    step: Step = "turn"
    until: bool = False  # this turn draws until a card fits
    clock: Seconds | None = None  # seconds that the seat on turn has, once `wait` is over
    wait: Seconds = 0  # seconds for showing `events` in a network game
    deal_in: Seconds | None = None  # seconds until the next round is dealt, ready or not
    hands: list[list[str]] | None = None  # between rounds
    sheet: Annotated[list[SheetRow], Meta(max_length=2000)] | None = None  # then, and to catch up
    log: Annotated[list[WireEvent], _EVENTS] | None = None  # the round so far, to catch up
    places: list[Ordinal] | None = None  # once finished
    stopped: bool = False  # the owner has ended the game
    played_for: Mover | None = None  # who has made the receiver's last move, unasked


class Paused(Message, tag="paused"):
    name: str  # who asked
    seconds: Seconds | None = None  # until play resumes by itself
    is_break: bool = field(default=False, name="break")  # it never does


class Countdown(Message, tag="countdown"):
    """A bot is about to take this present player's turn. Any `State` ends the count."""

    seat: int
    seconds: Seconds | None = None  # None calls it off


class Resumed(Message, tag="resumed"):
    clock: Seconds | None = None  # what is left of the turn


class Waiting(Message, tag="waiting"):
    """Who has yet to be ready for the next deal, and how long they are waited for."""

    seats: list[int]
    seconds: Seconds | None = None


class Said(Message, tag="chat"):
    name: str
    text: str
    seat: int | None = None
    old: bool = False  # repeated for one who has come back
    id: int | None = None  # the speaker's
    ref: Annotated[str, Meta(max_length=REF_LENGTH)] | None = None
    line: int = 0  # rises with each line in a room


class News(Message, tag="news"):
    """A line of the chat that the room itself writes, about this person."""

    kind: NewsKind
    name: str
    id: int | None = None
    old: bool = False
    line: int = 0


class Reacted(Message, tag="react"):
    name: str
    emoji: str
    seat: int | None = None
    id: int | None = None


class Left(Message, tag="left"):
    """This client is no longer in its room."""

    why: str  # "left", "kicked", "expired", "broken", "replaced", "closed"


class Closing(Message, tag="closing"):
    """The host of a room at home is closing it. The seats are kept, and it can be opened again."""


class Recorded(Message, tag="record"):
    record: Record


class Missed(Message, tag="missed"):
    """A game that ended, and whose room has moved on, while this player was away."""

    record: Record


class Error(Message, tag="error"):
    code: str
    field: str | None = None  # for "bad_setup": the rule at fault, or "word"


Notice = (
    Welcome
    | Pong
    | RoomList
    | Preview
    | ClaimStatus
    | RoomInfo
    | State
    | Paused
    | Countdown
    | Resumed
    | Waiting
    | Said
    | News
    | Reacted
    | Left
    | Closing
    | Recorded
    | Missed
    | Error
)
