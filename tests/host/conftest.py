import pytest

from tests.host.helpers import World
from zhopa.server.store import SqliteStore


@pytest.fixture
def boot(tmp_path):
    """Each call is a restart."""
    stores = []

    def start(**options):
        if stores:
            stores[-1].close()
        stores.append(SqliteStore(tmp_path))
        return World(len(stores), stores[-1], **options)

    yield start
    stores[-1].close()
