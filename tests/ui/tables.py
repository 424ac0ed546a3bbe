"""Solo tables to test with."""

from pathlib import Path

from msgspec.structs import replace

from tests.games import case_record
from zhopa.records.record import Player, RoundRecord, Start
from zhopa.rules.cards import CARD_NAMES
from zhopa.rules.options import GameOptions
from zhopa.solo.game import new_game, open_game
from zhopa.storage.disk import read_record
from zhopa.ui.language import tr


def fresh(mode="classic", seats=4, letters=3, seed=1, seconds=5, name="", level="normal", **house):
    """`house` is the `rules` and the `word`."""
    options = GameOptions(mode, seats, letters, seconds, **house)
    heading = new_game(tr, name, options, [level] * (seats - 1), seed)
    return lambda app: app.router.table(open_game(app.profile, heading, seed))


def prepared(hands, top, stock="", moves="", mode="classic", scores=None, letters=None, **house):
    """The player holds the first hand. The last seat has dealt, and `top` was its last card."""
    hands = [hand.split() for hand in hands]
    hands[-1].append(top)
    deck = [card for cards in zip(*hands, strict=True) for card in cards] + stock.split()
    deck += [card for card in CARD_NAMES if card not in deck]
    seats = len(hands)
    record = replace(
        new_game(tr, "", GameOptions(mode, seats, **house), ["normal"] * (seats - 1)),
        dealer=seats - 1,
        start=Start(tuple(scores or [0] * seats), tuple(letters or [0] * seats)),
        rounds=(RoundRecord(" ".join(deck), moves),),
    )
    return resumed(record)


def resumed(record):
    return lambda app: app.router.table(open_game(app.profile, record, 1))


def from_case(name):
    return seated(case_record(name), 0)


def hoard(seat):
    """The first seat holds most of the deck. The second must draw, and nothing is left."""
    return seated(read_record(Path(__file__).with_name("hoard.json")), seat)


def seated(record, seat):
    players = tuple(
        Player(player.name, None if index == seat else "normal")
        for index, player in enumerate(record.players)
    )
    return resumed(replace(record, players=players, local_seat=seat))


def my_turn(game):
    table = game.top
    game.until(lambda: table.turn.legal or table.ending)
    game.wait(0.3)
    return table.turn.legal


def moves_made(table):
    return table.session.link.record().rounds[-1].moves.split()
