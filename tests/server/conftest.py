from tests.network.conftest import server  # noqa: F401
