"""What a room remembers of people: their ids, who was removed, and their tally."""

from zhopa.host.limits import PAST_GUESTS, REMOVED
from zhopa.host.roster import Member
from zhopa.host.snapshot import GuestsSnapshot
from zhopa.host.tally import Tally


class Guests:
    __slots__ = ("_last_id", "_past", "_removed", "tally")

    def __init__(self, saved: GuestsSnapshot) -> None:
        self._last_id = saved.last_id
        self._past = saved.past  # the ids of those who have gone, by key, the latest last
        self._removed = tuple(saved.removed)
        self.tally = Tally(saved.tally, saved.counted)

    def snapshot(self) -> GuestsSnapshot:
        rows, removed = [*self.tally.by_id.values()], [*self._removed]
        return GuestsSnapshot(self._last_id, self._past, removed, rows, self.tally.counted)

    def has_met(self, key: str) -> bool:
        return key in self._past or key in self._removed

    def is_removed(self, key: str) -> bool:
        return key in self._removed

    def greet(self, member: Member) -> None:
        member.id = self._past.pop(member.key or "", None)
        if member.id is None:
            member.id = self._last_id = self._last_id + 1

    def see_off(self, member: Member, for_good: bool) -> None:
        if not member.key or member.id is None:
            return
        self.tally.rename(member)
        self._past[member.key] = member.id
        if for_good:
            self.remove_past(member.id)
        elif len(self._past) > PAST_GUESTS:  # first those with no tally to come back to
            del self._past[min(self._past, key=lambda key: self._past[key] in self.tally.by_id)]

    def remove_past(self, id: int) -> bool:
        """Bars one who has already gone. Returns whether there was such a person."""
        key = next((key for key, known in self._past.items() if known == id), None)
        if key:
            del self._past[key]
            self._removed = (*self._removed[1 - REMOVED :], key)
        return key is not None
