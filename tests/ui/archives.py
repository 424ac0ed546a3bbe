"""Archives for the history's screens, and waiting for their work."""

from functools import cache
from random import Random

from msgspec.structs import replace

from tests.games import played, played_out
from tests.stores import archive_folder
from tests.ui.driver import SIZES
from zhopa.records.record import Player, encode, new_record
from zhopa.rules.options import MODES

ODD_PLAYERS = (
    Player("Ш" * 200),
    Player("🐱 <b>{кот}\n\u202e"),
    Player(""),
    Player("Профессор", "random"),
)
LOOKS = list(zip(("ru", "en", "ru"), (*SIZES, (1000, 1100)), strict=True))


@cache
def game(seed=0, mode="classic", seats=4, letters=3):
    return played(seed, mode, seats, letters, level="easy")


def oddly_named(record):
    return replace(record, players=ODD_PLAYERS[: len(record.players)])


def numbered_game(number):
    """The higher the number, the older the game. The player sat in four out of five."""
    return replace(
        game(number % 6, MODES[number % 3]),
        id=str(number),
        started=f"{2020 - number // 12}-{12 - number % 12:02}-15T12:00:00Z",
        local_seat=None if number % 5 == 4 else 0,
    )


def write_games(folder, count):
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        (folder / f"{number}.json").write_bytes(encode(numbered_game(number)))
    return folder


def house_game(rules, seats=4, word="ЖОПА"):
    players = [Player("Север"), *(Player(f"{'Ш' * 9} {seat}", "easy") for seat in range(1, seats))]
    heading = new_record("classic", players, 0, letters=3, rules=rules, word=word, local_seat=0)
    return played_out(heading, Random(1), level="easy")


def fill(count):
    """Leaves the index to be rebuilt."""
    write_games(archive_folder(), count)


def settle(driver):
    """Ticks until no screen has work in hand."""
    driver.tick()
    while jobs := [screen.job for screen in driver.app.screens if getattr(screen, "job", None)]:
        assert jobs[0].done.wait(120)
        driver.tick()
    return driver
