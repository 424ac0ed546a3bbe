"""Who a request is from: which address it counts against, and which links it may be told."""

import asyncio
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from aiohttp import web

from zhopa.server.links import Links
from zhopa.server.origins import from_own_page, under_local_name

AddressRange = IPv4Network | IPv6Network
_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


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


class Peers:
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
            and under_local_name(request)
            and from_own_page(request)
        )
