import pytest

from tests.ui.driver import Driver


@pytest.fixture
def start():
    """Starts the game: `start(opening, size, **settings)`. It is closed after the test."""
    started = []

    def start(*args, **settings):
        while started:
            started.pop().close()
        started.append(Driver(*args, **settings))
        return started[0]

    yield start
    for driver in started:
        driver.close()
