import pytest

from tests.window.desktop import open_desktop


@pytest.fixture
def desktop(home):
    with open_desktop() as desktop:
        yield desktop
