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

from scripts.site.folder import build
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
    site = site.replace("/srv/www", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path temporary;" for kind in kinds)
    alone = "daemon off; master_process off; pid pid; events {}"
    usual = "include /etc/nginx/mime.types; access_log access.log;"
    text = f"{alone} http {{ {usual} {folders}\n{site} }}"
    (folder / "nginx.conf").write_text(text)
    return [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]


def caddy(folder, port, upstream, path):
    site = (DEPLOY / "Caddyfile").read_text().replace("10101", str(upstream))
    site = site.replace("log {", "admin off\nauto_https off\nlog {\noutput file access.log")
    site = site.replace("/srv/www", str(folder))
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
            script = re.search(r'"(a/\w+/page\.js)"', page)[1]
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


@pytest.mark.parametrize("configure", [nginx, caddy])
def test_the_app_is_served_beside_the_rooms(configure, server, tmp_path):
    program("node")
    build(tmp_path / "play")

    async def main(url):
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust)) as session:
            async with session.get(url) as page:
                assert (str(page.url), page.headers["Cache-Control"]) == (f"{url}/", "no-cache")
                script = re.search(r'"(a/\w+/main\.js)"', await page.text())[1]
            async with session.get(f"{url}/{script}") as answer:
                assert await answer.read() == (tmp_path / "play" / script).read_bytes()
                assert "javascript" in answer.content_type
                assert answer.headers["Content-Encoding"] == "gzip"
                assert "immutable" in answer.headers["Cache-Control"]
            async with session.get(f"{url}/sw.js") as answer:
                assert (answer.status, answer.headers["Cache-Control"]) == (200, "no-cache")

    with proxy(configure, tmp_path, server, "/zhopa") as url:
        asyncio.run(main(url.replace("/zhopa", "/play")))
