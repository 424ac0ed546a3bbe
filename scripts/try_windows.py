"""Uses the Windows archive under Wine as a player would. `python3 -m scripts.wine build` runs it.

The same game runs here with no screen, as a twin. It says where each button is, and what the
real window should show after a click. The screenshots are left in build/trial.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pygame
import zxingcpp
from PIL import Image, ImageChops, ImageGrab

from run import ROOT
from scripts import smoke, wine
from tests.ui.archives import game, settle
from tests.ui.driver import Driver
from tests.web.phones import Phone, chromium
from tests.window.desktop import Desktop, GameWindow, eventually, open_desktop
from zhopa.records.record import encode
from zhopa.solo.backfill import backfill

SHOTS = ROOT / "build" / "trial"
SIZE = (1280, 800)
SETTINGS = {"version": 1, "name": "Север", "language": "ru", "lesson_offered": True}
SETTINGS |= {"window": SIZE, "animation": "fast"}
MOST_UNLIKE = 0.002  # the share of a picture: a blinking caret, say


def processes(folder: Path) -> dict[int, bytes]:
    """The command lines of the programs that were started from the folder."""
    found = {}
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            if folder.name.encode() in (command := file.read_bytes()):
                found[int(file.parent.name)] = command
    return found


class Trial:
    def __init__(self, desktop: Desktop, folder: Path, twin: Driver, home: Path) -> None:
        self.desktop, self.folder, self.twin, self.home = desktop, folder, twin, home
        # As from Explorer: with no console and no streams.
        start = ["wine", "start", "/unix", folder / "zhopa" / "zhopa.exe"]
        nothing = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(start, env=desktop.env, check=True, **nothing)
        listed = eventually(lambda: desktop.run("wmctrl", "-l", check=False), "the window")
        self.window = GameWindow(desktop, None, listed.split()[0])
        [self.pid] = processes(folder)

    def picture(self) -> Image.Image:
        report = self.desktop.run("xwininfo", "-id", self.window.id).splitlines()
        x, y = (int(line.split()[-1]) for line in report if "Absolute" in line)
        box = (x, y, x + SIZE[0], y + SIZE[1])
        return ImageGrab.grab(box, xdisplay=self.desktop.env["DISPLAY"])

    def keep(self, name: str) -> None:
        ImageGrab.grab(xdisplay=self.desktop.env["DISPLAY"]).save(SHOTS / f"{name}.png")

    def click(self, spot: str) -> None:
        time.sleep(0.6)  # or it may be taken for half of a double click
        self.window.click(*self.twin.place(spot))
        self.twin.click(spot)
        settle(self.twin).wait(1)

    def back(self) -> None:
        self.window.key("Escape")
        self.twin.press("escape")
        settle(self.twin).wait(1)

    def twin_reaches(self, done) -> None:
        eventually(lambda: self.twin.tick(0.1) or done())
        settle(self.twin).wait(1)

    def shows(self, name: str) -> None:
        wanted = Image.frombytes("RGB", SIZE, pygame.image.tobytes(self.twin.ui.surface, "RGB"))

        def alike() -> bool:
            time.sleep(0.3)
            one, other = (image.convert("L").reduce(4) for image in (wanted, self.picture()))
            counts = ImageChops.difference(one, other).histogram()
            return sum(counts[40:]) / sum(counts) < MOST_UNLIKE

        try:
            eventually(alike, f"the {name}")
        finally:
            self.keep(name)

    def wake(self) -> None:
        """The menu is drawn before it takes input. Its focus ring goes once it does."""
        self.window.xdotool("mousemove", "--window", self.window.id, 20, 20)
        self.twin.move((20, 20))
        self.shows("menu")

    def review(self) -> None:
        for spot, screen in (("history", "history"), ("row:0", "report")):
            self.click(spot)
            self.shows(screen)
        self.click("review")
        self.twin_reaches(lambda: self.twin.top.review)
        assert self.twin.top.review.findings, "the game is to have a blunder"
        self.shows("review")
        for _ in range(3):
            self.back()
            self.shows("menu")

    def host(self, phone: Phone) -> None:
        self.click("friends")
        self.shows("friends")
        self.click("host")
        self.twin_reaches(lambda: "start" in self.twin.ids)
        [code] = eventually(lambda: zxingcpp.read_barcodes(self.picture()), "a QR code")
        link = urlsplit(code.text)
        phone.open(link.port, link.fragment).sit("Рита")
        self.keep("room")
        self.window.click(*self.twin.place("start"))

        def press_enter() -> None:
            if phone.has('[data-seat="0"].turn'):
                self.window.key("Return")
                time.sleep(0.4)

        phone.play_until('[data-action="ready"]', press_enter)
        self.keep("table")
        phone.page.screenshot(path=SHOTS / "phone.png")

    def kill(self) -> None:
        assert len(processes(self.folder)) > 1, "the room is to be a process of its own"
        os.kill(self.pid, signal.SIGKILL)
        eventually(lambda: not processes(self.folder), "the end of every process")
        logs = [log.read_text("utf-8") for log in self.home.rglob("*.log")]
        assert not any(logs), logs


def furnish(home: Path) -> None:
    """A player with one finished game."""
    shutil.rmtree(home, ignore_errors=True)
    (home / "archive").mkdir(parents=True)
    (home / "settings.json").write_text(json.dumps(SETTINGS))
    (home / "archive" / "game.json").write_bytes(encode(game(seats=2)))


def try_window(folder: Path, environment: dict[str, str]) -> None:
    [local] = wine.PREFIX.glob("drive_c/users/*/AppData/Local")
    home, twins_home = local / "zhopa", folder / "twin"
    furnish(home)
    furnish(twins_home)
    os.environ.update(ZHOPA_HOME=str(twins_home), ZHOPA_LAN="loopback")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with open_desktop("1440x900") as desktop, closing(Driver(size=SIZE)) as twin:
        desktop.env = environment | {"DISPLAY": desktop.env["DISPLAY"]}
        trial = Trial(desktop, folder, twin, home)
        for _ in backfill(twin.app.store):  # as the real window does while it is idle
            pass
        trial.wake()
        eventually((home / "accuracy.json").exists, "the game's accuracy")
        trial.review()
        print("zhopa.exe reviews a game.", flush=True)
        with chromium() as browser:
            trial.host(Phone(browser).hurry())
            print("It hosts a room, and plays a round with a browser.", flush=True)
            trial.kill()
        print("Killed, it leaves no process.", flush=True)


def main(archive: str) -> None:
    environment = wine.bare_windows()
    shutil.rmtree(SHOTS, ignore_errors=True)
    SHOTS.mkdir(parents=True)
    with tempfile.TemporaryDirectory(prefix="Мои игры ") as name:
        shutil.unpack_archive(archive, name)
        try:
            smoke.check(Path(name, "zhopa", "zhopa-console.exe"), ["wine"], environment)
            print("zhopa-console.exe runs the commands.", flush=True)
            wine.end_programs()  # Wine keeps to the screen on which it started
            try_window(Path(name), environment)
        finally:
            wine.end_programs()


if __name__ == "__main__":
    main(sys.argv[1])
