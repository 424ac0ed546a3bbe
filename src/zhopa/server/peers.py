"""Who a request is from: its address, its browser's origin, and which links it may be told."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

from zhopa.text.catalogue import LANGUAGES, Translator

AddressRange = IPv4Network | IPv6Network
_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")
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


@dataclass
class Links:
    host: str  # that the server listens on
    port: int
    public: str | None  # a tunnel's may change
    own_hosts: Callable[[], Sequence[str]]  # the likeliest first

    @property
    def everywhere(self) -> bool:
        return ip_address(self.host).is_unspecified

    def on_the_lan(self) -> tuple[str, ...]:
        """Of a server that listens everywhere. Windows takes tens of milliseconds over this."""
        with suppress(OSError):
            hosts = [host for host in self.own_hosts() if not ip_address(host).is_loopback]
            return tuple(map(self._link, hosts))
        return ()

    def for_the_operator(self) -> tuple[str, ...]:
        """Never empty."""
        if self.public:
            return (self.public,)
        if self.everywhere:
            return self.on_the_lan() or (self._link("127.0.0.1"),)
        return (self._link(self.host),)

    def _link(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"


def _parse(text: str) -> IPv4Address | IPv6Address:
    address = ip_address(text.strip())
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def peer_address(
    remote: str, forwarded: Sequence[str], proxies: Sequence[AddressRange]
) -> str | None:
    """None is this machine. `forwarded` are the X-Forwarded-For headers.

    They are read from the right, and only as far as trusted proxies wrote them.
    """
    hops = [hop for header in forwarded for hop in header.split(",")]
    try:
        address = _parse(remote)
        while hops and any(address in network for network in proxies):
            address = _parse(hops.pop())
    except ValueError:
        return "unknown"
    if address.is_loopback:
        return None
    if isinstance(address, IPv6Address):  # one household has a whole /64
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


def _from_page_at_home(request: web.Request) -> bool:
    """Under a local name or an address, and from the room's own page or from no page at all."""
    host = request.host.lower()
    if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
        return False
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    try:
        ip_address(name := name.removesuffix("."))
    except ValueError:
        return "." not in name or name.endswith(_LOCAL)
    return True


@web.middleware
async def home_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keeps out a web site that is open in a browser at home. A window may come under any name.

    Such a site can send requests to any address, and can point a name of its own at one.
    """
    a_program = request.path in ("/ws", "/healthz") and "Origin" not in request.headers
    if a_program or _from_page_at_home(request):
        return await handler(request)
    text = "".join(Translator(code)("server-home-only") + "\n" for code in LANGUAGES)
    raise web.HTTPForbidden(text=text)


class Peers(ABC):
    """What an entrance knows of those who come through it."""

    outside = False
    only_room: str | None = None

    @abstractmethod
    def address(self, request: web.Request) -> str | None:
        """That the request counts against. None is this machine."""

    @abstractmethod
    async def links(self, request: web.Request) -> tuple[str, ...]:
        """That its sender may invite others by."""


class OutsidePeers(Peers):
    """Through a tunnel. Any header may be the guest's own writing, so all have one address."""

    outside = True

    def __init__(self, only_room: str | None) -> None:
        self.only_room = only_room
        self.link: str | None = None

    def address(self, request: web.Request) -> str:
        return "outside"

    async def links(self, request: web.Request) -> tuple[str, ...]:
        return (self.link,) if self.link else ()


class DirectPeers(Peers):
    def __init__(self, proxies: Sequence[AddressRange], links: Links) -> None:
        self._proxies, self._links = proxies, links

    def address(self, request: web.Request) -> str | None:
        forwarded = request.headers.getall("X-Forwarded-For", ())
        return peer_address(request.remote or "", forwarded, self._proxies)

    async def links(self, request: web.Request) -> tuple[str, ...]:
        """Only one who sits at this machine learns its addresses: the rest have a link already."""
        if self._links.public:
            return (self._links.public,)
        if self._links.everywhere and self._sits_here(request):
            return await asyncio.to_thread(self._links.on_the_lan)
        return ()

    def _sits_here(self, request: web.Request) -> bool:
        return (
            self.address(request) is None
            and not any(header in request.headers for header in _PROXY_HEADERS)
            and _from_page_at_home(request)
        )
