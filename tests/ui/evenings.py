"""Rooms at the later points of an evening."""

from tests.ui.rooms import LONGEST
from zhopa.client.destination import Destination
from zhopa.protocol.notices import State
from zhopa.protocol.requests import Create, Join, Sit
from zhopa.ui.screens.room.screen import RoomScreen
from zhopa.ui.screens.room.table import NetworkTable
from zhopa.ui.screens.room.waiting import WaitingRoom


def come(party, session, name, watch=False):
    friend = party.friend(name, session.link.address)
    friend.link.send(Join(session.room.code, watch))
    party.until(lambda: friend.link.room and friend.link.room.watchers == session.room.watchers)
    return friend


def queue_up(party, session, *names):
    friends = [come(party, session, name, watch=True) for name in names]
    for friend in friends:
        friend.link.send(Sit())
        party.until(lambda friend=friend: friend.link.room.queue_place)
    party.until(lambda: sum(bool(one.queue) for one in session.room.spectators) >= len(names))
    return friends


def own_game(party, guests=("Юг",), options=None, host=None, **settings):
    """The window owns it. Returns the driver, the table and the guests."""
    create = Create(**{"seats": len(guests) + 1, "letters": 3} | (options or {}))
    destination = Destination(create, party.address, host)
    game = party.window(lambda app: RoomScreen(app, destination), **settings)
    session = party.shows(WaitingRoom).session
    friends = [come(party, session, name) for name in guests]
    party.until(lambda: sum(map(bool, session.room.players)) > len(guests))
    game.click("start")
    table = party.shows(NetworkTable)
    party.until(lambda: table.turn.offer and all(one.last(State) for one in friends))
    return game, table, *friends


def crowded_game(party, **settings):
    """Every name is as wide as can be, and three are in the queue."""
    game, table, *guests = own_game(party, [LONGEST] * 3, name=LONGEST, **settings)
    queue_up(party, table.session, LONGEST, "Александра Петровна", "Ян")
    come(party, table.session, LONGEST, watch=True)
    return game, table, *guests


def finish(party, table, *friends):
    """Plays on, by Enter, until the final places can be clicked."""
    game = party.game

    def step():
        if table.ending:
            game.wait(1, 1)
            if table.ending and table.ending.over:
                return True
        if table.turn.legal or (table.ending and "next" in game.ids):
            game.press("enter")
        return False

    for friend in friends:
        friend.play()
    party.until(step)
    for friend in friends:
        friend.playing = False
    party.until(lambda: table.record and table.board.room.tally)
    game.wait(1, 1)
