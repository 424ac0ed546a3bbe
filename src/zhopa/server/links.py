"""The links under which the page can be opened."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address


@dataclass(frozen=True)
class Links:
    host: str  # that the server listens on
    port: int
    public: str | None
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
