"""Answers a browser's requests for the page."""

import asyncio
import re
from typing import TYPE_CHECKING
from urllib.parse import quote

from aiohttp import web

if TYPE_CHECKING:
    from zhopa.web.files import PageFiles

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
        self._files: PageFiles | None = None
        self._making, self._cutting = asyncio.Lock(), asyncio.Lock()

    async def files(self) -> "PageFiles":
        """Made late, because a server that only windows use never needs them."""
        async with self._making:
            self._files = self._files or await asyncio.to_thread(_make_files)
        return self._files

    def add_routes(self, app: web.Application) -> None:
        app.router.add_get("/", self._index)
        app.router.add_get("/{tail:(?:#|%23).*}", self._escaped_invitation)
        app.router.add_get("/a/{build}/{name:.+}", self._asset)
        app.router.add_get("/rules/{part:differences|book|form}", self._rules)
        app.router.add_post("/qr", self._qr)

    async def _index(self, request: web.Request) -> web.Response:
        return _answer(request, "no-cache", *(await self.files()).index)

    async def _escaped_invitation(self, request: web.Request) -> web.Response:
        """Some messengers write a link's `#` as `%23`."""
        code = re.match(r"#(\w{0,20})", request.match_info["tail"])
        raise web.HTTPFound(f"./#{quote(code[1] if code else '')}", headers=SAFE)

    async def _asset(self, request: web.Request) -> web.Response:
        files, name = await self.files(), request.match_info["name"]
        if request.match_info["build"] == files.build:
            if name in files.assets:
                return _answer(request, FOR_EVER, *files.assets[name])
            if name in files.fonts:
                async with self._cutting:  # or each early request would cut it anew
                    font = await asyncio.to_thread(files.fonts[name])
                return _answer(request, FOR_EVER, "font/woff", font, None)
        raise web.HTTPNotFound

    async def _rules(self, request: web.Request) -> web.Response:
        await self.files()  # which has imported the slow modules, in a thread
        from zhopa.web import files, rules

        try:
            told = rules.answer(request.match_info["part"], request.query)
        except rules.BadQuery as error:
            raise web.HTTPBadRequest(text=f"{error}\n", headers=SAFE) from None
        return _answer(request, "no-cache", *files.as_sent("rules.json", told))

    async def _qr(self, request: web.Request) -> web.Response:
        """The link comes in the body, so that no proxy logs a private room's code."""
        from zhopa.art.qr import qr_drawing

        if not 0 < (request.content_length or 0) <= LONGEST_LINK:
            raise web.HTTPBadRequest
        link = (await request.read()).decode(errors="replace")
        picture = qr_drawing(link).svg(100, 100)
        return web.Response(text=picture, content_type="image/svg+xml", headers=SAFE)


def _make_files() -> "PageFiles":
    from zhopa.web.files import PageFiles

    return PageFiles()


def _answer(
    request: web.Request, caching: str, kind: str, body: bytes, gzipped: bytes | None
) -> web.Response:
    headers = SAFE | {"Content-Type": kind, "Cache-Control": caching, "Vary": "Accept-Encoding"}
    if gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=body, headers=headers)
