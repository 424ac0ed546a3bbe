"""The window's speed and memory, at 1080p. It needs Linux, and starts its own Xvfb."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import pygame

from benchmarks.history import fill
from tests.games import played
from tests.ui.driver import Driver
from tests.ui.tables import fresh
from tests.window.desktop import open_desktop

SIZE = (1920, 1080)
GAMES = 10_000
BARE = """
import pygame
pygame.display.init()
window = pygame.Window("bare", (1280, 800))
window.get_surface().fill("green")
window.flip()
print(flush=True)
"""
# The real command, which reports its first frame.
MENU = """
import os, zhopa.cli, zhopa.ui.sound
zhopa.ui.sound.Sounds.open = lambda self: (print(flush=True), os._exit(0))
zhopa.cli.main()
"""


def report(what, figure, target, unit):
    verdict = "met" if figure <= target else "MISSED"
    print(f"{what}: {figure:.1f} {unit} (target at most {target}: {verdict})", flush=True)


def resident(pid="self"):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def cpu_seconds(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in tasks) / 1e9


def first_frame(desktop, code):
    began = time.perf_counter()
    command = [sys.executable, "-c", code]
    env = desktop.env | {"ZHOPA_HOME": os.environ["ZHOPA_HOME"]}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        return time.perf_counter() - began


def start_up(desktop):
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, ZHOPA_HOME=home):
        fill(GAMES, [played(seed) for seed in range(10)])
        runs = [(first_frame(desktop, BARE), first_frame(desktop, MENU)) for _ in range(9)]
    bare, menu = map(statistics.median, zip(*runs, strict=True))
    report(
        f"with {GAMES:,} games the menu appears in {menu:.2f} s",
        menu / bare,
        4,
        "times a bare window's time",
    )


def at_rest(desktop):
    window = desktop.game("play", "--players", 2, "--seed", 2)
    window.xdotool("windowsize", "--sync", window.id, *SIZE)
    time.sleep(10)
    before = cpu_seconds(window.process.pid)
    time.sleep(10)
    report("at rest", (cpu_seconds(window.process.pid) - before) * 10, 3, "% of a core")
    window.close()


def act(game):
    """Clicks as a player would, if there is anything to do."""
    table = game.top
    if table.ending:
        game.wait(0.8, 0.2)
        game.click("next")
    elif table.turn.legal:
        game.move(game.place(table.turn.legal[0]))
        game.wait(0.3, 1 / 60)
        if table.turn.legal:
            game.click(table.turn.legal[0])


def frames(game):
    """Every tick that draws is timed whole: input, host, bots, saving, drawing and the flip."""
    app, screen = game.app, game.app.window.system.get_surface()
    picture = pygame.Surface(SIZE).convert()
    picture.fill("darkgreen")
    costs, blits, drawn = [], [], []
    tick, begin = app.tick, app.ui.begin
    app.ui.begin = lambda surface: drawn.append(begin(surface))

    def timed(dt):
        drawn.clear()
        began = time.perf_counter()
        tick(dt)
        if drawn:
            costs.append((time.perf_counter() - began) / len(drawn))
            began = time.perf_counter()
            screen.blit(picture, (0, 0))
            blits.append(time.perf_counter() - began)

    app.tick = timed
    while len(costs) < 8000:
        game.tick(1 / 60)
        act(game)
    del app.tick, app.ui.begin
    blit = statistics.median(blits)
    print(f"a bare full-screen blit: {blit * 1000:.2f} ms")
    report("a frame in motion, median", statistics.median(costs) / blit, 8, "blits")
    report("a frame in motion, p99", statistics.quantiles(costs, n=100)[98] / blit, 16, "blits")


def memory(game):
    sizes, table = [], game.top
    while len(sizes) < 10:
        game.tick(0.25)
        over = table.ending and table.ending.over
        act(game)
        if over:
            sizes.append(resident())
            game.tick()
    print("memory after each of ten games, MB:", *(f"{size:.0f}" for size in sizes))
    report("memory", max(sizes), 200, "MB")
    report("growth over the last five games", sizes[-1] - sizes[4], 5, "MB")


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ZHOPA_HOME=home, ZHOPA_LAN="loopback", SDL_AUDIODRIVER="dummy")
        os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_FRAMEBUFFER_ACCELERATION="0")
        # A player's Python keeps its bytecode from one start to the next.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=f"{home}/bytecode")
        with open_desktop("2048x1280") as desktop:
            start_up(desktop)
            at_rest(desktop)
            os.environ.update(DISPLAY=desktop.env["DISPLAY"], SDL_VIDEODRIVER="x11")
            game = Driver(fresh(letters=3), SIZE)
            game.app.sounds.open()
            game.until(lambda: time.sleep(0.05) or game.ui.surface.size == SIZE)
            frames(game)
            memory(game)
            game.close()
            pygame.display.quit()


if __name__ == "__main__":
    main()
