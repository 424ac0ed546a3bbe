"""What happens in a room by itself."""

from zhopa.host import deputies, door, stand_ins, timing
from zhopa.host.room import Room
from zhopa.host.table import Table


def advance(room: Room, now: float) -> float:
    """Does what is due, but at most one turn. Returns when there is more to do."""
    due = _expire_spectators(room, now) if room.roster.watchers else timing.NEVER
    due = min(due, _go_on(room, now))
    return min(due, deputies.appoint(room, now))


def _go_on(room: Room, now: float) -> float:
    roster, due = room.roster, timing.NEVER
    if room.stage == "playing" and not (roster.people() or roster.followers()):
        door.close_ranks(room, now)
    table = room.table
    if table is None or table.finished:
        if table:
            _collect(room, table)
        due = min(due, _between_games(room, now))
        table = room.table
        if table is None or not table.readiness.seats or table.awaited():
            return due
        if room.context.stalled or not room.roster.present():
            return due
        room.start(now)
        return now
    due = min(due, _stand_in(room, table, now))
    _collect(room, table)
    if (next_turn := table.due(now)) > now:
        return min(due, next_turn)
    if table.deals_next and (plan := room.plan()):
        room.seat_queue(plan, now)
        room.announce()
        for member in plan:
            room.catch_up(member, now)
    table.act(now)
    _collect(room, table)
    return now if table.finished else min(due, max(now, table.due(now)))


def _collect(room: Room, table: Table) -> None:
    if table.news:
        room.announce()
    room.changed |= table.changed
    table.news = table.changed = False


def _expire_spectators(room: Room, now: float) -> float:
    due = timing.NEVER
    if room.on_break:
        return due
    for member in [one for one in room.roster.watchers if not one.connection]:
        if (end := member.away_since + timing.QUEUE_KEPT) > now:
            due = min(due, end)
        else:
            door.remove(room, member, "expired", now)
    return due


def _stand_in(room: Room, table: Table, now: float) -> float:
    """Bots stand in for the absent. In a break nobody is missed."""
    due = timing.NEVER
    for member in room.roster.seats:
        if not member or member.connection or not member.key or table.pauses.is_break:
            continue
        if (end := stand_ins.takeover_time(member, room.roster)) > now:
            due = min(due, end)
        else:
            member.stand_in = table.news = True
    return due


def _between_games(room: Room, now: float) -> float:
    """The absent lose their hold on a seat, and in the end the seat itself."""
    roster, ends = room.roster, [timing.NEVER]

    def over(since: float, wait: float) -> bool:
        if since + wait > now:
            ends.append(since + wait)
        return since + wait <= now

    for member in roster.everyone():
        if member.connection or member in roster.watchers:
            continue
        if not member.overdue and over(member.away_since, timing.SEAT_HELD):
            member.overdue = room.changed = True
            if room.table and roster.queue():
                room.describe()
        if not room.table and over(member.away_since, timing.SEAT_KEPT):
            door.remove(room, member, "expired", now)
    if room.table:
        return min(ends)
    if room.plan():
        door.close_ranks(room, now)
        return now  # those who have made way are now waited for as spectators
    return min(ends)
