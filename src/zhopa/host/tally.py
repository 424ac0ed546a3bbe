"""Tonight's tally: each person's games in one room."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from zhopa.host.limits import TALLY_ROWS
from zhopa.host.match import Match
from zhopa.host.roster import Member, Roster, free_name
from zhopa.protocol.notices import TallyRow
from zhopa.text.names import name_keys


class Tally:
    __slots__ = ("by_id", "counted")

    def __init__(self, rows: Iterable[TallyRow], counted: int | None) -> None:
        self.by_id = {row.id: row for row in rows}  # who played last is last
        self.counted = counted  # the `before` of the last game that is in it

    def rename(self, member: Member) -> None:
        if row := self.by_id.get(member.id or 0):
            self.by_id[row.id] = replace(row, name=member.name, face=member.face)

    def merge(self, twin: Member, member: Member) -> None:
        """The two turn out to be one person."""
        if row := self.by_id.pop(twin.id or 0, None):
            self._add(member, row.games, row.wins, row.spelled)

    def count(self, match: Match, seats: Sequence[Member | None]) -> None:
        """As the room moves on from a game. Until then a failed write may take its end back."""
        if match.before == self.counted:
            return
        self.counted, game = match.before, match.game
        for member, place, standing in zip(seats, game.places(), game.standings, strict=True):
            if member and member.id:
                self._add(member, 1, int(place == 1), int(standing.out))

    def rows(self, finished: Match | None, roster: Roster) -> tuple[TallyRow, ...]:
        """The best first. Of namesakes, those who have gone are numbered."""
        tally = Tally(self.by_id.values(), self.counted)
        if finished:
            tally.count(finished, roster.seats)
        rows, here = [], {one.id for one in roster.everyone()}
        taken: set[str] = set()
        for row in sorted(tally.by_id.values(), key=lambda row: (row.id not in here, row.id)):
            rows.append(replace(row, name=free_name(row.name, taken)))
            taken |= name_keys(rows[-1].name)
        return tuple(sorted(rows, key=lambda row: (-row.wins, row.spelled, row.id)))

    def _add(self, member: Member, games: int, wins: int, spelled: int) -> None:
        id = member.id or 0
        if old := self.by_id.pop(id, None):
            games, wins, spelled = games + old.games, wins + old.wins, spelled + old.spelled
        self.by_id[id] = TallyRow(id, member.name, games, wins, spelled, member.face)
        if len(self.by_id) > TALLY_ROWS:
            del self.by_id[next(iter(self.by_id))]
