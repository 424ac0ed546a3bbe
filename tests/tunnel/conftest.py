import socket
import sys

import pytest

from tests.network.conftest import player  # noqa: F401
from tests.tunnel.service import DOMAIN, FakeService, make_certificate


@pytest.fixture
def certificate(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only on Linux can a file add a trusted root")
    path = make_certificate(tmp_path / "service.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    return path


@pytest.fixture
def service(monkeypatch):
    """Makes services. In this process their names are on loopback, and no other name exists."""
    made, real = [], socket.getaddrinfo

    def resolve(host, *rest, **options):
        if host not in ("127.0.0.1", "localhost", None) and not host.endswith(DOMAIN):
            raise socket.gaierror(socket.EAI_NONAME, "no such name")
        return real("127.0.0.1", *rest, **options)

    def make(*habits, **options):
        made.append(FakeService(*habits, **options))
        return made[-1]

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    yield make
    for one in made:
        one.close()
