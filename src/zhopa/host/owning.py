"""What only a room's owner may ask of it."""

from msgspec.structs import asdict, replace

from zhopa.host import door
from zhopa.host.refusal import Refused
from zhopa.host.room import Room
from zhopa.host.roster import Member
from zhopa.protocol import requests
from zhopa.protocol.requests import Request
from zhopa.rules.options import seats_in


def handle(room: Room, owner: Member, request: Request, now: float) -> None:
    match request:
        case requests.Break():
            if room.table is None or room.table.finished:
                raise Refused("not_now")
            room.table.take_break(owner, now)
        case requests.Switch():
            _switch(room, owner, request)
        case requests.HandOver(id):
            _hand_over(room, _guest(room, id, connected=True))
        case requests.HandBack(seat, id):
            _hand_back(room, seat, _guest(room, id, connected=True), now)
        case requests.Remove(id) if room.guests.remove_past(id):
            room.announce()
        case requests.Remove(id):
            door.remove(room, _guest(room, id, connected=False), "kicked", now)
        case _ if room.stage == "playing":
            raise Refused("already_started")
        case requests.StartGame(ready_only):
            _start(room, ready_only, now)
        case _:
            _arrange(room, request, now)
            door.close_ranks(room, now)


def _guest(room: Room, id: int, connected: bool) -> Member:
    for one in room.roster.everyone():
        if one.id == id and not room.roster.owns(one) and (one.connection or not connected):
            return one
    raise Refused("no_such_person")


def _switch(room: Room, owner: Member, switch: requests.Switch) -> None:
    before = asdict(room.switches)
    for name, on in asdict(switch).items():
        if on is not None:
            setattr(room.switches, name, on)
    if asdict(room.switches) == before:
        room.describe(owner)
    else:
        room.announce()


def _hand_over(room: Room, heir: Member) -> None:
    roster = room.roster
    if screen := roster.shared_table:
        roster.shared_table = None
        roster.watchers.append(screen)
        roster.name(screen, screen.name)
    room.make_owner(heir)
    room.announce()


def _hand_back(room: Room, seat: int, member: Member, now: float) -> None:
    absent = room.roster.at(seat)
    if not (absent and absent.key):
        raise Refused("bad_seat")
    if absent.connection:
        raise Refused("seat_in_use")
    if member not in room.roster.watchers:
        raise Refused("no_such_person")
    if room.roster.seat_left_by(member) is not None:
        raise Refused("has_played")
    door.hand_back(room, absent, member, now)


def _start(room: Room, ready_only: bool, now: float) -> None:
    roster, table = room.roster, room.table
    late = table.awaited() if table and ready_only else []
    idle = tuple(o for o in roster.people() if roster.seat_of(o) in late and o is not roster.owner)
    if len(idle) == len(roster.people()) and not room.plan():  # bots don't play alone
        raise Refused("not_now")
    if room.context.stalled:
        raise Refused("storage")
    room.start(now, idle)


def _arrange(room: Room, request: Request, now: float) -> None:
    """A finished room waits again only if something changes. The queue then sits down first."""
    roster = room.roster
    match request:
        case requests.Setup():
            _set_up(room, request, now)
        case requests.SeatBot(seat, level):
            if (sitting := roster.at(seat)) and sitting.key:
                raise Refused("bad_seat")
            if not (sitting and sitting.bot == level):
                room.reopen(now)
            if not room.table and roster.seats[seat] not in roster.people():
                roster.seat_bot(seat, level)
        case requests.Swap(seat, other):
            if roster.at(seat) is not roster.at(other):
                room.reopen(now)
                roster.seats[seat], roster.seats[other] = roster.at(other), roster.at(seat)
        case requests.Kick(seat):
            if not (sitting := roster.at(seat)) or roster.owns(sitting):
                raise Refused("bad_seat")
            if sitting.key:
                door.release(room, sitting, "kicked")
            room.reopen(now)
            if roster.seats[seat] is sitting:  # a bot
                roster.seats[seat] = None


def _set_up(room: Room, setup: requests.Setup, now: float) -> None:
    roster, seats = room.roster, len(room.roster.seats)
    chosen = {"mode": setup.mode, "letters": setup.letters, "turn_seconds": setup.turn_seconds}
    options = replace(room.options, **{k: v for k, v in chosen.items() if v is not None})
    options, count = options.with_rules(setup.rules, setup.word), setup.seats
    if count is None:
        count = min(seats_in(options.mode), key=lambda count: abs(count - seats))
    options.check(count)
    held = {*room.plan().values(), *map(roster.seat_of, roster.people())}
    if count < len(held):
        raise Refused("too_few_seats")
    outdated = tuple(one.name for one in roster.everyone() if not one.knows_rules)
    if outdated and not options.game(count).is_standard:
        raise Refused("must_update", names=outdated)
    if (options, count) != (room.options, seats):
        room.reopen(now)
        roster.resize(count)
        room.options = options
