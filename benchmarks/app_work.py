"""What benchmarks/app.py times both in CPython and in the browser. Each returns seconds."""

from functools import cache
from itertools import islice
from time import perf_counter

from msgspec.structs import replace

from zhopa.bots.arena import play_game
from zhopa.bots.coach.hint import hint
from zhopa.records.record import Record
from zhopa.records.replay import steps
from zhopa.rules.view import view_of
from zhopa.solo.review import Reviewing
from zhopa.solo.store import MemoryStore

HINTS = 40


@cache
def one_letter() -> Record:
    """A game of four, as far as its first letter."""
    record = play_game(["normal"] * 4, "classic", 1, 0).record
    ended = next(one for one in steps(record) if any(seat.letters for seat in one.standings))
    return replace(record, rounds=record.rounds[: len(ended.results)])


def hints() -> float:
    """For one, on average."""
    choices = (one for one in steps(one_letter()) if one.round.turn == 0 and one.round.legal[1:])
    times = []
    for game in islice(choices, HINTS):
        began = perf_counter()
        hint(view_of(game, 0))
        times.append(perf_counter() - began)
    return sum(times) / len(times)


def review() -> float:
    reviewing, began = Reviewing(MemoryStore(), one_letter(), 0), perf_counter()
    while not reviewing.review:
        reviewing.work(1)
    return perf_counter() - began
