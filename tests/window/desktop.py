"""A real desktop of our own: Xvfb with a window manager, used through xdotool."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

from tests.needs import program

PATIENCE = 90


def eventually(condition, what="it"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"{what} never happened"
        time.sleep(0.1)
    return result


class Desktop:
    def __init__(self, display):
        self.env = {**os.environ, "DISPLAY": display}
        for name in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY"):
            self.env.pop(name, None)
        self.processes = []

    def run(self, name, *args, check=True):
        command = [program(name), *map(str, args)]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, check=check)
        return done.stdout.strip()

    def spawn(self, *command, **env):
        process = subprocess.Popen(command, env={**self.env, **env}, stderr=subprocess.PIPE)
        self.processes.append(process)
        return process

    def game(self, *args, **env):
        """Starts `zhopa ARGS`, and waits for its window."""
        process = self.spawn(sys.executable, "-m", "zhopa", *map(str, args), **env)
        return self.window_of(process)

    def window_of(self, process):
        def found():
            assert process.poll() is None, process.stderr.read().decode()
            return self.run("xdotool", "search", "--onlyvisible", "--pid", process.pid, check=False)

        return GameWindow(self, process, eventually(found, "the window").split()[0])


class GameWindow:
    def __init__(self, desktop, process, id):
        self.desktop, self.process, self.id = desktop, process, id

    def xdotool(self, *args):
        return self.desktop.run("xdotool", *args)

    def key(self, *keys):
        self.xdotool("windowactivate", "--sync", self.id, "key", *keys)

    def type(self, text):
        self.xdotool("windowactivate", "--sync", self.id, "type", "--delay", 60, text)

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.id, round(x), round(y), "click", 1)

    @property
    def size(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.id).split()
        values = dict(line.split("=") for line in lines)
        return int(values["WIDTH"]), int(values["HEIGHT"])

    def close(self):
        """As its close button does. Returns the exit code and what it printed."""
        self.desktop.run("wmctrl", "-i", "-c", self.id)
        _, errors = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, errors.decode()


@contextmanager
def open_desktop(size="1920x1080", *openbox_options):
    for name in ("openbox", "xdotool", "wmctrl"):
        program(name)
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        desktop = Desktop(f":{int(server.stdout.readline())}")
        try:
            desktop.spawn(program("openbox"), *openbox_options)
            eventually(lambda: desktop.run("wmctrl", "-m", check=False), "the window manager")
            yield desktop
        finally:
            for process in reversed(desktop.processes):
                process.kill()
                process.wait()
                process.stderr.close()
            server.terminate()
