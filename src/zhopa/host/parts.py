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


def is_aided(aid: dict[int, Aid], seat: int | None) -> bool:
    """Whether somebody else made the seat's last move."""
    return seat in aid and len(aid[seat].changes) % 2 == 1


def note_move(aid: dict[int, Aid], seat: int, number: int, own: bool) -> bool:
    """Returns whether the seat has changed hands."""
    aided = is_aided(aid, seat)
    if own == aided:
        aid.setdefault(seat, Aid([])).changes.append(number)
    return own == aided


def until(aid: dict[int, Aid], number: int) -> dict[int, Aid]:
    """For a game that has been taken back to this state."""
    return {s: Aid([n for n in one.changes if n < number], one.joined) for s, one in aid.items()}


def part_of(aid: Aid, seat: int, record: Record, before: int) -> Part | None:
    """The clock's choices are not the player's own, but a few of them are not worth a mark."""
    own = aided = by_clock = 0
    for number, game in enumerate(steps(record), before + 1):
        now = game.round
        if now.turn != seat or len(now.legal) < 2:
            continue
        if len(now.moves) in record.rounds[game.round_number - 1].timed_out:
            by_clock += 1
        elif bisect_right(aid.changes, number) % 2:
            aided += 1
        else:
            own += 1
    marked = aided or aid.joined or by_clock >= max(own, 1)
    return Part(own, aided + by_clock, aid.joined) if marked else None
