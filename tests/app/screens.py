"""A walk through the app's screens, for the tests of their looks and for pictures."""

from datetime import date, timedelta
from functools import cache

from msgspec.structs import replace

from tests.app.phones import QUICK, settings
from tests.daily.lines import last_move, stored_try, tried
from tests.duels import cut, ladder_duel
from tests.games import played
from tests.web.phones import OFFERED
from zhopa.records.record import Player
from zhopa.solo.history.archive import Archive
from zhopa.solo.saves import Saves
from zhopa.solo.store import MemoryStore

MARKUP = "<img src=x><b>Ш"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
READY = '[data-action="ready"]'


@cache
def regular():
    """The files of one who has played a while, and is a move from winning a duel."""
    store = MemoryStore()
    games = [played(1, "team"), played(2, seats=6), ladder_duel(1, True), ladder_duel(2, False)]
    for number in (3, 4):
        game = played(number, seats=3)
        people = (Player("Север"), Player(MARKUP), Player("Маша"))
        games.append(replace(game, players=people, started=f"2026-01-05T2{number - 3}:00:00Z"))
    for game in games:
        Archive(store).add(game)
    duel = ladder_duel(2, True)
    Saves(store).add(cut(duel, len(duel.rounds), -1))
    stored_try(tried(date.today() - timedelta(1), last_move), store)
    names = [name for folder in ("archive", "saves", "daily") for name in store.files.names(folder)]
    files = {name: store.files.read(name).decode() for name in names}
    return files | settings(name="Север", seats=6, auto_move=False)


def press(player, name, then=None):
    player.tap(f'[data-action="{name}"]')
    if then:
        player.wait(then if "[" in then else f'[data-screen="{then}"]:not([aria-busy="true"])')


def back(player, to="home"):
    player.page.go_back()
    player.wait(f'[data-screen="{to}"]:not([aria-busy="true"])')
    player.wait("dialog", "hidden")


def _learning(player):
    """From a game's report, and back to it."""
    press(player, "review", "review")
    player.wait(".finding")
    yield "review"
    player.page.locator('[data-action="watch"]').last.click()
    player.wait(".noted")
    yield "replay"
    press(player, "practise", "table")
    player.wait(OFFERED)
    yield "practice"
    back(player, "replay")
    back(player, "review")
    back(player, "report")


def away_from_the_table(player):
    """Yields the name of each screen while it is on show."""
    player.holding(regular()).visit().wait(".offer, nav.places")
    player.wait('[data-action="continue"]')
    yield "home"
    for name in ("new", "friends", "ladder", "statistics"):
        press(player, name, name)
        yield name
        back(player)
    player.tap('[data-icon="folder"]')
    player.wait(".standings")
    yield "saves"
    back(player)

    player.tap('[data-icon="history"]')
    player.wait(".goal")
    yield "day"
    yesterday = date.today() - timedelta(1)
    if yesterday.month != date.today().month:
        player.tap('.calendar [data-icon="back"]')
    player.tap(f'[data-day="{yesterday}"]')
    player.tap("summary")
    yield "day-played"
    back(player)

    press(player, "history", "history")
    player.sees(MARKUP)
    yield "history"
    player.page.locator(".game", has_text=MARKUP).first.click()
    player.wait(".scores")
    yield "report"
    player.tap('[data-icon="export"]')
    yield "export"
    press(player, "record", '[data-action="download"]')
    yield "file"
    back(player, "report")
    yield from _learning(player)
    back(player, "history")
    player.tap('[data-icon="swap"]')
    yield "moving"
    back(player, "history")
    back(player)
    press(player, "puzzles", "puzzles")
    yield "puzzles"
    press(player, "solve", "table")
    player.wait(OFFERED)
    yield "puzzle"
    player.until(lambda: player.has(".judged") or player.step(OFFERED))
    yield "puzzle-judged"
    back(player, "puzzles")
    back(player)
    press(player, "settings", "settings")
    yield "settings"
    back(player)
    if player.touch:
        press(player, "install", '[data-dialog="install"]')
        yield "install"
        back(player)


def at_the_table(player):
    """After `away_from_the_table`."""
    player.tap('[data-action="continue"]')
    player.until(lambda: player.has(READY) or player.step(OFFERED))
    yield "results"
    player.play_until('[data-cover="places"]')
    player.wait(".notes b")
    yield "places"
    press(player, "rematch", '[data-cover="address"]')
    yield "next-rival"
    back(player)

    player.deal(QUICK)
    press(player, "hint", "[data-pointed]")
    yield "hint"
    for icon, dialog in (("search", "played"), ("menu", "menu")):
        player.tap(f'.bar [data-icon="{icon}"]')
        player.wait(f'[data-dialog="{dialog}"]')
        yield dialog
        back(player, "table")
    player.page.go_back()
    player.wait('[data-action="abandon"]')
    yield "leaving"
    press(player, "abandon", "home")

    player.tap('[data-action="daily"]')
    player.wait(OFFERED)
    yield "day-table"
    player.page.go_back()
    press(player, "leave", "day")
    back(player)

    press(player, "rules", "[data-dialog] .topic")
    yield "rules"
    press(player, "lesson", '[data-cover="address"]')
    yield "lesson-greeting"
    press(player, "ready", "[data-pointed]")
    yield "lesson"
    player.until(lambda: player.has(READY) or player.step("[data-pointed][aria-disabled=false]"))
    player.wait(".cover .paper")
    yield "lesson-results"
