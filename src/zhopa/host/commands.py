"""Who may ask what of a room, and when."""

from zhopa.host.limits import Refused
from zhopa.host.room import Room
from zhopa.host.roster import Member
from zhopa.protocol import requests
from zhopa.protocol.requests import Request


def handle(room: Room, member: Member, request: Request, now: float) -> bool:
    """Returns whether the request took the game forward, which no limit may hinder."""
    if isinstance(request, requests.Settled):
        if room.table:
            room.table.settle(request.number, now)
        return False
    room.hear_from(member, now)
    seat = room.roster.seat_of(member)
    if room.table and isinstance(request, requests.Typing | requests.Say):
        room.table.note_typing(seat, now)
    match request:
        case requests.MakeMove() | requests.Ready() | requests.Pause() | requests.Resume():
            return _at_table(room, member, seat, request, now)
        case requests.Rematch():
            if not (room.table and room.table.finished) or seat is None:
                raise Refused("not_now")
            if room.context.stalled:
                raise Refused("storage")
            room.table.be_ready(seat, now)
        case requests.Typing():
            pass
        case requests.AnswerClaim(id, yes):
            room.answer_claim(member, id, yes, now)
        case requests.Say(text, ref):
            room.chat.say(member, text, ref)
        case requests.React(emoji):
            room.chat.react(member, emoji)
        case requests.Leave():
            room.remove(member, "left", now)
        case requests.Sit():
            room.sit(member, now)
        case requests.Stand():
            room.stand(member, now)
        case requests.Autoplay() if seat is None:
            raise Refused("not_seated")
        case requests.Autoplay(on):
            room.set_autoplay(member, on)
        case _ if member is room.roster.in_charge:
            _as_owner(room, member, request, now)
        case _:
            raise Refused("not_owner")
    if member.autoplay and isinstance(request, requests.Rematch | requests.StartGame):
        room.set_autoplay(member, False)  # one who asks for a game means to play it
    return False


def _at_table(room: Room, member: Member, seat: int | None, request: Request, now: float) -> bool:
    table, owner, forward, autoplay = room.table, room.roster.in_charge, False, member.autoplay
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
            forward, autoplay = True, False
        case requests.Ready() if seat is not None:
            forward = not table.finished and table.be_ready(seat, now)
        case requests.Pause():
            table.pause(member, now)
        case _:
            if table.pauses.is_break and member is not owner and owner and owner.connection:
                raise Refused("on_break")
            table.resume(member, now)
    if member.choose_autoplay(autoplay):
        room.announce()
    return forward


def _as_owner(room: Room, owner: Member, request: Request, now: float) -> None:
    match request:
        case requests.Break() | requests.EndGame() if room.stage != "playing":
            raise Refused("not_now")
        case requests.EndGame():
            room.end(owner, now)
        case requests.Break() if room.table:
            room.table.take_break(owner, now)
        case requests.Switch():
            room.switch(owner, request)
        case requests.HandOver(id):
            room.hand_over(id)
        case requests.HandBack(seat, id):
            room.hand_back(seat, id, now)
        case requests.Remove(id):
            room.expel(id, now)
        case _ if room.stage == "playing":
            raise Refused("already_started")
        case requests.StartGame(ready_only):
            room.start(now, ready_only)
        case requests.Setup():
            room.set_up(request, now)
        case requests.SeatBot(seat, level):
            room.seat_bot(seat, level, now)
        case requests.Swap(seat, other):
            room.swap(seat, other, now)
        case requests.Kick(seat):
            room.kick(seat, now)
