"""Nothing happens by accident, and nobody is played for unawares."""

import json
from functools import partial

import pytest

from tests.network.helpers import until
from tests.web.mishaps import on_turn
from tests.web.phones import OFFERED, OWN_PART
from tests.web.rooms import from_menu, host_a_duel, joined, room_of
from tests.web.staging import Stage
from tests.words import ru
from zhopa.protocol.notices import State
from zhopa.protocol.requests import StartGame, Switch

pytestmark = pytest.mark.slow

WALKER = """
const buttons = () => [...(document.querySelector("dialog[open]") ?? document)
  .querySelectorAll("button:enabled, summary")].filter((one) => !one.closest("[inert]"));
const label = (one) => one.ariaLabel ?? one.textContent;
window.labels = () => buttons().map(label);
window.shown = () => [
  document.documentElement.lang,
  document.querySelector("dialog[open] h2")?.textContent ??
    document.querySelector(".cover")?.dataset.cover ?? document.querySelector("main").classList[0],
].join();
window.aim = (screen, name) => {
  const button = shown() === screen && buttons().find((one) => label(one) === name);
  if (!button) return null;
  button.scrollIntoView({block: "center"});
  const {x, y, width, height} = button.getBoundingClientRect();
  taps = 0;
  return [x + Math.min(18, width / 2), y + height / 2, button.matches("[data-repeats]")];
};
if (location.host) localStorage.clear();
"""
COUNT_TAPS = "window.taps = 0; document.addEventListener('click', () => taps++, true)"


def sent_by(phone):
    """Fills with the types of its requests."""
    sent = []

    def note(frame):
        if (kind := json.loads(frame)["type"]) != "ping":
            sent.append(kind)

    phone.by_socket().page.on("websocket", lambda socket: socket.on("framesent", note))
    return sent


def scenes(make, server):
    """What a real server tells an owner in each of a room's stages, and a stranger outside."""
    stage = Stage(phone := make().hurry())

    def now(*types):
        return [stage.last[type] for type in types]

    host_a_duel(phone, server)
    guest = joined(server, phone.code, "Юг")
    phone.sees("Юг")
    found = {"waiting": now("welcome", "room")}
    phone.tap('[data-action="start"]')
    guest.wait_for(State)
    guest.play()
    phone.until(lambda: phone.has(OFFERED), guest.poll)
    found["table"] = now("welcome", "room", "state")
    guest.link.close()
    other = joined(server, phone.code, "Дед", watch=True)
    from_menu(phone, ru("table-pause"))
    phone.page.wait_for_selector('[data-cover="pause"]')
    found["pause"] = now("welcome", "room", "state", "paused")
    stranger = Stage(outside := make())
    outside.open(server.port).page.wait_for_selector(".rooms")
    found["home"] = [stranger.last["welcome"], stranger.last["rooms"]]
    other.link.close()
    alone = Stage(player := make().hurry()).deal(server.port)
    player.play_until('[data-action="ready"]')
    found["results"] = [alone.last[type] for type in ("welcome", "room", "state")]
    from_menu(player, ru("people-end"))
    player.tap("dialog .danger")
    player.until(lambda: alone.last["room"]["stage"] == "finished")
    found["ended"] = [alone.last[type] for type in ("welcome", "room", "state", "record")]
    return found, stranger.last["rooms"]["rooms"][0]


def test_every_button_of_every_screen_takes_one_tap_of_two(phone, server):
    """Each screen that a button leads to is walked in its turn."""
    told, listing = scenes(partial(phone, reduced_motion="reduce"), server)
    player, walked, tapped, frames = phone(reduced_motion="reduce").by_socket(), set(), set(), []
    page = player.page
    preview = listing | {"type": "preview", "free": True, "words": {"name": listing["name"]}}

    def serve(socket):
        def answer(text):
            replies = {"hello": frames, "look": [preview], "ping": [{"type": "pong"}]}
            for frame in replies.get(json.loads(text)["type"], ()):
                socket.send(json.dumps(frame | ({"events": []} if "events" in frame else {})))

        socket.on_message(answer)

    def come_back(path, screen, name):
        """By closing dialogs, or else by loading the page anew. Returns where the button is."""
        for anew in False, True:
            if anew:
                page.goto("about:blank")
                player.open(server.port).page.wait_for_selector(".rooms, .waiting, .held, .cover")
            while player.has("dialog[open]"):
                page.keyboard.press("Escape")
            for step in path:
                if spot := page.evaluate("([screen, name]) => aim(screen, name)", step):
                    page.touchscreen.tap(*spot[:2])
                    settle()
            if spot := page.evaluate("([screen, name]) => aim(screen, name)", [screen, name]):
                return spot
        return None

    def settle():
        loading = ru("phone-loading")
        page.wait_for_function("(text) => !document.body.textContent.includes(text)", arg=loading)

    page.route_web_socket("**/ws", serve)
    page.add_init_script(f"{COUNT_TAPS}; {WALKER}")
    for scene in told.values():
        frames[:] = scene
        page.goto("about:blank")
        player.open(server.port).page.wait_for_selector(".rooms, .waiting, .held, .cover")
        screens = [([], *page.evaluate("[shown(), labels()]"))]
        for path, screen, names in screens:
            walked.add(screen)
            for name in names:
                if (screen, name) in tapped:
                    continue
                spot = page.evaluate("([screen, name]) => aim(screen, name)", [screen, name])
                if not (spot := spot or come_back(path, screen, name)):
                    continue  # an earlier choice had brought it
                tapped.add((screen, name))
                player.tap_twice(*spot[:2])
                taps, led_to = page.evaluate("[taps, shown()]")
                assert taps == (2 if spot[2] else 1), (screen, name)
                if led_to.startswith("ru") and all(led_to != one[1] for one in screens):
                    settle()
                    screens.append(([*path, [screen, name]], led_to, page.evaluate("labels()")))
    titles = "phone-menu chat-title results-board house-ours people-title people-end-title"
    assert {f"ru,{ru(key)}" for key in titles.split()} | {"ru,places", "ru,pause"} <= walked
    assert len(tapped) > 100


def test_a_second_tap_neither_starts_a_game_nor_answers_the_next_question(phone, server):
    host = phone(reduced_motion="reduce")
    sent = sent_by(host)
    host.open(server.port).press(ru("friends-create"))
    host.tap_twice(*host.middle('[data-action="create"]'), between="main.waiting")
    guest = joined(server, host.code, "Юг")
    host.press(ru("room-kick"))
    host.tap_twice(*host.middle("dialog .danger"))
    host.sees(ru("people-lock-title"))
    until(lambda: guest.link.room is None, guest)
    assert sent[-2:] == ["create", "remove"]
    guest.link.close()


def test_an_ignored_tap_does_not_prolong_the_guard(phone, server):
    player = phone(reduced_motion="reduce").open(server.port)
    player.page.evaluate(COUNT_TAPS)
    spot = player.middle(".faces button")
    player.tap_twice(*spot, more=2)  # at 0, 150, 300 and 450 ms
    assert player.page.evaluate("taps") == 2


def test_a_quick_run_of_cards_is_played_even_under_ones_own_bubble(phone, server):
    player = phone()
    stage = Stage(player).deal(server.port)
    hand = ["8S", "8H", "9H", "AD"]
    stage.tell("state", hand=hand, legal=["8S"], turn=0, events=[], debt=0, step="turn")
    player.page.wait_for_timeout(300)  # until the cards have slid to their places
    eight, cover = (player.page.locator(f'[data-move="{c}"]').evaluate(OWN_PART) for c in hand[:2])
    player.page.evaluate("window.hasty = 2")
    for spot in eight, cover:
        player.page.touchscreen.tap(spot["x"], spot["y"])
    again = [{"kind": "play", "seat": 0, "card": "8S"}, {"kind": "again", "seat": 0}]
    number = stage.last["state"]["number"] + 1
    after = {"number": number, "hand": hand[1:], "legal": ["8H"], "top": "8S", "events": again}
    stage.tell("state", {"log": [None, None]}, **after)
    player.until(lambda: [one["move"] for one in stage.asked("move")] == ["8S", "8H"])
    under = """(bubble) => { const box = bubble.getBoundingClientRect();
        return document.elementFromPoint(box.x + box.width / 2, box.y + 4) !== bubble }"""
    stage.tell("state", number=number + 1, events=again[1:])
    assert player.page.wait_for_selector(".own .callout").evaluate(under)


def test_no_seat_is_left_for_a_locked_room(phone, server, owner):
    locked = room_of(owner)
    owner.link.send(Switch(locked=True))
    player = phone(reduced_motion="reduce").hurry().open(server.port)
    player.tap('[data-action="bots"]')
    player.page.wait_for_selector(OFFERED)
    hand, code = player.hand, player.code
    player.page.evaluate("code => { location.hash = code }", locked)
    player.sees(ru("error-locked"))
    player.tap("form .main")
    player.tap("dialog .danger")
    player.page.wait_for_selector(".trouble")
    player.page.go_back()
    player.page.wait_for_selector(OFFERED)
    assert (player.hand, player.code) == (hand, code)


def test_typing_counts_as_being_there_and_nothing_closes_the_chat(phone, server, owner):
    player = phone()
    stage = Stage(player)
    on_turn(player, server.port, owner)
    player.press(ru("chat-title"))
    player.page.type("dialog input", "Сейчас")
    player.until(lambda: stage.asked("typing"))
    stage.tell("countdown", seat=1, seconds=15)
    player.page.wait_for_selector(f'dialog .main:has-text("{ru("phone-your-turn")} · ")')
    assert (player.page.input_value("dialog input"), len(stage.asked("typing"))) == ("Сейчас", 1)


def test_the_owner_is_asked_before_leaving_and_anyone_before_losing_named_rules(phone, server):
    host = host_a_duel(phone(reduced_motion="reduce"), server)
    host.press(ru("phone-edit"))
    host.tap('[data-question="hand"] button:text-is("5")')
    host.press(ru("phone-done"))
    host.press(ru("phone-set-keep"))
    host.page.fill("[data-first]", "Дача")
    host.page.keyboard.press("Enter")
    for answer, left in ("common-cancel", 1), ("phone-set-remove", 0):
        host.press(ru("phone-set-remove"))
        host.press(ru(answer))
        assert host.page.locator('.sets button:has-text("Дача")').count() == left
    from_menu(host, ru("room-leave"))
    host.sees(ru("phone-leave-alone"))
    host.tap("dialog .danger")
    host.page.wait_for_selector('[data-action="bots"]')


def test_the_clocks_move_is_told_until_the_player_moves(phone, server, owner):
    player = phone().hurry().open(server.port, room_of(owner, mode="blitz", turn_seconds=2))
    player.sit("Рита")
    owner.link.send(StartGame())
    owner.wait_for(State)
    owner.play()
    player.until(lambda: player.has(".played-for"), owner.poll)
    player.page.reload()
    player.until(lambda: player.has(".played-for"), owner.poll)
    player.until(lambda: not player.has(".played-for"), player.step, owner.poll)


def test_alone_with_bots_the_game_waits_for_a_reader_any_number_of_times(phone, server):
    player = phone(reduced_motion="reduce").hurry()
    stage = Stage(player).deal(server.port)
    for _ in range(4):
        stage.last.pop("paused", None)
        stage.last.pop("resumed", None)
        player.press(ru("table-scores"))
        assert "seconds" not in player.until(lambda: stage.last.get("paused"))
        assert not player.has(".cover")
        player.press(ru("common-close"))
        player.until(lambda: stage.last.get("resumed"))
    player.play_until('[data-action="ready"]')
    assert player.page.inner_text('[data-action="ready"]') == ru("results-next")
    assert "error" not in stage.last


WAKE_LOCK = """window.held = 0;
navigator.wakeLock = { async request() {
  held++;
  return { released: false, release() { held--; this.released = true } };
} }"""
FILM = """() => [...document.querySelectorAll("video")].filter((one) =>
  !(one.paused || one.muted || one.loop) && one.videoWidth && one.srcObject.getAudioTracks().length
).length"""


@pytest.mark.parametrize(
    ("script", "holds"), [("", FILM), (WAKE_LOCK, "held")], ids=["http", "tls"]
)
def test_the_screen_stays_on_in_a_room_until_the_switch_or_leaving(
    phone, server, owner, script, holds
):
    player = phone(reduced_motion="reduce")
    player.page.add_init_script(script)
    player.open(server.port, room_of(owner)).sit("Рита").press(ru("phone-menu"))
    for count in 1, 0:
        player.until(lambda count=count: player.page.evaluate(holds) == count)
        player.page.get_by_role("switch", name=ru("phone-awake")).tap()
    player.until(lambda: player.page.evaluate(holds) == 1)
    player.press(ru("room-leave"))
    player.until(lambda: player.page.evaluate(holds) == 0)
