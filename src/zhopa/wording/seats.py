"""Who sits at a table, as one of them reads it."""

from functools import lru_cache

from zhopa.protocol.notices import RoomInfo
from zhopa.text.names import shown_name, told_apart
from zhopa.text.phrase import Phrase


def names_at(room: RoomInfo) -> list[Phrase]:
    """By seat, and no two alike. The reader's own is "You"."""
    players = tuple([(one.name, one.bot) if one else None for one in room.players])
    return list(_names(players, room.seat))


@lru_cache(maxsize=256)  # a window asks several times in each frame
def _names(players: tuple[tuple[str, str | None] | None, ...], own: int | None) -> list[Phrase]:
    names = [
        Phrase("common-you") if seat == own else shown_name(*one or ("", None))
        for seat, one in enumerate(players)
    ]
    seats = sorted(range(len(names)), key=lambda seat: (seat != own, not players[seat]))
    return told_apart(names, seats)
