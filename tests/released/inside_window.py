"""The process behind `window.Window`.

It runs on the RELEASED code, so its imports must not follow when today's modules are renamed.
"""

import json
import runpy
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from zhopa.client.address import parse_invitation

import zhopa
from zhopa.client.destination import Destination, invited
from zhopa.protocol.requests import Create
from zhopa.ui.screens.room.table import NetworkTable

RELEASED = Path(sys.argv[1])
STEP = 0.25  # of the window's time in a frame, so that its own short waits cost nothing

assert Path(zhopa.__file__).is_relative_to(RELEASED), zhopa.__file__
Driver = runpy.run_path(str(RELEASED / "tests/ui/driver.py"))["Driver"]


class Player(Driver):
    playing = False

    @property
    def screen(self):
        return type(self.top).__name__

    @property
    def table(self):
        return next((one for one in self.app.screens if isinstance(one, NetworkTable)), None)

    @property
    def sees_places(self):
        return bool(self.table and self.table.ending and self.table.ending.over)

    def join(self, invitation):
        self.app.open(self.app.router.room(invited(parse_invitation(invitation))))

    def host(self, **options):
        self.app.open(self.app.router.room(Destination(Create(**options), host="new")))

    def play(self, playing=True):
        """From now on it presses Enter for each move and each round, until the places show."""
        self.playing = playing

    def frame(self):
        table = self.table
        asked = table is self.top and (table.turn.legal or table.ending)
        if self.playing and asked and not self.sees_places:
            self.press("enter")
        self.tick(STEP)


def main():
    def listen():
        for line in sys.stdin:
            questions.put(json.loads(line))
        questions.put(None)

    player, questions = Player(**json.loads(sys.argv[2])), SimpleQueue()
    Thread(target=listen, daemon=True).start()
    while True:
        with suppress(Empty):
            if (question := questions.get(timeout=0.002)) is None:
                return player.close()
            print(json.dumps(eval(question, globals() | {"player": player})), flush=True)
        player.frame()


if __name__ == "__main__":
    main()
