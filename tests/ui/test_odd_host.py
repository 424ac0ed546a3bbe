"""Whatever a host says, and in whatever order, the window goes on."""

import json
from random import Random

import pytest

from tests.network.test_failures import conversation
from tests.server.frames import mutated
from zhopa.client.destination import Destination
from zhopa.client.remote import RemoteLink
from zhopa.protocol.requests import Join
from zhopa.protocol.validation import NoticeReader, ProtocolError
from zhopa.ui.screens.room.screen import RoomScreen

MODES = ("classic", "blitz", "team")
EXTRA = [
    {"type": "error", "code": "stale_move"},
    {"type": "rooms", "rooms": []},
    {"type": "waiting", "seats": [0, 1], "seconds": 5},
    {"type": "paused", "name": "", "seconds": 3600},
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


@pytest.mark.parametrize("visits", [3, pytest.param(40, marks=pytest.mark.slow)])
def test_what_the_reader_lets_through_breaks_no_screen(start, monkeypatch, visits):
    monkeypatch.setattr(RemoteLink, "_run", lambda *_: None)
    talks = [frames for seed, mode in enumerate(MODES) for frames in conversation(seed, mode)]
    game = start(name="Север", lesson_offered=True)
    app = game.app
    for seed in range(visits):
        random, reader = Random(seed), NoticeReader()
        app.change(animation=random.choice(["none", "fast"]))
        app.open(visit := RoomScreen(app, Destination(Join("K7QM2X"))))
        app.tick(0)
        for frame in spoiled(talks, random):
            try:
                notice = reader.read(frame)
            except ProtocolError:
                continue  # a link would stop here
            if notice:
                visit.link._inbox.append(notice)
            if random.random() < 0.3:
                app.tick(random.choice([0, 0.1, 1.4]))
            if random.random() < 0.03 and not app.top.overlay and visit in app.screens:
                app.top.key(random.choice(["d", "ctrl+o"]))
        app.to_menu()
