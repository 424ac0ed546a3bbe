"""What must come out the same in any Python. The browser runs this very file."""

import json
import pkgutil
from datetime import date
from hashlib import sha256

import msgspec

import zhopa
from zhopa.bots.arena import play_game
from zhopa.records.cutting import Moment, round_up_to
from zhopa.rules.presets import PRESETS
from zhopa.solo.daily.par import unplayed
from zhopa.solo.review import Reviewing
from zhopa.solo.store import MemoryStore
from zhopa.text.catalogue import Translator
from zhopa.text.plain import clean_name


def digest(value):
    return sha256(msgspec.json.encode(value)).hexdigest()


def answers():
    duel = play_game(["expert", "easy"], "classic", 1, 0).record
    four = play_game(["hard", "normal", "easy", "easy"], "team", 2, 0, PRESETS["101"]).record
    first = round_up_to(duel, Moment(0, len(duel.rounds[0].moves.split())))
    reviewing = Reviewing(MemoryStore(), first, 1)
    reviewing.work(1e9)
    found = {
        "games": [digest(duel.rounds), digest(four.rounds)],
        "par": unplayed(date(2026, 12, 25)).par,
        "review": repr(reviewing.review),
        "words": Translator("ru")("common-cards", count=1021),
        "name": clean_name("Аня 👨‍👩‍👧​🇷🇺", 10),
    }
    return json.dumps(found)


def import_everything():
    names = [one.name for one in pkgutil.walk_packages(zhopa.__path__, "zhopa.")]
    for name in names:
        __import__(name)
    return len(names)
