"""A game against bots: the host's own room, in this process."""

from collections.abc import Callable
from random import Random
from time import perf_counter

from msgspec.structs import replace

from zhopa.host.match import Randomness
from zhopa.host.options import RoomOptions
from zhopa.host.room import Room
from zhopa.host.roster import Connection, Member, Outbox, Refused, Roster
from zhopa.host.table import HostContext, Table
from zhopa.protocol.notices import Error, Notice, WireEvent
from zhopa.protocol.requests import Request
from zhopa.records.record import Record
from zhopa.rules.options import TURN_SECONDS
from zhopa.rules.view import View, view_of

SKIP_SLICE = 0.004  # seconds of each poll, so that the window stays smooth


class SoloLink:
    """A `Link` to a new game (a record with no rounds) or to a saved one.

    Its time is the sum of what `poll` is given. Bots and the blitz clock wait for `Settled`.
    `on_record(record, finished)` is called after each deal and move, before it can be polled.
    """

    def __init__(
        self,
        record: Record,
        on_record: Callable[[Record, bool], None] | None = None,
        seed: int | None = None,
    ) -> None:
        self.pace = 1.0  # multiplies the time that bots think
        self._on_record = on_record
        self._now = 0.0
        self._skipping = False
        self._post: Outbox = []

        seat = record.local_seat
        if seat is None:
            seat = next((i for i, player in enumerate(record.players) if not player.bot), 0)
        self._seat = seat
        members = [Member(player.name, player.bot) for player in record.players]
        connection = Connection()
        self._me = members[seat]
        self._me.key, self._me.connection = "solo", connection

        decks = Random(seed)
        context = HostContext(
            Randomness(decks, Random(decks.getrandbits(64))), solo=True, stepped=self._stepped
        )
        letters = min(record.start.letters) if record.start else 0
        options = RoomOptions(
            "", "", True, record.mode, letters, record.turn_seconds or TURN_SECONDS
        )
        self._room = Room(options, Roster(self._post, [*members]), context, 0)
        self._room.owner = self._me
        if record.rounds:
            self._room.open_table(record, 0).restart_wait(0)
            self._room.announce()
            self._table.catch_up(connection, seat, 0)
        else:
            self._room.begin(record, 0)

    def send(self, request: Request) -> None:
        if self._skipping or self._me.connection is None:
            return
        connection = self._me.connection
        try:
            self._room.handle(self._me, request, self._now)
        except Refused as refusal:
            self._post.append((connection, Error(refusal.code)))

    def poll(self, dt: float) -> list[Notice]:
        self._now += dt
        if self._skipping:
            self._skip()
        else:
            self._room.context.pace = self.pace
            self._room.advance(self._now)
        notices = [notice for _, notice in self._post]
        self._post.clear()
        return notices

    def close(self) -> None:
        self._me.connection, self._skipping = None, False

    def view(self) -> View:
        return view_of(self._table.match.game, self._seat)

    def record(self) -> Record:
        return replace(self._table.match.record(), local_seat=self._seat)

    def skip_to_end(self) -> None:
        """The next polls play the rest, and tell only of the last `State` and the record."""
        self._skipping = not self._table.finished

    @property
    def _table(self) -> Table:
        assert self._room.table
        return self._room.table

    def _stepped(self) -> None:
        if self._on_record:
            self._on_record(self.record(), self._table.finished)

    def _skip(self) -> None:
        table, until = self._table, perf_counter() + SKIP_SLICE
        events: list[WireEvent] = []
        while not table.finished:
            turn = table.match.game.round.turn
            events = table.match.deal() if turn is None else table.bot_move(turn)
            if perf_counter() > until and not table.finished:
                self._stepped()
                return
        self._skipping, table.paused = False, None
        table.announce(events, self._now)
