"""People come, go, drop, claim, pause and end games at random, and the server restarts."""

from random import Random

import msgspec
import pytest

from tests.host.helpers import World
from zhopa.host import timing
from zhopa.protocol import requests as ask
from zhopa.protocol.notices import ClaimStatus, Left, News, RoomInfo, State, Welcome
from zhopa.protocol.validation import NoticeReader
from zhopa.rules.cards import names_of
from zhopa.server.store import SqliteStore
from zhopa.wording.narrator import Narrator

PEOPLE = 7


class Evening:
    def __init__(self, seed, folder, failing_disk):
        self.random, self.folder, self.failing_disk = Random(seed), folder, failing_disk
        self.readers, self.narrators, self.hands, self.removed = {}, {}, {}, set()
        self.games, self.lost = set(), {}
        self.boot(1000.0, [None] * PEOPLE)

    def boot(self, now, tokens):
        self.world = World(self.random.getrandbits(30), SqliteStore(self.folder), now)
        self.world.on_post = self.check
        self.people = [self.world.visit(token=token) for token in tokens]

    @property
    def room(self):
        return next(iter(self.world.lobby.rooms.by_code.values()), None)

    def check(self, visitor, notice):
        reader = self.readers.setdefault(visitor, NoticeReader())
        # A failed write withdraws a newcomer's `room`, so what follows may come too early.
        assert reader.read(msgspec.json.encode(notice).decode()) or self.failing_disk, notice
        frame = msgspec.json.encode(notice)
        worded = self.narrators.setdefault(visitor, Narrator("ru")).add_words(notice, frame)
        assert worded != frame or not isinstance(notice, (RoomInfo, State, News, ClaimStatus))
        token = visitor.last(Welcome).token
        if notice == Left("kicked") and not self.failing_disk:
            self.removed.add((token, visitor.room.code))
        elif isinstance(notice, RoomInfo):
            assert (token, notice.code) not in self.removed
            assert notice.seat is None or notice.players[notice.seat].id == notice.you
        elif isinstance(notice, State):
            self.check_hand(visitor, token, notice)

    def check_hand(self, visitor, token, state):
        if state.finished:
            self.games.add((visitor.room.code, state.number))
        if state.turn is None:
            return
        assert state.hands is None
        table = self.room and self.room.table
        if not (table and table.match.number == state.number):
            return
        hands = table.match.game.round.hands
        assert state.hand == ([] if state.seat is None else names_of(hands[state.seat]))
        if state.seat is not None:
            round = token, table.match.heading.id, state.round
            assert self.hands.setdefault(round, state.seat) == state.seat, "two hands in one round"
            hand = table.match.heading.id, state.round, state.seat
            assert self.hands.setdefault(hand, token) == token or self.failing_disk, "two holders"

    def request(self):
        random, room = self.random, self.room
        if room is None:
            mode = random.choice(["classic", "classic", "blitz", "team"])
            seats = 4 if mode == "team" else random.randint(2, 4)
            table, first_out = random.random() < 0.2, random.random() < 0.3
            return ask.Create(mode=mode, seats=seats, letters=3, table=table, first_out=first_out)
        code, seat = room.options.code, random.randrange(4)
        id = random.choice(room.roster.everyone()).id
        away = [one.id for one in room.roster.players() if not one.connection]
        claims = [one.id for one in room.roster.claimants()]
        flip = random.random() < 0.3
        return random.choice(
            [
                *[ask.Join(code), ask.Join(code, watch=True), ask.Sit(), ask.Resume()] * 3,
                *[ask.Rematch(), ask.StartGame(flip), ask.HandBack(seat, id)] * 3,
                *[ask.Stand(), ask.Autoplay(flip), ask.Pause(), ask.Break(), ask.HandOver(id)],
                *[ask.Setup(seats=seat + 1), ask.SeatBot(seat, "easy"), ask.Swap(seat, 0)],
                *[ask.Claim(code, random.choice(away or [id]))] * 4,
                *[ask.AnswerClaim(random.choice(claims or [id]), not flip)] * 4,
                random.choice([ask.EndGame(), ask.Setup(first_out=flip), ask.Typing()]),
                random.choice([ask.Look(code, live=True), ask.Join(code, leave=True)]),
                ask.Switch(flip, random.random() < 0.7, random.random() < 0.7),
                random.choice([ask.Kick(seat), ask.Remove(id), ask.Leave()]),
                random.choice([ask.Say("ну", str(seat)), ask.SetProfile(f"Имя {seat}")]),
            ]
        )

    def step(self):
        random, world = self.random, self.world
        owner = self.room and self.room.roster.in_charge.connection
        for _ in range(random.randrange(3)):  # these share one commit
            client = owner if owner and random.random() < 0.3 else random.choice(self.people).client
            world.lobby.receive(client, self.request(), world.now)
        world.flush()
        self.play()
        chance, index = random.random(), random.randrange(PEOPLE)
        one = self.people[index]
        if chance < 0.01:
            world.store.close()
            self.boot(world.now, [one.last(Welcome).token for one in self.people])
        elif chance < 0.12:
            one.drop()
            world.wait(random.choice([0, 1, 70, 400]))
            if random.random() < 0.7:
                self.people[index] = one.come_back()
            else:  # in another browser
                self.lost[one.client.key] = one.last(Welcome).token
                self.people[index] = world.visit()
        elif chance < 0.3 and self.failing_disk:
            world.disk_works = chance > 0.14
        self.world.wait(random.choice([0, 1, 5]))
        self.check_room()

    def play(self):
        for one in self.people * 2:
            if one.state and self.world.lobby.place_of(one.client):
                if one.state.legal:
                    one.move()
                elif one.state.turn is None:
                    one.send(ask.Ready())

    def check_room(self):
        rooms = self.world.lobby.rooms
        for _, fault in rooms.faults:
            raise fault
        rosters = [room.roster for room in rooms.by_code.values()]
        everyone = [one for roster in rosters for one in (*roster.everyone(), *roster.at_door)]
        assert sorted(rooms.places) == sorted(one.key for one in everyone)
        for room in rooms.by_code.values():
            ids = [one.id for one in room.roster.seats if one and one.id]
            assert len(set(ids)) == len(ids), "two seats"
            assert room.roster.in_charge in room.roster.everyone()

    def go_on(self):
        """Whatever has happened, the owner comes back and a game is played to its end."""
        world, room = self.world, self.room
        world.disk_works = True
        world.wait(timing.OWNER_AWAITED)
        if room is not self.room or room is None:
            return
        key = room.roster.owner.key
        owner = next((one for one in self.people if one.client.key == key), None)
        if owner is None:  # the old browser turns up
            owner = world.visit(token=self.lost[key])
            self.people.append(owner)
        owner.send(ask.Switch(turn_limit=True))
        owner.send(ask.Resume())
        for one in room.roster.everyone():
            if not one.connection:
                owner.send(ask.Remove(one.id))
        if not room.roster.players():
            if room.roster.shared_table:
                owner.send(ask.Switch(locked=False))
                owner.send(ask.Kick(0))
                self.people.append(world.visit())
                self.people[-1].send(ask.Join(room.options.code))
            else:
                owner.send(ask.Sit())
        if room.stage != "playing":
            owner.send(ask.StartGame())
        assert room.stage == "playing"
        for _ in range(5000):
            self.play()
            world.wait(2)
            if room.stage == "finished":
                return
        raise AssertionError("the game hangs")


@pytest.mark.parametrize("failing_disk", [False, True])
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 10))]
)
def test_nobody_holds_two_seats_or_sees_two_hands_and_the_room_goes_on(
    tmp_path, seed, failing_disk
):
    evening = Evening(seed, tmp_path, failing_disk)
    for _ in range(3):
        for _ in range(150):
            evening.step()
        evening.go_on()
    evening.world.store.close()
    assert evening.games
