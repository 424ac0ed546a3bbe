"""Turns a room into what is stored of it, and back."""

from msgspec.structs import replace

from zhopa.host.context import HostContext
from zhopa.host.guests import Guests
from zhopa.host.room import Room
from zhopa.host.roster import Member, Outbox, Roster
from zhopa.host.snapshot import RoomSnapshot
from zhopa.records.record import RoundRecord


def snapshot(room: Room) -> RoomSnapshot:
    roster, table = room.roster, room.table
    owner = roster.absent_owner or roster.owner
    seated_owner = owner if owner in roster.people() else roster.heir()
    saved = RoomSnapshot(
        room.options,
        [one.snapshot() if one else None for one in roster.seats],
        roster.seat_of(seated_owner) if seated_owner else None,
        before=room.last_number,
        deserted=None if roster.attended() else room.active,
        shared_table=roster.shared_table.snapshot() if roster.shared_table else None,
        owner_id=owner.id if owner and owner in roster.watchers else None,
        watchers=[one.snapshot() for one in roster.watchers],
        guests=room.guests.snapshot(),
        switches=room.switches,
    )
    if table:
        match = table.match
        saved.heading, saved.before, saved.aid = match.heading, match.before, match.aid
        saved.pause, saved.pausers = table.pauses.current, table.pauses.takers
    return saved


def restore(
    saved: RoomSnapshot, rounds: list[RoundRecord], outbox: Outbox, context: HostContext, now: float
) -> Room:
    """Nobody is connected. A pause begins anew, since nobody can tell how much of it was used."""
    seats = [Member.restore(one) if one else None for one in saved.seats]
    watchers = [Member.restore(one) for one in saved.watchers]
    roster = Roster(outbox, seats, None if saved.owner is None else seats[saved.owner], watchers)
    if saved.shared_table:
        roster.owner = roster.shared_table = Member.restore(saved.shared_table)
    roster.owner = next((one for one in watchers if one.id == saved.owner_id), roster.owner)
    room = Room(saved.options, roster, context, saved.deserted or now)
    room.guests, room.switches, room.last_number = (
        Guests(saved.guests),
        saved.switches,
        saved.before,
    )
    for member in roster.everyone():
        if member.id is None:  # the first release had none
            room.guests.greet(member)
        elif roster.only_watches(member):
            watchers.remove(member)
            room.guests.part_with(member)
    if saved.heading:
        table = room.open_table(replace(saved.heading, rounds=tuple(rounds)), saved.before)
        table.match.aid, table.pauses.takers = saved.aid, saved.pausers
        if saved.pause:
            table.pauses.hold(saved.pause, now)
    room.changed = saved.deserted is None
    room.restart_waits(now)
    return room
