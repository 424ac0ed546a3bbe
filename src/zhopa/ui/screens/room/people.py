"""Who is in a room, in words."""

from typing import NamedTuple

from zhopa.protocol.notices import RoomInfo, SeatInfo, Spectator
from zhopa.text.names import shown_name, told_apart
from zhopa.ui.kit.marks import short
from zhopa.ui.language import tr


class Person(NamedTuple):
    id: int
    name: str  # as shown
    face: str | None
    away: bool
    seat: int | None
    status: str


def own_player(room: RoomInfo) -> SeatInfo | None:
    return None if room.seat is None else room.players[room.seat]


def seat_names(room: RoomInfo) -> list[str]:
    """By seat, and no two alike."""
    seated = [seat for seat, one in enumerate(room.players) if one]
    names = [shown_name(one.name, one.bot) if one else shown_name("", None) for one in room.players]
    return [tr(name) for name in told_apart(names, seated)]


def people(room: RoomInfo) -> list[Person]:
    """The players, the queue and the other spectators."""
    names = seat_names(room)
    players = [
        Person(one.id, names[seat], one.face, one.away, seat, player_status(room, seat, one))
        for seat, one in enumerate(room.players)
        if one and one.id is not None
    ]
    return players + [
        Person(one.id, _name(one), one.face, one.away, None, _spectator_status(room, one))
        for one in room.spectators
    ]


def owner(room: RoomInfo) -> Person | None:
    return next((one for one in people(room) if one.id == room.owner_id), None)


def player_status(room: RoomInfo, seat: int, player: SeatInfo) -> str:
    if player.bot:
        return tr("room-bot", level=tr(f"common-level-{player.bot}").lower())
    if player.away:
        return tr("room-away")
    if room.stage == "finished" and any(one.seat == seat for one in room.spectators):
        return tr("table-makes-way")
    if player.stand_in:
        return tr("people-bot-plays")
    who = "you" if seat == room.seat else "other"
    return tr("room-owner" if seat == room.owner else "room-guest", who=who)


def own_standing(room: RoomInfo, playing: bool) -> str:
    """For a spectator."""
    own = next((one for one in room.spectators if one.id == room.you), None)
    if own is None or own.queue is None:
        return tr("room-watching")
    if own.seat is None:
        return tr("people-you-queued", place=own.queue)
    return tr("people-you-next-deal" if playing else "people-you-next-game")


def spectator_lines(room: RoomInfo) -> list[str]:
    """The queue and the rest, each if there is any."""
    groups = {
        "people-queue-named": [one for one in room.spectators if one.queue],
        "people-spectators-named": [one for one in room.spectators if not one.queue],
    }
    return [
        tr(key, names=", ".join(short(_name(one), 10) for one in group))
        for key, group in groups.items()
        if group
    ]


def _name(spectator: Spectator) -> str:
    return tr(shown_name(spectator.name, None))


def _spectator_status(room: RoomInfo, spectator: Spectator) -> str:
    if spectator.queue is None:
        status = tr("people-watching")
    elif spectator.seat is None:
        status = tr("people-queued", place=spectator.queue)
    else:
        status = tr("people-next-deal" if room.stage == "playing" else "people-next-game")
    return f"{status} · {tr('room-away')}" if spectator.away else status
