"""Tries a link from end to end, as a guest's browser would use it."""

import secrets
import ssl

import aiohttp
import msgspec
import truststore
from aiohttp import web
from yarl import URL

from zhopa.protocol.requests import PROTOCOL, Hello

SIZE = 96 * 1024  # a filtered line freezes after 15 to 20 KB
LONGEST_PAGE = 1 << 18


class NotOurs(Exception):
    """Something has answered, but not this server."""


class Proof:
    """Its bytes are random, so no other server has them, and no proxy can pack them."""

    def __init__(self, headers: dict[str, str]) -> None:
        self._headers = headers
        self._path, self._bytes = f"proof/{secrets.token_hex(16)}", secrets.token_bytes(SIZE)

    def add_routes(self, app: web.Application) -> None:
        app.router.add_get(f"/{self._path}", self._answer)

    async def whole(self, link: str, build: str) -> None:
        """Raises `NotOurs` or an `aiohttp.ClientError`. On a line that freezes, it never ends."""
        async with _session(self._headers) as session:
            if build.encode() not in await _fetch(session, link, LONGEST_PAGE):
                raise NotOurs
            if await _fetch(session, link + self._path, SIZE) != self._bytes:
                raise NotOurs
            async with session.ws_connect(f"{link}ws", origin=str(URL(link).origin())) as ws:
                await ws.send_str(msgspec.json.encode(Hello(PROTOCOL)).decode())
                if '"welcome"' not in str((await ws.receive()).data):
                    raise NotOurs

    async def brief(self, link: str) -> None:
        """Only that the link still leads here."""
        async with _session(self._headers) as session, session.head(link + self._path) as answer:
            if answer.status != 200:
                raise NotOurs

    async def _answer(self, _: web.Request) -> web.Response:
        return web.Response(body=self._bytes, headers={"Cache-Control": "no-store"})


def _session(headers: dict[str, str]) -> aiohttp.ClientSession:
    tls = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=tls), headers=headers)


async def _fetch(session: aiohttp.ClientSession, url: str, most: int) -> bytes:
    async with session.get(url, allow_redirects=False) as answer:
        body = b""
        async for part in answer.content.iter_any():
            if len(body := body + part) > most:
                break
        if answer.status != 200:
            raise NotOurs
        return body
