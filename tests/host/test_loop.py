"""The loop that stores and then tells, on a machine that may sleep."""

from contextlib import closing
from datetime import datetime
from random import Random

import pytest

from tests.host.helpers import World, mover_first
from zhopa.host.context import HostContext
from zhopa.host.limits import Limits
from zhopa.host.lobby import Lobby
from zhopa.host.loop import AwakeClock, HostLoop
from zhopa.host.match import Randomness
from zhopa.protocol.notices import Error, State, Welcome
from zhopa.server.store import SqliteStore

HOUR = 3600
STEADY_CLOCKS = pytest.mark.parametrize("runs_on", [False, True], ids=["linux", "windows"])


class Laptop(World):
    """A world that the real loop runs."""

    def __init__(self, store):
        self.store, self.visitors, self.steady, self.date = store, {}, 50.0, 1.7e9
        self.start()

    def start(self):
        random = Random(self.date)
        self.lobby = Lobby(HostContext(Randomness(random, random)), Limits())
        self.clock = AwakeClock(lambda: self.steady, lambda: self.date)
        self.loop = HostLoop(self.lobby, self.store, self.clock, self.deliver)

    @property
    def now(self):
        return self.clock.now()

    def deliver(self, outbox, dismissed):
        for client, notice in outbox:
            self.visitors[client].heard.append(notice)

    def flush(self):
        self.loop.flush()

    def wait(self, seconds):
        end = self.date + seconds
        while self.date < end:
            passed = max(0.001, self.loop.step() - self.now)
            self.steady, self.date = self.steady + passed, self.date + passed

    def sleep(self, seconds, runs_on):
        self.steady, self.date = self.steady + seconds * runs_on, self.date + seconds
        self.wait(2)

    def restart(self, after=0):
        self.date += after
        self.start()


@pytest.fixture
def laptop(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        yield Laptop(store)


def has_seat(player):
    return player.come_back().last(Welcome).room is not None


@STEADY_CLOCKS
@pytest.mark.parametrize("left", ["before the sleep", "after it"])
def test_a_sleep_does_not_age_a_game_in_the_next_run(laptop, runs_on, left):
    players = laptop.game()
    if left == "after it":
        laptop.sleep(25 * HOUR, runs_on)
    for player in players:
        player.drop()
    if left == "before the sleep":
        laptop.sleep(25 * HOUR, runs_on)
    laptop.restart(after=23 * HOUR)
    assert has_seat(players[0])


@STEADY_CLOCKS
def test_the_time_between_two_runs_counts(laptop, runs_on):
    players = laptop.game()
    laptop.sleep(5 * HOUR, runs_on)
    for player in players:
        player.drop()
    laptop.restart(after=24 * HOUR + 100)
    assert not has_seat(players[0])


@STEADY_CLOCKS
def test_a_waiting_room_outlasts_a_sleep_but_not_as_long_awake(laptop, runs_on):
    laptop.room()
    laptop.sleep(3 * HOUR, runs_on)
    assert laptop.lobby.rooms.by_code
    laptop.wait(2 * HOUR)
    assert not laptop.lobby.rooms.by_code


@STEADY_CLOCKS
def test_a_sleep_uses_up_no_turn(laptop, runs_on):
    mover, _ = mover_first(laptop.game(mode="blitz", turn_seconds=10))
    laptop.sleep(HOUR, runs_on)
    assert mover.state.number == 1
    laptop.wait(12)
    assert mover.state.number > 1


@STEADY_CLOCKS
def test_a_game_after_a_sleep_has_the_date_of_the_day(laptop, runs_on):
    laptop.sleep(30 * HOUR, runs_on)
    laptop.game()
    ((room, _),) = laptop.store.load()
    assert abs(datetime.fromisoformat(room.heading.started).timestamp() - laptop.date) < 2


def test_nobody_hears_of_a_move_that_is_not_stored(laptop, monkeypatch):
    def full_disk(*_):
        raise OSError("no space")

    players = mover_first(laptop.game())
    with monkeypatch.context() as patch:
        patch.setattr(laptop.store, "write", full_disk)
        assert players[0].move()[0] == Error("storage")
        laptop.wait(3)
    assert {state.number for player in players for state in player.all(State)} == {1}
    laptop.wait(2)
    players[0].move()
    assert players[1].state.number == 2
