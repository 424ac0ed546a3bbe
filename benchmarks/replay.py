"""Opening the replay of ten times the rounds costs about ten times as much, and no more."""

import os
import sys
import tempfile
import time
import tracemalloc

from tests.ui.driver import Driver
from tests.ui.long_games import from_score
from zhopa.records.record import Record

ROUNDS = 400
TARGET = 12


def opening(driver: Driver, record: Record) -> float:
    """From the menu to the last round on screen."""
    driver.app.to_menu()
    began = time.process_time()
    driver.app.open(driver.app.router.replay(record, len(record.rounds) - 1))
    driver.tick()
    return time.process_time() - began


def cost(driver: Driver, rounds: int) -> tuple[float, float]:
    record = from_score(-100 * rounds, rounds)
    seconds = min(opening(driver, record) for _ in range(3))
    tracemalloc.start()
    opening(driver, record)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    print(f"{len(record.rounds)} rounds: {seconds:.2f} s, {megabytes:.1f} MB at the peak")
    return seconds, megabytes


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else ROUNDS
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ZHOPA_HOME=home, ZHOPA_LAN="loopback")
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        driver = Driver()
        costs = cost(driver, rounds), cost(driver, 10 * rounds)
        driver.close()
    for what, small, large in zip(("time", "memory"), *costs, strict=True):
        verdict = "met" if large / small <= TARGET else "MISSED"
        print(f"{what}: {large / small:.1f} times (target at most {TARGET}: {verdict})")


if __name__ == "__main__":
    main()
