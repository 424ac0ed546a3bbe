"""A session: a game that one player sits at alone, and all that its table offers.

A table exchanges frames with it as with any host, and sends `Settled` when it has shown a state.
The rest is plain data with phrases in it, so that a window and a page draw the same thing: a
`Button` is a button whose `action` goes to `act`, and a `Cue` is for the table to do once.
"""

from typing import Literal

from msgspec import Struct

from zhopa.protocol import requests
from zhopa.protocol.notices import Notice, RoomInfo, SheetRow, State
from zhopa.records.record import Player, Record
from zhopa.rules.cards import MOVE_NAMES, Card
from zhopa.solo.link import SoloLink
from zhopa.solo.settings import Profile, Settings
from zhopa.text.phrase import Phrase
from zhopa.wording.banter import Remark
from zhopa.wording.practice import Comparison

BOT_PACE = {"slow": 1.4, "normal": 1.0, "fast": 0.6, "none": 0.6}


class Button(Struct, frozen=True):
    """The main one of a row has the id "next"."""

    id: str
    label: Phrase
    action: str | None  # without one it is greyed out or, as an answer, only ends the question
    icon: str | None = None
    style: Literal["plain", "main", "danger"] = "plain"  # of an answer


class Suggestion(Struct, frozen=True):
    move: str
    reason: Phrase


class Speech(Struct, frozen=True):
    """The teacher's, unless it has `faces`. One with a title and choices covers the table."""

    text: Phrase
    title: Phrase | None = None
    choices: tuple[Button, ...] = ()
    faces: tuple[Player, ...] = ()  # a rival who is introduced, or all whom the player has beaten
    heading: Phrase | None = None  # a line over the faces


class Judgement(Struct, frozen=True):
    """Of the move that answered a puzzle. No more moves are taken."""

    right: bool
    title: Phrase
    reason: Phrase
    onward: Button


class Banner(Struct, frozen=True, tag=True):
    """Says that this is no real game."""

    title: Phrase
    text: Phrase


class DayScore(Struct, frozen=True, tag=True):
    """Of the rounds that are over: an earlier look at par would tell of the cards."""

    title: Phrase
    scores: list[int]
    par: list[int]
    rounds: int


class LessonProgress(Struct, frozen=True, tag=True):
    count: Phrase
    parts: list[Phrase]
    now: int  # from 1, and past the last once all are done
    share: float


class Cue(Struct, frozen=True, tag=True):
    pass


class Toast(Cue, frozen=True):
    text: Phrase | None  # None takes the last one away


class Sound(Cue, frozen=True):
    name: str


class Ask(Cue, frozen=True):
    title: Phrase
    text: Phrase
    answers: tuple[Button, ...]


class Exit(Cue, frozen=True):
    to: Literal["back", "menu", "ladder"] = "back"
    once_saved: bool = False


class NextSession(Cue, frozen=True):
    """The table closes this session, and goes on with another."""

    session: "Session"


class Correct(Cue, frozen=True):
    """The cards go to where this state has them, and nothing is acted out."""

    state: State


class Show(Cue, frozen=True):
    what: Literal["places", "rules", "report", "review"]
    record: Record | None = None  # for the last two
    round: int | None = None  # to review, from 0; without one, the whole game


NEXT_ROUND = Button("next", Phrase("results-next"), "ready")
REVIEW = Button("review", Phrase("report-review"), "review", "search")
STAY = Button("stay", Phrase("table-stay"), None)


class Session:
    """Its first notice is the room. As it stands, it offers nothing but the rules and a way out."""

    shows_pile = False
    has_rounds = True  # and so a pause and a score sheet
    pause_words = Phrase("table-paused-alone")

    kind: Phrase | None = None  # what the corner calls it, in place of its mode and rules
    wanted: str | None = None  # the move that is pointed at
    speech: Speech | None = None
    remark: Remark | None = None
    judgement: Judgement | None = None
    comparison: Comparison | None = None  # under a round's results
    note: Phrase | None = None  # beside the places
    accuracy: Phrase | None = None  # and so is this

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._cues: list[Cue] = []

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    def send(self, request: requests.Request) -> None:
        raise NotImplementedError

    def poll(self, dt: float) -> list[Notice]:
        """Its time is the sum of what this is given."""
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        """Whether it has work in hand, which the next poll takes further."""
        return False

    def close(self) -> None:
        pass

    def act(self, action: str) -> None:
        """That of a choice, or "leave" or "rules", which every table has."""
        match action:
            case "leave":
                self.emit(Exit())
            case "menu" | "ladder":
                self.emit(Exit(action))
            case "rules":
                self.emit(Show("rules"))
            case "ready":
                self.send(requests.Ready())
            case _:
                raise ValueError(f"no such action: {action}")

    def emit(self, *cues: Cue) -> None:
        self._cues += cues

    def take_cues(self) -> list[Cue]:
        """Any other call may have left some."""
        cues, self._cues = self._cues, []
        return cues

    def accepts(self, move: str) -> bool:
        """Asked when the player tries a move, legal or not. A refusal needs no more words."""
        return self.judgement is None

    def prompt(self) -> Phrase | None:
        """In place of the usual one."""
        return None

    @property
    def auto_moves(self) -> bool:
        """Whether the table makes a move that is the only one."""
        return False

    @property
    def gives_hints(self) -> bool:
        return False

    def hint(self) -> Suggestion | None:
        return None

    def pile(self) -> list[Card]:
        """The cards played since the last shuffle."""
        return []

    def sidebar(self) -> Banner | DayScore | LessonProgress | None:
        """What stands over the log."""
        return None

    def tools(self) -> list[Button]:
        """The sidebar's buttons."""
        return []

    def watching_choice(self) -> Button | None:
        """In place of the hint, for a player who is out of the game."""
        return None

    def round_choices(self) -> list[Button]:
        return [NEXT_ROUND]

    def game_choices(self) -> list[Button]:
        """Under the places, or under the last results of a game that has none."""
        return []


class BotSession(Session):
    """Against bots, in the host's own room."""

    shows_pile = True
    room: RoomInfo  # from the first poll on

    def __init__(self, profile: Profile, link: SoloLink) -> None:
        super().__init__(profile)
        self.link = link
        self.latest: State | None = None
        self.shown: State | None = None  # by the table, which may trail the latest
        self.sheet: list[SheetRow] = []  # as shown

    @property
    def finished(self) -> bool:
        return bool(self.latest and self.latest.finished)

    @property
    def pace(self) -> float:
        """Multiplies the time that bots think."""
        return BOT_PACE[self.settings.animation]

    def send(self, request: requests.Request) -> None:
        self.link.send(request)
        state = self.latest
        if isinstance(request, requests.Settled) and state and state.number == request.number:
            self.shown, self.sheet = state, self.sheet if state.sheet is None else state.sheet
            self.on_shown(state)

    def poll(self, dt: float) -> list[Notice]:
        self.link.pace = self.pace
        notices = self.link.poll(dt)
        for notice in notices:
            if isinstance(notice, RoomInfo):
                self.room = notice
            elif isinstance(notice, State):
                before, self.latest = self.latest, notice
                self.on_state(notice, before)
        return notices

    def close(self) -> None:
        self.link.close()

    def on_state(self, state: State, before: State | None) -> None:
        """The host has told of it."""

    def on_shown(self, state: State) -> None:
        """The table has finished showing it."""

    @property
    def auto_moves(self) -> bool:
        return self.settings.auto_move

    @property
    def gives_hints(self) -> bool:
        return self.settings.hints

    def hint(self) -> Suggestion | None:
        from zhopa.bots.coach.hint import hint  # late, so that the first deal waits for no coach

        if not (self.gives_hints and self.latest and self.latest.legal):
            return None
        advice = hint(self.link.view())
        return Suggestion(MOVE_NAMES[advice.move], advice.reason)

    def pile(self) -> list[Card]:
        return list(self.link.view().pile)
