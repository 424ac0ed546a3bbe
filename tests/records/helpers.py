import json
import subprocess
import sys
from functools import cache

from msgspec.structs import replace

from tests.games import played
from zhopa.records.record import encode
from zhopa.records.replay import replay

game = cache(played)


def fields_of(record):
    return json.loads(encode(record))


def write(path, record):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(record))
    return path


def duel(won, day=1, seed=0):
    """A finished game of that day in March, which the player won or lost."""
    record = game(seed, seats=2)
    (winner,) = replay(record).winners
    return replace(
        record,
        id=f"{seed}-{day}-{won}",
        started=f"2026-03-{day:02}T12:00:00Z",
        local_seat=winner if won else 1 - winner,
    )


def zhopa(*arguments, **options):
    command = [sys.executable, "-X", "utf8", "-m", "zhopa", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def start_python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
