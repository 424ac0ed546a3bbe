"""Who sits at a table, as one of them reads it."""

from zhopa.protocol.notices import RoomInfo
from zhopa.text.names import shown_name
from zhopa.text.phrase import Phrase


def names_at(room: RoomInfo) -> list[Phrase]:
    """By seat. The reader's own is "You"."""
    return [
        Phrase("common-you")
        if seat == room.seat
        else shown_name(one.name if one else "", one.bot if one else None)
        for seat, one in enumerate(room.players)
    ]
