"""When a player takes the part of an owner who is away, or who keeps the others waiting."""

from zhopa.host import timing
from zhopa.host.room import Room
from zhopa.host.roster import Member


def appoint(room: Room, now: float) -> float:
    """Returns when to ask again."""
    roster, owner = room.roster, room.roster.owner
    deputy = _deputy(room, owner) if owner and _is_needed(room, owner) else None
    if not (owner and deputy):
        room.owner_awaited = None
        return timing.NEVER
    if room.owner_awaited is None:
        room.owner_awaited = now
    since = room.owner_awaited if owner.connection else min(room.owner_awaited, owner.away_since)
    if (end := since + timing.OWNER_AWAITED) > now:
        return end
    roster.absent_owner = roster.absent_owner or owner
    room.make_owner(deputy)
    room.announce()
    return now  # the deputy may be idle too


def _is_needed(room: Room, owner: Member) -> bool:
    """Before the first game a seated owner may wait for guests as long as they like."""
    roster, table = room.roster, room.table
    if owner is roster.shared_table:
        return False
    if table is None:
        return bool(room.last_number) or owner in roster.watchers
    if not owner.connection:
        return True
    if table.finished:
        return bool(table.readiness.seats - {roster.seat_of(owner)}) or not roster.people()
    # The first release cannot end a break from the gallery, if it is handed the room in one.
    pause = table.pauses.current
    return bool(pause and pause.is_break and pause.id != owner.id and owner in roster.watchers)


def _deputy(room: Room, owner: Member) -> Member | None:
    """The keenest, and of those the next round the table, so that each gets a turn."""
    roster, table = room.roster, room.table
    people = roster.people() or roster.followers()
    after = people.index(owner) + 1 if owner in people else 0
    able = [one for one in people[after:] + people[:after] if one.connection and one is not owner]
    if owner.connection:  # there is no use in one who is known to be idle too
        able = [one for one in able if not (one.autoplay or one is roster.absent_owner)]
    ready = table.readiness.seats if table and table.finished else ()
    return min(able, key=lambda one: (roster.seat_of(one) not in ready, one.autoplay), default=None)
