"""The app's screens, by taps."""

import re
from itertools import chain

import pytest

from tests.app.phones import CONTINUE, QUICK, settings
from tests.app.screens import IPHONE, READY, at_the_table, away_from_the_table, back, press, regular
from tests.web.phones import OFFERED, SIDEWAYS, SMALLEST, WIDE
from tests.web.test_looks import STICKING_OUT
from tests.words import ru
from zhopa.records.reading import parse_record
from zhopa.solo.lesson import LINES
from zhopa.solo.moving import GamesFile

pytestmark = pytest.mark.slow

NEWCOMER = {"lesson_offered": False, "rivals_chosen": False, "has_won": False}


def test_the_lesson_and_a_whole_game_are_played_with_the_host_gone(phone, host):
    player = phone(user_agent=IPHONE).holding(settings(**NEWCOMER)).visit()
    player.is_kept()
    host.stop()
    player.page.reload()
    assert not player.has(".offer")
    press(player, "learn", '[data-cover="address"]')
    press(player, "ready", "[data-pointed]")
    hand = player.hand
    player.tap_card(player.wait('.held[aria-disabled="true"]'))
    player.wait(".prompt.refused")
    assert player.hand == hand

    for line in LINES:
        player.page.locator(".paper", has_text=re.split("[.,:!?]", ru(line.text()))[0]).wait_for()
        pointed = f'[data-move="{line.move}"][data-pointed][aria-disabled="false"]'
        player.tap_card(player.wait(pointed if line.move else READY))
    press(player, "next")
    player.play_until('[data-cover="places"]')
    player.sees(ru("stats-trend-rating"))
    with player.page.expect_download() as download:
        press(player, "save")
    [archived] = player.records("archive")
    assert parse_record(download.value.path().read_bytes()).rounds == archived.rounds
    press(player, "menu", "home")
    press(player, "install", "[data-dialog] .steps")
    back(player)
    assert not player.has(".offer") and not player.has(CONTINUE)


def test_back_goes_back_one_screen_and_never_loses_a_game(phone):
    player = phone().holding(regular()).visit()
    press(player, "history", "history")
    player.tap(".game")
    player.tap('[data-icon="export"]')
    for screen in ("report", "history", "home"):
        back(player, screen)
    press(player, "history", "history")
    player.page.reload()
    player.wait(QUICK)
    hand = player.deal().hand
    player.page.go_back()
    player.sees(ru("table-leave-title"))
    back(player, "table")
    player.page.keyboard.press("Escape")
    press(player, "leave", "home")
    assert player.deal(CONTINUE).hand == hand
    player.page.go_back()
    press(player, "leave", "home")
    player.until(lambda: not player.page.evaluate("history.state.depth"))
    player.page.go_back()
    assert player.page.url.endswith("licences.txt")


def test_a_game_is_set_up_with_named_rules_and_a_blitz_waits_behind_a_dialog(phone):
    player = phone().holding(settings()).visit()
    press(player, "new", "new")
    player.press(ru("phone-edit"))
    player.tap('.question [aria-pressed="false"]')
    player.wait(".question.changed")
    player.press(ru("phone-done"))
    player.press(ru("phone-set-keep"))
    player.page.fill("dialog input", "Дача")
    player.page.press("dialog input", "Enter")
    player.press(ru("common-mode-blitz"))
    player.press(ru("common-level-expert"))
    player.sees("Михалыч")
    press(player, "start", OFFERED)
    player.sees("Дача")
    player.tap('[data-icon="menu"]')
    back(player, "table")
    player.wait('[data-cover="pause"]')
    press(player, "resume", ".clock[role]")
    [save] = player.records("saves")
    assert (save.mode, save.players[1].bot, bool(save.rules)) == ("blitz", "expert", True)
    assert "Дача" in player.files()["rules.json"]


def test_settings_take_effect_at_once_and_outlast_a_restart(phone):
    player = phone().holding(settings()).visit()
    jack = "document.querySelector('.logo .card').style.color"
    red = player.wait(".logo") and player.page.evaluate(jack)
    press(player, "settings", "settings")
    player.page.get_by_role("switch", name=ru("settings-four-colours")).tap()
    player.press("English")
    player.until(lambda: '"language": "en"' in player.files()["settings.json"])
    player.page.evaluate("localStorage.clear(); history.replaceState(null, '')")
    player.visit().sees("Quick game")
    player.until(lambda: player.page.evaluate(jack) != red)


def test_games_move_to_another_phone_by_a_file(phone, tmp_path):
    def moving(player):
        press(player.visit(), "settings", "settings")
        player.press(ru("move-title"))
        return player

    old = moving(phone().holding(regular()))
    press(old, "write")
    with old.page.expect_download() as download:
        press(old, "download")
    file = download.value.path()
    new = moving(phone())
    assert GamesFile(file.read_bytes()).name == "Север"
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    for path, told in (
        (file, ru("move-added-games", count=6)),
        (tmp_path / "photo.jpg", "photo.jpg"),
    ):
        with new.page.expect_file_chooser() as chooser:
            press(new, "read")
        chooser.value.set_files(path)
        new.sees(told)
        press(new, "ok")
    back(new, "settings")
    assert new.page.input_value("input.field") == "Север"


def test_a_pasted_invitation_is_opened(phone, host):
    player = phone().visit()
    press(player, "friends", "friends")
    player.page.fill("input", "K7QM2X")
    half_an_emoji = "(one) => { one.value += '\\ud83d'; one.dispatchEvent(new Event('input')) }"
    player.page.locator("input").evaluate(half_an_emoji)
    press(player, "join")
    player.sees(ru("alone-friends-whole"))
    player.page.route("**/room/", lambda route: route.fulfill(body="a room"))
    player.page.fill("input", f"Заходи! {host.url}room/#K7QM2X ждём")
    player.page.press("input", "Enter")
    player.page.wait_for_url(f"{host.url}room/#K7QM2X")


@pytest.mark.parametrize(
    ("size", "language"), [(SMALLEST, "ru"), (SIDEWAYS, "en"), (WIDE, "ru")], ids=str
)
def test_every_screen_fits_and_axe_finds_nothing_serious(phone, size, language):
    from axe_playwright_python.sync_playwright import Axe

    options = {} if size == WIDE else {"user_agent": IPHONE}
    player, found = phone(size, language, reduced_motion="reduce", **options), {}
    for name in chain(away_from_the_table(player), at_the_table(player)):
        violations = Axe().run(player.page).response["violations"] if size == SMALLEST else []
        found[name] = player.page.evaluate(STICKING_OUT) + [
            (one["id"], one["nodes"][0]["html"][:200])
            for one in violations
            if one["impact"] in ("serious", "critical")
        ]
        assert "undefined" not in player.page.inner_text("body"), name
        assert not player.has('img[src="x"]'), name
    assert len(found) >= 24
    assert {name: faults for name, faults in found.items() if faults} == {}
