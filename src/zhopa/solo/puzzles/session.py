"""A puzzle on the real table: one move, and then the coach's word. No hidden card is let out."""

from random import Random
from time import time
from typing import NamedTuple

from msgspec.structs import replace

from zhopa.bots.coach import judge
from zhopa.bots.coach.decisions import CLOSE, MISTAKE
from zhopa.bots.coach.reasons import explain
from zhopa.protocol.notices import Notice, State
from zhopa.protocol.requests import MakeMove, Request
from zhopa.protocol.states import state_for, wire_events
from zhopa.records.replay import replay
from zhopa.rules.cards import DRAW, MOVE_NAMES, MOVES, ORDER, SUIT_NAMES, Move
from zhopa.rules.game import shuffler
from zhopa.rules.view import View, view_of
from zhopa.solo.puzzles.collection import PUZZLES, Puzzle
from zhopa.solo.session import Banner, Button, Correct, Exit, Judgement, NextSession, Session, Sound
from zhopa.solo.settings import Profile
from zhopa.solo.timeline import room_of
from zhopa.text.cards import move_text
from zhopa.text.phrase import Phrase


class Solution(NamedTuple):
    right: bool
    chosen: Move
    best: Move
    reason: Phrase


def judged(view: View, move: Move, played: Move | None = None) -> Solution:
    """`played` is what the player chose here in the game."""
    values = judge.values(view)
    best, *others = values
    loss, best_text = -values[move], move_text(best, view.debt)
    if loss >= MISTAKE:
        return Solution(False, move, best, explain(view, best, move))
    if move != best:
        key = "puzzles-as-good" if loss < CLOSE else "puzzles-nearly-best"
        return Solution(True, move, best, Phrase(key, best=best_text))
    if played is not None and -values[played] >= MISTAKE:
        return Solution(True, move, best, explain(view, best, played))
    worse = next((other for other in others if -values[other] >= MISTAKE), None)
    if worse is None:
        return Solution(True, move, best, Phrase("puzzles-all-close"))
    other, reason = move_text(worse, view.debt), explain(view, best, worse)
    return Solution(True, move, best, Phrase("puzzles-better-than", other=other, reason=reason))


class PuzzleSession(Session):
    has_rounds = False

    def __init__(self, profile: Profile, puzzle: Puzzle) -> None:
        super().__init__(profile)
        self.puzzle, self._seat = puzzle, puzzle.position.local_seat or 0
        self._game = replay(puzzle.position)
        self._game.round.shuffle = shuffler(Random(0))
        self._notices: list[Notice] = [room_of(puzzle.position, self._seat), self._position()]
        self._card: tuple[Solution, State] | None = None  # while its suit is awaited

    def _position(self) -> State:
        game = self._game
        state = state_for(game, self._seat, len(game.round.moves), [])
        return replace(state, round=self.puzzle.round, log=wire_events(game.round.events))

    def poll(self, dt: float) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def send(self, request: Request) -> None:
        if not isinstance(request, MakeMove) or self.judgement:
            return
        game, before, move = self._game, self._position(), MOVES.get(request.move)
        if move is None or move not in game.round.legal:
            return
        played = None if self._card else MOVES[self.puzzle.played]
        answer, asked = judged(view_of(game, self._seat), move, played), before
        if self._card and (answer.right or not self._card[0].right):  # the suit has spoilt nothing
            answer, asked = self._card
        if move < DRAW:
            seen = len(game.round.events)
            game.play(move)
            if game.round.step == "order":
                events = wire_events(game.round.events[seen:])
                self._notices.append(replace(self._position(), events=events, log=None))
                self._card = answer, before
                return
        if answer.right:
            self.emit(Correct(self._just_after(before, move)))
        self._tell(answer, asked)

    def _just_after(self, before: State, move: Move) -> State:
        """Nothing more happens, since a draw or the round's end would show hidden cards."""
        if move >= ORDER:
            return replace(before, order=SUIT_NAMES[move - ORDER], step="turn", legal=[])
        if move >= DRAW:
            return replace(before, legal=[])
        card, now = MOVE_NAMES[move], self._game.round
        return replace(
            before,
            legal=[],
            hand=[one for one in before.hand if one != card],
            counts=[count - (seat == self._seat) for seat, count in enumerate(before.counts)],
            top=card,
            under=[MOVE_NAMES[one] for one in now.pile[-3:-1]],
            debt=now.debt,
            order=None,
        )

    def _tell(self, answer: Solution, asked: State) -> None:
        key, right, now = self.puzzle.key, answer.right, time()
        self.profile.store.change(PUZZLES, lambda puzzles: puzzles.answer(key, right, now))
        self.emit(Sound("lucky" if right else "nope"))
        if right:
            played = MOVES[self.puzzle.played]
            said = "puzzles-as-then" if played == answer.chosen else "puzzles-right"
            title = Phrase(said, played=move_text(played, asked.debt))
        else:  # the card goes back, and the better move lights up
            title = Phrase("puzzles-wrong", better=move_text(answer.best, asked.debt))
            self.wanted = MOVE_NAMES[answer.best]
            self.emit(Correct(asked))
        label = Phrase(
            "puzzles-next" if self.profile.store.peek(PUZZLES).waiting else "puzzles-done"
        )
        self.judgement = Judgement(right, title, answer.reason, Button("next", label, "next"))

    def act(self, action: str) -> None:
        if action != "next":
            super().act(action)
        elif waiting := self.profile.store.load(PUZZLES)[0].waiting:
            self.emit(NextSession(PuzzleSession(self.profile, waiting[0])))
        else:
            self.emit(Exit())

    def prompt(self) -> Phrase | None:
        if self.judgement is None:
            return None
        return Phrase("puzzles-retired" if self.judgement.right else "puzzles-returns")

    def sidebar(self) -> Banner:
        return Banner(Phrase("puzzles-one"), self.prompt() or Phrase("puzzles-task"))
