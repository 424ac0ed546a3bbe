"""Runs the game until its window is closed, and outlives an unexpected error."""

import platform
import time
import traceback
from collections.abc import Callable
from datetime import UTC, datetime

import pygame

from zhopa import __version__
from zhopa.system.files import user_folder
from zhopa.ui.app import ASLEEP, App
from zhopa.ui.base.backfill import IdleBackfill
from zhopa.ui.base.dialog import Dialog, show_problem
from zhopa.ui.base.mistake_search import IdleSearch
from zhopa.ui.language import tr
from zhopa.ui.layer import Layer
from zhopa.ui.routes import Router

FRAMES_A_SECOND = 60
LONGEST_LOG = 1_000_000

Opening = Callable[[App], Layer]


def start(opening: Opening | None = None) -> App:
    """The menu, and over it the screen that `opening` makes."""
    app = App(Router)
    app.go("menu")
    if opening:
        app.open(opening(app))
    if problem := app.profile.problem:
        if opening:  # `zhopa play` asks nothing first
            app.toast(tr(problem))
        else:
            show_problem(app, problem)
    return app


def run(opening: Opening | None = None) -> None:
    app = start(opening)
    try:
        app.profile.welcome()
        app.tick(0)
        app.sounds.open()
        app.background += IdleSearch(app), IdleBackfill(app)
        clock, before = pygame.Clock(), time.time()
        while app.running:
            dt = clock.tick(FRAMES_A_SECOND) / 1000
            # Only the wall clock goes on while the machine sleeps.
            slept, before = time.time() - before, time.time()
            guarded_tick(app, slept if slept > ASLEEP else dt)
    finally:
        app.shut()


def guarded_tick(app: App, dt: float) -> None:
    try:
        app.tick(dt)
    except Exception:
        text = _log_error()
        app.to_menu()
        app.open(Dialog(app, tr("app-crash-title"), text))
        app.tick(0)  # if even this fails, nothing is left but to stop


def _log_error() -> str:
    """Returns what to tell the player."""
    traceback.print_exc()
    path = user_folder() / "errors.log"
    heading = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} zhopa {__version__} {platform.platform()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        mode = "w" if path.exists() and path.stat().st_size > LONGEST_LOG else "a"
        with path.open(mode, encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{heading}\n{traceback.format_exc()}\n")
    except OSError:
        return tr("app-crash-unlogged")
    return tr("app-crash", path=str(path))
