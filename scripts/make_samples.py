"""Records what a release prints, sends and stores, for the tests in tests/released.

At the release's commit: python -m scripts.make_samples tests/samples/v2

The folder needs `commands/blunder.json`, a short record in which the review faults the first seat.
The page's keys need Chromium.
"""

import json
import os
import shutil
import sys
import time
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.network.helpers import Player
from tests.released.commands import lay_out, offered, outcome
from tests.released.comparing import kind, parts
from tests.released.programs import ROOT, Client, Server, announcing, open_room, play, read_json
from tests.released.window import Window
from tests.server.helpers import Server as PlainServer
from tests.web.phones import Phone, chromium
from tests.web.rooms import room_of
from tests.words import ru
from zhopa.protocol.requests import Say, StartGame

COMMANDS = ["", " play", " join", " server", " history", " replay", " review", " arena"]
COMMANDS += [" daily", " admin", " admin rooms", " admin close"]
HOUSE = {"hand": 5, "lead": "chosen", "draw": "until", "limit": 51}
LEVELS = ["random", "easy", "normal", "hard", "expert"]
GAMES = "classic.json blitz.json team.json house.json"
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
        "daily --date 2026-02-30 --json",
        "admin rooms",
        "arena easy easy --rules nonsense",
    ],
    "history": [
        f"history --json --import {GAMES} save.json friend.json team.json bad.json",
        "history --json --export out",
    ],
    "bots": [
        "replay --json --hint normal save.json",
        "review --json blunder.json",
        "arena easy random --mode blitz --games 1 --out out --json",
        "arena easy random --rules 108 --games 1 --out out --json",
        "daily --date 2027-01-01 --json",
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
QUIET = 0.3  # seconds, after which a server has said all that it will


def write_lines(path, values):
    path.parent.mkdir(exist_ok=True)
    lines = [json.dumps(value, ensure_ascii=False) + "\n" for value in values]
    path.write_bytes("".join(lines).encode())


def record_commands(samples, scratch):
    for name, commands in RUNS.items():
        lay_out(scratch / name)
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
        if type == "hello":
            fields["can"] = ["rules"]
        self.clients[who].send(type, **fields)
        time.sleep(QUIET)
        heard = {}
        for name, client in self.clients.items():
            while frame := client.poll(0.02):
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
    say("north", "create", seats=7)
    say("onlooker", "hello", protocol=1, name="Прохожий")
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
    say("guest", "join", code=code)
    del history.clients["guest"]
    say("guest again", "hello", protocol=1, name="Гость")
    say("north", "bot", seat=2, level="expert")
    say("north", "bot", seat=1, level="easy")
    say("guest again", "join", code=code)
    say("guest again", "join", code=code, watch=True)
    say("north", "setup", mode="team")
    say("north", "swap", seat=0, other=1)
    say("north", "setup", mode="classic", seats=2, letters=3, turn_seconds=30)
    say("south", "chat", text="Привет")
    say("guest again", "react", emoji="🍑")
    say("south", "react", emoji="?")
    say("north", "ready")
    say("south again", "hello", protocol=1, token=history.last("south", "welcome")["token"])
    say("north", "start", deals=True)
    say("north", "settled", number=1)
    say("north", "create")
    say("guest again", "pause")
    say("guest again", "leave")
    say("guest again", "join", code=code)
    say("guest again", "list")
    return history.steps


def evening(server):
    history = Conversation(server)
    say = history.say

    def id_of(who):
        return history.last(who, "room")["you"]

    say("north", "hello", protocol=1, name="Север", face="boris", language="ru")
    say("south", "hello", protocol=1, name="Юг")
    say("west", "hello", protocol=1, name="Запад", language="en")
    say("pest", "hello", protocol=1, name="Спамер")
    say("north", "ping")
    say("north", "create", name="Дача", seats=6, rules={"hand": 6})
    say("north", "create", name="Дача", seats=2, letters=3, rules=HOUSE, word="осёл")
    code = history.last("north", "room")["code"]
    say("south", "list")
    say("south", "look", code=code.lower())
    say("south", "join", code=code)
    say("south", "profile", name="Южанка", face="rita")
    say("south", "language", language="en")
    say("west", "join", code=code, watch=True)
    say("west", "sit")
    say("pest", "join", code=code, watch=True)
    say("north", "remove", id=id_of("pest"))
    say("pest", "join", code=code, watch=True)
    say("north", "switch", locked=True, rotation=False, turn_limit=False)
    say("pest", "look", code=code)
    say("north", "setup", word="кот")
    say("north", "setup", rules={"limit": 151}, word="ЁЖИК")
    say("south", "chat", text="Привет", ref="a1")
    say("south", "chat", text="Привет", ref="a1")
    say("south", "autoplay")
    say("south", "autoplay", on=False)
    say("south", "stand")
    say("north", "hand_back", seat=1, id=id_of("south"))
    say("north", "hand_over", id=id_of("west"))
    say("west", "start", ready_only=False, deals=True)
    say("west", "break")
    say("north", "resume")
    say("west", "resume")
    say("screen", "hello", protocol=1, name="Телевизор")
    say("screen", "create", name="Зал", table=True)
    say("screen", "start")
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
        clients = seat("house", 3, letters=3, rules=HOUSE, word="ОСЁЛ")
        clients[1].send("profile", name="Юг", face="rita")
        clients[0].send("start")
        play(clients)
        code = clients[0].next("room")["code"]
        queued, pest = Client(server, "Восток"), Client(server, "Спамер")
        tokens["house"] |= {"east": queued.token, "pest": pest.token}
        for client in queued, pest:
            client.send("join", code=code, watch=True)
            removed = client.next("room")["you"]
        clients[0].send("remove", id=removed)
        pest.next("left")
        clients[0].send("switch", locked=True, rotation=False, turn_limit=False)
        second_round(clients)
        clients[0].send("break")
        clients[2].next("paused")
        clients[2].send("autoplay")
        queued.send("sit")

        screen, guest = Client(server, "Телевизор"), Client(server, "Юг")
        open_room(screen, guest, name="Зал", seats=6, table=True)
        tokens["table"] = {"screen": screen.token, "south": guest.token}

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
    talks["house"].say("pest", "join", code=talks["house"].last("north", "room")["code"])
    talks["table"].say("screen", "bot", seat=5, level="hard")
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
        (samples / "rooms").mkdir(exist_ok=True)
        shutil.copy(home / "server/rooms.sqlite3", samples / "rooms")
        with Server(home) as server:
            talks = stored(server, tokens)
        played = [step for steps in talks.values() for step in steps if "move" in step["send"]]
        if len(played) > 10 and '"shuffle"' not in json.dumps(played):
            return talks
    raise SystemExit("no deal suited")


def host_from_the_window(samples, scratch):
    """Closes the window in mid-game, with a guest's chat hidden. Returns what the guest is told."""
    home = scratch / "window"
    with Server(scratch / "elsewhere") as server:
        with Window(ROOT, home, name="Север") as window:
            window.do("host", name="Кухня", seats=2, letters=2, rules=HOUSE, word="ОСЁЛ")
            window.until("'start' in player.ids")
            code = window.ask("player.top.session.room.code")
            port = read_json(home / "hosted/1/port.json")["port"]
            guest = Client(server, "Юг", url=f"ws://127.0.0.1:{port}/ws")
            guest.send("join", code=code)
            id = guest.next("room")["you"]
            window.until("'Юг' in player.words()")
            window.ask(f"player.top.session.chat.history.toggle_mute({id}, 'Юг')")
            window.do("click", "start")
            while (frame := guest.poll(60))["type"] != "countdown":
                assert frame["type"] != "error", frame
        told = [frame, guest.next("closing")]
    assert not list(home.glob("hosted/1/*-wal")), "the room's server was not given time to end"
    for name in "seats/1.json", "hosted/1/port.json", "hosted/1/rooms.sqlite3":
        (samples / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(home / name, samples / name)
    return told


def record_page(samples, scratch):
    """A phone's keys with every one of its choices made, and the room in which it sits."""
    # This server and this player need no event loop, and the browser allows none.
    with PlainServer(scratch) as server, chromium() as browser:
        phone = Phone(browser, language="en", reduced_motion="reduce").open(server.port)
        phone.press("Русский")
        phone.press(ru("phone-face", number=9))
        phone.page.fill("input", "Рита")
        phone.press(ru("phone-bots-options"))
        for hand in "5", "3":
            phone.press(ru("phone-edit"))
            phone.tap(f'[data-question="hand"] button:text-is("{hand}")')
            phone.press(ru("phone-done"))
            if hand == "5":
                phone.press(ru("phone-set-keep"))
                phone.page.fill("[data-first]", "Дача")
                phone.page.keyboard.press("Enter")
        for label in "Дача", "3", "ОСЁЛ", ru("common-close"):
            phone.press(label)
        owner = Player(server, "Север")
        code = room_of(owner)
        phone.page.evaluate("code => { location.hash = code }", code)
        phone.sees(ru("phone-invited", name="Кухня"))
        phone.sit("Рита").press(ru("chat-title"))
        owner.link.send(Say("Привет"))
        phone.tap(".hiding summary")
        phone.press(ru("chat-mute", name="Север"))
        phone.press(ru("common-close"))
        owner.link.send(StartGame())
        phone.page.wait_for_selector(".held")
        phone.press(ru("phone-menu"))
        for label in "phone-sound", "phone-automatic":
            phone.page.get_by_role("switch", name=ru(label)).tap()
        keys = phone.page.evaluate("({...localStorage})")
        seen = {"localStorage": keys, "hand": phone.hand}
        server.process.terminate()
        server.process.wait()
        owner.link.close()
        (samples / "page").mkdir(exist_ok=True)
        write_lines(samples / "page/browser.json", [seen])
        shutil.copy(server.data / "rooms.sqlite3", samples / "page")


def hosted(samples, scratch):
    data = shutil.copytree(samples / "hosted/1", scratch / "hosted")
    with Server(scratch, "--data", data) as server:
        history = Conversation(server)
        history.come_back({"north": read_json(samples / "seats/1.json")["seats"][-1]["token"]})
        return history.steps


def unlike_frames(server):
    """Of many games, each frame that shows a field, a kind or an absence not seen before."""
    seen = set()
    for mode, rules in product(["classic", "blitz", "team"] * 2, [{}, HOUSE]):
        player, spectator = Client(server, "Север", language="ru"), Client(server, "Зритель")
        code = open_room(player, mode=mode, letters=3, rules=rules)
        spectator.send("join", code=code, watch=True)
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
    record_page(samples, scratch)
    rare_frames = host_from_the_window(samples, scratch)
    talks = record_stored(samples, scratch) | {"hosted": hosted(samples, scratch)}
    for conversation in lobby, evening:
        with Server(scratch / conversation.__name__) as server:
            talks[conversation.__name__] = conversation(server)
    with Server(scratch / "games") as server:
        write_lines(samples / "frames.jsonl", [*unlike_frames(server), *rare_frames])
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
        os.environ |= {"ZHOPA_HOME": scratch, "ZHOPA_LAN": "loopback"}
        main(Path(sys.argv[1]).absolute(), Path(scratch))
