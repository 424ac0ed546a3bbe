"""A browser that is killed at any moment has stored whatever it has shown."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from random import Random

import pytest

from tests.app.phones import LISTENER, TAPPER, AppPhone, settings
from tests.needs import program
from tests.network.helpers import until
from tests.web.phones import FLAGS
from zhopa.records.replay import steps
from zhopa.rules.cards import MOVE_NAMES, cards_in
from zhopa.rules.view import view_of

pytestmark = pytest.mark.slow
KILLS = 50
LOG = "(frame) => frame.type === 'state' && console.log(JSON.stringify(frame))"


@contextmanager
def browser_to_kill(playwright, profile):
    (port := profile / "DevToolsActivePort").unlink(missing_ok=True)
    path = shutil.which("chromium-headless-shell") or program("chromium")
    flags = [
        "--headless",
        "--no-sandbox",
        "--remote-debugging-port=0",
        f"--user-data-dir={profile}",
    ]
    command = [path, *FLAGS, *flags]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as process:
        try:
            until(lambda: port.exists() and port.read_text())
            address = f"http://127.0.0.1:{port.read_text().split()[0]}"
            yield playwright.chromium.connect_over_cdp(address)
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def positions(record):
    for game in steps(record):
        view = view_of(game, record.local_seat)
        yield (
            game.round_number,
            sorted(MOVE_NAMES[one] for one in cards_in(view.hand)),
            list(view.counts),
        )


def test_fifty_kills_lose_no_move_that_was_answered(host, tmp_path):
    from playwright.sync_api import sync_playwright

    random, states, checked = Random(1), [], []

    def hear(message):
        if message.text.startswith("{"):
            states.append(json.loads(message.text))

    with sync_playwright() as playwright:
        for kill in range(KILLS + 1):
            with browser_to_kill(playwright, tmp_path) as browser:
                player = AppPhone(browser, host, context=browser.contexts[0])
                player.holding({} if kill else settings())
                if states:
                    last, records = states[-1], player.records("saves") + player.records("archive")
                    checked.append((last["round"], sorted(last["hand"]), last["counts"]))
                    assert any(checked[-1] in positions(one) for one in records), kill
                    assert not [name for name in player.files() if name.endswith("damaged")]
                if kill < KILLS:
                    states.clear()
                    player.page.on("console", hear)
                    player.page.add_init_script(f"{LISTENER} onFrame = {LOG}; {TAPPER}")
                    player.visit().until(lambda: len(states) > 1)
                    player.page.wait_for_timeout(random.uniform(0, 300))
    assert len({str(one) for one in checked}) > KILLS / 2  # it really played on
