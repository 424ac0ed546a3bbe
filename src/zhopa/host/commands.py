"""What anyone in a room may ask of it."""

from zhopa.host import door, owning
from zhopa.host.limits import WATCHERS
from zhopa.host.refusal import Refused
from zhopa.host.room import Room
from zhopa.host.roster import Member
from zhopa.protocol import requests
from zhopa.protocol.requests import Request


def handle(room: Room, member: Member, request: Request, now: float) -> bool:
    """Returns whether the request took the game forward, which no limit may hinder."""
    seat = room.roster.seat_of(member)
    if room.roster.owns(member) and _shows_owner(request, seat):
        returns = member is room.roster.absent_owner
        room.make_owner(member)
        if returns:
            room.announce()
    room.note_activity(member, now)
    match request:
        case requests.MakeMove() | requests.Ready() | requests.Pause() | requests.Resume():
            return _play(room, member, seat, request, now)
        case requests.Settled(number):
            if room.table:
                room.table.settle(number, now)
        case requests.Rematch():
            if not (room.table and room.table.finished) or seat is None:
                raise Refused("not_now")
            if room.context.stalled:
                raise Refused("storage")
            room.table.be_ready(seat, now)
        case requests.Say(text, ref):
            room.chat.say(member, text, ref)
        case requests.React(emoji):
            room.chat.react(member, emoji)
        case requests.Leave():
            door.remove(room, member, "left", now)
        case requests.Sit():
            _sit(room, member, now)
        case requests.Stand():
            _stand(room, member, now)
        case requests.Autoplay(on):
            if seat is None:
                raise Refused("not_seated")
            if (member.autoplay, member.stand_in) == (on, False):
                room.describe(member)
            else:
                member.autoplay, member.stand_in = on, False
                room.announce()
        case _:
            if member is not room.roster.owner:
                raise Refused("not_owner")
            owning.handle(room, member, request, now)
    if member.autoplay and isinstance(request, requests.Rematch | requests.StartGame):
        member.autoplay = False  # one who asks for a game means to play it
        room.announce()
    return False


def _shows_owner(request: Request, seat: int | None) -> bool:
    """With no seat, the first release can talk but cannot start a game."""
    if isinstance(request, requests.Say | requests.React | requests.Ready | requests.Rematch):
        return seat is not None
    return not isinstance(request, requests.Settled)


def _play(room: Room, member: Member, seat: int | None, request: Request, now: float) -> bool:
    table, owner, forward = room.table, room.roster.owner, False
    pausing = isinstance(request, requests.Pause | requests.Resume)
    if seat is None and not (pausing and member is owner):
        raise Refused("not_seated")
    if table is None:
        raise Refused("not_now")
    match request:
        case requests.MakeMove() if seat is not None:
            unasked = table.match.must_draw
            table.move(seat, request, now)
            if unasked:  # it is no sign that the player is back
                return True
            forward = True
            table.news |= member.autoplay
            member.autoplay = False
        case requests.Ready() if seat is not None:
            forward = not table.finished and table.be_ready(seat, now)
        case requests.Pause():
            table.pause(member, now)
        case _:
            if table.pauses.is_break and member is not owner and owner and owner.connection:
                raise Refused("on_break")
            table.resume(member, now)
    table.news |= member.stand_in
    member.stand_in = False
    return forward


def _sit(room: Room, member: Member, now: float) -> None:
    watchers = room.roster.watchers
    if member is room.roster.shared_table:
        raise Refused("not_now")
    if member.queued or member not in watchers:
        room.describe(member)
        return
    watchers.remove(member)
    watchers.append(member)
    member.queued = True
    door.close_ranks(room, now)


def _stand(room: Room, member: Member, now: float) -> None:
    if member in room.roster.seats:
        if len(room.roster.watchers) >= WATCHERS:
            raise Refused("too_many_watchers")
        room.unseat(member)
        door.close_ranks(room, now)
        room.catch_up(member, now)
    elif member.queued:
        member.queued = False
        room.announce()
    else:
        room.describe(member)
