"""`zhopa server --tunnel`, with the tests' own service and with Debian's sshd."""

import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from tests.needs import lacking, program
from tests.network.helpers import play_out, start_game, until
from tests.server.helpers import Server
from zhopa.cli.server import server as command
from zhopa.protocol.address import parse_address
from zhopa.protocol.notices import Welcome

SSHD = """
ListenAddress 127.0.0.1:{port}
HostKey "{folder}/host_key"
AuthorizedKeysFile "{folder}/authorized_keys"
PidFile none
StrictModes no
PasswordAuthentication no
KbdInteractiveAuthentication no
AllowTcpForwarding remote
MaxSessions {sessions}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def sshd(folder, sessions):
    """Gives its port. As anyone but root it needs no folder under /run, so it is never root."""
    port, apart = free_port(), [program("unshare"), "--user", "--map-user=nobody"]
    if subprocess.run([*apart, "true"], capture_output=True).returncode:
        lacking("unprivileged user namespaces")
    make_key = [program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", folder / "host_key"]
    subprocess.run(make_key, check=True)
    (folder / "sshd_config").write_text(SSHD.format(port=port, folder=folder, sessions=sessions))
    with subprocess.Popen(
        [*apart, program("sshd"), "-D", "-e", "-f", folder / "sshd_config"]
    ) as it:
        try:
            yield port
        finally:
            it.kill()


@pytest.mark.slow
def test_the_server_prints_its_link_invites_by_it_and_keeps_it(tmp_path, service, player):
    own = service("sish")
    with Server(tmp_path, "--tunnel", own.url) as server:
        link = server.tunnel_link()
        near, far = player(server), player(parse_address(link), "Юг")
        assert near.wait_for(Welcome).links == far.wait_for(Welcome).links == (link,)
        start_game(near, far)
        server.kill()
        until(lambda: not own.lines)
        server.start()
        assert server.tunnel_link() == link
        assert play_out(near, far)
        assert "Traceback" not in server.log.read_text("utf-8")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs Debian's sshd")
@pytest.mark.parametrize("sessions", [0, 1])
def test_debians_sshd(tmp_path, player, sessions):
    link = f"http://127.0.0.1:{(remote_port := free_port())}/"
    with sshd(tmp_path, sessions) as port:
        flags = "--tunnel", f"ssh://nobody@127.0.0.1:{port}/{remote_port}", "--public-url", link
        with Server(tmp_path, *flags) as server:
            until(lambda: "tunnel_key.pub" in server.log.read_text("utf-8"))
            (tmp_path / "authorized_keys").write_bytes(
                (server.data / "tunnel_key.pub").read_bytes()
            )
            assert server.tunnel_link() == link
            players = player(server), player(parse_address(link), "Юг")
            start_game(*players)
            assert play_out(*players)


@pytest.mark.slow
def test_with_no_service_the_server_says_so_and_serves(tmp_path):
    with Server(tmp_path, "--tunnel", "auto") as server:
        until(lambda: "ZHOPA_LAN=loopback" in server.log.read_text("utf-8"))
        assert server.get("/healthz") == "ok\n"


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--tunnel", "example.org"], "ssh://user@example.org:22"),
        (["--tunnel", "auto", "--public-url", "https://example.org/"], "--public-url"),
    ],
)
def test_a_wrong_flag_is_explained(flags, said):
    result = CliRunner().invoke(command, flags)
    assert result.exit_code == 2
    assert said in result.output
