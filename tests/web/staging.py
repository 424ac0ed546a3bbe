"""Brings a page to each of its screens, and to tables that a deal would seldom give."""

import json

from tests.web.phones import OFFERED
from zhopa.rules.cards import CARD_NAMES
from zhopa.text.catalogue import Translator

NAMES = ["Вы", "Анастасия Валерьевна", "Лёва", "Дед", "Christopher", "Зина"]
FACES = ["rita", "tamara", "lyova", None, "boris", "zina"]
SPECTATORS = [
    {"id": 11, "name": "Тётя Маша из Тамбова", "face": "klava", "queue": 1},
    {"id": 12, "name": "Костя"},
]
TALLY = [
    {"id": id, "name": name, "face": face, "games": 12, "wins": 7 - 2 * id, "spelled": 3 * id}
    for id, name, face in zip(range(4), ["Рита", *NAMES[1:]], FACES, strict=False)
]
FINISHERS = [
    {"name": name, "place": place, "score": 30 * place - 50, "letters": place}
    for name, place in zip(NAMES, [1, 4, 2, 3], strict=False)
]


class Stage:
    """Stands between a page and a real server, and can tell the page other things."""

    def __init__(self, phone):
        self.phone, self.last, self.live = phone, {}, True
        self.requests = []
        phone.by_socket().page.route_web_socket("**/ws", self._join)

    def _join(self, socket):
        def hear(text):
            frame = json.loads(text)
            if self.live or frame["type"] == "pong":
                self.last[frame["type"]] = frame
                socket.send(text)

        def ask(text):
            self.requests.append(json.loads(text))
            server.send(text)

        self.socket, server = socket, socket.connect_to_server()
        server.on_message(hear)
        socket.on_message(ask)

    def asked(self, type):
        return [one for one in self.requests if one["type"] == type]

    def tell(self, type, words=None, **fields):
        """The last frame of that type, with changes. The server is not heard from then on."""
        self.live = False
        frame = self.last.get(type, {"type": type}) | fields
        if words:
            frame["words"] = frame.get("words", {}) | words
        self.last[type] = frame
        self.socket.send(json.dumps(frame))
        self.phone.page.wait_for_timeout(50)

    def deal(self, port):
        self.phone.open(port).page.fill("input", "Рита")
        self.phone.tap('[data-action="bots"]')
        self.phone.page.wait_for_selector(OFFERED)
        return self

    def seat(self, seats, watching=False):
        players = [{"name": name} for name in NAMES[:seats]]
        players[-1]["away"] = True
        words = {"names": NAMES[:seats], "faces": FACES[:seats], "sides": [*range(seats)]}
        seat = None if watching else 0
        self.tell("state", {"log": []}, counts=[4, 4], events=[], turn=0)  # as many as any room has
        self.tell(
            "room",
            words,
            players=players,
            seat=seat,
            owner=1,
            owner_id=1,
            you=12 if watching else 0,
            name="Кухня",
        )
        self.tell(
            "state",
            seat=seat,
            counts=[4, 12, 1, 4, 7, 2][:seats],
            scores=[68, -120, 99, 33, 0, 7][:seats],
            letters=[2, 1, 3, 0, 0, 1][:seats],
            events=[],
            **({"hand": [], "legal": [], "turn": 1} if watching else {}),
        )

    def hold(self, count, **fields):
        hand = list(CARD_NAMES[36 - count :])
        usual = {"hand": hand, "legal": hand[::3], "turn": 0, "events": [], "step": "play"}
        self.tell("state", **usual | fields)
        self.phone.page.wait_for_timeout(300)  # until the cards have slid to their places


def screens(phone, port):
    """Yields the name of each screen while it shows."""
    page, stage = phone.hurry().page, Stage(phone)
    tr = Translator(page.evaluate("navigator.language")[:2])

    def dialog(opener):
        phone.tap(opener)
        page.wait_for_selector("dialog .panel")

    def close():
        page.keyboard.press("Escape")

    phone.open(port).page.fill("input", "Рита")
    yield "home"
    dialog("nav button")
    yield "rules"
    close()
    dialog(".bots + button + button")
    yield "code"
    close()
    dialog(".bots + button")
    yield "create"
    phone.tap('[data-action="create"]')
    page.wait_for_selector(".qr img")
    yield "waiting"
    code = phone.code
    phone.tap('[data-action="start"]')
    page.wait_for_selector(OFFERED)
    yield "table"
    phone.play_until('[data-action="ready"]')
    yield "results"
    for name in ("scores", "people", "menu", "chat"):
        if phone.has(f'.bar [data-icon="{name}"]'):
            dialog(f'.bar [data-icon="{name}"]')
            yield name
            close()
    ended = stage.last["state"]
    phone.tap('[data-action="ready"]')
    page.wait_for_selector(OFFERED)
    playing = stage.last["state"]
    stage.last["state"] = ended
    told = {
        "seats": [1],
        "lead": tr("evening-lead", word="ЖОПА"),
        "who": tr("evening-who", names=NAMES[1]),
    }
    words = {"verdict": tr("results-victory"), "ceremony": told}
    names = {"spectators": [one["name"] for one in SPECTATORS]}
    names |= {"last_game": {"names": NAMES[:4], "faces": FACES[:4], "verdict": words["verdict"]}}
    last_game = {"players": FINISHERS, "word": "ЖОПА"}
    stage.tell(
        "room", names, stage="finished", spectators=SPECTATORS, tally=TALLY, last_game=last_game
    )
    stage.tell("state", words, finished=True, places=[1, 4, 2, 3], events=[])
    stage.tell("record", record={})
    phone.tap('[data-action="ready"]')
    page.wait_for_timeout(2500)
    yield "ceremony"
    phone.tap('[data-action="ready"]')
    yield "places"
    dialog('.bar [data-icon="scores"]')
    yield "tally"
    close()
    phone.press(tr("people-change"))
    yield "between-games"
    stage.tell("room", stage="playing")
    dialog('[data-icon="menu"]')
    phone.tap(f'.menu button:has-text("{tr("people-title")}")')
    phone.tap(".others .person")
    yield "people-list"
    close()
    stage.last["state"] = playing
    stage.hold(14, debt=4)
    yield "hand-14"
    dialog('[data-icon="menu"]')
    phone.press(tr("phone-last-places"))
    yield "last-places"
    close()
    stage.tell("state", {"played_for": tr("log-played-for", by="clock")})
    question = {"claims": [tr("claim-question", name=NAMES[1])]}
    stage.tell("room", question, claims=[{"id": 5, "seat": 1, "ask": True}])
    yield "claim-question"
    stage.tell("room", claims=[])
    stage.tell("state", {"played_for": None})
    stage.hold(3, legal=[f"order:{suit}" for suit in "SHDC"], step="order", debt=0)
    yield "picker"
    stage.seat(6)
    stage.hold(25, order="H", order_turns=2)
    yield "six-seats"
    stage.seat(2)
    stage.hold(4, order=None)
    speaker = {"words": {"name": NAMES[1]}, "name": NAMES[1], "seat": 1, "id": 7}
    stage.tell("chat", line=1, text="Ну и карты мне сдали, одни шестёрки!", **speaker)
    stage.tell("react", emoji="😈", **speaker)
    yield "duel"
    stage.tell("countdown", seat=0, seconds=15)
    yield "countdown"
    stage.tell("paused", speaker["words"], name=NAMES[1], seconds=95)
    yield "pause"
    stage.seat(4, watching=True)
    yield "watching"
    page.evaluate("location.hash = 'ZZZZZZ'")
    preview = {"code": code, "name": "Кухня", "mode": "classic", "seats": 4, "taken": 3}
    page.wait_for_selector("main.entrance:not(.splash)")
    words = {"name": "Кухня", "owner": "Дед"}
    stage.tell("preview", words, stage="waiting", owner="Дед", free=True, **preview)
    yield "invited"
    away = [{"id": seat, "seat": seat, "name": NAMES[seat], "face": FACES[seat]} for seat in (1, 2)]
    stage.tell("preview", {"away": NAMES[1:3]}, stage="playing", free=False, away=away)
    yield "thats-me"
    text = tr("claim-nobody", who="owner", judge="Дед")
    stage.tell("claim", {"text": text}, code="ZZZZZZ", name=NAMES[1], status="nobody")
    yield "claiming"
