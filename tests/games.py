"""Games to test with."""

import json
import time
from pathlib import Path
from random import Random

import msgspec

from zhopa.bots.levels import choose
from zhopa.records.record import Player, Record, new_record, with_rounds
from zhopa.rules.view import view_of

_LINES = (Path(__file__).parent / "rules" / "rule-cases.jsonl").read_text("utf-8").splitlines()
CASES = {case["name"]: case for case in map(json.loads, _LINES)}
_HOUSE_LINES = (Path(__file__).parent / "rules" / "house-rule-cases.jsonl").read_text("utf-8")
HOUSE_CASES = {case["name"]: case for case in map(json.loads, _HOUSE_LINES.splitlines())}


def case_record(name):
    return msgspec.convert(CASES[name]["record"], Record)


def played(seed=0, mode="classic", seats=4, letters=3, moves=None, level="normal", **more):
    """A record of a game in which a person in the first seat plays like the bots."""
    random = Random(seed)
    bots = ("Лёва", "Зина", "Гоша", "Федя", "Нюра")
    players = [Player("Север"), *(Player(name, level) for name in bots)]
    heading = new_record(
        mode,
        players[:seats],
        seed % seats,
        letters=letters,
        local_seat=0,
        started=time.time(),
        **more,
    )
    return played_out(heading, random, moves, level)


def played_out(heading, random, moves=None, level="normal"):
    game = heading.new_game()
    game.deal_at_random(random)
    made = 0
    while not game.finished and made != moves:
        if game.round.turn is None:
            game.deal_at_random(random)
        game.play(choose(level, view_of(game, game.round.turn), random))
        made += 1
    return with_rounds(heading, game)
