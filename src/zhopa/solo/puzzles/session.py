"""A puzzle on the real table: one move, and then the coach's word. No hidden card is let out."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import astuple, replace

from zhopa.bots.coach.playouts import Trial, Weight
from zhopa.bots.coach.reasons import explain
from zhopa.protocol.notices import Notice, State
from zhopa.protocol.requests import MakeMove, Request
from zhopa.protocol.states import state_for, wire_events
from zhopa.records.replay import replay
from zhopa.rules.cards import DRAW, MOVE_NAMES, MOVES, ORDER, ORDERS, SUIT_NAMES, Move
from zhopa.rules.game import shuffler
from zhopa.rules.view import View, view_of
from zhopa.solo.puzzles.collection import PUZZLES, Puzzle
from zhopa.solo.session import Banner, Button, Correct, Exit, Judgement, Session, Sound, Swap
from zhopa.solo.settings import Profile
from zhopa.solo.timeline import room_of
from zhopa.text.cards import move_text
from zhopa.text.phrase import Phrase

SUIT_DEALS, SUIT_WORK = 120, 100_000


class Answer(NamedTuple):
    right: bool
    best: Move
    reason: Phrase


def judged(view: View, move: Move, best: Move, played: Move, weights: Sequence[Weight]) -> Answer:
    """`played` is the mistake that was made in the game."""
    right = next(weight.right for weight in weights if weight.move == move)
    if right and move != best:
        return Answer(True, best, Phrase("puzzles-as-good", best=move_text(best, view.debt)))
    return Answer(right, best, explain(view, best, played if right else move, weights))


def _judged_suit(view: View, order: Move, seed: str) -> Answer:
    """The review has weighed the queen, and not her suit."""
    trial = Trial(view, seed)
    trial.play(ORDERS, SUIT_DEALS, SUIT_WORK)
    best = max(ORDERS, key=lambda move: sum(trial.leads[move]))
    return judged(view, order, best, order, [trial.weight(move, best) for move in ORDERS])


class PuzzleSession(Session):
    has_rounds = False

    def __init__(self, profile: Profile, puzzle: Puzzle) -> None:
        super().__init__(profile)
        self.puzzle, self._seat = puzzle, puzzle.position.local_seat or 0
        self._game = replay(puzzle.position)
        self._game.round.shuffle = shuffler(Random(0))
        self._notices: list[Notice] = [room_of(puzzle.position, self._seat), self._position()]
        self._card: tuple[Answer, State] | None = None  # while its suit is awaited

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
        puzzle, game, before = self.puzzle, self._game, self._position()
        move, view = MOVES[request.move], view_of(game, self._seat)
        if self._card:
            answer, asked = self._card
            if answer.right and not (suit := _judged_suit(view, move, puzzle.key)).right:
                answer, asked = suit, before
        else:
            weights = [Weight(MOVES[name], *astuple(one)) for name, one in puzzle.moves.items()]
            answer = judged(view, move, MOVES[puzzle.better], MOVES[puzzle.played], weights)
            asked = before
        if move < DRAW:
            seen = len(game.round.events)
            game.play(move)
            if game.round.step == "order":
                events = wire_events(game.round.events[seen:])
                self._notices.append(replace(self._position(), events=events, log=None))
                self._card = answer, before
                return
        elif answer.right:  # the stock stays as it is, for it hides cards
            order = SUIT_NAMES[move - ORDER] if move >= ORDER else before.order
            self.emit(Correct(replace(before, order=order)))
        self._tell(answer, asked)

    def _tell(self, answer: Answer, asked: State) -> None:
        key, right = self.puzzle.key, answer.right
        self.profile.store.change(PUZZLES, lambda puzzles: puzzles.answer(key, right))
        self.emit(Sound("lucky" if right else "nope"))
        if right:
            title = Phrase("puzzles-right", played=move_text(MOVES[self.puzzle.played], asked.debt))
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
            self.emit(Swap(PuzzleSession(self.profile, waiting[0])))
        else:
            self.emit(Exit())

    def sidebar(self) -> Banner:
        said = self.judgement
        key = "puzzles-task" if not said else "puzzles-retired" if said.right else "puzzles-returns"
        return Banner(Phrase("puzzles-one"), Phrase(key))
