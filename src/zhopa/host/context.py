"""What a host is given. A server, a solo game and the lesson differ only in this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from zhopa.bots.levels import choose
from zhopa.host.match import Randomness
from zhopa.host.timing import NETWORK, Waits
from zhopa.rules.cards import DECK, Card, Move
from zhopa.rules.options import Level
from zhopa.rules.view import View


@dataclass(slots=True)
class HostContext:
    """Shared by all the rooms of one host."""

    randomness: Randomness
    waits: Waits = NETWORK
    pace: float = 1.0  # multiplies the time that bots take
    stalled: bool = False  # nothing can be stored, so nothing may be played
    next_deck: Callable[[Random], Sequence[Card]] = lambda random: random.sample(DECK, len(DECK))
    choose: Callable[[Level, View, Random], Move] = choose
    unix_time: Callable[[float], float] = lambda now: now  # for the date of a record
    on_step: Callable[[], None] = lambda: None  # after each deal and move
