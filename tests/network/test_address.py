import time
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.words import ru
from zhopa.protocol.address import Address, Invitation, parse_address, parse_invitation
from zhopa.protocol.codes import code_readings
from zhopa.text.catalogue import Problem


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("192.168.1.5", "ws://192.168.1.5:10101/ws"),
        ("  192. 168. 1.5 : 8080\n", "ws://192.168.1.5:8080/ws"),
        ("192,168,1,5", "ws://192.168.1.5:10101/ws"),
        ("192ю168ю1ю15:80", "ws://192.168.1.15:80/ws"),
        ("Example.ORG.", "ws://example.org:10101/ws"),
        ("\u200bws://example.org:9/ws", "ws://example.org:9/ws"),
        ("http://example.org", "ws://example.org:80/ws"),
        ("HTTPS://example.org/", "wss://example.org:443/ws"),
        ("wss://example.org:8443/cards/ws/", "wss://example.org:8443/cards/ws"),
        ("«пример.рф»", "ws://пример.рф:10101/ws"),
        ("::1", "ws://[::1]:10101/ws"),
        ("[2001:db8::1]:5", "ws://[2001:db8::1]:5/ws"),
    ],
)
def test_addresses(text, url):
    address = parse_address(text)
    assert address.url == url
    assert parse_address(str(address)) == address
    assert parse_invitation(f"Заходи: {Invitation(address, 'K7QM2X')}!") == (address, "K7QM2X")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "two words",
        "ftp://host",
        "host:0",
        "host:99999",
        "host:x",
        "1.2.3",
        "a..b",
        "me@host",
        "[::1",
        "host/./",
        "host#K7QM2O",
        "host#K7QM2",
    ],
)
def test_what_is_no_address(text):
    with pytest.raises(Problem) as raised:
        parse_invitation(text)
    assert ru(raised.value)


@pytest.mark.parametrize(
    "text",
    [
        "10.0.0.2:777#K7PM2X",
        "10.0.0.2:777 к7рм2х",
        "10ю0ю0ю2:777№л7зь2ч",
        "всем #привет 10.0.0.2:777#K7PM2X",
        "10.0.0.2 : 777 # k7pm2x",
        "[12:30] Юг: давай сюда (10.0.0.2:777#K7PM2X), ждём!\n#пятница",
        "заходи:10.0.0.2:777#K7PM2X.",
        "http://10.0.0.2:777/#K7PM2X)",
        "http://10.0.0.2:777/#K7PM2X?utm_source=chat",
        "http://10.0.0.2:777/%23K7PM2X",
        "сюда👉10.0.0.2:777#K7PM2X",
        "10,0,0,2:777№к7рм2х",
        "Заходи на 10.0.0.2:777 #K7PM2X скорее",
    ],
)
def test_invitations(text):
    assert parse_invitation(text) == (Address("10.0.0.2", 777), "K7PM2X")


@pytest.mark.parametrize("piece", ["/", "/ws/", "a.", "1,", "я", "a#", " #", "👉"])
def test_no_text_takes_long_to_read(piece):
    started = time.process_time()
    with suppress(Problem):
        parse_invitation(f"a{piece * (1900 // len(piece))}x")
    assert time.process_time() - started < 1


def test_a_code_with_two_readings_is_left_for_the_server_to_read():
    assert parse_invitation("10.0.0.2#авс3ен").code == "АВС3ЕН"


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        (" k7p-m2x ", ["K7PM2X"]),
        (" авс-ЕНЗ ", ["ABCEH3", "FDCTYP"]),
        ("л7зь2ч", ["K7PM2X"]),
        ("к7рм2х", ["K7PM2X"]),
        ("ABCDE", []),
        ("ABCDEЖ", []),
        ("щщщщщщ", []),
    ],
)
def test_a_code_is_read_by_look_alikes_and_then_by_keys(text, readings):
    assert code_readings(text) == readings


PIECES = [*"[]:/.#@ %?\0\ud800²ßя-_", "ws", "https", "://", "::1", "1", "80", "host", "K7QM2X"]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_a_problem_or_an_invitation_that_reads_back(text):
    invitation = None
    with suppress(Problem):
        invitation = parse_invitation(text)
    if invitation:
        assert parse_invitation(str(invitation)) == invitation
