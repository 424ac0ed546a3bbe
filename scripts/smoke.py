"""Tries an installed copy of the game as a player would: python3 -m scripts.smoke PROGRAM"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

PLAY_SECONDS = 8


class Failure(Exception):
    pass


def check(program: str | os.PathLike[str]) -> None:
    with tempfile.TemporaryDirectory(prefix="Моя папка ", ignore_cleanup_errors=True) as home:
        environment = os.environ | {
            "SDL_AUDIODRIVER": "dummy",
            "SDL_VIDEODRIVER": "dummy",
            "ZHOPA_HOME": home,
            "ZHOPA_LAN": "loopback",
        }
        environment.pop("PYTHONPATH", None)

        def run(command: str, *, stays_open: bool = False) -> None:
            with subprocess.Popen(
                [os.path.abspath(program), *command.split()],
                cwd=home,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
            ) as process:
                try:
                    output, _ = process.communicate(timeout=PLAY_SECONDS if stays_open else 180)
                    good = process.returncode == 0 and bool(output) and not stays_open
                except subprocess.TimeoutExpired:
                    process.kill()
                    output, _ = process.communicate()
                    good = stays_open
            # The window outlives an unexpected error, and leaves it in a log.
            for log in Path(home).rglob("*.log"):
                output += log.read_text("utf-8", "replace")
            if not good or "Traceback" in output:
                raise Failure(f"zhopa {command} failed (exit code {process.returncode}):\n{output}")

        run("--version")
        run("--help")  # imports every command
        run("arena expert easy --games 2")
        run("play", stays_open=True)


if __name__ == "__main__":
    check(sys.argv[1])
