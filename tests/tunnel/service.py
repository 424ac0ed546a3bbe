"""A tunnel service of the tests' own, behind TLS, with the habits of the real ones."""

import asyncio
import ssl
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from ipaddress import ip_address
from itertools import count

import asyncssh
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from zhopa.server.tunnel.services import Service

DOMAIN = "tunnel.test"
# What each prints at the start, and then for a link.
PRINTS = {
    "srv.us": ("Support: https://chat.example.org/help\r\n", "1: {link}\r\n"),
    "localhost.run": (
        "Welcome! See https://admin.example.org/ and https://example.org/docs/\r\n",
        "{name} tunneled with tls termination, {bare}\r\n",
    ),
    "sish": ("Press Ctrl-C to close the session.\r\n", "\x1b[44mHTTPS\x1b[0m: {bare}\r\n"),
}


def make_certificate(path, address="127.0.0.1"):
    """With its key, in one file, which is also the root to trust."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=tunnel tests")
    names = [x509.DNSName(f"*.{DOMAIN}"), x509.IPAddress(ip_address(address))]
    days = now - timedelta(1), now + timedelta(2)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *days)
    signed = builder.add_extension(x509.SubjectAlternativeName(names), False)
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(signed.sign(key, hashes.SHA256()).public_bytes(pem) + secret)
    return path


class FakeService:
    """It runs in a thread. The game reaches its SSH through a line that a test can spoil.

    A `listed` one has links under `DOMAIN`, and any other gives its bare address.
    """

    names = count()

    def __init__(self, habits="srv.us", certificate=None, listed=False, address="127.0.0.1"):
        self.habits, self.listed, self.address = habits, listed, address
        self.remote_port = 1 if habits == "srv.us" else 80
        self.says = None  # in place of its link
        self.down = self.stalled = self.refuses_keys = self.refuses_port = False
        self.freeze_after = None  # bytes of each line
        self.has_held = False  # any bytes back
        self.tls = certificate and ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        if certificate:
            self.tls.load_cert_chain(certificate)
        self.links, self.tunnels, self.lines = {}, [], set()  # the first by the client's key
        self._loop, self._servers = asyncio.new_event_loop(), []
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.change_host_key()
        self.port = self._run(self._listen(self._relay, "127.0.0.1"))

    @property
    def service(self):
        domain = DOMAIN if self.listed else None
        return Service("nomatch", "127.0.0.1", self.port, self.remote_port, domain)

    @property
    def url(self):
        return f"ssh://nomatch@127.0.0.1:{self.port}/{self.remote_port}"

    def cut(self):
        async def cut():
            for line in list(self.lines):
                line.transport.abort()

        self._run(cut())

    def change_link(self):
        """As localhost.run does after some hours, in the middle of a session."""

        async def change():
            self.links.clear()
            for tunnel in self.tunnels:
                await tunnel.announce()

        self._run(change())

    def change_host_key(self, kind="ssh-ed25519", keep=()):
        async def listen():
            keys = self.host_keys = [asyncssh.generate_private_key(kind), *keep]
            self._ssh = await asyncssh.create_server(
                partial(_Tunnel, self), "127.0.0.1", 0, server_host_keys=keys, gss_host=None
            )
            self._servers.append(self._ssh)

        self._run(listen())

    def close(self):
        async def close():
            for server in self._servers:
                server.close()
            for tunnel in list(self.tunnels):
                tunnel.connection.abort()
            others = asyncio.all_tasks() - {asyncio.current_task()}
            for task in others:
                task.cancel()
            await asyncio.gather(*others, return_exceptions=True)

        self.cut()
        self._run(close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def link_for(self, key):
        """Each link has a port of its own, so that it is an origin of its own without a name."""
        if key not in self.links:

            async def serve(reader, writer):
                tunnels = [one for one in self.tunnels if self.links.get(one.key) == link]
                if tunnels:
                    await tunnels[-1].carry(reader, writer)
                else:
                    writer.write(b"HTTP/1.1 503 No tunnel\r\nContent-Length: 0\r\n\r\n")

            host = f"n{next(self.names)}.{DOMAIN}" if self.listed else self.address
            port = await self._listen(serve, self.address, self.tls)
            link = self.links[key] = f"http{'s' * bool(self.tls)}://{host}:{port}/"
        return self.links[key]

    async def _listen(self, serve, address, tls=None):
        async def guarded(reader, writer):
            with suppress(OSError, asyncssh.Error, asyncio.CancelledError):
                await serve(reader, writer)
            writer.close()

        self._servers.append(server := await asyncio.start_server(guarded, address, 0, ssl=tls))
        return server.sockets[0].getsockname()[1]

    async def _relay(self, reader, writer):
        if self.down:
            return
        carried = 0

        def passes(data):
            nonlocal carried
            carried += len(data)
            held = self.stalled or carried > (self.freeze_after or carried)
            self.has_held |= held
            return not held

        self.lines.add(writer)
        try:
            inner = await asyncio.open_connection("127.0.0.1", self._ssh.get_port())
            await _join((reader, writer), inner, passes)
        finally:
            self.lines.remove(writer)

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)


class _Tunnel(asyncssh.SSHServer):
    def __init__(self, service):
        self.service, self.output = service, None
        self.has_session, self.has_forward = asyncio.Event(), asyncio.Event()

    def connection_made(self, connection):
        self.connection = connection

    def connection_lost(self, _):
        with suppress(ValueError):
            self.service.tunnels.remove(self)

    def public_key_auth_supported(self):
        return True

    def validate_public_key(self, _, key):
        self.key = key.get_fingerprint()
        return not self.service.refuses_keys

    def session_requested(self):
        return self._session

    async def _session(self, typed, printed, _):
        if self.service.habits != "srv.us":  # which answers the forward only after the session
            await self.has_forward.wait()
        self.output = printed
        printed.write(PRINTS[self.service.habits][0])
        self.has_session.set()
        await self.has_forward.wait()
        await self.announce()
        with suppress(asyncssh.Error):
            await typed.read()
        self.connection.close()  # they hang up when the session's input ends

    async def server_requested(self, host, port):
        if self.service.habits == "srv.us":
            await self.has_session.wait()
        if self.service.refuses_port or port != self.service.remote_port:
            return False
        self.target = host, port
        self.service.tunnels.append(self)
        self.has_forward.set()
        return asyncssh.SSHListener()

    async def announce(self):
        link = self.service.says or await self.service.link_for(self.key)
        name = link.split("/")[2]
        self.output.write(
            PRINTS[self.service.habits][1].format(link=link, bare=link[:-1], name=name)
        )

    async def carry(self, reader, writer):
        """Raw bytes, so a guest's headers arrive as they were written."""
        await _join((reader, writer), await self.connection.open_connection(*self.target))


async def _join(one, other, passes=lambda data: True):
    async def pump(reader, writer):
        with suppress(OSError, asyncssh.Error):
            while data := await reader.read(4096):
                if passes(data):
                    writer.write(data)
                    await writer.drain()
        writer.close()

    await asyncio.gather(pump(one[0], other[1]), pump(other[0], one[1]))
