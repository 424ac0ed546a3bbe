"""Which seats are to be had, and who of the queue gets which. It changes nothing."""

from zhopa.host.roster import Member, Roster
from zhopa.rules.game import Game

Plan = dict[Member, int]


def unheld(roster: Roster) -> list[int]:
    return [seat for seat, one in enumerate(roster.seats) if not one or one.has_left]


def overdue(roster: Roster) -> list[int]:
    """The seats of the guests who have been gone for long, the longest first."""
    gone = [one for one in roster.people() if one.overdue and not roster.owns(one)]
    return [roster.seats.index(one) for one in sorted(gone, key=lambda one: one.away_since)]


def plan(roster: Roster, game: Game | None, rotation: bool) -> Plan:
    """For the next deal. `game` is the one that is running, or has just finished."""
    queue = [one for one in roster.queue() if one.connection]
    if not queue:
        return {}
    free = unheld(roster) + [seat for seat, one in enumerate(roster.seats) if one and one.bot]
    if game and not game.finished:
        return _midway(roster, queue, [seat for seat in free if not game.standings[seat].out])
    free += overdue(roster)
    if game and rotation:
        places = game.places()
        last = [s for s, place in enumerate(places) if place == max(places) and s not in free]
        free += sorted(last, key=lambda s: one.seated if (one := roster.seats[s]) else 0)[:1]
    return dict(zip(queue, free, strict=False))


def _midway(roster: Roster, queue: list[Member], free: list[int]) -> Plan:
    """One who has got up can only sit down again where they were, so a bad score sticks."""
    own = {one: roster.seat_left_by(one) for one in queue}
    back = {one: seat for one, seat in own.items() if seat is not None and seat in free}
    new = [one for one in queue if own[one] is None]
    return back | dict(zip(new, [s for s in free if s not in back.values()], strict=False))
