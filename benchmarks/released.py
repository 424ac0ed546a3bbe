"""Today's code beside release 1.0.0, in turns. Needs Linux, Xvfb and the git history."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.server import allow_files, verdict
from benchmarks.server_load import measure
from tests.released.programs import ROOT
from tests.released.release import unpack
from tests.window.desktop import open_desktop

TARGET = 1.1
ROOMS, RATE = 250, 500
FRAME_COUNT = 3000
PARTS = ("server", "frame", "menu")
# Each tree plays its own window with its own driver. The seed gives both the same game.
FRAMES = """
import statistics, sys, time
from benchmarks.window import SIZE, Driver, act, fresh

game = Driver(fresh(letters=3), SIZE)
game.until(lambda: time.sleep(0.05) or game.ui.surface.size == SIZE)
app, costs, drawn = game.app, [], []
tick, begin = app.tick, app.ui.begin
app.ui.begin = lambda surface: drawn.append(begin(surface))

def timed(dt):
    drawn.clear()
    began = time.perf_counter()
    tick(dt)
    if drawn:
        costs.append((time.perf_counter() - began) / len(drawn))

app.tick = timed
while len(costs) < int(sys.argv[1]):
    game.tick(1 / 60)
    act(game)
game.close()
print(statistics.median(costs))
"""


def compare(what: str, unit: str, cost: Callable[[Path], float], old: Path, turns: int) -> None:
    """The order alternates, so that a machine that warms up or slows down favours neither."""
    costs: dict[Path, list[float]] = {old: [], ROOT: []}
    for turn in range(turns):
        for tree in (ROOT, old) if turn % 2 else (old, ROOT):
            costs[tree].append(cost(tree))
    ratios = [today / then for then, today in zip(costs[old], costs[ROOT], strict=True)]
    then, today = map(statistics.median, costs.values())
    print(f"{what}: {then:.3g} {unit} then, {today:.3g} now; turns:", *map("{:.2f}".format, ratios))
    verdict(f"{what}, of the release's", statistics.median(ratios), TARGET)


class Windows:
    def __init__(self, folder: Path, env: dict[str, str]) -> None:
        self.folder = folder
        self.env = env | {
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            # A player's Python keeps its bytecode from one start to the next.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        }

    def python(self, tree: Path, *arguments: str) -> str:
        with tempfile.TemporaryDirectory(dir=self.folder) as home:
            env = self.env | {"PYTHONPATH": str(tree / "src"), "ZHOPA_HOME": home}
            command = [sys.executable, "-c", *arguments]
            return subprocess.check_output(command, cwd=tree, env=env, text=True)

    def frame_ms(self, tree: Path, count: int) -> float:
        return 1000 * float(self.python(tree, FRAMES, str(count)))

    def menu_seconds(self, tree: Path, script: str) -> float:
        """The script ends the process at its first frame."""
        began = time.perf_counter()
        assert self.python(tree, script), "no frame was drawn"
        return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="may be repeated")
    parser.add_argument("--turns", type=int, default=4, help="for each side; the menu has 5 times")
    parser.add_argument("--frames", type=int, default=FRAME_COUNT, help="in a turn")
    arguments = parser.parse_args()
    parts, turns = arguments.only or PARTS, arguments.turns
    os.environ["ZHOPA_LAN"] = "loopback"
    allow_files()

    with tempfile.TemporaryDirectory() as folder:
        old = Path(folder) / "released"
        unpack(old, "src", "tests", "benchmarks")
        if "server" in parts:

            def move_us(tree: Path) -> float:
                return measure(ROOMS, RATE, source=tree / "src").cpu_us

            compare("the server's CPU for a move", "µs", move_us, old, turns)
        if {"frame", "menu"}.isdisjoint(parts):
            return
        with open_desktop("2048x1280") as desktop:
            windows = Windows(Path(folder), desktop.env)
            if "frame" in parts:
                count = arguments.frames
                compare("a frame", "ms", lambda tree: windows.frame_ms(tree, count), old, turns)
            if "menu" in parts:
                script = "from benchmarks.window import MENU; print(MENU)"
                scripts = {tree: windows.python(tree, script) for tree in (old, ROOT)}

                def menu(tree: Path) -> float:
                    return windows.menu_seconds(tree, scripts[tree])

                for tree in scripts:
                    menu(tree)  # compiles it
                compare("the time to the menu", "s", menu, old, 5 * turns)


if __name__ == "__main__":
    main()
