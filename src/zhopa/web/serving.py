"""Answers a browser's requests for the page."""

import asyncio
from functools import cached_property
from typing import TYPE_CHECKING

from aiohttp import web

if TYPE_CHECKING:
    from zhopa.web.files import File, Files

LONGEST_LINK = 200  # bytes; the time to make a code grows fast with its size
FOR_EVER = "public, max-age=31536000, immutable"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
SAFE = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Page:
    def __init__(self) -> None:
        self._making = asyncio.Lock()

    @cached_property
    def files(self) -> "Files":
        """Made late: a server that only windows use never needs them."""
        from zhopa.web.files import Files

        return Files()

    @property
    def build(self) -> str:
        return self.files.build

    def add_routes(self, app: web.Application) -> None:
        app.router.add_get("/", self._index)
        app.router.add_get("/a/{build}/{name:.+}", self._asset)
        app.router.add_post("/qr", self._qr)

    async def _index(self, request: web.Request) -> web.Response:
        return _answer(request, (await self._ready()).index, "no-cache")

    async def _asset(self, request: web.Request) -> web.Response:
        files = await self._ready()
        file = files.assets.get(request.match_info["name"])
        if file is None or request.match_info["build"] != files.build:
            raise web.HTTPNotFound
        if not file.is_text:
            await asyncio.to_thread(lambda: file.body)  # cutting a font would hold the games up
        return _answer(request, file, FOR_EVER)

    async def _ready(self) -> "Files":
        if "files" not in vars(self):
            async with self._making:
                await asyncio.to_thread(lambda: self.files)
        return self.files

    async def _qr(self, request: web.Request) -> web.Response:
        """The link comes in the body, so that no proxy logs a private room's code."""
        from zhopa.art.qr import qr_drawing

        if not 0 < (request.content_length or 0) <= LONGEST_LINK:
            raise web.HTTPBadRequest
        link = (await request.read()).decode(errors="replace")
        picture = qr_drawing(link).svg(100, 100)
        return web.Response(text=picture, content_type="image/svg+xml", headers=SAFE)


def _answer(request: web.Request, file: "File", caching: str) -> web.Response:
    headers = SAFE | {
        "Content-Type": file.type,
        "Cache-Control": caching,
        "Vary": "Accept-Encoding",
    }
    if file.is_text and "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.body, headers=headers)
