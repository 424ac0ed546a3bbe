"""The history and statistics screens open for 10,000 games within twice their time for 100,
and importing ten times the games costs about ten times as much.
"""

import os
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from tests.games import played
from tests.ui.archives import settle
from tests.ui.driver import Driver
from zhopa.records.record import Record, encode
from zhopa.rules.options import MODES
from zhopa.solo.history.archive import Archive
from zhopa.solo.settings import Profile
from zhopa.storage.exchange import import_files
from zhopa.storage.store import DiskStore, user_store
from zhopa.ui.screens.history.screen import HistoryScreen
from zhopa.ui.screens.statistics.screen import StatisticsScreen

SIZES = (100, 10_000)
TARGET = 2.0
IMPORTS = (100, 1000)
IMPORT_TARGET = 13
REPEATS = 30
SCREENS = {"the history": HistoryScreen, "the statistics": StatisticsScreen}


def fill(size: int, games: list[Record]) -> None:
    folder = user_store().archive.folder
    folder.mkdir(parents=True)
    for number in range(size):
        record = replace(games[number % len(games)], id=str(number))
        (folder / f"{number}.json").write_bytes(encode(record))
    began = time.perf_counter()
    steps = sum(1 for _ in Archive(user_store()).catch_up())
    print(
        f"rebuilding the index of {size} games: {time.perf_counter() - began:.1f} s, {steps} steps"
    )
    assert Archive(user_store()).count() == size


def opening(driver: Driver, screen: type) -> float:
    """From the menu to a drawn frame that has all its figures."""
    driver.app.to_menu()
    driver.tick()
    began = time.perf_counter()
    driver.app.open(screen(driver.app))
    settle(driver)
    return time.perf_counter() - began


def scrolling(driver: Driver) -> list[float]:
    """Each frame jumps to games that have not been fetched, as a dragged bar does."""
    opening(driver, HistoryScreen)
    rows, times = driver.top.rows, []
    for index in range(0, rows.count, 97):
        began = time.perf_counter()
        rows.focus(index)
        driver.tick()
        times.append(time.perf_counter() - began)
        settle(driver)
    return times


def importing(size: int, game: Callable[[int], Record]) -> float:
    """Seconds of CPU, into a new player's folder, up to the list that shows them."""
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ZHOPA_HOME"] = str(Path(scratch, "home"))
        for number in range(size):
            Path(scratch, f"{number}.json").write_bytes(encode(game(number)))
        profile = Profile(user_store())
        profile.settings.name = "Север"
        began = time.process_time()
        verdicts = Counter(one.result for one in import_files(profile, [Path(scratch)]))
        Archive(user_store()).page()
        assert verdicts["added"] + verdicts["saved"] == size
        return time.process_time() - began


def compare_imports() -> None:
    kinds = {
        "unfinished": lambda seed: replace(played(seed, moves=60, level="easy"), id=None),
        "finished": lambda seed: played(seed, level="easy"),
    }
    for name, game in kinds.items():
        importing(1, game)  # loads the libraries
        few, many = (importing(size, game) for size in IMPORTS)
        verdict = "met" if many / few <= IMPORT_TARGET else "missed"
        print(
            f"importing {name} games: {few:.2f} s for {IMPORTS[0]}, {many:.2f} s for {IMPORTS[1]};"
            f" ratio {many / few:.1f}, target {IMPORT_TARGET}: {verdict}"
        )


def main() -> None:
    compare_imports()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    games = [played(seed, MODES[seed % 3], letters=0, level="easy") for seed in range(30)]
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ZHOPA_HOME"] = scratch
        driver = Driver(size=(1920, 1080))
        for repeat in range(REPEATS):
            for size in SIZES:
                os.environ["ZHOPA_HOME"] = str(Path(scratch, str(size)))
                if not repeat:
                    fill(size, games)
                driver.app.store = user_store()
                # As a player does: a game ends, and then the history is opened.
                Archive(user_store()).add(replace(games[0], id=f"new {repeat}"))
                for name, screen in SCREENS.items():
                    times[name, size].append(opening(driver, screen))
        frames = scrolling(driver)
        driver.app.store = DiskStore()
        first = opening(driver, HistoryScreen)
        driver.close()
    for name in SCREENS:
        few, many = (statistics.median(times[name, size]) * 1000 for size in SIZES)
        verdict = "met" if many / few <= TARGET else "missed"
        print(
            f"opening {name}: {few:.1f} ms for 100 games, {many:.1f} ms for 10,000;"
            f" ratio {many / few:.2f}, target {TARGET}: {verdict}"
        )
    print(f"the first opening after a start, for 10,000: {first * 1000:.0f} ms")
    print(f"a frame while dragging through 10,000: {statistics.median(frames) * 1000:.1f} ms")


if __name__ == "__main__":
    main()
