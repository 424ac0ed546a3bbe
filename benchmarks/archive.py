"""The history opens for 10,000 games within twice its time for 100."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from tests.games import played
from zhopa.client.saves import Saves
from zhopa.records.archive import Archive
from zhopa.records.record import Record, encode
from zhopa.rules.game import MODES

SIZES = (100, 10_000)
TARGET = 2.0
REPEATS = 30


def open_history() -> float:
    began = time.perf_counter()
    archive = Archive()
    archive.count()
    archive.page()
    archive.statistics()
    return time.perf_counter() - began


def fill(size: int, games: list[Record]) -> None:
    folder = Archive().folder
    folder.mkdir(parents=True)
    for number in range(size):
        record = replace(games[number % len(games)], id=str(number))
        (folder / f"{number}.json").write_bytes(encode(record))
    began = time.perf_counter()
    steps = sum(1 for _ in Archive().catch_up())
    print(
        f"rebuilding the index of {size} games: {time.perf_counter() - began:.1f} s, {steps} steps"
    )
    assert Archive().count() == size


def save_a_move() -> float:
    record, keeper, times = played(letters=0, moves=1000), Saves().keeper(), []
    for _ in range(200):
        began = time.perf_counter()
        keeper.store(record, finished=False)
        times.append(time.perf_counter() - began)
    keeper.close()
    return statistics.median(times)


def main() -> None:
    games = [played(seed, MODES[seed % 3], letters=0, level="easy") for seed in range(30)]
    times: dict[int, list[float]] = {size: [] for size in SIZES}
    with tempfile.TemporaryDirectory() as scratch:
        for repeat in range(REPEATS):
            for size in SIZES:
                os.environ["ZHOPA_HOME"] = str(Path(scratch, str(size)))
                if not repeat:
                    fill(size, games)
                # As a player does: a game ends, and then the history is opened.
                Archive().add(replace(games[0], id=f"new {repeat}"))
                times[size].append(open_history())
        print(f"saving a move of a long game: {save_a_move() * 1000:.2f} ms")
    few, many = (statistics.median(times[size]) for size in SIZES)
    print(
        f"opening the history: {few * 1000:.1f} ms for 100 games, {many * 1000:.1f} ms for 10,000;"
        f" ratio {many / few:.2f}, target {TARGET}: {'met' if many / few <= TARGET else 'missed'}"
    )


if __name__ == "__main__":
    main()
