"""The puzzles that wait, and their file."""

from collections.abc import Iterable
from time import time
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from zhopa.records.house_rules import parse_rules
from zhopa.records.record import Record
from zhopa.records.replay import replay
from zhopa.rules.cards import MOVE_NAMES
from zhopa.rules.options import seats_in
from zhopa.rules.scoring import WORD
from zhopa.solo.store import SmallFile
from zhopa.text.phrase import Phrase

MOST = 30
REST_SECONDS = 3600  # after a wrong answer
MOST_SEARCHED = 50

Points = Annotated[float, Meta(ge=-1e7, le=1e7)]


class Figures(Struct, frozen=True, array_like=True):
    """A move's `Weight`."""

    loss: Points
    noise: Points
    wins: Annotated[float, Meta(ge=0, le=1)]


class Puzzle(Struct, frozen=True):
    key: str  # the same for the same position, from any review
    position: Record  # one round, up to the mistake. Its `local_seat` is on turn.
    round: Annotated[int, Meta(ge=1, le=999_999)]  # its number in the game
    played: str
    better: str
    moves: dict[str, Figures]  # all the legal ones
    missed: float | None = None  # the Unix time of the last wrong answer

    @property
    def points(self) -> float:
        return self.moves[self.played].loss


class Puzzles(Struct):
    puzzles: list[Puzzle]  # the worst first
    solved: list[str] = field(default_factory=list)  # their keys
    searched: list[str] = field(default_factory=list)  # the last games that were reviewed whole

    @property
    def waiting(self) -> list[Puzzle]:
        return [puzzle for puzzle in self.puzzles if _is_due(puzzle.missed)]

    def add(self, found: Iterable[Puzzle], searched: str | None = None) -> None:
        known = {*self.solved, *(puzzle.key for puzzle in self.puzzles)}
        self.puzzles += {one.key: one for one in found if one.key not in known}.values()
        self.puzzles = sorted(self.puzzles, key=lambda puzzle: -puzzle.points)[:MOST]
        if searched and searched not in self.searched:
            self.searched = [*self.searched, searched][-MOST_SEARCHED:]

    def answer(self, key: str, right: bool) -> None:
        if not right:
            self.puzzles = [replace(p, missed=time()) if p.key == key else p for p in self.puzzles]
        elif key not in self.solved:
            self.puzzles = [puzzle for puzzle in self.puzzles if puzzle.key != key]
            self.solved.append(key)


def _is_due(missed: float | None) -> bool:
    """A clock that was set back hides no puzzle for long."""
    return missed is None or abs(time() - missed) >= REST_SECONDS


def _check(kept: Puzzles) -> None:
    for puzzle in kept.puzzles:
        record, seats = puzzle.position, len(puzzle.position.players)
        parse_rules(record.rules or {}, seats)
        start = record.start
        if not (
            seats in seats_in(record.mode)
            and len(record.rounds) == 1
            and len(record.word) == len(WORD)
            and start
            and len(start.scores) == len(start.letters) == seats
            and all(0 <= letters <= len(WORD) for letters in start.letters)
            and record.dealer in record.new_game().playing
            and len(record.new_game().playing) > 1
        ):
            raise ValueError("position")
        now = replay(record).round
        legal = {MOVE_NAMES[move] for move in now.legal}
        if now.turn != record.local_seat or not {puzzle.played, puzzle.better} <= legal:
            raise ValueError("turn")
        if legal != set(puzzle.moves):
            raise ValueError("moves")


PUZZLES = SmallFile("puzzles.json", lambda: Puzzles([]), Phrase("file-with-puzzles"), _check)
