"""The released window knows nothing of an evening, and must still play all through one."""

from contextlib import ExitStack

import pytest

from tests.network.helpers import Player, until
from tests.server.helpers import Server
from zhopa.protocol import requests
from zhopa.protocol.notices import Error, Left, Paused, Recorded, RoomInfo, State, Welcome

pytestmark = pytest.mark.slow
WHOLE_GAME = 300  # seconds, on a busy machine
MOST_DUELS = 20  # in which to lose one
OLD = "Север"  # who has the released window


class Evening:
    """The window, and friends on today's link. The first of them opens the room."""

    def __init__(self, server, window, stack):
        self.server, self.window, self._stack, self.friends = server, window, stack, []
        self.owner = self.friend("Юг")
        self.played = []  # the records of the games in which the window had a seat

    def friend(self, name):
        self.friends.append(Player(self.server, name))
        self._stack.callback(self.friends[-1].link.close)
        return self.friends[-1]

    def poll(self):
        for friend in self.friends:
            friend.poll()

    @property
    def room(self):
        return self.owner.link.room

    def seat(self, name):
        seats = enumerate(self.room.players)
        return next((seat for seat, one in seats if one and one.name == name), None)

    def do(self, who, request, done):
        who.link.send(request)
        until(done, self)

    def sees(self, expression):
        self.window.until(expression, self.poll, WHOLE_GAME)

    def watcher(self, name, sit=True):
        friend = self.friend(name)
        self.do(friend, requests.Join(self.room.code, watch=True), lambda: friend.link.room)
        if sit:
            self.do(friend, requests.Sit(), lambda: friend.link.room.has_place)
        return friend

    def start(self, how=None):
        before = self.owner.last(State)
        (how or (lambda: self.owner.link.send(requests.StartGame())))()
        until(lambda: (now := self.owner.last(State)) is not before and not now.finished, self)
        self.sees("player.table and not player.sees_places")
        assert self.window.ask("player.table.board.room.seat") == self.seat(OLD)

    def finish(self):
        """Returns each seat's place."""
        records = len(self.owner.all(Recorded))
        self.window.do("play")
        for friend in self.friends:
            if friend.link.room and not friend.playing:
                until(lambda friend=friend: friend.last(State), self)
                friend.play()
        self.sees("player.sees_places")
        self.window.do("play", False)
        until(lambda: len(self.owner.all(Recorded)) > records, self)
        for friend in self.friends:
            friend.playing = False
        if self.seat(OLD) is not None:
            self.played.append((self.owner.last(Recorded).record, self.seat(OLD)))
        return self.owner.last(State).places


@pytest.fixture
def evening(tmp_path, released_window):
    with ExitStack() as stack:
        yield Evening(stack.enter_context(Server(tmp_path)), released_window(OLD), stack)


def a_game_with_interruptions(evening):
    owner = evening.owner
    evening.start()
    late, bore = evening.watcher("Запад"), evening.watcher("Зануда", sit=False)
    evening.do(owner, requests.Remove(bore.link.room.you), lambda: bore.last(Left))
    evening.do(owner, requests.Break(), lambda: owner.last(Paused))
    evening.sees("bool(player.table.paused)")

    evening.server.kill()
    evening.sees("player.table.stay.link.status == 'reconnecting'")
    evening.server.start()
    until(lambda: len(owner.all(Paused)) == 2 and len(late.all(Welcome)) == 2, evening)
    evening.sees("player.table.stay.link.status == 'online' and bool(player.table.paused)")
    owner.link.send(requests.Resume())
    evening.sees("not player.table.paused")

    evening.finish()
    assert evening.seat("Запад") == 2, "the latecomer has taken the bot's seat"
    return late


def a_team_game_in_other_seats(evening, late):
    owner = evening.owner
    evening.do(owner, requests.Swap(0, 1), lambda: evening.seat(OLD) == 0)
    evening.sees("player.screen == 'WaitingRoom'")
    evening.do(owner, requests.Setup("team", 4, 3), lambda: evening.room.mode == "team")
    evening.start()
    evening.do(late, requests.Autoplay(), lambda: evening.room.players[2].autoplay)
    evening.finish()


def duels_until_it_has_sat_one_out(evening, late):
    owner = evening.owner
    evening.do(owner, requests.Remove(late.link.room.you), lambda: late.last(Left))
    evening.do(owner, requests.Setup("classic", 2), lambda: len(evening.room.players) == 2)
    evening.start()
    evening.watcher("Восток")
    for _ in range(MOST_DUELS):
        evening.finish()
        evening.start()
        if evening.seat(OLD) is None:
            break
    else:
        pytest.fail("the window never came last")
    assert [one.queue for one in evening.room.spectators if one.name == OLD] == [1]
    evening.finish()
    evening.start()
    assert evening.seat(OLD) is not None, "its turn in the queue has come"
    evening.finish()


def a_game_that_it_starts_as_the_owner(evening):
    owner = evening.owner
    evening.do(owner, requests.Setup(seats=3), lambda: all(evening.room.players[2:] or [None]))
    old = evening.room.players[evening.seat(OLD)].id
    evening.do(owner, requests.HandOver(old), lambda: evening.room.owner_id == old)
    evening.sees("'start' in player.ids")
    evening.start(lambda: evening.window.do("click", "start"))
    evening.finish()


def test_it_plays_every_game_in_which_it_has_a_seat(evening):
    owner, window = evening.owner, evening.window
    # With two letters to go, the bot is still in when the latecomer wants its seat.
    evening.do(owner, requests.Create(seats=3, letters=2), lambda: evening.room)
    window.do("join", f"127.0.0.1:{evening.server.port}#{evening.room.code}")
    until(lambda: evening.seat(OLD) == 1, evening)

    late = a_game_with_interruptions(evening)
    a_team_game_in_other_seats(evening, late)
    duels_until_it_has_sat_one_out(evening, late)
    a_game_that_it_starts_as_the_owner(evening)

    until(lambda: len(window.archive()) >= len(evening.played), evening)
    assert window.complaints() == ""
    window.close()
    kept = {record["id"]: record for record in window.archive()}
    assert len(kept) == len(evening.played) >= 5
    for record, seat in evening.played:
        rounds = [one.moves for one in record.rounds]
        assert [one["moves"] for one in kept[record.id]["rounds"]] == rounds
        assert kept[record.id]["local_seat"] == seat
    # A bot that stood in would have finished a game even for a window that could not move.
    seats = [one for room in owner.all(RoomInfo) for one in room.players if one]
    assert not any(one.stand_in for one in seats if one.name == OLD)
    assert [row.games for row in evening.room.tally if row.name == OLD] == [len(kept)]
    assert owner.all(Error) == []
