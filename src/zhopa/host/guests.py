"""What a room remembers of people: their ids, who was removed, and tonight's tally."""

from collections.abc import Sequence
from copy import copy

from msgspec.structs import replace

from zhopa.host.limits import PAST_GUESTS, REMOVED, TALLY_ROWS
from zhopa.host.match import Match
from zhopa.host.roster import Member, Roster, free_name
from zhopa.host.snapshot import GuestsSnapshot
from zhopa.protocol.notices import Finisher, LastGame, TallyRow
from zhopa.rules.game import last_place
from zhopa.text.names import name_keys


class Tally:
    __slots__ = ("by_id", "counted", "games", "last_game")

    def __init__(self, saved: GuestsSnapshot) -> None:
        self.by_id = {row.id: row for row in saved.tally}  # who played last is last
        self.counted = saved.counted  # the `before` of the last game that is in it
        self.games = max([saved.games, *(row.games for row in saved.tally)])  # 1.1.0 had no count
        self.last_game = saved.last_game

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
        places, finishers = game.places(), []
        for seat, (member, standing) in enumerate(zip(seats, game.standings, strict=True)):
            assert member, "a game has no empty seats"
            name, place = member.name, places[seat]
            finishers.append(
                Finisher(name, place, standing.score, standing.letters, member.bot, member.face)
            )
            if member.id and not match.decisions(seat).substituted:
                self._add(member, 1, int(place == 1), int(seat in last_place(places)))
        self.games += 1
        self.last_game = LastGame(tuple(finishers), match.heading.word, game.stopped)

    def including(self, match: Match, seats: Sequence[Member | None]) -> "Tally":
        """A copy, with a game that has just finished."""
        tally = copy(self)
        tally.by_id = dict(self.by_id)
        tally.count(match, seats)
        return tally

    def rows(self, roster: Roster) -> tuple[TallyRow, ...]:
        """The best first. Of namesakes, those who have gone are numbered."""
        rows, here = [], {one.id for one in roster.everyone()}
        taken: set[str] = set()
        for row in sorted(self.by_id.values(), key=lambda row: (row.id not in here, row.id)):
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


class Guests:
    __slots__ = ("_last_id", "_past", "_removed", "tally")

    def __init__(self, saved: GuestsSnapshot) -> None:
        self._last_id = saved.last_id
        self._past = saved.past  # the ids of those who have gone, by key, the latest last
        self._removed = tuple(saved.removed)
        self.tally = Tally(saved)

    def snapshot(self) -> GuestsSnapshot:
        tally, people = self.tally, (self._last_id, self._past, [*self._removed])
        rows = [*tally.by_id.values()]
        return GuestsSnapshot(*people, rows, tally.counted, tally.games, tally.last_game)

    def has_met(self, key: str) -> bool:
        return key in self._past or key in self._removed

    def is_removed(self, key: str) -> bool:
        return key in self._removed

    def greet(self, member: Member) -> None:
        member.id = self._past.pop(member.key or "", None) or self.new_id()

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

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
