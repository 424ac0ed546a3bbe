"""What a room remembers of people: their ids, who was removed, and tonight's tally."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from zhopa.host.limits import PAST_GUESTS, REMOVED
from zhopa.host.match import Match
from zhopa.host.roster import Member, Roster, free_name
from zhopa.host.snapshot import GuestsSnapshot
from zhopa.protocol.notices import TallyRow
from zhopa.text.names import name_keys

MOST_ROWS = 64


class Guests:
    __slots__ = ("_counted", "_last_id", "_past", "_removed", "_tally")

    def __init__(self, saved: GuestsSnapshot) -> None:
        self._last_id = saved.last_id
        self._past = saved.past  # the ids of those who have gone, by key, the latest last
        self._removed = tuple(saved.removed)
        self._tally = {row.id: row for row in saved.tally}  # who played last is last
        self._counted = saved.counted  # the `before` of the last game that is in the tally

    def snapshot(self) -> GuestsSnapshot:
        tally, removed = [*self._tally.values()], [*self._removed]
        return GuestsSnapshot(self._last_id, self._past, removed, tally, self._counted)

    def has_met(self, key: str) -> bool:
        return key in self._past or key in self._removed

    def keeps_out(self, key: str) -> bool:
        return key in self._removed

    def greet(self, member: Member) -> None:
        member.id = self._past.pop(member.key or "", None)
        if member.id is None:
            member.id = self._last_id = self._last_id + 1

    def part_with(self, member: Member, for_good: bool = False) -> None:
        if not member.key or member.id is None:
            return
        self.rename(member)
        if for_good:
            self._keep_out(member.key)
            return
        self._past[member.key] = member.id
        if len(self._past) > PAST_GUESTS:  # first those with no tally to come back to
            del self._past[min(self._past, key=lambda key: self._past[key] in self._tally)]

    def remove_past(self, id: int) -> bool:
        """Keeps out one who has already gone. Returns whether there was such a person."""
        key = next((key for key, known in self._past.items() if known == id), None)
        if key:
            del self._past[key]
            self._keep_out(key)
        return key is not None

    def rename(self, member: Member) -> None:
        if row := self._tally.get(member.id or 0):
            self._tally[row.id] = replace(row, name=member.name, face=member.face)

    def merge(self, twin: Member, member: Member) -> None:
        """The two turn out to be one person."""
        if row := self._tally.pop(twin.id or 0, None):
            _add(self._tally, [_row(member, row.games, row.wins, row.spelled)])

    def count(self, match: Match, seats: Sequence[Member | None]) -> None:
        """As the room moves on from a game. Until then a failed write may take its end back."""
        _add(self._tally, self._uncounted(match, seats))
        self._counted = match.before

    def tally(self, match: Match | None, roster: Roster) -> tuple[TallyRow, ...]:
        """With a game that has just finished."""
        rows = dict(self._tally)
        if match:
            _add(rows, self._uncounted(match, roster.seats))
        if len(rows) > 1:
            _tell_apart(rows, {one.id for one in roster.everyone()})
        return tuple(sorted(rows.values(), key=lambda row: (-row.wins, row.spelled, row.id)))

    def _keep_out(self, key: str) -> None:
        self._removed = (*self._removed[1 - REMOVED :], key)

    def _uncounted(self, match: Match, seats: Sequence[Member | None]) -> list[TallyRow]:
        if match.before == self._counted:
            return []
        return [
            _row(member, 1, int(place == 1), int(standing.out))
            for member, place, standing in zip(
                seats, match.game.places(), match.game.standings, strict=True
            )
            if member and member.id
        ]


def _row(member: Member, games: int, wins: int, spelled: int) -> TallyRow:
    return TallyRow(member.id or 0, member.name, games, wins, spelled, member.face)


def _tell_apart(tally: dict[int, TallyRow], here: set[int | None]) -> None:
    """Those who are here keep their names, and their namesakes who have gone are numbered."""
    taken: set[str] = set()
    for id in sorted(tally, key=lambda id: (id not in here, id)):
        tally[id] = replace(tally[id], name=free_name(tally[id].name, taken))
        taken |= name_keys(tally[id].name)


def _add(tally: dict[int, TallyRow], rows: Iterable[TallyRow]) -> None:
    for row in rows:
        if old := tally.pop(row.id, None):
            games, wins = old.games + row.games, old.wins + row.wins
            row = replace(row, games=games, wins=wins, spelled=old.spelled + row.spelled)
        tally[row.id] = row
    while len(tally) > MOST_ROWS:
        del tally[next(iter(tally))]
