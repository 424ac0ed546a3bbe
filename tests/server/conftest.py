from tests.host.conftest import boot  # noqa: F401
from tests.network.conftest import server  # noqa: F401
