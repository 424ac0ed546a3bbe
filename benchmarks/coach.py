"""How fast the coach is, and whether what it says holds up, under each preset."""

import time
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from functools import partial
from itertools import islice, pairwise
from random import Random
from statistics import fmean, median, quantiles

import click

from zhopa.bots.arena import finish_round, interval
from zhopa.bots.coach import judge
from zhopa.bots.coach.accuracy import GOOD, accuracy
from zhopa.bots.coach.decisions import choices_in
from zhopa.bots.coach.hint import hint
from zhopa.bots.coach.lines import lead_in
from zhopa.bots.coach.playouts import played_out, worlds
from zhopa.bots.coach.review import Finding, review
from zhopa.bots.levels import choose
from zhopa.records.record import Player, Record, new_record, with_rounds
from zhopa.rules.game import Game
from zhopa.rules.options import LEVELS, Level
from zhopa.rules.presets import PRESETS
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of
from zhopa.solo.daily.deals import deals_of
from zhopa.solo.daily.game import daily_record

HINT_SECONDS, LETTER_SECONDS, WORD_SECONDS = 0.1, 1.5, 5
DUELS_WON = 0.53
ONE_LETTER = 3  # given at the start
SEATS = (2, 4, 6)
REVIEWS = 30


def verdict(met: bool) -> str:
    return "met" if met else "missed"


def game_of(level: Level, preset: str, number: int, letters: int = ONE_LETTER) -> Record:
    """The first seat plays at this level, against one, three or five `normal` bots."""
    seats, random = SEATS[number % len(SEATS)], Random(number)
    players = [Player(str(seat)) for seat in range(seats)]
    heading = new_record("classic", players, number % seats, letters=letters, rules=PRESETS[preset])
    game = heading.new_game()
    levels: list[Level] = ["normal"] * seats
    levels[0] = level
    while not (game.finished or game.standings[0].out):
        game.deal_at_random(random)
        finish_round(game, levels, random)
    return with_rounds(heading, game)


def seconds(calls: Iterable[Callable[[], object]]) -> list[float]:
    times = []
    for call in calls:
        began = time.process_time()
        call()
        times.append(time.process_time() - began)
    return times


def measure_speed(preset: str, games: int = 9) -> None:
    short = [game_of("easy", preset, number) for number in range(games)]
    long = [game_of("easy", preset, number, letters=0) for number in range(games)]
    hints = seconds(partial(hint, view) for one in short for _, view, _ in choices_in(one, 0))
    slow = quantiles(hints, n=20)[-1]
    print(
        f"{preset}: a hint takes {slow:.3f} CPU-s at the 95th percentile and {max(hints):.3f} at "
        f"most; target {HINT_SECONDS}, {verdict(slow <= HINT_SECONDS)}"
    )
    for what, records, target in (
        ("a letter", short, LETTER_SECONDS),
        ("a word", long, WORD_SECONDS),
    ):
        times = seconds(partial(review, record, 0) for record in records)
        print(
            f"{preset}: the review of {what} takes {median(times):.2f} CPU-s at the median and "
            f"{max(times):.2f} at most; target {target}, {verdict(max(times) <= target)}",
            flush=True,
        )


def measure_levels(preset: str, games: int) -> None:
    figures: dict[Level, list[int]] = {}
    charged = []
    for level in LEVELS:
        records = [game_of(level, preset, number) for number in range(games)]
        figures[level] = [one for record in records if (one := accuracy(record, 0)) is not None]
        mistakes = [one.points for r in records[:REVIEWS] for one in review(r, 0).mistakes]
        reviews = min(games, REVIEWS)
        charged.append(sum(mistakes) / reviews)
        print(
            f"{preset}, {level}: a game has {len(mistakes) / reviews:.1f} mistakes for "
            f"{charged[-1]:.0f} points, and an accuracy of {median(figures[level]):.0f}",
            flush=True,
        )
    means = [fmean(one) for one in figures.values()]
    ordered = all(a > b for a, b in pairwise(charged[1:])) and means[1:] == sorted(means[1:])
    below = fmean(one < median(figures["expert"]) for one in figures["random"])
    print(
        f"{preset}: the levels are in order: {verdict(ordered)}; random play is below the expert's "
        f"median in {below:.1%} of games; target 99%, {verdict(below >= 0.99)}"
    )


def true_loss(mistake: Finding, level: Level, deals: int) -> float:
    """In deals that the review has not seen."""
    view = mistake.decision.view
    return fmean(
        lead_in(played_out(world, view, mistake.better, level, number).game, view)
        - lead_in(played_out(world, view, mistake.worse, level, number).game, view)
        for number, world in enumerate(islice(worlds(view, Random(0)), deals))
    )


def measure_mistakes(preset: str, count: int, level: Level, deals: int) -> None:
    """A careless player's, picked at random from all that the reviews find."""
    games = (game_of("easy", preset, number) for number in range(REVIEWS))
    found = [one for record in games for one in review(record, 0).mistakes]
    mistakes = Random(0).sample(found, min(count, len(found)))
    losses = [true_loss(one, level, deals) for one in mistakes]
    shown = fmean(one.points for one in mistakes)
    real = fmean(loss > 0 for loss in losses)
    print(
        f"{preset}: {len(losses)} mistakes are shown at {shown:.1f} "
        f"points, and lose {fmean(losses):.1f} in {deals} deals played out by {level}; "
        f"{real:.1%} lose something; target 95%, {verdict(real >= 0.95)}",
        flush=True,
    )


def measure_days(days: int) -> None:
    good, random = 0, Random(0)
    for number in range(days):
        deals = deals_of(day := date(2027, 1, 1) + timedelta(number))
        heading = daily_record(day, deals[0].dealer, (), Player(""))
        game = heading.new_game()
        for deal in deals:
            game.deal(deal.deck, game.shuffler(random))
            finish_round(game, ["random", "expert"], random)
        good += (accuracy(with_rounds(heading, game), 0) or 0) >= GOOD
    print(f"random play has an accuracy of {GOOD} or more on {good} of {days} days")


def measure_duels(duels: int) -> None:
    """Whole games against the expert. Each seed is played from both seats."""
    wins = 0
    for number in range(duels):
        random, game = Random(number // 2), Game(PRESETS["zhopa"], "classic", [Standing()] * 2, 0)
        while not game.finished:
            game.deal_at_random(random)
            while (seat := game.round.turn) is not None:
                view, ours = view_of(game, seat), seat == number % 2
                game.play(judge.best_move(view) if ours else choose("expert", view, random))
        wins += game.winners == [number % 2]
    low, high = interval(wins, duels)
    print(
        f"the judge wins {wins / duels:.1%} of {duels} duels against the expert ({low:.1%} to "
        f"{high:.1%}); target {DUELS_WON:.0%}, {verdict(wins >= DUELS_WON * duels)}"
    )


@click.command(help=__doc__)
@click.option("--duels", default=2000, show_default=True, help="Against the expert.")
@click.option("--games", default=200, show_default=True, help="Of one letter, for each level.")
@click.option("--mistakes", default=100, show_default=True, help="To play out, for each preset.")
@click.option("--deals", default=800, show_default=True, help="For each mistake.")
@click.option("--level", type=click.Choice(LEVELS), default="hard", help="Who plays them out.")
def main(duels: int, games: int, mistakes: int, deals: int, level: Level) -> None:
    for preset in PRESETS:
        measure_speed(preset)
        measure_levels(preset, games)
        measure_mistakes(preset, mistakes, level, deals)
    measure_days(games)
    measure_duels(duels)


if __name__ == "__main__":
    main()
