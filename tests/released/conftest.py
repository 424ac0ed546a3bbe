import subprocess

import pytest

from tests.released.programs import Server
from tests.released.release import RELEASE, unpack


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """A folder with the released `src`, the driver of its window, and its protocol's page."""
    folder = tmp_path_factory.mktemp("released")
    try:
        unpack(folder, "src", "tests/ui/driver.py", "docs/protocol.md")
    except subprocess.CalledProcessError:
        pytest.skip(f"needs the git history, with commit {RELEASE}")
    return folder


@pytest.fixture
def server(tmp_path):
    """Today's."""
    with Server(tmp_path / "server") as running:
        yield running
