"""Keeps a web site that is open in a browser at home away from a room at home.

Such a site can send requests to any address, and can point a name of its own at one.
"""

from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

from zhopa.text.catalogue import LANGUAGES, Translator

# Nobody can own a name under these.
_LOCAL = (
    ".local",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
    ".localdomain",
    ".localhost",
    ".test",
)


def _host(request: web.Request) -> str:
    """The name or address that was asked for, without its port."""
    host = request.host.lower()
    return host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]


def under_local_name(request: web.Request) -> bool:
    host = _host(request).removesuffix(".")
    try:
        ip_address(host)
    except ValueError:
        return "." not in host or host.endswith(_LOCAL)
    return True


def from_own_page(request: web.Request) -> bool:
    """True too for a program that is no browser, and names no origin."""
    origin = request.headers.get("Origin")
    return origin is None or origin.lower() == f"http://{request.host.lower()}"


@web.middleware
async def home_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A window may come under any name."""
    a_program = request.path in ("/ws", "/healthz") and "Origin" not in request.headers
    if a_program or (under_local_name(request) and from_own_page(request)):
        return await handler(request)
    text = "".join(Translator(code)("server-home-only") + "\n" for code in LANGUAGES)
    raise web.HTTPForbidden(text=text)
