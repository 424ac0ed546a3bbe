"""The released window, which runs by itself in a process and is steered from a test."""

import json
import subprocess
import sys
import time
from pathlib import Path

from tests.released.programs import PATIENCE, environment, read_json


class Window:
    def __init__(self, released, home, **settings):
        home.mkdir(exist_ok=True)
        self.home, self._log = home, home / "stderr.log"
        usual = {"animation": "none", "language": "en", "lesson_offered": True}
        program = Path(__file__).with_name("inside_window.py")
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-P", program, released, json.dumps(usual | settings)],
                env=environment(home, released / "src", PYGAME_HIDE_SUPPORT_PROMPT="1"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )

    def ask(self, expression):
        """Its value between two frames. It may use the names of `inside_window.py`."""
        print(json.dumps(expression), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        assert answer, self.complaints()
        return json.loads(answer)

    def do(self, action, *arguments, **named):
        """Calls a method of `inside_window.Player`, such as `click`, `press` or `join`."""
        return self.ask(f"player.{action}(*{arguments!r}, **{named!r})")

    def until(self, expression, meanwhile=lambda: time.sleep(0.02), seconds=PATIENCE):
        end = time.monotonic() + seconds
        while not (value := self.ask(expression)):
            assert time.monotonic() < end, f"never {expression}; on screen: {self.do('words')}"
            meanwhile()
        return value

    def archive(self):
        return [read_json(path) for path in self.home.glob("archive/*.json")]

    def complaints(self):
        return self._log.read_text("utf-8")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        if self._process.returncode is not None:
            return
        try:
            self._process.communicate(timeout=PATIENCE)
        finally:
            self._process.kill()
