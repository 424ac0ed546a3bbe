"""Everything at once and in any order: requests, cuts, faults, a failing disk and restarts."""

from contextlib import closing
from itertools import combinations
from random import Random

import msgspec
import pytest

from tests.host.helpers import World
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import RoomInfo, Said, State, Welcome
from zhopa.protocol.validation import NoticeReader
from zhopa.server.store import SqliteStore
from zhopa.text.names import name_keys

pytestmark = pytest.mark.slow

PEOPLE = 6
DAY = 24 * 3600


def some_request(random, world, visitor):
    state, seat = visitor.state, random.randrange(4)
    if state and random.random() < 0.7:
        return (
            ask.MakeMove(state.number, random.choice(state.legal)) if state.legal else ask.Ready()
        )
    code = random.choice([*world.lobby.rooms.by_code, "AAAAAA"])
    mode = random.choice(["classic", "blitz", "team"])
    return random.choice(
        [
            *[ask.Join(code), ask.StartGame(), ask.Resume(), ask.Rematch()] * 3,
            ask.Create(mode=mode, seats=random.choice([2, 4]), letters=3),
            ask.Create(mode=mode, seats=4, letters=3, table=True),
            ask.SetProfile(random.choice(["Север", "Lyova", ""]), random.choice(["zina", None])),
            random.choice([ask.Look(code), ask.SetLanguage("en"), ask.Ping()]),
            ask.Join(code, watch=True),
            ask.Setup(mode=mode, seats=seat + 1),
            ask.SeatBot(seat, "easy"),
            ask.Swap(seat, 0),
            ask.Kick(seat),
            ask.ListRooms(live=True),
            ask.Pause(),
            ask.Leave() if random.random() < 0.2 else ask.Say("ну"),
        ]
    )


class Storm:
    def __init__(self, seed, folder):
        self.random, self.folder = Random(seed), folder
        self.readers, self.told, self.rooms = {}, {}, {}
        self.boot(1000.0, [None] * PEOPLE)

    def boot(self, now, tokens):
        store = SqliteStore(self.folder)
        self.world = World(self.random.getrandbits(30), store, now)
        self.world.on_post = self.check
        self.people = [self.world.visit(token=token) for token in tokens]

    def check(self, visitor, notice):
        """Our own client believes it, and a number never stands for two positions."""
        reader = self.readers.setdefault(visitor, NoticeReader())
        # A failed write withdraws a newcomer's `room`, and a line of chat may then come before it.
        assert reader.read(msgspec.json.encode(notice).decode()) or isinstance(notice, Said)
        if isinstance(notice, RoomInfo):
            keys = [name_keys(one.name, bool(one.bot)) for one in notice.players if one]
            assert not any(one & other for one, other in combinations(keys, 2))
        if isinstance(notice, State):
            code = visitor.room.code
            position = notice.top, notice.turn, notice.counts, notice.scores
            assert self.told.setdefault((code, notice.number), position) == position
            assert notice.number >= self.rooms.get((visitor.last(Welcome).token, code), 0)
            self.rooms[visitor.last(Welcome).token, code] = notice.number

    def step(self):
        random, world, lobby = self.random, self.world, self.world.lobby
        for _ in range(random.randrange(4)):  # these share one commit
            visitor = random.choice(self.people)
            lobby.receive(visitor.client, some_request(random, world, visitor), world.now)
        chance, index = random.random(), random.randrange(PEOPLE)
        if chance < 0.003:
            world.store.close()
            self.boot(world.now, [one.last(Welcome).token for one in self.people])
        elif chance < 0.005 and lobby.rooms.by_code:
            lobby.rooms.break_up(random.choice([*lobby.rooms.by_code.values()]), Exception())
            lobby.rooms.faults.pop()
        elif chance < 0.05:
            self.people[index].drop()
            world.wait(random.choice([0, 0, 1, 70]))
            self.people[index] = self.people[index].come_back()
        elif chance < 0.15:
            world.disk_works = chance > 0.065
        self.world.wait(random.choice([0, 0.1, 2]))
        assert not lobby.rooms.faults
        assert not (self.world.disk_works and self.world.lobby.context.stalled)


@pytest.mark.parametrize("seed", range(12))
def test_nothing_that_was_told_is_taken_back_and_every_room_ends(tmp_path, seed):
    storm = Storm(seed, tmp_path)
    for _ in range(2000):
        storm.step()
    assert len(storm.told) > 200
    storm.world.store.close()
    with closing(SqliteStore(tmp_path)) as store:
        world = World(store=store, now=storm.world.now)
        world.wait(DAY + 1)
        assert (world.lobby.rooms.by_code, world.lobby.rooms.places) == ({}, {})
    with closing(SqliteStore(tmp_path)) as store:
        assert not list(store.load())
