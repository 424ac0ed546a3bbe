"""wss through a real nginx, with the configuration that the manual gives."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.needs import program
from tests.network.helpers import play_out, start_game, until
from zhopa.client.address import parse_address

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="only there can a file add a trusted root"),
]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def address(server, tmp_path):
    nginx = program("nginx")
    make = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2"]
    make += ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    make += ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(make, cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = (Path(__file__).parents[2] / "deploy" / "nginx.conf").read_text()
    site = site.replace("/etc/letsencrypt/live/cards.example.org", str(tmp_path))
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("10101", str(server.port))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path temporary;" for kind in kinds)
    alone = "daemon off; master_process off; pid pid; events {}"
    (tmp_path / "nginx.conf").write_text(f"{alone} http {{ access_log off; {folders}\n{site} }}")
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            until(lambda: listening(port) or process.poll() is not None)
            yield parse_address(f" https://localhost:{port}/ ")
        finally:
            process.kill()


def test_a_game_over_wss_and_a_certificate_that_is_not_trusted(
    address, player, tmp_path, monkeypatch
):
    assert player(address).failure() == "error-certificate"
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
    assert player(address._replace(host="127.0.0.1")).failure() == "error-certificate"
    players = player(address), player(address, "Юг")
    start_game(*players)
    assert play_out(*players)
