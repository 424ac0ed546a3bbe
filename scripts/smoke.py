"""Tries an installed copy of the game as a player would: python3 -m scripts.smoke PROGRAM"""

import os
import re
import socket
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Mapping, Sequence
from pathlib import Path

PLAY_SECONDS = 8
SAMPLE = Path(__file__).parents[1] / "tests/samples/v2/commands/blunder.json"
# Each takes another library, or other data, to make.
SERVED = {
    "/metrics": b"zhopa_rooms",
    "/{assets}/page.js": b"import",
    "/{assets}/game.json": b"<svg",
    "/{assets}/bold.woff": b"wOFF",
    "/{assets}/sounds/deal.wav": b"WAVE",
}


class Failure(Exception):
    pass


def check(
    program: str | os.PathLike[str],
    launcher: Sequence[str] = (),
    variables: Mapping[str, str] = os.environ,
) -> None:
    start = [*launcher, os.path.abspath(program)]
    with tempfile.TemporaryDirectory(prefix="Моя папка ", ignore_cleanup_errors=True) as home:
        environment = dict(variables) | {
            "SDL_AUDIODRIVER": "dummy",
            "SDL_VIDEODRIVER": "dummy",
            "ZHOPA_HOME": home,
            "ZHOPA_LAN": "loopback",
        }
        environment.pop("PYTHONPATH", None)

        def run(command: str, *, stays_open: bool = False) -> None:
            with subprocess.Popen(
                [*start, *command.split()],
                cwd=home,
                env=environment,
                stdin=subprocess.DEVNULL,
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
        Path(home, "old.json").write_bytes(SAMPLE.read_text("utf-8").encode("cp1251", "replace"))
        run("replay old.json")
        run("play", stays_open=True)
        check_server(start, environment)
        check_tunnel(start, environment)


def check_server(start: list[str], environment: dict[str, str]) -> None:
    command = [*start, "server", "--host", "127.0.0.1", "--port", "0"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, **streams) as server:
        try:
            port = re.search(rb"\d{4,5}", server.stdout.readline())
            if port is None:
                server.kill()
                raise Failure(f"zhopa server did not start:\n{server.stderr.read()!r}")

            def fetch(path: str, body: bytes | None = None) -> bytes:
                with direct.open(f"http://127.0.0.1:{int(port[0])}{path}", body, 60) as answer:
                    return answer.read()

            assets = re.search(r"a/\w+(?=/page.js)", fetch("/").decode())
            if not assets or b"<svg" not in fetch("/qr", b"http://127.0.0.1/"):
                raise Failure("zhopa server gives no page, or no QR code")
            for path, wanted in SERVED.items():
                if wanted not in fetch(path.format(assets=assets[0])):
                    raise Failure(f"zhopa server gives no {wanted!r} at {path}")
        finally:
            server.kill()


def check_tunnel(start: list[str], environment: dict[str, str]) -> None:
    """Far enough to have loaded SSH and made a key. Nothing listens on the service's port."""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        service = f"ssh://nobody@127.0.0.1:{closed.getsockname()[1]}"
        command = [*start, "server", "--host", "127.0.0.1", "--port", "0", "--tunnel", service]
        with subprocess.Popen(command, env=environment, **streams) as server:
            told = next((line for line in server.stdout if re.search(rb"WARNING|ERROR", line)), b"")
            server.kill()
    if b"127.0.0.1" not in told:
        raise Failure(f"zhopa server cannot open a tunnel: {told!r}")


if __name__ == "__main__":
    check(sys.argv[1])
