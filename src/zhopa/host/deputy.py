"""When a player takes over from an owner who is away, or who keeps the others waiting."""

from zhopa.host.roster import Member, Roster
from zhopa.host.table import Table
from zhopa.host.timing import NEVER, OWNER_AWAITED


class OwnerWait:
    """For whoever is in charge, who may be a deputy already."""

    __slots__ = ("_awaited", "_roster", "_since")

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._awaited: Member | None = None
        self._since = 0.0

    def restart(self) -> None:
        self._awaited = None

    def next_deputy(
        self, table: Table | None, has_played: bool, now: float
    ) -> tuple[Member | None, float]:
        """Who is to take over, as things stand, and when."""
        owner = self._roster.in_charge
        held_up = owner and self._is_held_up_by(owner, table, has_played)
        if not (owner and held_up and (deputy := self._deputy_for(owner, table))):
            self._awaited = None
            return None, NEVER
        if owner is not self._awaited:
            self._awaited, self._since = owner, now
        since = self._since if owner.connection else min(self._since, owner.away_since)
        return deputy, since + OWNER_AWAITED

    def _is_held_up_by(self, owner: Member, table: Table | None, has_played: bool) -> bool:
        """Before the first game a seated owner may wait for guests as long as they like."""
        roster = self._roster
        if owner is roster.shared_table:
            return False
        if table is None:
            return has_played or owner in roster.spectators
        if not owner.connection:
            return True
        if not table.finished:
            return False
        return bool(table.ready - {roster.seat_of(owner)}) or not roster.players()

    def _deputy_for(self, owner: Member, table: Table | None) -> Member | None:
        """The keenest, and of those the next round the table, so that each gets a turn."""
        roster = self._roster
        people = roster.players() or roster.followers()
        after = people.index(owner) + 1 if owner in people else 0
        able = [o for o in people[after:] + people[:after] if o.connection and o is not owner]
        if owner.connection:  # there is no use in one who is known to be idle too
            able = [one for one in able if not (one.autoplay or one is roster.owner)]
        ready = table.ready if table and table.finished else ()
        return min(able, key=lambda o: (roster.seat_of(o) not in ready, o.autoplay), default=None)
