"""The window and the page behind real proxies, with the configurations that the manual gives."""

import asyncio
import os
import re
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import pytest

from tests.needs import program
from tests.network.helpers import play_out, start_game, until
from tests.server.helpers import Poller
from zhopa.protocol.address import parse_address

DEPLOY = Path(__file__).parents[2] / "deploy"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="only there can a file add a trusted root"),
]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def nginx(folder, port, upstream, path):
    site = (DEPLOY / "nginx.conf").read_text().replace("/zhopa/", f"{path}/")
    site = site.replace("/etc/letsencrypt/live/cards.example.org", str(folder))
    site = site.replace("10101", str(upstream)).replace("listen 443", f"listen 127.0.0.1:{port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path temporary;" for kind in kinds)
    alone = "daemon off; master_process off; pid pid; events {}"
    text = f"{alone} http {{ access_log access.log; {folders}\n{site} }}"
    (folder / "nginx.conf").write_text(text)
    return [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]


def caddy(folder, port, upstream, path):
    site = (DEPLOY / "Caddyfile").read_text().replace("10101", str(upstream))
    site = site.replace("log {", "admin off\nauto_https off\nlog {\noutput file access.log")
    local = "bind 127.0.0.1\ntls fullchain.pem privkey.pem\nlog"
    site = site.replace("cards.example.org {", f"localhost:{port} {{\n{local}")
    (folder / "Caddyfile").write_text(site)
    return [program("caddy"), "run"]


@contextmanager
def proxy(configure, folder, server, path):
    """Gives the game's URL, without the last slash."""
    make = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2"]
    make += ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    make += ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(make, cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    env = os.environ | {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    command = configure(folder, port, server.port, path)
    with subprocess.Popen(command, cwd=folder, env=env) as process:
        try:
            until(lambda: listening(port) or process.poll() is not None)
            yield f"https://localhost:{port}{path}"
        finally:
            process.kill()


SITES = pytest.mark.parametrize(
    ("configure", "path"), [(nginx, "/zhopa"), (nginx, ""), (caddy, "/zhopa")]
)


@SITES
def test_a_game_over_wss_and_a_certificate_that_is_not_trusted(
    configure, path, server, player, tmp_path, monkeypatch
):
    with proxy(configure, tmp_path, server, path) as url:
        address = parse_address(f" {url}/ ")
        assert player(address).failure() == "error-certificate"
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        if configure is nginx:  # Caddy answers to no other name at all
            assert player(address._replace(host="127.0.0.1")).failure() == "error-certificate"
        players = player(address), player(address, "Юг")
        start_game(*players)
        assert play_out(*players)


@SITES
def test_the_page_and_a_game_over_plain_http(configure, path, server, tmp_path):
    async def main(url):
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust)) as session:

            async def get(where):
                async with session.get(where) as answer:
                    return answer.status, str(answer.url), await answer.text()

            status, found, page = await get(url)
            assert (status, found.rstrip("/")) == (200, url)
            assert found.endswith("/") or not path
            assert (await get(f"{url}/"))[2] == page
            script = re.search(r'"(a/\w+/main\.js)"', page)[1]
            assert (await get(f"{url}/{script}"))[0] == 200
            assert (await get(f"{url}/healthz"))[2] == "ok\n"
            assert (await get(f"{url}/metrics"))[0] == 404

            phone = await Poller(session, url).open("Север")
            await phone.ask("create", "room", seats=2, letters=3)
            await phone.send("start")
            assert await phone.play()
            return phone.token, phone.secret

    with proxy(configure, tmp_path, server, path) as url:
        secrets = asyncio.run(main(url))
    logs = (tmp_path / "access.log").read_text() + server.log.read_text("utf-8")
    assert "http/receive" in logs
    assert not any(secret in logs for secret in secrets)
