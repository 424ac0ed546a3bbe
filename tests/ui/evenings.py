"""Rooms at the later points of an evening."""

from tests.ui.rooms import LONGEST
from zhopa.client.destination import Destination
from zhopa.protocol.notices import State
from zhopa.protocol.requests import Create, EndGame, Join, Ping, Sit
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


def guest_game(party, **options):
    owner = party.owner(**options)
    game = party.visit(owner)
    return game, party.begin(owner), owner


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


def play_until(party, table, condition):
    """The window moves, and is ready for each deal."""

    def step():
        if not (done := condition()) and (
            table.turn.legal or (table.ending and "next" in party.game.ids)
        ):
            party.game.press("enter")
        return done

    party.until(step)


def into_round_two(party, table, friend):
    friend.play()
    play_until(party, table, lambda: table.latest.round == 2 and table.turn.offer)
    friend.playing = False


def end_early(party, table, friend):
    """The quickest way to the final places. Either of the two owns the room."""
    into_round_two(party, table, friend)
    (friend.link if friend.link.room.is_owner else table.link).send(EndGame())
    party.until(lambda: table.ending and table.ending.over and table.board.room.last_game)
    party.game.tick()


def wait_for_stand_in(party, link):
    """On a `hurried_server`, for the seat of one who is away."""
    party.server.ahead += 40
    link.send(Ping())
    party.until(lambda: any(one.stand_in for one in link.room.players))
