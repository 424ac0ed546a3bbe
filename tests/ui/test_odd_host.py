"""Whatever a host says, and in whatever order, the window goes on."""

import asyncio
import json
from collections import Counter
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from threading import Thread
from types import SimpleNamespace

import msgspec
import pytest
from aiohttp import web

from tests.network.helpers import until
from tests.network.test_failures import conversation
from tests.server.frames import mutated
from zhopa.client.connector import NEEDS
from zhopa.client.destination import Destination
from zhopa.client.remote import RemoteLink
from zhopa.protocol.address import Address
from zhopa.protocol.notices import Pong, State
from zhopa.protocol.requests import Join
from zhopa.protocol.validation import NoticeReader, ProtocolError
from zhopa.ui.screens.room.screen import RoomScreen

MODES = ("classic", "blitz", "team")
EXTRA = [
    {"type": "error", "code": "stale_move"},
    {"type": "rooms", "rooms": []},
    {"type": "waiting", "seats": [0, 1], "seconds": 5},
    {"type": "paused", "name": "", "seconds": 3600},
    {"type": "paused", "name": "", "seconds": 3600, "break": True},
    {"type": "countdown", "seat": 3, "seconds": 15},
    {"type": "resumed", "clock": 3600},
    {"type": "chat", "name": "", "text": "ш" * 300, "seat": 3, "old": True},
    {"type": "react", "name": "Юг", "emoji": "👍", "seat": 3},
]


def spoiled(talks, random):
    """One conversation with gaps, altered frames, and frames out of other games."""
    frames = random.choice(talks)
    for frame in frames[:12] + frames[random.randrange(12, len(frames)) :][:40]:
        if random.random() < 0.9:
            yield frame
        other = json.loads(random.choice(random.choice(talks)[: random.choice((14, None))]))
        yield json.dumps(random.choice([other, random.choice(EXTRA)]))
        for _ in range(4):
            yield json.dumps(mutated(json.loads(frame), random))


@contextmanager
def odd_host(can=NEEDS, **answers):
    """Yields its address, and a function that sends frames to the latest client.

    `answers` are frames, by the type of the request that gets them.
    """
    sockets = []

    async def greet(request):
        ws = web.WebSocketResponse()
        await ws.prepare(request)
        sockets.append(ws)
        await ws.send_json({"type": "welcome", "token": "t", "can": [*can]})
        async for message in ws:
            if answer := answers.get(message.json()["type"]):
                await ws.send_json(answer)
        return ws

    def run(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result(30)

    application, loop = web.Application(), asyncio.new_event_loop()
    application.router.add_get("/ws", greet)
    runner, thread = web.AppRunner(application, shutdown_timeout=1), Thread(target=loop.run_forever)
    thread.start()
    try:
        run(runner.setup())
        run(web.TCPSite(runner, "127.0.0.1", 0).start())
        yield Address(*runner.addresses[0]), lambda frame: run(sockets[-1].send_str(frame))
    finally:
        run(runner.cleanup())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def believed(frames):
    """A link would stop at any of the others."""
    reader = NoticeReader()
    for frame in frames:
        with suppress(ProtocolError):
            if reader.read(frame):
                yield frame


@pytest.mark.parametrize("visits", [8, pytest.param(40, marks=pytest.mark.slow)])
def test_what_the_reader_lets_through_breaks_no_screen(start, monkeypatch, visits):
    talks = [frames for seed, mode in enumerate(MODES) for frames in conversation(seed, mode)]
    app = start(name="Север", lesson_offered=True).app
    heard, drawn, poll = [], Counter(), RemoteLink.poll

    def overheard(link, dt):
        heard.extend(notices := poll(link, dt))
        return notices

    monkeypatch.setattr(RemoteLink, "poll", overheard)
    window = SimpleNamespace(poll=partial(app.tick, 0))

    def visit(random):
        app.change(animation=random.choice(["none", "fast"]))
        app.open(room := RoomScreen(app, Destination(Join("K7QM2X"), address)))
        until(lambda: room.link and room.link.status == "online", window)
        for frame in believed(spoiled(talks, random)):
            send(frame)
            if random.random() < 0.3:
                send(json.dumps({"type": "pong"}))  # it marks the end of what was sent
                pongs = heard.count(Pong())
                until(lambda n=pongs: heard.count(Pong()) > n or room not in app.screens, window)
                app.tick(random.choice([0, 0.1, 1.4]))
                drawn[type(app.top).__name__] += 1
            if room not in app.screens:
                break
            if random.random() < 0.03 and not app.top.overlay:
                app.top.key(random.choice(["d", "ctrl+o"]))
        app.to_menu()

    with odd_host() as (address, send):
        for seed in range(visits):
            visit(Random(seed))

    honest = {
        msgspec.json.encode(json.loads(frame), order="sorted") for talk in talks for frame in talk
    }
    altered = [n for n in heard if msgspec.json.encode(n, order="sorted") not in honest]
    assert sum(isinstance(notice, State) for notice in altered) >= 3 * visits
    assert drawn["WaitingRoom"] and drawn["NetworkTable"] >= visits


@pytest.mark.parametrize(
    ("rules", "way_in"),
    [({"jokers": 2}, "net:K7QM2X"), ({"draw": "two"}, "net:K7QM2X:watch")],
)
def test_a_room_with_a_later_versions_rules_asks_for_an_update(start, rules, way_in):
    usual = {"code": "AAAAAA", "name": "Дача", "mode": "classic", "seats": 2, "taken": 1}
    usual |= {"stage": "waiting"}
    later = usual | {"code": "K7QM2X", "name": "Кухня", "stage": "waiting", "rules": rules}
    inside = {"seat": None, "players": [{"name": "Юг"}, None], "owner": 0, "letters": 0}
    answers = {
        "list": {"type": "rooms", "rooms": [later, usual]},
        "look": {"type": "preview", "free": True, **later},
        "join": {"type": "room", "turn_seconds": 5, **later, **inside},
    }
    with odd_host(**answers) as (address, _):
        game = start(name="Север", lesson_offered=True, server=str(address))
        window = SimpleNamespace(poll=game.tick)
        game.click("friends")
        until(lambda: "net:AAAAAA" in game.ids, window)
        assert "Для этих правил обновите игру" in game.words()
        game.click(way_in)
        until(lambda: "retry" in game.ids, window)
        assert "разные версии игры" in game.words()
        game.app.to_menu()


@pytest.mark.parametrize(
    ("language", "can", "words"),
    [("ru", (), "Попросите его обновить игру"), ("en", NEEDS - {"end"}, "Ask them to update")],
)
def test_an_older_host_is_to_update(start, language, can, words):
    with odd_host(can) as (address, _):
        game = start(name="Север", lesson_offered=True, server=str(address), language=language)
        window = SimpleNamespace(poll=game.tick)
        game.click("friends")
        until(lambda: words in game.words(), window)
        game.app.to_menu()
        game.app.open(game.app.router.room(Destination(Join("K7QM2X"), address)))
        until(lambda: "retry" in game.ids, window)
        assert words in game.words()
