"""The lengths of game that a player is offered, and how long each takes."""

from zhopa.protocol.notices import RoomInfo
from zhopa.rules.options import SEATS, GameOptions, Mode
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import WORD
from zhopa.text.phrase import Phrase
from zhopa.wording.house import preset_of

LENGTHS = (0, 2, 3)  # the letters that everyone starts with
# A game's mean number of rounds at each length, from scripts/measure_lengths.py. It hardly depends
# on the number of seats.
_ROUNDS = {  # alone, and in teams
    "zhopa": ((40, 20, 10), (22, 10, 4)),
    "101": ((35, 18, 9), (18, 8, 4)),
    "108": ((75, 38, 20), (40, 19, 8)),
}
# The same in minutes, from scripts/measure_minutes.py: for two to six seats, and then for teams.
_MINUTES = {
    "zhopa": ((33, 14, 6), (29, 14, 7), (26, 14, 6), (32, 17, 8), (29, 15, 7), (17, 8, 3)),
    "101": ((44, 20, 8), (49, 23, 11), (45, 22, 11), (47, 24, 12), (46, 24, 12), (24, 11, 5)),
    "108": ((80, 38, 16), (81, 40, 18), (72, 36, 19), (77, 38, 19), (76, 39, 19), (41, 20, 8)),
}
# The share of a game's moves that are made until the first one is out, where others could play on.
_FIRST_OUT = {
    3: (0.82, 0.79, 0.68),
    4: (0.77, 0.64, 0.58),
    5: (0.72, 0.6, 0.54),
    6: (0.69, 0.63, 0.52),
}
_PERSON = 3  # an allowance: a person's move takes as long as so many of a bot's
_FIRST_MINUTES = 5  # a new player's duel with a head start, under the standard rules
_PACE = {"slow": 1.33, "normal": 1.0, "fast": 0.68, "none": 0.51}  # by the speed of animation


def usual_rounds(mode: Mode, rules: Rules) -> tuple[int | None, ...]:
    """For each of `LENGTHS`. Unknown under a family's own rules, which can double them."""
    name = preset_of(rules)
    return _ROUNDS[name][mode == "team"] if name else (None,) * len(LENGTHS)


def usual_minutes(game: GameOptions, animation: str) -> int | None:
    """Of a game against bots. Beyond a quarter of an hour, a round figure is as good."""
    name, length = preset_of(game.rules), LENGTHS.index(game.letters)
    if name is None:
        return None
    minutes = _minutes(name, game.mode, game.seats)[length] * _share_played(game, length)
    return _rounded(minutes * _PACE[animation])


def room_length(room: RoomInfo) -> Phrase:
    """Of the next game, among those who sit there now. Bots take the empty seats."""
    game = room.options
    name, seats = preset_of(game.rules), game.seats
    nearest = max(one for one in LENGTHS if one <= game.letters)
    length = LENGTHS.index(nearest)
    minutes: float = _minutes(name or "zhopa", game.mode, seats)[length]
    minutes *= (len(WORD) - game.letters) / (len(WORD) - nearest)
    minutes *= _share_played(game, length)
    people = max(1, sum(bool(one and one.id) for one in room.players))
    minutes *= (seats + (_PERSON - 1) * people) / (seats + _PERSON - 1)
    if name:
        return Phrase("length-about", count=_rounded(minutes))
    # For each point of its limit, a family's own game is as long as the standard, or far longer.
    return Phrase("length-at-least", count=_rounded(minutes * game.rules.limit / STANDARD.limit))


def _minutes(preset: str, mode: Mode, seats: int) -> tuple[int, ...]:
    return _MINUTES[preset][-1 if mode == "team" else SEATS.index(seats)]


def _share_played(game: GameOptions, length: int) -> float:
    ends_early = game.first_out and game.mode != "team" and game.seats in _FIRST_OUT
    return _FIRST_OUT[game.seats][length] if ends_early else 1


def _rounded(minutes: float) -> int:
    return 5 * round(minutes / 5) if minutes > 15 else max(1, round(minutes))


def first_minutes(rules: Rules, animation: str) -> int | None:
    return round(_FIRST_MINUTES * _PACE[animation]) if rules == STANDARD else None
