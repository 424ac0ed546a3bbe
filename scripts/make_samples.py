"""Records what a release prints, sends and stores, for the tests in tests/released.

At the release's commit: python -m scripts.make_samples tests/samples/v2

The folder must hold a player's files already: settings with the name Север, a save, an archive
with a game of each mode, and the `seats` and `hosted` of a room that was closed in mid-game.
It also needs `commands/blunder.json`, a short record in which the review faults the first seat.
"""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.released.commands import lay_out, offered, outcome
from tests.released.comparing import kind, parts
from tests.released.programs import Client, Server, announcing, open_room, play, read_json

COMMANDS = ["", " play", " join", " server", " history", " replay", " review", " arena"]
LEVELS = ["random", "easy", "normal", "hard", "expert"]
GAMES = "classic.json blitz.json team.json"
POSITIONS = " ".join(f"{mode}-{n}.json" for mode in ("classic", "blitz", "team") for n in range(6))
SEEDED = "--games 2 --seed 7 --out out --json"
RUNS = {
    "answers": [
        f"replay --json {GAMES} save.json",
        "replay --json --hint easy bad.json absent.json team.json",
        "review bad.json",
        "review blunder.json --seat 9",
        "arena easy easy --mode team",
        "play --mode team --players 2",
        "join",
    ],
    "history": [
        f"history --json --import {GAMES} save.json friend.json team.json bad.json",
        "history --json --export out",
    ],
    "bots": [
        "replay --json --hint normal save.json",
        "review --json blunder.json",
        "arena easy random --mode blitz --games 1 --out out --json",
    ],
    "choices": [
        f"arena random easy {SEEDED}",
        f"arena normal hard {SEEDED}",
        f"arena expert normal {SEEDED}",
        f"arena easy normal hard expert {SEEDED}",
        f"arena expert hard normal easy --mode team {SEEDED}",
        *(f"replay --hint {level} --seed 3 --json {POSITIONS}" for level in LEVELS),
    ],
}
QUIET = 0.1  # seconds, after which a server has said all that it will


def write_lines(path, values):
    path.parent.mkdir(exist_ok=True)
    lines = [json.dumps(value, ensure_ascii=False) + "\n" for value in values]
    path.write_bytes("".join(lines).encode())


def record_commands(samples, scratch):
    for name, commands in RUNS.items():
        lay_out(scratch / name, samples)
        outcomes = [outcome(scratch / name, command) for command in commands]
        write_lines(samples / f"commands/{name}.jsonl", outcomes)
    flags = {f"zhopa{one}": offered(scratch, f"zhopa{one}") for one in COMMANDS}
    (samples / "commands/flags.json").write_bytes(json.dumps(flags, indent=2).encode() + b"\n")


class Conversation:
    def __init__(self, server):
        self.server, self.clients, self.steps = server, {}, []

    def say(self, who, type, deals=False, **fields):
        if who not in self.clients:
            self.clients[who] = Client(self.server)
        self.clients[who].send(type, **fields)
        heard = {}
        for name, client in self.clients.items():
            while frame := client.poll(QUIET):
                heard.setdefault(name, []).append(frame)
        step = {"who": who, "send": {"type": type, **fields}, "heard": heard}
        self.steps.append(step | ({"deals": True} if deals else {}))

    def last(self, who, type):
        return next(one for one in reversed(self.clients[who].heard) if one["type"] == type)

    def come_back(self, tokens):
        for who, token in tokens.items():
            self.say(who, "hello", protocol=1, token=token)

    def move(self):
        """Returns whether anyone could."""
        for who in self.clients:
            if (state := self.last(who, "state"))["legal"]:
                self.say(who, "move", number=state["number"], move=state["legal"][0])
                return True
        return False


def lobby(server):
    history = Conversation(server)
    say = history.say
    say("north", "list")
    say("stranger", "hello", protocol=0)
    for who, name in ("north", "Север"), ("south", "Юг"), ("guest", "Гость"):
        say(who, "hello", protocol=1, name=name)
    say("south", "list")
    say("north", "unheard-of")
    say("north", "leave")
    say("north", "create", seats=5)
    say("onlooker", "hello", protocol=1)
    say("onlooker", "list", live=True)
    say("north", "create", name="Кухня", mode="blitz", seats=3, letters=1, turn_seconds=7.5)
    code = history.last("north", "room")["code"]
    del history.clients["onlooker"]  # how often a list is repeated is no promise
    say("guest", "create", name=None, private=True)
    say("south", "list")
    say("south", "join", code="?")
    say("south", "join", code=code)
    say("south", "start")
    say("guest", "join", code=code)
    say("north", "kick", seat=2)
    say("north", "bot", seat=2, level="expert")
    say("north", "bot", seat=1, level="easy")
    say("guest", "join", code=code)
    say("guest", "join", code=code, watch=True)
    say("north", "setup", mode="team")
    say("north", "swap", seat=0, other=1)
    say("north", "setup", mode="classic", seats=2, letters=3, turn_seconds=30)
    say("south", "chat", text="Привет")
    say("guest", "react", emoji="🍑")
    say("south", "react", emoji="?")
    say("north", "ready")
    say("south again", "hello", protocol=1, token=history.last("south", "welcome")["token"])
    say("north", "start", deals=True)
    say("north", "settled", number=1)
    say("north", "create")
    say("guest", "pause")
    say("guest", "leave")
    say("guest", "join", code=code)
    say("guest", "list")
    return history.steps


def store_rooms(home):
    """Returns the players' tokens for each room.

    The server stops with them connected, so that no time is stored and no room ever expires,
    but for the deserted one.
    """
    tokens = {}

    def seat(room, people=2, **options):
        names = list({"north": "Север", "south": "Юг", "west": "Запад"}.items())[:people]
        clients = {who: Client(server, name) for who, name in names}
        tokens[room] = {who: client.token for who, client in clients.items()}
        open_room(*clients.values(), **{"name": "Кухня", "seats": people} | options)
        return list(clients.values())

    def second_round(clients):
        clients[0].send("start")
        play(clients, lambda state: state["round"] > 1 and state["legal"])

    with Server(home) as server:
        clients = seat("missed", letters=3)
        clients[0].send("start")
        play(clients)
        server.stop()
    with Server(home) as server:
        # After a restart, only one who has come back counts as having seen the end.
        owner = Client(server, "Север", tokens["missed"]["north"])
        owner.next("record")
        owner.send("start")
        owner.next("state")

        owner, _ = seat("waiting", seats=4, mode="blitz", letters=2, turn_seconds=9, private=True)
        owner.send("bot", seat=2, level="hard")
        owner.send("swap", seat=0, other=3)
        second_round(seat("blitz", mode="blitz", letters=1, turn_seconds=60))
        clients = seat("team", 3, seats=4, mode="team")
        second_round(clients)
        clients[2].send("leave")
        clients[2].next("left")
        del tokens["team"]["west"]
        clients = seat("deserted")
        second_round(clients)
        for client in clients:
            client.close()
        clients = seat("finished", letters=3)
        clients[0].send("start")
        play(clients)
        server.stop()
    return tokens


def stored(server, tokens):
    talks = {room: Conversation(server) for room in tokens}
    for room, history in talks.items():
        history.come_back(tokens[room])
    talks["waiting"].say("north", "setup", letters=0)
    talks["deserted"].move()
    talks["finished"].say("south", "rematch")
    talks["finished"].say("north", "rematch", deals=True)

    blitz = talks["blitz"]
    state = blitz.last("north", "state")
    number, move = state["number"], state["legal"][0]
    blitz.say("north", "move", number=number - 1, move=move)
    blitz.say("south", "move", number=number, move=move)
    blitz.say("north", "move", number=number, move=state["top"])
    blitz.say("south", "pause")
    blitz.say("north", "move", number=number, move=move)
    blitz.say("north", "resume")
    while blitz.move():
        pass
    blitz.say("north", "ready")
    blitz.say("south", "ready", deals=True)
    return {room: history.steps for room, history in talks.items()}


def record_stored(samples, scratch):
    # The stored deck decides the rest of a round, unless the pile is shuffled.
    for attempt in range(50):
        home = scratch / f"stored {attempt}"
        tokens = store_rooms(home)
        (samples / "server").mkdir(exist_ok=True)
        shutil.copy(home / "server/rooms.sqlite3", samples / "server")
        with Server(home) as server:
            talks = stored(server, tokens)
        played = [step for steps in talks.values() for step in steps if "move" in step["send"]]
        if len(played) > 15 and '"shuffle"' not in json.dumps(played):
            return talks
    raise SystemExit("no deal suited")


def hosted(samples, scratch):
    data = shutil.copytree(samples / "hosted/1", scratch / "hosted")
    with Server(scratch, "--data", data) as server:
        history = Conversation(server)
        history.come_back({"north": read_json(samples / "seats/1.json")["seats"][-1]["token"]})
        return history.steps


def unlike_frames(server):
    """Of many games, each frame that shows a field, a kind or an absence not seen before."""
    seen = set()
    for mode in ["classic", "blitz", "team"] * 4:
        player, spectator = Client(server, "Север"), Client(server, "Зритель")
        spectator.send("join", code=open_room(player, mode=mode, letters=3), watch=True)
        spectator.next("room")
        player.send("start")
        play([player, spectator])
        for client in player, spectator:
            client.next("record")
            for frame in client.heard:
                shape = {
                    (path, tuple(value) if isinstance(value, dict) else kind(value))
                    for path, value in parts(frame)
                }
                if shape - seen:
                    seen |= shape
                    yield frame


def main(samples, scratch):
    record_commands(samples, scratch)
    talks = record_stored(samples, scratch) | {"hosted": hosted(samples, scratch)}
    with Server(scratch / "lobby") as server:
        talks["lobby"] = lobby(server)
        write_lines(samples / "frames.jsonl", unlike_frames(server))
    for name, steps in talks.items():
        write_lines(samples / f"wire/{name}.jsonl", steps)
    with announcing(scratch / "lan") as (server, search):
        client = Client(server, "Север")
        open_room(client, name="Кухня", mode="team")
        client.send("join", code="?")
        client.next("error")
        write_lines(samples / "lan.json", [search()])
        (samples / "metrics.txt").write_bytes(server.get("/metrics")[2].encode())


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).absolute(), Path(scratch))
