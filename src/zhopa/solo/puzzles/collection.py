"""The puzzles that wait, and their file."""

from collections.abc import Iterable
from datetime import date
from time import time
from typing import Annotated, NamedTuple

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
A_DAY = 3  # so many are offered
MOST_SEARCHED = 50

UnixTime = Annotated[float, Meta(ge=0, le=3e10)]


class Price(Struct, frozen=True, array_like=True):
    """Of a move, when its puzzle was made. It sorts the puzzles: an answer is judged afresh."""

    loss: Annotated[float, Meta(ge=-1e7, le=1e7)]


class Puzzle(Struct, frozen=True):
    key: str  # the same for the same position, from any review
    position: Record  # one round, up to the decision. Its `local_seat` is on turn.
    round: Annotated[int, Meta(ge=1, le=999_999)]  # its number in the game
    played: str
    better: str
    moves: dict[str, Price]  # all the legal ones
    missed: UnixTime | None = None  # when it last got a wrong answer

    @property
    def points(self) -> float:
        """What the mistake cost or, if the move was right, what the worst one would have."""
        return self.moves[self.played].loss or max(price.loss for price in self.moves.values())


class PuzzleNews(NamedTuple):
    icon: str
    title: Phrase
    text: Phrase


class Puzzles(Struct):
    puzzles: list[Puzzle]  # the worst first
    solved: list[str] = field(default_factory=list)  # their keys
    searched: list[str] = field(default_factory=list)  # the last games that were reviewed whole
    answered: list[UnixTime] = field(default_factory=list)  # the last few times

    @property
    def waiting(self) -> list[Puzzle]:
        """Those that are still offered today."""
        due = [puzzle for puzzle in self.puzzles if not _is_today(puzzle.missed)]
        return due[: max(0, A_DAY - sum(map(_is_today, self.answered)))]

    @property
    def news(self) -> PuzzleNews:
        if count := len(self.waiting):
            return PuzzleNews(
                "hint", Phrase("puzzles-waiting", count=count), Phrase("puzzles-about")
            )
        if self.puzzles:
            return PuzzleNews("clock", Phrase("puzzles-enough"), Phrase("puzzles-tomorrow"))
        if self.solved:
            return PuzzleNews("check", Phrase("puzzles-all-solved"), Phrase("puzzles-how"))
        return PuzzleNews("hint", Phrase("puzzles-none"), Phrase("puzzles-how"))

    def add(self, found: Iterable[Puzzle], searched: str | None = None) -> None:
        known = {*self.solved, *(puzzle.key for puzzle in self.puzzles)}
        self.puzzles += {one.key: one for one in found if one.key not in known}.values()
        self.puzzles = sorted(self.puzzles, key=lambda puzzle: -puzzle.points)[:MOST]
        if searched and searched not in self.searched:
            self.searched = [*self.searched, searched][-MOST_SEARCHED:]

    def answer(self, key: str, right: bool, when: float) -> None:
        if when not in self.answered:
            self.answered = [*self.answered, when][-A_DAY:]
        if not right:
            self.puzzles = [replace(p, missed=when) if p.key == key else p for p in self.puzzles]
        elif key not in self.solved:
            self.puzzles = [puzzle for puzzle in self.puzzles if puzzle.key != key]
            self.solved.append(key)


def _is_today(when: float | None) -> bool:
    """By the date alone, so that a clock that was set back hides no puzzle for long."""
    return when is not None and date.fromtimestamp(when) == date.fromtimestamp(time())


def _check(file: Puzzles) -> None:
    for puzzle in file.puzzles:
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
