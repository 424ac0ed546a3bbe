"""How a room looks from outside, and how people come into it and go."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict, replace

from zhopa.host import seating
from zhopa.host.limits import WATCHERS
from zhopa.host.refusal import Refused
from zhopa.host.room import Room
from zhopa.host.roster import Connection, Member
from zhopa.protocol.notices import Left, Listing, Preview


def listing(room: Room) -> Listing:
    options, seats = room.options, room.roster.seats
    free = seats.count(None) or int(_vacancy(room) is not None)
    taken, rules = len(seats) - free, options.rules or UNSET
    return Listing(options.code, options.name, options.mode, len(seats), taken, room.stage, rules)


def preview(room: Room) -> Preview:
    owner, locked = room.roster.owner, room.switches.locked
    free = _vacancy(room) is not None and not locked
    name = owner.name if owner and owner is not room.roster.shared_table else None
    faces = tuple(one.face for one in room.roster.everyone() if one.face)
    listed: dict[str, Any] = asdict(listing(room)) | {
        "rules": room.options.rules,
        "word": room.options.word,
    }
    return Preview(**listed, free=free, owner=name, locked=locked, faces=faces)


def check_entry(room: Room, key: str, watch: bool) -> None:
    if room.guests.keeps_out(key):
        raise Refused("removed")
    inside = any(one.key == key for one in room.roster.watchers)
    if room.switches.locked and not (inside or room.guests.has_met(key)):
        raise Refused("locked")
    if watch:
        if len(room.roster.watchers) >= WATCHERS:
            raise Refused("room_full")
    elif _vacancy(room) is None:
        raise Refused("already_started" if room.stage == "playing" else "room_full")


def admit(room: Room, member: Member, watch: bool, now: float) -> None:
    """After `check_entry`."""
    roster = room.roster
    room.guests.greet(member)
    room.chat.recall(member)
    if not watch:
        take_vacancy(room, member, now)
    elif member is roster.owner:
        roster.shared_table = member
    else:
        roster.watchers.append(member)
    roster.name(member, member.name)
    room.guests.rename(member)
    room.announce()
    room.catch_up(member, now)
    if watch:
        room.chat.repeat(member)


def take_vacancy(room: Room, member: Member, now: float) -> None:
    seat, member.queued = _vacancy(room), False
    assert seat is not None
    room.reopen(now)
    if (absent := room.roster.seats[seat]) and absent.key:
        release(room, absent, "expired")
    room.roster.sit(member, seat)
    room.active = now


def welcome_back(room: Room, member: Member, connection: Connection, now: float) -> None:
    """On a new connection. A spectator's return holds up no clock and keeps no room."""
    seat = room.roster.seat_of(member)
    if room.table and seat is not None:
        if room.roster.present():
            room.table.came_back(seat, now)
        else:
            room.restart_waits(now)
    member.connection, member.stand_in, member.overdue = connection, False, False
    member.knows_rules = connection.knows_rules
    if member is room.roster.absent_owner:
        room.make_owner(member)
    room.note_activity(member, now)
    room.announce()
    room.catch_up(member, now)
    room.hand_missed(member)
    room.chat.repeat(member)


def hand_back(room: Room, absent: Member, member: Member, now: float) -> None:
    """The spectator turns out to be that player, and comes back as they would."""
    roster, connection = room.roster, member.connection
    assert connection
    assert absent.key
    room.guests.merge(member, absent)
    room.gone.append(absent.key)
    roster.watchers.remove(member)
    roster.seats[roster.seats.index(absent)] = member
    member.id, member.name, member.face = absent.id, absent.name, absent.face
    member.seated, member.missed = absent.seated, absent.missed
    member.queued, member.connection = False, None
    if absent is roster.absent_owner:
        roster.absent_owner = member
    welcome_back(room, member, connection, now)


def set_profile(room: Room, member: Member, name: str, face: str | None) -> None:
    roster, old_name, old_face = room.roster, member.name, member.face
    roster.name(member, name)
    member.face = face
    if (member.name, member.face) == (old_name, old_face):
        return
    if member is roster.owner and room.options.name == old_name:  # it was named after its maker
        room.options = replace(room.options, name=member.name)
    # The record of a finished game has been handed out, and stays as it is.
    if room.table and not room.table.finished and (seat := roster.seat_of(member)) is not None:
        room.table.match.rename(seat, member.name)
    room.guests.rename(member)
    room.announce()


def drop(room: Room, member: Member, now: float) -> None:
    member.connection, member.away_since = None, now
    if room.roster.only_watches(member):
        remove(room, member, "left", now)
    else:
        room.note_activity(member, now)
        room.announce()


def remove(room: Room, member: Member, why: str, now: float) -> None:
    roster = room.roster
    release(room, member, why)
    if member is roster.owner:
        room.make_owner(roster.absent_owner)
    close_ranks(room, now)


def close_ranks(room: Room, now: float) -> None:
    """After somebody has gone or got up. A room that is left with no owner is closed."""
    roster = room.roster
    followed = room.stage == "playing" and roster.followers()
    if room.table and not (roster.people() or followed):  # bots don't play for nobody
        room.reopen(now)
        if roster.shared_table:  # the next company finds every seat free
            roster.seats[:] = [one if one and one.key else None for one in roster.seats]
    if room.table is None:
        room.seat_queue(room.plan(), now)
    roster.owner = roster.owner or roster.heir()
    room.announce()


def _vacancy(room: Room) -> int | None:
    """The seat that a newcomer would get. The queue comes first."""
    if room.stage == "playing":
        return None
    free, promised = (
        seating.unheld(room.roster) + seating.overdue(room.roster),
        room.plan().values(),
    )
    return next((seat for seat in free if seat not in promised), None)


def release(room: Room, member: Member, why: str) -> None:
    roster, seat = room.roster, room.roster.seat_of(member)
    roster.tell(member, Left(why))
    room.guests.part_with(member, for_good=why == "kicked")
    if member.key:
        room.gone.append(member.key)
    member.key = member.connection = None
    if member is roster.absent_owner:
        roster.absent_owner = None
    if member is roster.shared_table:
        roster.shared_table = None
    elif seat is None:
        roster.watchers.remove(member)
    else:
        roster.vacate(seat, in_game=room.table is not None)
