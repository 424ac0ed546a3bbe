"""How long the bots and the coach think, or with --strength how well the levels play."""

import time
from random import Random
from statistics import median, quantiles

import click

from zhopa.bots.arena import interval, play_game, play_games
from zhopa.bots.levels import choose
from zhopa.bots.review import review
from zhopa.records.replay import steps
from zhopa.rules.options import Level, Mode
from zhopa.rules.view import view_of

DECISION_MS, ROUND_SECONDS, GAME_SECONDS = 2, 1, 30
# The least share of games won: in a duel, alone against three, and as a team.
TARGETS: dict[tuple[Level, Level], tuple[int, int, int]] = {
    ("easy", "random"): (80, 55, 80),
    ("normal", "easy"): (90, 60, 78),
    ("hard", "normal"): (72, 37, 59),
    ("expert", "hard"): (75, 36, 60),
}


def verdict(met: bool) -> str:
    return "met" if met else "missed"


def time_decisions(level: Level) -> None:
    """Only real choices count: a forced move takes no thought."""
    random, times = Random(0), []
    for number in range(6):
        for game in steps(play_game([level] * (2 + number % 3), "classic", 0, number).record):
            if game.round.turn is not None and len(game.round.legal) > 1:
                view = view_of(game, game.round.turn)
                began = time.perf_counter()
                choose(level, view, random)
                times.append((time.perf_counter() - began) * 1000)
    print(
        f"{level}: a decision takes {median(times):.3f} ms at the median, "
        f"{quantiles(times, n=100)[-1]:.3f} at the 99th percentile; "
        f"target {DECISION_MS}, {verdict(median(times) <= DECISION_MS)}"
    )


def time_reviews(seats: int) -> None:
    bots: list[Level] = ["normal"] * seats
    record = play_game(bots, "classic", 0, 0).record

    def seconds(only_round: int | None) -> float:
        began = time.process_time()
        review(record, 0, only_round)
        return time.process_time() - began

    rounds, whole = sorted(map(seconds, range(15))), seconds(None)
    print(
        f"{seats} seats: a round's review takes {median(rounds):.2f} CPU-s at the median, "
        f"{rounds[-1]:.2f} at most; target {ROUND_SECONDS}, "
        f"{verdict(median(rounds) <= ROUND_SECONDS)}\n"
        f"{seats} seats: a review of {len(record.rounds)} rounds takes {whole:.1f} CPU-s; "
        f"target {GAME_SECONDS}, {verdict(whole <= GAME_SECONDS)}"
    )


def measure_strength(games: int) -> None:
    for (level, rival), targets in TARGETS.items():
        tables: dict[str, tuple[Mode, list[Level]]] = {
            "duel": ("classic", [level, rival]),
            "one against three": ("classic", [level, rival, rival, rival]),
            "team": ("team", [level, rival, level, rival]),
        }
        for (name, (mode, bots)), target in zip(tables.items(), targets, strict=True):
            wins = sum(0 in outcome.winners for outcome in play_games(bots, mode, 0, games))
            low, high = interval(wins, games)
            print(
                f"{level} against {rival}, {name}: {wins / games:.1%} ({low:.1%} to {high:.1%}); "
                f"target {target}%, {verdict(wins * 100 >= target * games)}",
                flush=True,
            )


@click.command(help=__doc__)
@click.option("--strength", is_flag=True)
@click.option("--games", default=2000, show_default=True, help="For each share of wins.")
def main(strength: bool, games: int) -> None:
    if strength:
        measure_strength(games)
        return
    time_decisions("hard")
    time_decisions("expert")
    time_reviews(2)
    time_reviews(4)


if __name__ == "__main__":
    main()
