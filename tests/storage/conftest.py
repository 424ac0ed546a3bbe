import errno
import tempfile

import pytest


@pytest.fixture
def fill_disk(monkeypatch):
    """Call it to have every new file refused. It returns the call that makes room again."""

    def refuse(**options):
        raise OSError(errno.ENOSPC, "No space left on device")

    def fill():
        real = tempfile.mkstemp
        monkeypatch.setattr(tempfile, "mkstemp", refuse)
        return lambda: monkeypatch.setattr(tempfile, "mkstemp", real)

    return fill
