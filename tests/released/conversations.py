"""Holds a server to a conversation that a released one had.

A step is a line of JSON: `who` sends `send`, and each client has then `heard` these frames.
"""

import json
from functools import cache

from tests.released.comparing import Shapes, differences
from tests.released.programs import V2, Client, read_lines

# Times, each server's own addresses and build, and sentences keep only their shape.
LOOSE = ("wait", "clock", "deal_in", "seconds", "links", "build", "words")


def steps_of(release, name):
    return read_lines(release / f"wire/{name}.jsonl")


@cache
def all_steps():
    return [step for path in sorted(V2.glob("wire/*.jsonl")) for step in read_lines(path)]


@cache
def all_frames():
    heard = [frame for step in all_steps() for each in step["heard"].values() for frame in each]
    return heard + read_lines(V2 / "frames.jsonl")


@cache
def shapes():
    return Shapes(map(promised, all_frames()))


def promised(frame):
    """A break's `seconds` were optional, and told nothing."""
    return {k: v for k, v in frame.items() if not (k == "seconds" and frame.get("break"))}


def repeat(server, release, name):
    clients, renamed = {}, {}

    def as_today(frame):
        text = json.dumps(frame)
        for old, new in renamed.items():
            text = text.replace(old, new)
        return json.loads(text)

    for number, step in enumerate(steps_of(release, name), 1):
        who, request = step["who"], step["send"]
        if who not in clients:
            clients[who] = Client(server)
        clients[who].send(**as_today(request))
        for hearer, frames in step["heard"].items():
            for old in map(promised, frames):
                new = clients[hearer].next(old["type"])
                # Each server makes up its own tokens and codes.
                if old["type"] == "welcome" and old["token"] != request.get("token"):
                    renamed[old["token"]] = new["token"]
                if old["type"] == "room" and request["type"] == "create":
                    renamed |= {old["code"]: new["code"], old["code"].lower(): new["code"].lower()}
                if "can" in old:  # it may grow
                    new["can"] = [one for one in new["can"] if one in old["can"]]
                found = shapes().differences(new)
                if not (old["type"] == "state" and step.get("deals")):
                    found += differences(as_today(old), new, LOOSE)
                assert not found, f"{name}.jsonl:{number}, {old['type']} to {hearer}: {found}"
