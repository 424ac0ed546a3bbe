"""Generated frames that are not quite right."""

import json

ODD = [
    *(None, True, -1, 0, 1, 3, 4, 37, 2**63, -(2**70), 1e308, 0.5, float("nan")),
    *("", " ", "QS", "draw", "order:X", "team", "expert", "\x00\n", "\ud800", "%s{0}", "я" * 400),
    *([], [0], ["QS"], [[]], [None] * 4, {}, {"type": "state"}),
]
REQUESTS = [
    {"type": "hello", "protocol": 1, "name": "Юг", "token": "x"},
    {"type": "create", "name": "", "mode": "team", "seats": 4, "letters": 0, "turn_seconds": 5},
    {"type": "join", "code": "AAAAAA", "watch": True},
    {"type": "setup", "mode": "blitz", "seats": 3, "letters": 1, "turn_seconds": 5},
    {"type": "bot", "seat": 1, "level": "easy"},
    {"type": "swap", "seat": 0, "other": 1},
    {"type": "kick", "seat": 1},
    {"type": "move", "number": 1, "move": "draw"},
    {"type": "chat", "text": "ну"},
    {"type": "react", "emoji": "👍"},
    {"type": "list", "live": False},
    *({"type": kind} for kind in ("start", "ready", "pause", "resume", "rematch", "leave")),
]


def mutated(value, random):
    """A copy with one part, at any depth, replaced or removed."""
    if not (isinstance(value, dict | list) and value):
        return random.choice(ODD)
    copy, chance = value.copy(), random.random()
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if chance < 0.15:
        del copy[key]
    else:
        copy[key] = mutated(value[key], random) if chance < 0.8 else random.choice(ODD)
    return copy


def bad_frames(random):
    while True:
        request = random.choice(REQUESTS)
        text = json.dumps(request)
        yield from (json.dumps(mutated(request, random)) for _ in range(3))
        yield text
        yield random.choice(
            [
                text[: random.randrange(len(text))],
                text.encode(),
                random.randbytes(20),
                json.dumps(random.choice(ODD)),
                '{"type": "list", "x": ' + "[" * 4000,
                '{"type": "kick", "seat": ' + "9" * 5000 + "}",
            ]
        )
