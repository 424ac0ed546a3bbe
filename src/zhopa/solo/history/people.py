"""Those one has played with, and the evenings spent with them. A person is known by name."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from msgspec import Struct

from zhopa.solo.history.summary import Summary
from zhopa.text.names import name_keys

LONGEST_GAP = timedelta(hours=4)  # between the starts of two games of an evening


class Companion(Struct):
    name: str  # as it was last spelt. Show it by `shown_name`.
    games: int = 0  # together
    ahead: int = 0  # in which they finished ahead of the player
    behind: int = 0
    last: int = 0  # in which they were the ЖОПА
    own_last: int = 0  # in which the player was


class EveningScore(Struct):
    name: str
    games: int = 0
    wins: int = 0
    last: int = 0  # times the ЖОПА


class Evening(Struct, frozen=True):
    time: datetime  # of its first game
    keys: list[str]  # of its games, oldest first
    word: str
    tally: list[EveningScore]  # the best first


def companions(games: Iterable[Summary]) -> list[Companion]:
    """From the player's own games, oldest first. Those met most often come first."""
    found: dict[str, Companion] = {}
    for game in games:
        own, places = game.local_seat or 0, game.places
        for key, seat in _people(game).items():
            if seat != own and not game.players[seat].substituted:
                one = found.setdefault(key, Companion(""))
                one.name = game.players[seat].name
                one.games += 1
                one.ahead += places[seat] < places[own]
                one.behind += places[seat] > places[own]
                one.last += game.came_last(seat)
                one.own_last += game.came_last(own)
    return sorted(found.values(), key=lambda one: -one.games)


def evenings(games: Iterable[Summary]) -> list[Evening]:
    """Games between people, oldest first, that follow each other in one room."""
    runs: list[list[Summary]] = []
    going: list[list[Summary]] = []
    for game in games:
        if len(_people(game)) < 2:
            continue
        going = [run for run in going if game.time - run[-1].time <= LONGEST_GAP]
        if run := next((run for run in going if _follows(run[-1], game)), None):
            run.append(game)
        else:
            runs.append(run := [game])
            going.append(run)
    return [_evening(run) for run in runs if len(run) > 1]


def _follows(earlier: Summary, later: Summary) -> bool:
    """The records of versions 1.0.0 and 1.1.0 name no room, so they go by a person in common."""
    if earlier.evening and later.evening:
        return earlier.evening == later.evening
    return not _people(earlier).keys().isdisjoint(_people(later))


def _evening(games: Sequence[Summary]) -> Evening:
    tally: dict[str, EveningScore] = {}
    for game in games:
        for key, seat in _people(game).items():
            if not game.players[seat].substituted:
                one = tally.setdefault(key, EveningScore(game.players[seat].name))
                one.games += 1
                one.wins += game.places[seat] == 1
                one.last += game.came_last(seat)
    ranked = sorted(tally.values(), key=lambda one: (-one.wins, one.last, -one.games))
    return Evening(games[0].time, [game.key for game in games], games[-1].word, ranked)


def _people(game: Summary) -> dict[str, int]:
    """Their seats."""
    seats = [seat for seat, player in enumerate(game.players) if not player.bot]
    return {min(name_keys(game.players[seat].name)): seat for seat in seats}
