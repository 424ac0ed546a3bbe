"""The list of services, the address of one's own, and what a service prints."""

import pytest

from zhopa.server.tunnel.services import Service, listed_services, read_service
from zhopa.text.catalogue import Problem

LISTED = Service("nomatch", "srv.example", domain="srv.example")


def test_the_list_is_empty_on_loopback_and_each_entry_has_a_domain(monkeypatch):
    assert listed_services() == ()
    monkeypatch.delenv("ZHOPA_LAN")
    assert [(one.host, one.remote_port, one.domain) for one in listed_services()] == [
        ("srv.us", 1, "srv.us"),
        ("localhost.run", 80, "lhr.life"),
    ]


@pytest.mark.parametrize(
    ("text", "service"),
    [
        ("ssh://me@example.org:2222", Service("me", "example.org", 2222, 80)),
        (" SSH://me@Example.org:22/8080/ ", Service("me", "example.org", 22, 8080)),
        ("ssh://a%40b@[::1]", Service("a@b", "::1", 22, 80)),
    ],
)
def test_ones_own_service(text, service):
    assert read_service(text) == service


@pytest.mark.parametrize(
    "text",
    [
        "",
        "me@example.org",
        "https://me@example.org",
        "ssh://example.org:22",
        "ssh://me@:22",
        "ssh://me@a..b",
        "ssh://me:secret@example.org",
        "ssh://me@example.org:0",
        "ssh://me@example.org:99999",
        "ssh://me@example.org:22/0",
        "ssh://me@example.org:22/http",
        "ssh://me@example.org:22/80?x",
    ],
)
def test_an_address_that_is_none_gets_an_example(text):
    with pytest.raises(Problem, match=r"ssh://user@example\.org:22"):
        read_service(text)


@pytest.mark.parametrize(
    ("printed", "links"),
    [
        ("1: https://abc.srv.example/, https://b.gh.srv.example", ["abc", "b.gh"]),
        ("\x1b[44mHTTPS\x1b[0m: https://ABC.srv.example\x1b[0m.", ["abc"]),
        ('{"message": "at https://abc.srv.example\\r\\n"}', ["abc"]),
        ("https://abc.srv.example@evil.example/", ["abc"]),
        ("https://srv.example/docs http://abc.srv.example/", []),
        ("https://abc.srv.example.evil.example/ https://evilsrv.example/", []),
        ("https://evil.example/abc.srv.example https://evil.example#.srv.example", []),
        (f"https://{'a.' * 80}srv.example/", []),
    ],
)
def test_a_listed_services_link_is_under_its_own_domain(printed, links):
    assert LISTED.links_in(printed) == [f"https://{name}.srv.example/" for name in links]
