"""Games by taps, on a real server."""

import json
import re
import subprocess
import sys
import wave

import pytest

from tests.network.helpers import Player, until
from tests.web.phones import ANY_STEP, OFFERED, WIDE
from tests.web.rooms import room_of, start
from tests.web.staging import Stage
from tests.words import en, ru
from zhopa.art import sounds
from zhopa.protocol.notices import Reacted, Said, State
from zhopa.protocol.requests import Rematch, Say, StartGame

pytestmark = pytest.mark.slow
OVER = '[data-action="rematch"]'


@pytest.mark.parametrize("options", [{}, {"mode": "blitz", "turn_seconds": 60}, {"mode": "team"}])
def test_a_whole_game_its_record_and_a_rematch(phone, server, owner, tmp_path, options):
    guest = phone().hurry().open(server.port, room_of(owner, seats=4, **options))
    guest.sees(ru("phone-invited", name="Кухня"))
    guest.sees(ru("phone-owner", name="Север"))
    assert guest.page.locator("input").count() == 1
    assert not guest.page.evaluate("isSecureContext")
    guest.sit("Рита")
    start(owner)
    guest.until(lambda: guest.has(OVER), guest.step, owner.poll)

    with guest.page.expect_download() as download:
        guest.tap('[data-action="save"]')
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    command = [sys.executable, "-m", "zhopa", "replay", saved, "--json"]
    replayed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    until(lambda: owner.last(State).finished, owner)
    assert (replayed["finished"], replayed["letters"]) == (True, owner.last(State).letters)

    guest.tap(OVER)
    guest.sees(ru("phone-awaited", names="Север"))
    owner.link.send(Rematch())
    guest.until(lambda: guest.has(OFFERED), owner.poll)
    guest.sees(ru("common-round", number=1))


def test_one_tap_deals_a_game_against_bots(phone, server):
    player = phone(language="en-GB").open(server.port)
    player.press(en("phone-bots"))
    player.page.wait_for_selector(OFFERED)
    assert player.page.locator(".plate").count() == 3
    assert en("phone-your-turn") in player.page.title()


def test_the_owner_arranges_the_room_from_a_phone(phone, server):
    host = phone().open(server.port)
    host.page.fill("input", "Рита")
    host.press(ru("friends-create"))
    host.page.fill("dialog input", "Дача")
    host.press(ru("common-mode-blitz"))
    host.page.select_option("dialog select", "30")
    host.press("3")
    host.tap('[data-action="create"]')
    host.page.wait_for_selector("main.waiting")

    guest = phone(language="en").open(server.port)
    guest.tap(".rooms button")
    guest.sit("Rob")
    host.press(ru("new-add"))
    host.page.select_option(".seat select", "expert")
    guest.sees(en("room-bot", level="expert"))
    assert guest.page.input_value(".options select") == "30"

    host.tap(f'.seat:nth-child(2) [aria-label="{ru("room-swap")}"]')
    host.tap(".seat:nth-child(3) .main")
    guest.page.wait_for_selector('.seat:nth-child(3) .name:text("Rob")')
    host.tap(f'.seat:nth-child(3) [aria-label="{ru("room-kick")}"]')
    host.tap("dialog .danger")
    guest.sees(en("error-left-kicked"))
    guest.open(server.port, host.code).page.fill("input", "Not Rob")
    guest.page.press("input", "Enter")
    guest.sees(en("error-removed"))


def test_the_invitation_is_copied_over_plain_http(phone, server, owner):
    guest = phone(WIDE).open(server.port, room_of(owner)).sit("Рита")
    guest.press(ru("room-copy"))
    guest.press(ru("chat-title"))
    guest.page.press("dialog input", "Control+v")
    assert guest.page.input_value("dialog input") == ru("invite-sentence", link=guest.page.url)


def test_a_turn_is_heard_felt_and_in_the_title(phone, server, owner):
    player = phone()
    player.page.add_init_script(
        """window.signs = [];
        navigator.vibrate = () => signs.push("vibration");
        AudioBufferSourceNode.prototype.start = function () { signs.push(this.buffer.duration) }"""
    )
    with wave.open(str(sounds.FOLDER / "turn.wav")) as sound:
        seconds = sound.getnframes() / sound.getframerate()
    player.hurry().open(server.port, room_of(owner, letters=0)).sit("Рита")
    assert ru("phone-your-turn") not in player.page.title()
    start(owner)
    called = [pytest.approx(seconds, abs=0.001), "vibration"]
    player.until(lambda: player.page.evaluate("signs")[-2:] == called or player.step(), owner.poll)
    player.play_until(OFFERED, owner.poll)
    assert ru("phone-your-turn") in player.page.title()


def test_a_name_and_a_face_can_be_corrected_at_the_table(phone, server, owner):
    guest = phone().open(server.port, room_of(owner)).sit("Ртиа")
    start(owner)
    guest.page.wait_for_selector(".held")
    guest.press(ru("phone-menu"))
    guest.press(ru("phone-profile"))
    guest.press(ru("phone-face", number=9))
    guest.page.fill("dialog input", "Рита")
    guest.press(ru("phone-done"))
    seat = until(lambda: (one := owner.link.room.players[1]).name == "Рита" and one, owner)
    assert seat.face == "rita"


def test_names_and_chat_stay_text(phone, server):
    markup = "<img src=x onerror=alert(1)> {name} %s"
    owner = Player(server, "<b>{name}</b>")
    guest = phone().open(server.port, room_of(owner, name="<i>&amp;</i>")).sit("Рита")
    guest.sees("<i>&amp;</i>")
    guest.sees(ru("room-owner-starts", name="<b>{name}</b>"))
    owner.link.send(Say(markup))
    guest.tap(".bubble")
    assert guest.page.inner_text(".said bdi") == markup
    guest.page.fill("dialog input", "привет 👨‍👩‍👧")
    guest.page.press("dialog input", "Enter")
    guest.press("🍑")
    assert owner.wait_for(Reacted).emoji == "🍑"
    assert owner.last(Said).text == "привет 👨‍👩‍👧"
    assert not guest.has("img[src=x]")
    owner.link.close()


def test_a_pause_covers_the_table_for_everyone(phone, server):
    host = phone().open(server.port)
    host.press(ru("friends-create"))
    host.tap('[data-action="create"]')
    host.page.wait_for_selector("main.waiting")
    guest = phone().open(server.port, host.code).sit("Рита")
    host.tap('[data-action="start"]')
    guest.page.wait_for_selector(".held")
    guest.press(ru("phone-menu"))
    guest.press(ru("table-pause"))
    host.sees("Рита просит подождать")
    assert not host.has(OFFERED) and not guest.has(OFFERED)
    host.press(ru("table-resume"))
    guest.until(lambda: guest.has(OFFERED) or host.has(OFFERED))


def test_a_latecomer_watches_and_sees_no_hand(phone, server, owner):
    code = room_of(owner)
    owner.link.send(StartGame())
    late = phone(WIDE).open(server.port, code)
    late.sees(ru("phone-started"))
    late.press(ru("room-watch"))
    late.page.wait_for_selector(".plate")
    assert (late.page.locator(".plate").count(), late.hand) == (2, [])
    late.page.reload()
    late.page.wait_for_selector(".plate")


def test_a_card_that_does_not_fit_says_why_in_the_language_chosen(phone, server):
    player = phone().hurry()
    stage = Stage(player).deal(server.port)
    player.until(
        lambda: player.has(".held.dim") or player.step(f"main:not(:has(.dim)) :is({ANY_STEP})")
    )
    unfit = player.page.locator(".held.dim").first
    move, number = unfit.get_attribute("data-move"), stage.last["state"]["number"]
    player.tap_card(unfit)
    russian = stage.last["state"]["words"]["why"][move]
    assert player.page.inner_text(".prompt.refused") == re.sub("[♠♥♦♣]", "", russian)  # pictures

    player.press(ru("phone-menu"))
    player.press("English")
    player.until(lambda: stage.last["state"]["words"]["why"][move] != russian)
    player.page.keyboard.press("Escape")
    player.tap_card(unfit)
    assert not any("а" <= letter <= "я" for letter in player.page.inner_text(".news"))
    assert stage.last["state"]["number"] == number


def test_forced_draws_and_passes_can_be_automatic(phone, server):
    player, sent = phone().by_socket().hurry(), []
    player.page.on("websocket", lambda ws: ws.on("framesent", sent.append))
    player.open(server.port).tap('[data-action="bots"]')
    player.page.wait_for_selector(OFFERED)
    player.press(ru("phone-menu"))
    player.page.get_by_role("switch", name=ru("phone-automatic")).tap()
    player.page.keyboard.press("Escape")

    def only_cards():
        player.step('.held.playable, .picker button, [data-action="ready"]')

    player.until(lambda: {"draw", "pass"} <= {json.loads(f).get("move") for f in sent}, only_cards)


def test_a_round_by_the_keyboard_alone(phone, server):
    player = phone(WIDE).hurry().open(server.port)
    keyboard = player.page.keyboard
    player.page.wait_for_selector("input")
    player.until(lambda: player.has('[data-action="bots"]:focus'), lambda: keyboard.press("Tab"))
    keyboard.press("Enter")
    second = ru("common-round", number=2)
    player.until(lambda: second in player.page.inner_text("body"), lambda: keyboard.press("Enter"))


def test_cards_fly_unless_motion_is_reduced(phone, server):
    count = """window.flown = 0; const fly = Element.prototype.animate;
        Element.prototype.animate = function (...how) { flown++; return fly.apply(this, how) }"""
    flown = {}
    for motion in ("no-preference", "reduce"):
        player = phone(reduced_motion=motion)
        player.page.add_init_script(count)
        player.open(server.port).tap('[data-action="bots"]')
        player.page.wait_for_selector(OFFERED)
        flown[motion] = player.page.evaluate("flown")
    assert flown["no-preference"] >= 16 and flown["reduce"] == 0
