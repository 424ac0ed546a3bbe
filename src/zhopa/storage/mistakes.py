"""Turns what a review has found into puzzles."""

from collections.abc import Iterable

from msgspec.structs import replace

from zhopa.bots.coach.review import Blunder
from zhopa.records.cutting import Moment, round_up_to
from zhopa.records.record import Record
from zhopa.rules.cards import MOVE_NAMES
from zhopa.solo import puzzles
from zhopa.solo.history.summary import digest, fingerprint
from zhopa.solo.puzzles import Figures, Puzzle
from zhopa.storage.write_queue import WriteQueue


def is_own(record: Record, seat: int) -> bool:
    """A record does not say which moves a stand-in made, so none of such a game's are trusted."""
    return seat == record.local_seat and not record.local_part and not record.players[seat].bot


def puzzle_of(record: Record, blunder: Blunder) -> Puzzle:
    position = round_up_to(record, Moment(blunder.round, blunder.move))
    (so_far,) = position.rounds
    return Puzzle(
        digest(f"{so_far.deck}|{so_far.moves}"),
        replace(position, id=None),
        blunder.round + 1,
        MOVE_NAMES[blunder.played],
        MOVE_NAMES[blunder.better],
        {MOVE_NAMES[one.move]: Figures(one.loss, one.noise, one.wins) for one in blunder.weights},
    )


def keep_mistakes(
    queue: WriteQueue, record: Record, seat: int, blunders: Iterable[Blunder], whole: bool
) -> None:
    """`whole` says that they are from a review of the whole game."""
    if not is_own(record, seat):
        return
    found = [puzzle_of(record, blunder) for blunder in blunders]
    searched = fingerprint(record) if whole else None
    if found or searched:
        what = (searched, *(puzzle.key for puzzle in found))
        puzzles.change(queue, what, lambda kept: kept.add(found, searched))
