"""A session on the page's table: a room's own frames with their words, and what else it offers."""

from typing import Any

from msgspec import Struct, convert, json
from msgspec.structs import replace

from zhopa.protocol import requests
from zhopa.protocol.notices import Notice, RoomInfo, State
from zhopa.rules.cards import CARD_NAMES, CARDS, DECK, MOVES, in_order
from zhopa.solo import session as solo
from zhopa.solo.lesson import TEACHER
from zhopa.solo.session import Button, Cue, Session
from zhopa.text.cards import move_text
from zhopa.text.names import shown_name
from zhopa.text.phrase import Phrase
from zhopa.web.app.context import Context, Person
from zhopa.wording.daily import against, round_heading
from zhopa.wording.narrator import Narrator

LONGEST_TICK = 0.25  # a phone that was asleep costs no turn
TICK = 0.05


class Seated(Struct, tag=True):
    """What follows is of another session."""


class Go(Struct, tag=True):
    """A `Show`, with a handle for its record."""

    to: str
    game: str | None
    round: int | None


class Played(Struct, tag=True):
    about: Phrase
    deck: list[str]  # by suits
    played: list[str]


class SaidAloud(Struct):
    text: Phrase
    title: Phrase | None
    heading: Phrase | None
    faces: list[Person]
    choices: tuple[Button, ...]


class SeatRemark(Struct):
    seat: int
    words: Phrase


class HintShown(Struct):
    move: Phrase
    reason: Phrase


class Compared(Struct):
    how: str
    title: Phrase
    figures: Phrase | None


class Offers(Struct, tag=True):
    """See `Session`. It is sent whenever any of it changes."""

    kind: Phrase | None
    has_rounds: bool
    shows_pile: bool
    gives_hints: bool
    automatic: bool
    pause_words: Phrase
    prompt: Phrase | None
    wanted: str | None
    pointed: str | None
    hint: HintShown | None
    speech: SaidAloud | None
    remark: SeatRemark | None
    judgement: solo.Judgement | None
    comparison: Compared | None
    notes: list[Phrase]
    sidebar: solo.Banner | solo.DayScore | solo.LessonProgress | None
    tools: list[Button]
    watching: Button | None
    round_heading: Phrase | None
    round_choices: list[Button]
    game_choices: list[Button]


class AppTable:
    def __init__(self, context: Context, session: Session, now: float) -> None:
        self.session, self.closed = session, False
        self._context, self._now = context, now
        self._narrator = Narrator(context.profile.language)
        self._room: RoomInfo | None = None
        self._latest: State | None = None
        self._shown: State | None = None  # the latest, once the page has shown it
        self._hint: solo.Suggestion | None = None
        self._offers: Offers | None = None
        self._covered = False
        context.tell(Seated())

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.session.close()

    def hear(self, request: dict[str, Any]) -> None:
        session = self.session
        match request:
            case {"type": "act", "action": action}:
                session.act(action)
            case {"type": "try", "move": move}:
                session.accepts(move)
            case {"type": "hint"}:
                self._hint = session.hint()
            case {"type": "played"}:
                pile = [CARD_NAMES[card] for card in session.pile()]
                about = Phrase("table-played-about", count=len(pile), deck=len(DECK))
                deck = [CARD_NAMES[card] for card in in_order(DECK, "suit")]
                self._context.tell(Played(about, deck, pile))
            case {"type": "covered", "on": covered}:
                self._covered = covered
                if covered and self._has_clock():  # or one could think for ever
                    session.send(requests.Pause())
            case {"type": "close"}:
                self.close()
            case _:
                self._pass_on(convert(request, requests.Request))

    def _has_clock(self) -> bool:
        in_play = self._latest and self._latest.turn is not None and self.session.has_rounds
        return bool(in_play and self._room and self._room.mode == "blitz")

    def _pass_on(self, request: requests.Request) -> None:
        latest = self._latest
        if isinstance(request, requests.Settled) and latest and latest.number == request.number:
            self._shown = latest
        elif isinstance(request, requests.MakeMove):
            self._hint = None
        self.session.send(request)

    def run(self, now: float) -> float | None:
        """Tells the page what is new. Returns the seconds until it should be run again."""
        passed, self._now = min(now - self._now, LONGEST_TICK), now
        if self.closed:
            return None
        for notice in self.session.poll(0 if self._covered else passed):
            self._tell(notice)
        cues = self.session.take_cues()
        if (offers := self._offered()) != self._offers:
            self._offers = offers
            self._context.tell(offers)
        for cue in cues:
            self._perform(cue)
        if self.closed or self._covered:
            return None
        if self.session.busy:
            return 0
        shown = self._shown
        at_rest = shown and (shown.turn is None or (shown.legal and shown.clock is None))
        return LONGEST_TICK if at_rest else TICK

    def _tell(self, notice: Notice) -> None:
        settings = self._context.profile.settings
        if isinstance(notice, RoomInfo):
            players = list(notice.players)
            if notice.seat is not None and (own := players[notice.seat]):
                players[notice.seat] = replace(own, face=settings.face or None)
            self._room = notice = replace(notice, players=players)
        elif isinstance(notice, State):
            hand = in_order((CARDS[card] for card in notice.hand), settings.hand_order)
            self._latest = notice = replace(notice, hand=[CARD_NAMES[card] for card in hand])
            self._shown = self._hint = None
        self._context.frames.append(self._narrator.add_words(notice, json.encode(notice)))

    def _perform(self, cue: Cue) -> None:
        context = self._context
        match cue:
            case solo.NextSession(session):
                context.sit(session)
            case solo.Correct(state):
                self._tell(replace(state, events=[]))
            case solo.Show(what, record, round):
                game = context.hold(record) if record else None
                context.tell(Go(what, game, round))
            case solo.Exit():
                self.close()
                context.tell(cue)
            case _:
                context.tell(cue)

    def _offered(self) -> Offers:
        session, shown, hint = self.session, self._shown, self._hint
        hint = hint if session.gives_hints else None
        speech, remark, comparison = session.speech, session.remark, session.comparison
        sheet = shown and shown.turn is None and shown.sheet
        rounds = self._room and self._room.rounds
        return Offers(
            kind=session.kind,
            has_rounds=session.has_rounds,
            shows_pile=session.shows_pile,
            gives_hints=session.gives_hints,
            automatic=session.auto_moves,
            pause_words=session.pause_words,
            prompt=session.prompt() or self._automatic_prompt(),
            wanted=session.wanted,
            pointed=hint.move if hint else session.wanted,
            hint=HintShown(move_text(MOVES[hint.move], shown.debt), hint.reason)
            if hint and shown
            else None,
            speech=_aloud(speech) if speech else None,
            remark=SeatRemark(remark.seat, remark.words) if remark else None,
            judgement=session.judgement,
            comparison=Compared(against(comparison.gain, 0), comparison.title, comparison.figures)
            if comparison
            else None,
            notes=[one for one in (session.note, session.accuracy) if one],
            sidebar=session.sidebar(),
            tools=session.tools(),
            watching=session.watching_choice(),
            round_heading=round_heading(len(sheet), rounds, sheet[-1])
            if sheet and rounds
            else None,
            round_choices=session.round_choices() if sheet else [],
            game_choices=session.game_choices() if shown and shown.finished else [],
        )

    def _automatic_prompt(self) -> Phrase | None:
        state = self._latest
        if state and self.session.auto_moves and state.legal in (["draw"], ["pass"], ["take"]):
            return Phrase(f"table-auto-{state.legal[0]}", count=state.debt)
        return None


def _aloud(speech: solo.Speech) -> SaidAloud:
    faces = [Person.of(one, shown_name(one.name, one.bot)) for one in speech.faces or [TEACHER]]
    return SaidAloud(speech.text, speech.title, speech.heading, faces, speech.choices)
