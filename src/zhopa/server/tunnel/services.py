"""Which services may carry a tunnel, and what is asked and told of one. Quick to import."""

import re
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import unquote, urlsplit

import msgspec

from zhopa.protocol.lan import loopback_only
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase

LONGEST_LINK = 150  # bytes, so that an invitation fits a QR code
_LINK = re.compile(
    r"(https?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::\d{1,5})?)((?:/[\w~%-]+)*)", re.ASCII | re.I
)


class Service(msgspec.Struct, frozen=True):
    user: str
    host: str
    port: int = 22
    remote_port: int = 80
    domain: str | None = None  # of a listed service's links
    link: str | None = None  # of one's own service, if it is not the first that it prints

    def gives(self, link: str) -> bool:
        """Whether it may: nothing that a listed service prints can send guests elsewhere."""
        host = urlsplit(link).hostname or ""
        return not self.domain or (link.startswith("https://") and host.endswith(f".{self.domain}"))

    def links_in(self, text: str) -> list[str]:
        links = [f"{site.lower()}{path}/" for site, path in _LINK.findall(text)]
        return [link for link in links if len(link) <= LONGEST_LINK and self.gives(link)]


class TunnelOrder(NamedTuple):
    services: tuple[Service, ...]
    room: str | None = None  # the code of the only one that it leads to
    link: str | None = None  # that guests already have


class TunnelState(NamedTuple):
    """A tunnel that has "failed" is over. One that is "down" is being tried again."""

    stage: Literal["connecting", "checking", "open", "down", "failed"]
    service: str = ""  # its host
    link: str | None = None  # only while it is open
    problem: Phrase | None = None


def listed_services() -> tuple[Service, ...]:
    if loopback_only():
        return ()
    text = Path(__file__).with_name("services.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, tuple[Service, ...]])["service"]


def read_service(text: str, link: str | None = None) -> Service:
    """`ssh://USER@HOST:PORT[/REMOTE_PORT]`. Raises a `Problem`."""
    try:
        parts = urlsplit(text.strip())
        user, host, port = unquote(parts.username or ""), parts.hostname or "", parts.port
        remote_port = int(parts.path.strip("/") or 80)
        extras = parts.password or parts.query or parts.fragment or " " in host
        ports_fit = port != 0 and 0 < remote_port < 1 << 16
        if parts.scheme == "ssh" and user and host.encode("idna") and ports_fit and not extras:
            return Service(user, host, port or 22, remote_port, link=link)
    except ValueError:
        pass
    raise Problem("tunnel-bad-service")
