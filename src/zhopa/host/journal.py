"""How much of a room is stored, so that only the rest is written, or else taken back."""

from typing import NamedTuple, Self

from zhopa.host.match import Match
from zhopa.host.room import Room
from zhopa.host.snapshot import RoomChange
from zhopa.records.record import RoundRecord


class Checkpoint(NamedTuple):
    """How far a game had got."""

    match: Match
    number: int
    place: int  # of its last round
    round: RoundRecord

    @classmethod
    def of(cls, match: Match) -> Self:
        place = match.game.round_number - 1
        return cls(match, match.number, place, match.written(place))


class Journal:
    """The game that the room has at first counts as stored."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._revision = 0
        self._stored = self._offered = Checkpoint.of(room.table.match) if room.table else None

    @property
    def room_unstored(self) -> bool:
        return self._room.revision != self._revision

    @property
    def moves_unstored(self) -> bool:
        """A deal counts as a move."""
        table, stored = self._room.table, self._stored
        return table is not None and (stored is None or table.match.number != stored.number)

    def change(self) -> RoomChange:
        """What is to be stored. `stored` or `rewind` follows."""
        room, stored = self._room, self._stored
        self._offered = stored
        rounds, afresh = [], room.table is None  # a room that waits again has no rounds
        if room.table and self.moves_unstored:
            match = room.table.match
            self._offered = last = Checkpoint.of(match)
            afresh = stored is None or stored.match is not match
            first = stored.place if stored and not afresh else 0
            rounds = [(place, match.written(place)) for place in range(first, last.place)]
            rounds.append((last.place, last.round))
        snapshot = room.snapshot() if self.room_unstored else None
        return RoomChange(room.options.code, snapshot, rounds, afresh)

    def stored(self) -> None:
        self._stored, self._revision = self._offered, self._room.revision

    def forget(self) -> None:
        """The room is waiting, so there is no game to go back to."""
        self._stored = self._offered = None

    def rewind(self) -> None:
        """Takes back the deals and moves that could not be stored."""
        room, stored = self._room, self._stored
        if not (room.table and self.moves_unstored):
            return
        # A room whose seats have changed since cannot go back to the earlier game.
        if stored is None or stored.match.heading.players != room.table.match.heading.players:
            room.go_back(None)
        else:
            match = stored.match.cut(stored.place, stored.round, stored.number)
            self._stored = stored._replace(match=match)
            room.go_back(match)
