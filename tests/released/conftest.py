import subprocess
from contextlib import ExitStack

import pytest

from tests.released.programs import Server
from tests.released.release import RELEASE, unpack
from tests.released.window import Window


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """A folder with the released `src`, and the driver of its window."""
    folder = tmp_path_factory.mktemp("released")
    try:
        unpack(folder, "src", "tests/ui/driver.py")
    except subprocess.CalledProcessError:
        pytest.skip(f"needs the git history, with commit {RELEASE}")
    return folder


@pytest.fixture
def server(tmp_path):
    """Today's."""
    with Server(tmp_path / "server") as running:
        yield running


@pytest.fixture
def released_server(released, tmp_path):
    with Server(tmp_path / "released server", source=released / "src") as running:
        yield running


@pytest.fixture
def released_window(released, tmp_path):
    """Opens one at its menu: `released_window(name, **settings)`. Each name has its own files."""
    with ExitStack() as stack:

        def open_window(name="Север", **settings):
            window = Window(released, tmp_path / name, name=name, **settings)
            stack.callback(window.close)
            return window

        yield open_window
