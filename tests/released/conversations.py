"""Holds a server to a conversation that the released one had.

A step is a line of JSON: `who` sends `send`, and each client has then `heard` these frames.
"""

import json
from functools import cache

from tests.released.comparing import Shapes, differences
from tests.released.programs import SAMPLES, Client, read_lines

WIRE = SAMPLES / "wire"
TIMES = ("wait", "clock", "deal_in", "seconds")


def steps_of(name):
    return read_lines(WIRE / f"{name}.jsonl")


@cache
def all_steps():
    return [step for path in sorted(WIRE.glob("*.jsonl")) for step in read_lines(path)]


@cache
def all_frames():
    heard = [frame for step in all_steps() for each in step["heard"].values() for frame in each]
    return heard + read_lines(SAMPLES / "frames.jsonl")


@cache
def shapes():
    return Shapes(all_frames())


def repeat(server, name):
    clients, renamed, hellos = {}, {}, {}

    def as_today(frame):
        text = json.dumps(frame)
        for old, new in renamed.items():
            text = text.replace(old, new)
        return json.loads(text)

    for number, step in enumerate(steps_of(name), 1):
        who, request = step["who"], step["send"]
        if who not in clients:
            clients[who] = Client(server)
        if request["type"] == "hello":
            hellos[who] = request
        clients[who].send(**as_today(request))
        for hearer, frames in step["heard"].items():
            for old in frames:
                new = clients[hearer].next(old["type"])
                # Each server makes up its own tokens and codes.
                if old["type"] == "welcome" and old["token"] != request.get("token"):
                    renamed[old["token"]] = new["token"]
                if old["type"] == "room" and request["type"] == "create":
                    renamed[old["code"]] = new["code"]
                if old["type"] == "state" and step.get("deals"):
                    found = shapes().differences(new)
                else:
                    found = differences(as_today(old), new, TIMES)
                assert not found, f"{name}.jsonl:{number}, {old['type']} to {hearer}: {found}"
                if old == {"type": "left", "why": "kicked"}:  # today that token stays out
                    clients[hearer] = Client(server)
                    clients[hearer].send(**hellos[hearer])
