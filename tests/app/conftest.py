import pytest

from scripts.site.folder import site
from tests.app.hosts import Host
from tests.app.phones import AppPhone
from tests.needs import program
from tests.web.conftest import browser  # noqa: F401


@pytest.fixture(scope="session")
def built():
    program("node")
    return site()


@pytest.fixture
def host(built):
    with Host(dict(built)) as host:
        yield host


@pytest.fixture
def phone(browser, host):  # noqa: F811
    """Makes phones for the host. A script's error or a breach of the policy fails the test."""
    made = []

    def make(*args, **options):
        made.append(AppPhone(browser, host, *args, **options))
        return made[-1]

    yield make
    for one in made:
        one.context.close()
    assert [fault for one in made for fault in one.faults] == []
