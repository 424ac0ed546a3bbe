"""Which address a connection counts against."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

AddressRange = IPv4Network | IPv6Network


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
