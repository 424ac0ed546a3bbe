"""One SSH connection to a service, whose forwarded connections go straight to an entrance."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import asyncssh

from zhopa.server.tunnel.services import Service
from zhopa.system.files import set_aside, write_atomically
from zhopa.text.catalogue import Problem

KEY, PUBLIC_KEY, KNOWN_HOSTS = "tunnel_key", "tunnel_key.pub", "known_hosts"
KEEPALIVE, UNANSWERED = 3, 2  # a silent line is noticed in nine seconds
WINDOW = 1 << 16  # bytes that a guest may send ahead
LINKS = 4  # the latest that a listed service has printed
# The library would choose ChaCha20, which takes it three times as long for a small frame.
CIPHERS = "^aes128-gcm@openssh.com,aes256-gcm@openssh.com"

log = logging.getLogger(__name__)
asyncssh.set_log_level(logging.WARNING)  # it tells of every connection


class _Guest(asyncssh.SSHTCPSession[bytes], asyncio.Transport):
    """Lets a forwarded connection pass for a socket. A real one would come from this machine."""

    def __init__(self, protocol: asyncio.Protocol) -> None:
        asyncio.Transport.__init__(self)
        self._protocol = protocol

    def connection_made(self, chan: asyncssh.SSHTCPChannel[bytes]) -> None:
        self._channel = chan
        self._protocol.connection_made(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._protocol.connection_lost(exc and ConnectionResetError())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        try:
            self._protocol.data_received(data)
        except Exception:  # or one guest's bytes could end the tunnel for all
            self.abort()

    def eof_received(self) -> bool:
        self.close()
        return True

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()

    def write(self, data: bytes | bytearray | memoryview) -> None:
        if not self.is_closing():
            self._channel.write(bytes(data))

    def get_write_buffer_size(self) -> int:
        return self._channel.get_write_buffer_size()

    def pause_reading(self) -> None:
        self._channel.pause_reading()

    def resume_reading(self) -> None:
        self._channel.resume_reading()

    def is_closing(self) -> bool:
        return self._channel.is_closing()

    def close(self) -> None:
        self._channel.close()

    def abort(self) -> None:
        self._channel.abort()


class Keys:
    """Our key and the services' keys, in OpenSSH's formats. Raises a `Problem`."""

    def __init__(self, folder: Path) -> None:
        self.public, self.known_hosts = folder / PUBLIC_KEY, folder / KNOWN_HOSTS
        try:
            self.own = _own_key(folder / KEY)
            write_atomically(self.public, self.own.export_public_key(), sync=False, private=False)
        except OSError as error:
            raise Problem("tunnel-bad-file", file=str(folder / KEY), cause=str(error)) from None

    def of(self, service: Service) -> list[asyncssh.SSHKey]:
        try:
            known = asyncssh.import_known_hosts(self._known())
            return list(known.match(_name(service), "", None)[0])
        except (OSError, ValueError) as error:
            raise Problem("tunnel-bad-file", file=str(self.known_hosts), cause=str(error)) from None

    def remember(self, service: Service, key: asyncssh.SSHKey) -> None:
        line = f"{_name(service)} {key.export_public_key().decode().strip()}"
        try:
            lines = [*self._known().splitlines(), line, ""]
            write_atomically(self.known_hosts, "\n".join(lines).encode())
        except OSError as error:
            raise Problem("tunnel-bad-file", file=str(self.known_hosts), cause=str(error)) from None

    def _known(self) -> str:
        return self.known_hosts.read_text("utf-8-sig") if self.known_hosts.exists() else ""


def _own_key(path: Path) -> asyncssh.SSHKey:
    try:
        return asyncssh.read_private_key(path)
    except FileNotFoundError:
        pass
    except ValueError:
        log.warning("the tunnel's key is damaged, and is now %s", set_aside(path))
    key = asyncssh.generate_private_key("ssh-ed25519", comment="zhopa")
    write_atomically(path, key.export_private_key())
    return key


def _name(service: Service) -> str:
    return service.host if service.port == 22 else f"[{service.host}]:{service.port}"


class SshConnection(asyncssh.SSHClient):
    """A connection to a service. `news` is set when it ends, and when it prints a new link."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self.links = deque([service.link] if service.link else [], LINKS)  # the latest first
        self.news = asyncio.Event()
        self.let_in = self.ended = False
        self.silent = False  # it ended because the service had stopped answering
        self._trusted: list[asyncssh.SSHKey] = []

    def validate_host_public_key(
        self, host: str, addr: str, port: int, key: asyncssh.SSHKey
    ) -> bool:
        """Left to the library, a new key of another kind would look like a service that is down."""
        return any(key.public_data == one.public_data for one in self._trusted)

    def auth_completed(self) -> None:
        self.let_in = True

    def connection_lost(self, exc: Exception | None) -> None:
        self.ended = True
        self.silent = isinstance(exc, asyncssh.ConnectionLost) and "keepalive" in exc.reason
        self.news.set()

    @asynccontextmanager
    async def opened(
        self, keys: Keys, protocol: Callable[[], asyncio.Protocol]
    ) -> AsyncIterator[None]:
        """Raises a `Problem` or an `OSError`."""
        service = self.service
        trusted = self._trusted = keys.of(service)
        kinds = b",".join(kind for key in trusted for kind in key.sig_algorithms[:2]).decode()
        try:
            # Each None keeps the library away from the player's own ~/.ssh.
            connection = await asyncssh.connect(
                service.host,
                service.port,
                username=service.user,
                client_factory=lambda: self,
                client_keys=[keys.own],
                known_hosts=([], [], []) if trusted else None,
                server_host_key_algs=f"^{kinds}" if trusted else (),  # the known ones first
                config=None,
                agent_path=None,
                gss_host=None,
                x509_trusted_certs=None,
                x509_trusted_cert_paths=None,
                encryption_algs=CIPHERS,
                compression_algs=None,
                keepalive_interval=KEEPALIVE,
                keepalive_count_max=UNANSWERED,
            )
        except asyncssh.HostKeyNotVerifiable:
            file = str(keys.known_hosts)
            raise Problem("tunnel-key-changed", service=service.host, file=file) from None
        except asyncssh.PermissionDenied:
            raise Problem(
                "tunnel-key-refused", service=service.host, file=str(keys.public)
            ) from None
        except asyncssh.Error as error:
            raise ConnectionError(error.reason) from error
        # At once, since the services want the session and the forward in opposite orders.
        reading = asyncio.create_task(self._read_links(connection))
        try:
            if not trusted and (key := connection.get_server_host_key()):
                keys.remember(service, key)
            await connection.create_server(
                lambda *_: _Guest(protocol()), "localhost", service.remote_port, window=WINDOW
            )
            yield
        except asyncssh.ChannelListenError:
            if self.ended:
                raise ConnectionResetError from None
            port = str(service.remote_port)
            raise Problem("tunnel-port-refused", service=service.host, port=port) from None
        finally:
            reading.cancel()
            connection.close()

    async def _read_links(self, connection: asyncssh.SSHClientConnection) -> None:
        """A plain sshd may refuse the session, and forward all the same."""
        with suppress(asyncssh.Error, OSError):
            session = await connection.create_process(stderr=asyncssh.STDOUT, errors="replace")
            async for text in session.stdout:
                for link in self.service.links_in(text):
                    if link not in self.links and (self.service.domain or not self.links):
                        self.links.appendleft(link)
                        self.news.set()
