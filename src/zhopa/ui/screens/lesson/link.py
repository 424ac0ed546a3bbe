"""The lesson's host: the real rules, with prepared decks and a teacher who plays by the script."""

from collections import deque
from math import inf

from zhopa.protocol import requests
from zhopa.protocol.notices import Notice, Paused, Resumed, RoomInfo, SeatInfo
from zhopa.protocol.states import state_for, wire_events
from zhopa.rules.cards import MOVES
from zhopa.rules.game import Game
from zhopa.rules.options import TURN_SECONDS
from zhopa.rules.ruleset import STANDARD
from zhopa.rules.scoring import Standing
from zhopa.ui.screens.lesson.script import DEALS, PUPIL_SEAT, SCORES, TEACHER, TEACHER_SEAT

THINKING = 0.8  # slower than a bot, so that a beginner sees each move

ROOM = RoomInfo(
    code="",
    seat=PUPIL_SEAT,
    name="",
    mode="classic",
    stage="playing",
    players=[SeatInfo(""), SeatInfo(TEACHER, "expert")],
    owner=PUPIL_SEAT,
    letters=0,
    turn_seconds=TURN_SECONDS,
)


class LessonLink:
    """`Ready` starts each deal, the first one too. The teacher waits for `Settled`."""

    def __init__(self) -> None:
        self.game = Game(STANDARD, "classic", [Standing(score) for score in SCORES], TEACHER_SEAT)
        self._number = 0
        self._replies: deque[str] = deque()
        self._wait = inf
        self._paused = False
        self._post: list[Notice] = []

    def send(self, request: requests.Request) -> None:
        match request:
            case requests.Ready():
                deal = DEALS[len(self.game.results)]
                self._replies = deque(deal.replies.split())
                self.game.deal(deal.deck(), list)
                self._announce(0)
            case requests.MakeMove():
                self._play(request.move)
            case requests.Settled() if self.game.round.turn == TEACHER_SEAT:
                self._wait = THINKING
            case requests.Pause() | requests.Resume():
                self._paused = isinstance(request, requests.Pause)
                self._post.append(Paused("") if self._paused else Resumed())

    def poll(self, dt: float) -> list[Notice]:
        if not self._paused:
            self._wait -= dt
        if self._wait <= 0:
            self._play(self._replies.popleft())
        notices, self._post = self._post, []
        return notices

    def close(self) -> None:
        """Nothing is kept."""

    def _play(self, move: str) -> None:
        seen = len(self.game.round.events)
        self.game.play(MOVES[move])
        self._announce(seen)

    def _announce(self, seen: int) -> None:
        self._number, self._wait = self._number + 1, inf
        events = wire_events(self.game.round.events[seen:])
        self._post.append(state_for(self.game, PUPIL_SEAT, self._number, events))
