"""A seeded monkey that clicks, types, pastes and resizes through every screen.

python -m tests.ui.monkey [ACTIONS] [SEED]
"""

import os
import socket
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, nullcontext
from datetime import date, timedelta
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import get_args
from unittest.mock import patch

import pygame
import pytest

from tests.daily.lines import stored_try, tried
from tests.games import played
from tests.mistakes import keep, kept_queen, thrown_queen
from tests.stores import archive
from tests.ui.archives import house_game, settle
from tests.ui.company import Company
from tests.ui.driver import KEYS, Driver
from zhopa.records.record import encode
from zhopa.rules.options import MODES
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import Rules
from zhopa.solo.daily import days
from zhopa.solo.rule_sets import RuleSets
from zhopa.storage.store import user_store
from zhopa.ui.app import Place
from zhopa.ui.base import chooser
from zhopa.ui.kit.field import copy
from zhopa.ui.screens.menu import Menu
from zhopa.ui.screens.room.screen import RoomScreen
from zhopa.ui.table.solo import SoloTable

TEXTS = (
    "Север",
    "Ш" * 60,
    "ну всё 😈👨‍👩‍👧‍👦👍🏽🇷🇺",
    "<b>%s{0}{ $name }</b>",
    "a\nb\tc\u202e",
    "\u200b",
    "Z̸̧͇͈̱a̷͎l̶g̴o̵",
    "中文 عربي",
    " ",
    "K7QM2X",
    "коза",
    "long word " * 300,
)
SIZES = ((960, 600), (1280, 800), (961, 1000), (1700, 600), (1013, 677))
PRESSES = (*KEYS, *["enter"] * 12, *["ctrl+o", "ctrl+a", "ctrl+c", "ctrl+x", "ctrl+z", "shift+tab"])
WAYS_OUT = ("save", "for-good")
SELDOM = (
    "back",
    "done",
    "rules",
    "settings",
    "skip-lesson",
    *WAYS_OUT,
)  # taken rarely, so that it goes deep
TOUR = (*get_args(Place)[1:], "new", "friends", "friends")
TODAY = date(2026, 12, 25)
CHECK_EVERY = 300
REPORT_EVERY = 10_000


@contextmanager
def fenced():
    """Whatever it types or clicks, it reaches no other host, program or folder."""
    resolve, scan, home = socket.getaddrinfo, os.scandir, os.environ["ZHOPA_HOME"]

    def only_loopback(host, *args, **more):
        if host not in ("127.0.0.1", "localhost"):
            raise socket.gaierror(socket.EAI_NONAME, "the monkey stays on loopback")
        return resolve("127.0.0.1", *args, **more)

    def only_home(folder):
        return scan(folder) if Path(folder).is_relative_to(home) else nullcontext([])

    with (
        patch.object(chooser, "os", SimpleNamespace(scandir=only_home, path=os.path)),
        patch("socket.getaddrinfo", only_loopback),
        patch("zhopa.client.discovery.SEARCH_PORTS", ()),  # or it joins other tests' rooms
        patch.object(days, "today", lambda: TODAY),  # so that a seed always meets the same cards
        patch("click.launch", return_value=1),
        patch("os.startfile", side_effect=OSError, create=True),
        pytest.MonkeyPatch.context() as patches,
        patch.dict(os.environ, HOME=home, ZHOPA_LAN="loopback"),
    ):
        # Not patch.dict, which would also unload every module imported meanwhile.
        patches.setitem(sys.modules, "crossfiledialog", None)
        yield


class Monkey:
    def __init__(self, game, seed, folder):
        self.game, self.random, self.visited = game, Random(seed), Counter()
        self.company = Company(game.app, Random(seed), folder / "friends")
        for number, mode in enumerate(MODES):
            archive().add(played(number, mode))
        archive().add(house_game(PRESETS["101"], seats=6, word="ОСЁЛ"))
        stored_try(tried(TODAY - timedelta(1)))
        keep(game.app.store, thrown_queen(), kept_queen())
        RuleSets(user_store()).keep(
            "Ш" * 30, Rules(hand=6, lead="chosen", debts=(), draw="until", limit=51)
        )
        self.files = [folder / name for name in ("game.json", "save.json", "junk.txt", "none")]
        self.files[0].write_bytes(encode(played(7, seats=2)))
        self.files[1].write_bytes(encode(played(8, moves=150)))
        self.files[2].write_bytes(b"\xff\x00junk")

    def point(self):
        game, random = self.game, self.random
        width, height = game.ui.surface.size
        shunned = ("quit",) if random.random() < 0.2 else ("quit", *SELDOM)
        spots = [spot for spot in game.ui.spots if spot.id not in shunned]
        if spots and random.random() < 0.9:
            x, y = random.choice(spots).rect.center
            return round(x * game.ui.scale), round(y * game.ui.scale)
        return random.randrange(-20, width + 20), random.randrange(-20, height + 20)

    def act(self):
        game, random = self.game, self.random
        roll = random.random()
        if roll < 0.45:
            game.click_at(self.point())
        elif roll < 0.85:
            key = random.choice(PRESSES)
            game.key(key if key != "escape" or random.random() < 0.3 else "down")
        elif roll < 0.89:
            game.drag(self.point(), self.point())
        elif roll < 0.92:
            game.type(random.choice(TEXTS)[:8])
        elif roll < 0.95:
            copy(random.choice(TEXTS))
            game.key("ctrl+v")
        elif roll < 0.985:
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=random.randint(-5, 5)))
        elif roll < 0.99:
            game.button(self.point(), down=random.random() < 0.5)
        elif roll < 0.995:
            game.resize(random.choice(SIZES))
        else:
            game.drop(*random.sample(self.files, 2))
        game.tick(random.choice((0, 0.02, 0.25, 0.5, 0.5)))
        self.company.act()
        game.app.running = True  # it may have found "Quit"
        self.visited[
            type(game.top.session if isinstance(game.top, SoloTable) else game.top).__name__
        ] += 1
        if isinstance(game.top, RoomScreen):
            time.sleep(0.3)  # a room is being started, in real time

    def find_the_menu(self):
        """With Esc, and with the first button of a question that leads out."""
        game = self.game
        for _ in range(40):
            if isinstance(game.top, Menu):
                return
            way_out = next((id for id in WAYS_OUT if id in game.ids and game.top.overlay), None)
            game.click(way_out) if way_out else game.press("escape")
            game.tick(0.1)
            settle(game)  # stopped work ends in real time, which a tick does not pass
        raise AssertionError(f"no way back from {game.app.screens}: {game.ids}")

    def tour(self, stop):
        game = self.game
        game.app.go(TOUR[stop])
        if TOUR[stop] == "new" and stop > TOUR.index("new"):  # the second time, a step deeper
            game.tick()
            game.click("our-rules")

    def run(self, actions):
        with fenced():
            for done in range(1, actions + 1):
                self.act()
                if done % REPORT_EVERY == 0:
                    print(f"{done:,} of {actions:,} actions", flush=True)
                if done % CHECK_EVERY == 0 or done == actions:
                    self.find_the_menu()
                    self.tour(done // CHECK_EVERY % len(TOUR))
        self.company.close()
        return self.visited


if __name__ == "__main__":
    actions, seed = map(int, [*sys.argv[1:], *["200000", "1"][len(sys.argv) - 1 :]])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(ZHOPA_HOME=scratch, ZHOPA_LAN="loopback", PYGAME_HIDE_SUPPORT_PROMPT="1")
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        driver = Driver()
        try:
            print(dict(Monkey(driver, seed, Path(scratch)).run(actions).most_common()))
        finally:
            driver.close()
