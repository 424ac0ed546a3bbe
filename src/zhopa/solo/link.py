"""A game against bots: the host's own room, in this process."""

from collections.abc import Callable
from random import Random
from time import perf_counter, time

from msgspec.structs import replace

from zhopa.bots.levels import bot_move
from zhopa.host import commands
from zhopa.host.context import HostContext
from zhopa.host.limits import Refused
from zhopa.host.match import Randomness
from zhopa.host.options import RoomOptions
from zhopa.host.room import Room
from zhopa.host.roster import Connection, Member, Outbox, Roster
from zhopa.host.table import Table
from zhopa.host.timing import SOLO
from zhopa.protocol.notices import Notice
from zhopa.protocol.requests import Request
from zhopa.records.record import Record
from zhopa.records.rungs import rung_of
from zhopa.rules.cards import Move
from zhopa.rules.options import Level
from zhopa.rules.view import View, unscored, view_of

SKIP_SLICE = 0.004  # seconds of each poll, so that the window stays smooth


def solo_context(seed: int | None = None) -> HostContext:
    decks = Random(seed)
    randomness = Randomness(decks, Random(decks.getrandbits(64)))
    return HostContext(randomness, SOLO, unix_time=lambda _: time())


class SoloLink:
    """A `Link` to a new game (a record with no rounds) or to a saved one.

    Its time is the sum of what `poll` is given. Bots and the blitz clock wait for `Settled`.
    `on_record(record, finished)` is called after each deal and move, before it can be polled.
    A `context` takes the place of the seed, for a game with prepared decks or rivals.
    """

    def __init__(
        self,
        record: Record,
        on_record: Callable[[Record, bool], None] | None = None,
        seed: int | None = None,
        context: HostContext | None = None,
    ) -> None:
        self.pace = 1.0  # multiplies the time that bots think
        self._now = 0.0
        self._skipping = self._closed = False
        self._outbox: Outbox = []
        self._connection = Connection()
        self._context = context or solo_context(seed)
        if rung_of(record) and not context:
            self._context.choose = self._choose_on_ladder
        if on_record:
            self._context.on_step = lambda: on_record(self.record(), self._table.finished)

        seat = record.local_seat
        if seat is None:
            seat = next((i for i, player in enumerate(record.players) if not player.bot), 0)
        self._seat = seat
        me = record.players[seat]
        self._me = Member(me.name, me.bot, key="solo", connection=self._connection)
        seats: list[Member | None] = [Member(one.name, one.bot) for one in record.players]
        seats[seat] = self._me

        game = record.options
        options = RoomOptions(
            "",
            "",
            True,
            game.mode,
            game.letters,
            game.turn_seconds,
            record.rules,
            game.word,
            game.first_out,
        )
        self._room = Room(options, Roster(self._outbox, seats, self._me), self._context, 0)
        self._room.play(record, 0)

    def send(self, request: Request) -> None:
        if self._skipping or self._closed:
            return
        try:
            commands.handle(self._room, self._me, request, self._now)
        except Refused as refusal:
            self._outbox.append((self._connection, refusal.error))

    def poll(self, dt: float) -> list[Notice]:
        self._now += dt
        if self._skipping:
            until = perf_counter() + SKIP_SLICE
            self._table.skip(lambda: perf_counter() < until, self._now)
            self._skipping = not self._table.finished
        elif not self._closed:
            self._context.pace = self.pace
            self._room.advance(self._now)
        notices = [notice for _, notice in self._outbox]
        self._outbox.clear()
        return notices

    def close(self) -> None:
        self._closed, self._skipping = True, False

    def view(self) -> View:
        """For a hint, which must not speak of a limit where there is none."""
        game = self._table.match.game
        view = view_of(game, self._seat)
        return unscored(view) if game.fixed_rounds else view

    def record(self) -> Record:
        return replace(self._table.match.record(), local_seat=self._seat, evening=None)

    def skip_to_end(self) -> None:
        """The next polls play the rest, and tell only of the last `State` and the record."""
        self._skipping = not self._table.finished

    def _choose_on_ladder(self, level: Level, view: View, random: Random) -> Move:
        return bot_move(level, self._table.match.heading.players[view.seat].rung, view, random)

    @property
    def _table(self) -> Table:
        assert self._room.table
        return self._room.table
