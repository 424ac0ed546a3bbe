"""One try at a puzzle. It stands in for the table's host, and never lets a hidden card out."""

from math import inf
from random import Random
from typing import NamedTuple

from msgspec.structs import astuple, replace

from zhopa.bots.coach.playouts import Trial, Weight
from zhopa.bots.coach.reasons import explain
from zhopa.protocol.notices import Notice, RoomInfo, SeatInfo, State
from zhopa.protocol.requests import MakeMove, Request
from zhopa.protocol.states import state_for, wire_events
from zhopa.records.replay import replay
from zhopa.rules.cards import DRAW, MOVES, ORDERS, Move
from zhopa.rules.game import shuffler
from zhopa.rules.view import view_of
from zhopa.solo.puzzles import Puzzle
from zhopa.text.cards import move_text
from zhopa.text.phrase import Phrase

SUIT_DEALS, SUIT_WORK = 120, 100_000
DEALS_AT_A_TIME = 2  # so that no frame waits long


class Verdict(NamedTuple):
    right: bool
    best: Move
    reason: Phrase
    chosen: Move
    position: State  # in which the judged move was chosen


class Attempt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, record = puzzle, puzzle.position
        self.verdict: Verdict | None = None
        self._game, self._seat = replay(record), record.local_seat or 0
        self._game.round.shuffle = shuffler(Random(0))
        players: list[SeatInfo | None] = [SeatInfo(one.name, one.bot) for one in record.players]
        room = RoomInfo("", self._seat, "", record.mode, "playing", players, None, 0, 0)
        self.room = replace(room, rules=record.rules, word=record.word)
        self._news: list[Notice] = [self._position()]
        self._of_card: Verdict | None = None  # while its suit is awaited
        self._suits: Trial | None = None
        self._suit: Move | None = None

    def _position(self) -> State:
        game = self._game
        state = state_for(game, self._seat, len(game.round.moves), [])
        return replace(state, round=self.puzzle.round, log=wire_events(game.round.events))

    def send(self, request: Request) -> None:
        assert isinstance(request, MakeMove)
        move, puzzle, game = MOVES[request.move], self.puzzle, self._game
        if self._of_card:
            self._suit = move
            return
        weights = [Weight(MOVES[name], *astuple(one)) for name, one in puzzle.moves.items()]
        view, best = view_of(game, self._seat), MOVES[puzzle.better]
        right = next(weight.right for weight in weights if weight.move == move)
        if right and move != best:
            reason = Phrase("puzzles-as-good", best=move_text(best, view.debt))
        else:
            reason = explain(view, best, MOVES[puzzle.played] if right else move, weights)
        verdict, seen = Verdict(right, best, reason, move, self._position()), len(game.round.events)
        if move < DRAW:
            game.play(move)
        if move >= DRAW or game.round.step != "order":
            self.verdict = verdict
            return
        events = wire_events(game.round.events[seen:])
        self._news.append(replace(self._position(), events=events, log=None))
        self._of_card = verdict
        if right:  # the review has weighed the card, and not the suit
            self._suits = Trial(view_of(game, self._seat), puzzle.key)

    def poll(self, dt: float) -> list[Notice]:
        suits = self._suits
        if suits and suits.deals < SUIT_DEALS and suits.work < SUIT_WORK:
            suits.play(ORDERS, DEALS_AT_A_TIME, inf)
        elif self._of_card and self._suit is not None and not self.verdict:
            self.verdict = (suits and self._wrong_suit(suits, self._suit)) or self._of_card
        news, self._news = self._news, []
        return news

    def _wrong_suit(self, suits: Trial, chosen: Move) -> Verdict | None:
        best = max(ORDERS, key=lambda move: sum(suits.leads[move]))
        if suits.weight(chosen, best).right:
            return None
        reason = explain(suits.view, best, chosen, [suits.weight(move, best) for move in ORDERS])
        return Verdict(False, best, reason, chosen, self._position())

    def close(self) -> None:
        pass
