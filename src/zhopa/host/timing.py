"""How long a host waits, in seconds."""

from collections.abc import Callable, Iterable
from math import inf
from random import Random
from typing import NamedTuple

from zhopa.protocol.notices import WireEvent

NEVER = inf

CHOICE = 2.0  # a blitz player has at least this after a draw, a queen or a cut
LAG_CREDIT = 1.0  # at most
CUT_CREDIT = 3.0  # a blitz clock waits this long for a connection that has just dropped
GRACE = 30.0  # until a bot stands in for a player who has dropped
TURN_LIMIT = 60.0  # until a bot moves for a player who keeps other people waiting
TURN_LIMIT_AGAIN = 10.0  # the same for each turn, until that player moves again
WARNING = 20.0  # of either is counted down for all to see; at least TURN_LIMIT_AGAIN
TYPING_LIMIT = 180.0  # to which typing in the chat can stretch the turn limit
RESULTS = 20.0
GLANCE = 2.0  # at the results of a round that nobody here has played
UNANSWERED = 2.0  # a game stands still when no player has given a sign of life for so long
LISTENING = 0.25  # between looks for one
SILENT = 3.0  # without the sign of life that was asked for, until a player's seat can be claimed
ROLL_CALL = 30.0  # for which a room's players are asked for one, after its invitation was opened
PAUSE = 120.0
PAUSES = 3  # for each player in a game
PAUSE_SPOILED = 10.0  # a pause that somebody else ends so soon is not used up
BREAK_EXPIRY = 24 * 3600.0  # at least, for a room that everyone has dropped out of in a break
QUEUE_EXPIRY = 30 * 60.0  # for one who has dropped with a place in a room, but no seat
OWNER_AWAITED = 180.0  # until a deputy takes over from an owner who is away or idle
OWNER_MISSED = 30.0  # until any player may answer a claim to the seat of an owner who is away
SEAT_EXPIRY = 90 * 60.0  # in a waiting room, for a player who has dropped
SEAT_HELD = 60.0  # the same, against a newcomer who finds the room full
IDLE_ROOM = 2 * 3600.0  # until a room with no game in progress expires

_SHOWING = {"deal": 1.4, "open": 0.5, "play": 0.4, "draw": 0.4, "take": 0.7, "shuffle": 0.7}
_SHOWING_OTHERS = 0.25


def allowance(events: Iterable[WireEvent]) -> float:
    """The time that a table on the network has for showing these events."""
    return sum([_SHOWING.get(event.kind, _SHOWING_OTHERS) for event in events])


def thinking(choices: int, random: Random) -> float:
    """A bot lingers over a real choice, as a person does."""
    if choices == 1:
        return random.uniform(0.3, 0.45)
    return random.uniform(0.5, min(1.0, 0.45 + 0.15 * choices))


def countdown(seconds: float) -> float | None:
    """As a frame gives it: None for a wait without end."""
    return None if seconds == NEVER else round(max(0, seconds), 3)


class Waits(NamedTuple):
    """How long one kind of host waits for its players."""

    showing: Callable[[list[WireEvent]], float]  # NEVER is until the table says `settled`
    thinking: Callable[[int, Random], float]
    results: float
    glance: float
    pause: float
    pauses: float
    pause_after_game: bool
    plays_out: bool  # at once, a game in which only bots are left


NETWORK = Waits(allowance, thinking, RESULTS, GLANCE, PAUSE, PAUSES, False, plays_out=True)
SOLO = Waits(lambda _: NEVER, thinking, NEVER, NEVER, NEVER, inf, True, plays_out=False)
