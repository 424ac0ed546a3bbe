"""Remakes the pictures in the docs from the real game: python -m scripts.screenshots"""

import os
import tempfile
from itertools import count
from pathlib import Path

import pygame
from msgspec.structs import replace

from tests.games import played
from tests.stores import archive
from tests.ui.archives import settle
from tests.ui.driver import Driver
from tests.ui.tables import my_turn, resumed
from zhopa.records.record import Record
from zhopa.records.replay import steps
from zhopa.rules.cards import KING, OF_RANK, card_set
from zhopa.rules.options import MODES
from zhopa.solo.ladder import note_win

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
SIZE = (1600, 900)


def keep(game: Driver, name: str) -> None:
    game.wait(3)
    pygame.image.save(game.ui.surface, FOLDER / f"{name}.jpg")


def busy_position() -> Record:
    """One with much to show: letters, an order, a long log, and a seven to explain."""
    for seed in count():
        for made, game in enumerate(steps(played(seed, letters=0))):
            now = game.round
            hand = now.hands[0]
            if (
                now.turn == 0
                and now.order is not None
                and card_set(now.legal) & game.rules.cards_that["debt"]
                and hand & game.rules.cards_that["order"]
                and hand & OF_RANK[KING]
                and hand.bit_count() in (5, 6)
                and len(now.moves) > 20
                and 6 < game.round_number < 20
            ):
                return played(seed, letters=0, moves=made + 1 - game.round_number)
    raise AssertionError


def table(record: Record, language: str, name: str) -> None:
    player, *bots = record.players
    record = replace(record, players=(replace(player, name=name), *bots))
    game = Driver(resumed(record), SIZE, language=language, lesson_offered=True)
    game.move(game.place(next(move for move in my_turn(game) if move.startswith("7"))))
    keep(game, f"table-{language}")
    game.close()


def history() -> None:
    for seed in range(40):
        archive().add(played(seed, MODES[seed % 3], 4 if seed % 3 else 2, letters=2))
    game = Driver(size=SIZE, language="ru")
    game.app.go("statistics")
    game.until(lambda: game.top.figures, seconds=10_000)
    keep(game, "statistics-ru")
    game.close()


def ladder(language: str) -> None:
    game = Driver(size=SIZE, language=language)
    note_win(game.app.store, 6)
    game.app.go("ladder")
    settle(game)
    keep(game, f"ladder-{language}")
    game.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ZHOPA_HOME=home, ZHOPA_LAN="loopback")
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        record = busy_position()
        table(record, "ru", "Север")
        table(record, "en", "North")
        history()
        ladder("ru")
        ladder("en")


if __name__ == "__main__":
    main()
