import errno

import pytest

from zhopa.system import files


@pytest.fixture
def fill_disk(monkeypatch):
    """Call it to have every new file refused. It returns the call that makes room again."""

    def refuse(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    def fill():
        monkeypatch.setattr(files, "open", refuse, raising=False)
        return lambda: monkeypatch.setattr(files, "open", open)

    return fill
