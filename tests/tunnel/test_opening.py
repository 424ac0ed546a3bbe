"""Getting a link, failing to, and keeping it."""

import asyncio
import sys
from pathlib import Path

import pytest

from tests.tunnel.helpers import run
from tests.tunnel.service import DOMAIN, make_certificate
from tests.words import en, ru
from zhopa.server.tunnel import ssh, tunnel
from zhopa.server.tunnel.services import Service

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    for name in ("BETWEEN_PROOFS", "FIRST_RETRY", "LAST_RETRY"):
        monkeypatch.setattr(tunnel, name, 0.02)


@pytest.mark.parametrize("habits", ["srv.us", "localhost.run"])
def test_a_game_through_each_listed_service(tmp_path, service, certificate, habits):
    async def scenario(laptop):
        owner, code = await laptop.room()
        state = await laptop.open(service(habits, certificate, listed=True), room=code)
        assert [one.stage for one in laptop.states] == ["connecting", "checking", "open"]
        assert [one.link for one in laptop.states[:-1]] == [None, None]
        assert state.link.startswith("https://") and DOMAIN in state.link
        guest = await laptop.guest(state.link)
        await guest.ask("join", "room", code=code)
        await owner.send("start")
        ours, theirs = await asyncio.gather(owner.play(), guest.play())
        assert ours["rounds"] == theirs["rounds"]

    run(tmp_path, scenario, at_home=True)


def test_ones_own_service_gives_the_first_link_that_it_prints(tmp_path, service):
    async def scenario(laptop):
        own = service("sish")
        assert [(await laptop.open(own)).link] == list(own.links.values())

    run(tmp_path, scenario)


FAULTS = [
    ({"down": True}, "is down"),
    ({"refuses_keys": True}, "tunnel_key.pub"),
    ({"refuses_port": True}, "would not open port 1"),
    ({"says": f"https://gone.{DOMAIN}:1/"}, "does not lead to this game"),
]
HANGS = [
    ({"stalled": True}, "does not answer"),
    ({"freeze_after": 16 * 1024}, "freezes"),
    ({"freeze_after": 64 * 1024}, "freezes"),
    ({"says": "https://evil.example/"}, "gave no link"),
]


@pytest.mark.parametrize(("fault", "sentence"), FAULTS + HANGS)
def test_a_failure_is_named(tmp_path, service, certificate, fault, sentence):
    async def scenario(laptop):
        _, code = await laptop.room()
        vars(bad := service("srv.us", certificate, listed=True)).update(fault)
        opening = asyncio.create_task(laptop.open(bad, room=code))
        if (fault, sentence) in HANGS:
            await laptop.until(lambda: bad.tunnels if bad.says else bad.has_held)
            laptop.skip(tunnel.PATIENCE)
        state = await opening
        assert (state.stage, state.link) == ("failed", None)
        assert sentence in en(state.problem) and "127.0.0.1" in ru(state.problem)

    run(tmp_path, scenario)


def test_no_internet_no_service_a_bad_certificate_and_another_server(
    tmp_path, service, certificate
):
    async def scenario(laptop):
        async def failure(*services):
            return en((await laptop.open(*services, room=code)).problem)

        _, code = await laptop.room()
        nowhere = [Service("me", host, domain=host) for host in ("a.example", "b.example")]
        assert "no internet" in await failure(*nowhere)
        assert "turned off" in await failure()
        untrusted = service("sish", make_certificate(tmp_path / "other.pem"))
        assert "certificate" in await failure(untrusted)
        elsewhere = service("sish")
        elsewhere.says = f"{laptop.url}/"  # the same page, but not through the tunnel
        assert "does not lead to this game" in await failure(elsewhere)

    run(tmp_path, scenario)


def test_services_are_tried_in_turn_and_guests_keep_their_link(tmp_path, service, certificate):
    async def scenario(laptop):
        first, second = service("srv.us", certificate, True), service("sish", certificate)
        first.down = True
        _, code = await laptop.room()
        link = (await laptop.open(first, second, room=code)).link
        assert [link] == list(second.links.values())
        first.down = False
        second.cut()
        assert (await laptop.next("down")).link is None
        assert (await laptop.next("open")).link == link
        second.down = True
        second.cut()
        assert [(await laptop.next("open")).link] == list(first.links.values())

    run(tmp_path, scenario)


def test_a_silent_line_is_noticed_and_a_guest_gets_the_seat_back(tmp_path, service):
    async def scenario(laptop):
        own, (_, code) = service("sish"), await laptop.room()
        link = (await laptop.open(own, room=code)).link
        guest = await laptop.guest(link)
        await guest.ask("join", "room", code=code)
        own.stalled = True
        for _ in range(ssh.UNANSWERED + 1):
            await asyncio.sleep(0.05)
            laptop.skip(ssh.KEEPALIVE)
        await laptop.next("down")
        own.stalled = False
        own.cut()
        assert (await laptop.next("open")).link == link
        assert (await laptop.guest(link, token=guest.token)).welcome["room"] == code

    run(tmp_path, scenario)


@pytest.mark.parametrize("told", [True, False])
def test_a_link_that_changes_is_proved_anew(tmp_path, service, certificate, told):
    async def scenario(laptop):
        listed = service("localhost.run", certificate, listed=True)
        old = (await laptop.open(listed)).link
        if told:
            listed.change_link()
        else:
            listed.links.clear()
            await laptop.until(lambda: not laptop.driver.lobby.connections)
            laptop.skip(tunnel.QUIET)
        new = (await laptop.next("open")).link
        assert [await laptop.status(link) for link in (old, new)] == [503, 200]

    run(tmp_path, scenario)


def test_a_server_keeps_trying_from_the_start(tmp_path, service):
    async def scenario(laptop):
        (own := service("sish")).down = True
        assert (await laptop.open(own)).stage == "down"
        own.down = False
        assert (await laptop.next("open")).link

    run(tmp_path, scenario)


@pytest.mark.parametrize("how", ["turned off", "the room closes"])
def test_the_tunnel_closes(tmp_path, service, how):
    async def scenario(laptop):
        own, (_, code) = service("sish"), await laptop.room()
        guest = await laptop.guest((await laptop.open(own, room=code)).link)
        laptop.switch.turn(None) if how == "turned off" else laptop.driver.lobby.rooms.close(code)
        assert (await guest.next())["type"] == "closed"
        await laptop.until(lambda: not own.lines)

    run(tmp_path, scenario)


@pytest.mark.parametrize("kind", ["ssh-ed25519", "ecdsa-sha2-nistp256"])
def test_a_changed_host_key_is_refused_until_its_line_is_deleted(tmp_path, service, kind):
    async def scenario(laptop):
        own, (_, code) = service("sish"), await laptop.room()
        link = (await laptop.open(own, room=code)).link
        own.change_host_key(kind)
        said = en((await laptop.open(own, room=code)).problem)
        assert "has changed" in said and str(tmp_path / ssh.KNOWN_HOSTS) in said
        (tmp_path / ssh.KNOWN_HOSTS).write_text("# as Notepad saves it\r\n", "utf-8-sig")
        assert (await laptop.open(own, room=code)).link == link

    run(tmp_path, scenario)


@pytest.mark.parametrize("kinds", [("ssh-rsa", "ssh-ed25519"), ("ssh-ed25519", "ssh-rsa")])
def test_a_service_may_add_a_key_of_another_kind(tmp_path, service, kinds):
    async def scenario(laptop):
        (own := service("sish")).change_host_key(kinds[0])
        link = (await laptop.open(own)).link
        own.change_host_key(kinds[1], keep=own.host_keys)
        assert link and (await laptop.open(own)).link == link

    run(tmp_path, scenario)


def test_a_changed_key_is_logged_when_the_next_service_works(tmp_path, service, caplog):
    async def scenario(laptop):
        first, second = service("sish"), service("sish")
        await laptop.open(first)
        first.change_host_key()
        assert [(await laptop.open(first, second)).link] == list(second.links.values())
        assert "has changed" in caplog.text

    run(tmp_path, scenario)


def test_the_key_is_our_own_and_private(tmp_path, service, monkeypatch):
    async def scenario(laptop):
        assert (await laptop.open(service("sish"))).link

    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (players := Path.home() / ".ssh").mkdir()
    for name in ("config", "known_hosts", "id_ed25519", "ca-bundle.crt"):
        (players / name).write_text('Port "to read this is to fail')
    (tmp_path / ssh.KEY).write_text("damaged")
    run(tmp_path, scenario)
    assert (tmp_path / f"{ssh.KEY}.damaged").read_text() == "damaged"
    assert sys.platform == "win32" or (tmp_path / ssh.KEY).stat().st_mode & 0o077 == 0
