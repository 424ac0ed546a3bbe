"""Which of a seat's moves its player made, for `Record.local_part`.

Only the changes of hands are kept, so that an ordinary move stores nothing more.
"""

from bisect import bisect_right

from msgspec import Struct

from zhopa.records.record import Part, Record
from zhopa.records.replay import steps


class Aid(Struct, omit_defaults=True):
    changes: list[int]  # the states from which somebody else moved, then the player, and so on
    joined: int | None = None


def note_move(aid: dict[int, Aid], seat: int, number: int, own: bool) -> bool:
    """Returns whether the seat has changed hands."""
    aided = seat in aid and len(aid[seat].changes) % 2 == 1
    if own == aided:
        aid.setdefault(seat, Aid([])).changes.append(number)
    return own == aided


def until(aid: dict[int, Aid], number: int) -> dict[int, Aid]:
    """For a game that has been taken back to this state."""
    return {s: Aid([n for n in one.changes if n < number], one.joined) for s, one in aid.items()}


def part_of(aid: Aid, seat: int, record: Record, before: int) -> Part | None:
    counts = [0, 0]
    for number, game in enumerate(steps(record), before + 1):
        now = game.round
        if now.turn == seat and len(now.legal) > 1:
            by_clock = len(now.moves) in record.rounds[game.round_number - 1].timed_out
            counts[bisect_right(aid.changes, number) % 2] += not by_clock
    own, others = counts
    return Part(own, others, aid.joined) if others or aid.joined else None
