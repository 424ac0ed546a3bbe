"""The lesson: four prepared deals, what the teacher says in them, and what both sides play."""

from collections import deque
from typing import NamedTuple

from msgspec.structs import replace

from zhopa.protocol import requests
from zhopa.protocol.notices import Notice, State
from zhopa.records.record import Player, Start, new_record
from zhopa.rules.cards import CARDS, DECK, MOVES, ORDER, Card
from zhopa.rules.scoring import WORD
from zhopa.solo.game import quick_game
from zhopa.solo.link import SoloLink, solo_context
from zhopa.solo.session import BotSession, Button, LessonProgress, NextSession, Sound, Speech
from zhopa.solo.settings import Profile
from zhopa.text.cards import card_text, move_text, suit_text
from zhopa.text.phrase import Phrase

THINKING = 0.8  # slower than a bot, so that a beginner sees each move
TEACHER = Player("Баба Клава", "expert")
PUPIL_SEAT, TEACHER_SEAT = 0, 1
SCORES = (86, 50)  # so that the four counts give exactly 101, a plain sum, exactly 100 and a letter


class TeacherLine(NamedTuple):
    """It stays until the player makes `move` or, with none, reads on."""

    name: str
    move: str | None = None

    def text(self, word: str = WORD) -> Phrase:
        usual = "yes" if word == WORD else "no"
        return Phrase(f"lesson-say-{self.name}", word=word, letter=word[0], usual=usual)


class LessonDeal(NamedTuple):
    name: str
    first: str  # the hand of the seat after the dealer
    dealer: str  # the last card is turned up
    stock: str  # its front
    replies: str  # the teacher's moves
    lines: tuple[TeacherLine, ...]

    def deck(self) -> list[Card]:
        pairs = zip(self.first.split(), self.dealer.split(), strict=True)
        names = [name for pair in pairs for name in pair] + self.stock.split()
        front = [CARDS[name] for name in names]
        return front + [card for card in DECK if card not in front]


# The teacher deals first, and then the deal alternates.
DEALS = (
    LessonDeal(
        "basics",
        first="9H 6S JD KD",
        dealer="6H 10S 10C 10H",
        stock="9D",
        replies="6H 10S 10C",
        lines=(
            TeacherLine("suit", "9H"),
            TeacherLine("rank", "6S"),
            TeacherLine("draw", "draw"),
            TeacherLine("pass", "pass"),
            TeacherLine("points"),
            TeacherLine("exactly-101"),
        ),
    ),
    LessonDeal(
        "sevens",
        first="7C 7H 6S 6H",
        dealer="AS AD 9D 9C",
        stock="7S 7D JS JH JC KS KC KH",
        replies="7C 7H take take",
        lines=(
            TeacherLine("take", "take"),
            TeacherLine("answer", "7S"),
            TeacherLine("ace", "AS"),
            TeacherLine("ace-again", "AD"),
            TeacherLine("give", "7D"),
            TeacherLine("go-out", "9D"),
            TeacherLine("sum"),
        ),
    ),
    LessonDeal(
        "eights",
        first="8D 8C KC 8S",
        dealer="KS AH 9H 6D",
        stock="10S",
        replies="KS",
        lines=(
            TeacherLine("eight", "8D"),
            TeacherLine("eight-again", "8C"),
            TeacherLine("cover", "KC"),
            TeacherLine("last-eight", "8S"),
            TeacherLine("no-way-out", "draw"),
            TeacherLine("must-play", "10S"),
            TeacherLine("exactly-100"),
        ),
    ),
    LessonDeal(
        "queens",
        first="10H JC QS QH",
        dealer="QD 6C QC 9H",
        stock="6S",
        replies="10H JC draw 6S",
        lines=(
            TeacherLine("queen", "QD"),
            TeacherLine("order", "order:C"),
            TeacherLine("keep-queen", "6C"),
            TeacherLine("last-queen", "QC"),
            TeacherLine("queens-only"),
            TeacherLine("letter"),
        ),
    ),
)
LINES = tuple(line for deal in DEALS for line in deal.lines)


def _address(name: str, *choices: Button) -> Speech:
    return Speech(Phrase(f"lesson-{name}"), Phrase(f"lesson-{name}-title"), choices)


GREETING = _address("hello", Button("next", Phrase("lesson-begin"), "begin"))
FAREWELL = _address(
    "farewell",
    Button("menu", Phrase("results-menu"), "leave"),
    Button("next", Phrase("menu-quick"), "quick", "clock"),
)


def lesson_link(word: str) -> SoloLink:
    """Always under the standard rules, which the script is written for."""
    decks = (deal.deck() for deal in DEALS)
    replies = (MOVES[move] for deal in DEALS for move in deal.replies.split())
    context = solo_context()
    context.next_deck = lambda _: next(decks)
    context.choose = lambda *_: next(replies)
    context.waits = context.waits._replace(thinking=lambda *_: THINKING)
    heading = new_record("classic", [Player(""), TEACHER], TEACHER_SEAT, word=word)
    return SoloLink(replace(heading, start=Start(SCORES, (0, 0))), context=context)


class LessonSession(BotSession):
    """No line goes away by itself: each waits for the player."""

    pause_words = Phrase("lesson-paused")
    pace = 1.0
    auto_moves = gives_hints = shows_pile = False

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, lesson_link(profile.settings.word))
        self.speech = GREETING
        self.dealt = 0
        self._lines = deque(LINES)  # yet to be done
        self._nudged = False
        self._untold: list[Notice] = []

    @property
    def line(self) -> TeacherLine | None:
        """The one on show."""
        return self._lines[0] if self.speech and not self.speech.title else None

    def poll(self, dt: float) -> list[Notice]:
        """The first deal waits until the greeting has been read."""
        notices, self._untold = self._untold + super().poll(dt), []
        if self.dealt:
            return notices
        self._untold = [one for one in notices if isinstance(one, State)]
        return [one for one in notices if not isinstance(one, State)]

    def on_shown(self, state: State) -> None:
        if state.legal or state.turn is None:
            self._say()

    def _say(self) -> None:
        line = self._lines[0]
        self.speech, self.wanted, self._nudged = Speech(line.text(self.room.word)), line.move, False

    def _end_line(self) -> None:
        self.speech = self.wanted = None
        self._lines.popleft()

    def accepts(self, move: str) -> bool:
        if self.wanted and self.shown and move in self.shown.legal and move != self.wanted:
            self._nudged = True
            self.emit(Sound("chat"))
            return False
        return True

    def send(self, request: requests.Request) -> None:
        if isinstance(request, requests.MakeMove):
            if request.move != self.wanted:  # the teacher has no replies to any other
                return
            self._end_line()
        super().send(request)

    def act(self, action: str) -> None:
        match action:
            case "begin":
                self.speech, self.dealt = None, 1
            case "read-on":
                self._read_on()
            case "quick":
                self.emit(NextSession(quick_game(self.profile)))
            case _:
                super().act(action)

    def _read_on(self) -> None:
        if self.line is None:
            return
        self._end_line()
        if not self._lines:
            self.speech = FAREWELL
            self.emit(Sound("win"))
        elif self._lines[0].move:
            self.dealt += 1
            self.send(requests.Ready())
        else:
            self._say()

    def prompt(self) -> Phrase | None:
        if not (self.wanted and self.shown):
            return None
        move, debt = MOVES[self.wanted], self.shown.debt
        if self._nudged:
            return Phrase("lesson-nudge", move=move_text(move, debt))
        if self.wanted in CARDS:
            return Phrase("lesson-do-play", card=card_text(move))
        if move >= ORDER:
            return Phrase("lesson-do-order", suit=suit_text(move - ORDER))
        return Phrase("lesson-do-press", button=Phrase(f"table-{self.wanted}", count=debt))

    def round_choices(self) -> list[Button]:
        return [Button("next", Phrase("lesson-next"), "read-on")]

    def sidebar(self) -> LessonProgress:
        now = max(1, self.dealt)
        return LessonProgress(
            Phrase("lesson-progress", number=now, count=len(DEALS)),
            [Phrase(f"lesson-part-{deal.name}") for deal in DEALS],
            now + (not self._lines),
            1 - len(self._lines) / len(LINES),
        )

    def tools(self) -> list[Button]:
        return [Button("skip", Phrase("lesson-skip"), "leave")] if self._lines else []
