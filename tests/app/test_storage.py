"""Nothing is lost: to another tab, to a browser's storage, or to a kill."""

import json
from pathlib import Path

import pytest

from tests.app.phones import CONTINUE, QUICK, settings
from tests.words import ru

pytestmark = pytest.mark.slow
SAMPLE = Path(__file__).parents[1] / "samples" / "app" / "database-1.json"
UNSAVED = '[data-banner="unsaved"]'
NO_ROOM = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...all) {
    if (globalThis.room) return put.apply(this, all);
    throw new DOMException("", "QuotaExceededError");
  };
}"""


def moves_saved(player):
    return sum(len(one.moves.split()) for save in player.records("saves") for one in save.rounds)


def test_the_newer_tab_plays_and_the_older_can_take_the_game_back(phone):
    first = phone().holding(settings()).visit().deal()
    second = phone(context=first.context).visit()
    first.sees(ru("phone-other-tab"))
    second.deal(CONTINUE).move()
    hand = second.hand
    first.press(ru("phone-play-here"))
    assert first.deal(CONTINUE).hand == hand
    second.sees(ru("phone-other-tab"))


def test_a_tab_that_missed_being_replaced_writes_nothing(phone, host):
    prefix(host, "globalThis.BroadcastChannel = class { postMessage() {} };")
    frozen = phone().holding(settings()).visit().deal()
    other = phone(context=frozen.context).visit().deal(CONTINUE)
    other.move()
    saves = other.records("saves")
    frozen.until(lambda: frozen.has('[data-stopped="replaced"]') or frozen.step())
    assert other.records("saves") == saves


def prefix(host, script):
    name = next(name for name in host.files if name.endswith("/worker.js"))
    host.files[name] = script.encode() + host.files[name]


def test_a_full_storage_is_told_of_and_is_written_when_there_is_room(phone, host):
    player = phone().holding(settings()).visit().deal()
    player.is_kept()
    browser, origin = player.context.new_cdp_session(player.page), player.page.evaluate("origin")
    player.worker.evaluate(NO_ROOM)
    before = moves_saved(player)
    player.move()
    player.sees(ru("engine-unsaved"))
    assert moves_saved(player) == before
    player.worker.evaluate("globalThis.room = true")
    player.wait(UNSAVED, "detached")
    assert moves_saved(player) > before

    # The browser clears the site under it, which also drops its connection.
    browser.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    player.move()
    assert moves_saved(player) > before and "settings.json" in player.files()


def test_a_game_played_on_in_two_tabs_while_one_could_not_save_is_kept_twice(phone):
    full = phone().holding(settings()).visit().deal()
    full.worker.evaluate(NO_ROOM)
    full.move()
    other = phone(context=full.context).visit().deal(CONTINUE)
    other.move()
    [theirs] = other.records("saves")
    full.worker.evaluate("globalThis.room = true")
    other.sees(ru("phone-other-tab"))
    assert theirs in full.records("saves")
    full.visit().tap('[data-icon="folder"]')
    full.wait(".standings")
    assert full.page.locator(".standings").count() == 2


def test_a_game_left_at_the_table_is_offered_before_python_has_started(phone):
    player = phone().holding(settings()).visit().deal()
    player.move()
    player.page.add_init_script("window.Worker = class { postMessage() {} }")
    player.visit().wait(QUICK)
    assert player.has(CONTINUE)


def test_storage_that_is_off_at_first_is_not_overwritten_when_it_comes_back(phone, host):
    prefix(
        host,
        "{ const open = indexedDB.open.bind(indexedDB); indexedDB.open = (...all) => {"
        "  if (!globalThis.allowed) throw new DOMException('', 'SecurityError');"
        "  return open(...all) } }",
    )
    stored = settings(name="Юг")
    player = phone().holding(stored).visit()
    player.sees(ru("engine-unsaved"))
    player.deal().move()
    player.worker.evaluate("globalThis.allowed = true")
    player.wait(UNSAVED, "detached")
    files = player.files()
    assert files["settings.json"] == stored["settings.json"] and moves_saved(player)
    assert sum(name.startswith("settings.json.unsaved-") for name in files) == 1


def test_a_newer_database_is_left_alone(phone):
    player = phone().holding(stored := settings(), version=2).visit()
    player.tap(f"{UNSAVED} button")
    player.sees(ru("engine-unsaved-about", cause="newer"))
    player.page.keyboard.press("Escape")
    player.deal()
    assert player.files() == stored


def test_what_version_1_stored_opens_and_what_is_damaged_or_newer_is_kept(phone):
    stored = json.loads(SAMPLE.read_bytes()) | {
        "saves/cut.json": '{"format": "zhopa-game", "vers',
        "saves/odd.json": {"not": "a file"},
        "saves/newer.json": '{"format": "zhopa-game", "version": 99}',
    }
    player = phone().holding(stored).visit().deal(CONTINUE)
    files = player.files()
    assert files["saves/cut.json.damaged"] == stored["saves/cut.json"]
    assert "a file" in files["saves/odd.json.damaged"]
    assert all(files[name] == stored[name] for name in stored if name.startswith("archive/"))
    assert files["saves/newer.json"] == stored["saves/newer.json"]


def test_safari_is_told_once_when_there_is_something_to_lose(phone):
    player = phone()
    player.context.add_init_script(
        "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})"
    )
    player.visit().is_kept()
    assert not player.has("[data-banner]")
    player.holding(json.loads(SAMPLE.read_bytes())).visit().sees(ru("engine-forgetful"))
    player.tap("[data-banner] button")
    player.sees(ru("engine-forgetful-about"))
    player.visit().is_kept()
    assert player.has(QUICK) and not player.has("[data-banner]")
