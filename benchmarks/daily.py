"""The deal of the day: what choosing the decks gains, and what opening a day costs."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from random import Random
from statistics import mean, median

from tests.daily.lines import tried
from zhopa.bots.coach.accuracy import accuracy
from zhopa.bots.levels import choose
from zhopa.records.record import Player
from zhopa.rules.cards import Move
from zhopa.rules.options import LEVELS
from zhopa.rules.view import View, view_of
from zhopa.solo.daily.deals import (
    PLAYER,
    ROUNDS,
    Deal,
    candidate,
    choices,
    deals_of,
    dealt,
    score_of,
)
from zhopa.solo.daily.game import daily_record
from zhopa.solo.daily.mark import DayMark
from zhopa.solo.daily.par import expert_move, unplayed

DAYS = [date(2027, 1, 1) + timedelta(days) for days in range(200)]
OTHER_LINES = 4
TARGET = 1.0  # seconds
OPENING = """
import sys, time
from datetime import date
from zhopa.ui.loop import start
app = start()
app.tick(0)
menu = time.process_time()
app.open(app.router.daily(date.fromisoformat(sys.argv[1])))
app.tick(0)
print(menu, time.process_time() - menu)
app.shut()
"""


def line(day: date, index: int, deal: Deal, random: Random | None) -> tuple[int, int]:
    """The player's decisions and score against the expert: as the expert, or choosing at random."""
    game = daily_record(day, deal.dealer, (), Player("")).new_game()
    now = game.round = dealt(day, index, deal)
    decisions = 0
    while now.turn is not None:
        own = now.turn == PLAYER
        decisions += own and len(choices(now)) > 1
        if own and random:
            now.play(random.choice(choices(now)))
        else:
            now.play(expert_move(view_of(game, now.turn)))
    return decisions, score_of(now)


def measure(name: str, deals: list[tuple[date, int, Deal]]) -> None:
    random = Random(0)
    rounds = [[line(*deal, one) for one in (None, *[random] * OTHER_LINES)] for deal in deals]
    decisions = [lines[0][0] for lines in rounds]
    scores = [[score for _, score in lines] for lines in rounds]
    spreads = [max(each) - min(each) for each in scores]
    print(
        f"{name}: {mean(decisions):.1f} decisions a round,"
        f" none in {mean(made == 0 for made in decisions):.1%},"
        f" under two in {mean(made < 2 for made in decisions):.1%};"
        f" median spread {median(spreads):.0f} points,"
        f" none in {mean(spread == 0 for spread in spreads):.1%};"
        f" both won and lost {mean(min(each) < 0 < max(each) for each in scores):.1%}"
    )


def marks(name: str, play: Callable[[View], Move]) -> None:
    tries = [tried(day, play) for day in DAYS]
    found = [DayMark(one.lead, accuracy(one.record(), PLAYER)) for one in tries]
    print(
        f"{name}: par on {mean(one.lead >= 0 for one in found):.1%} of days,"
        f" median accuracy {median(one.accuracy or 0 for one in found):.0f},"
        f" the star on {mean(one.star for one in found):.1%}"
    )


def cost(day: date) -> float:
    start = time.process_time()
    unplayed(day)
    return time.process_time() - start


def main() -> None:
    unplayed(date.min)  # loads the expert
    costs = {day: cost(day) for day in DAYS}
    worst = max(costs, key=costs.__getitem__)
    print(f"Decks and par, CPU: median {median(costs.values()):.3f} s, worst {costs[worst]:.3f} s")
    with tempfile.TemporaryDirectory() as home:
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "ZHOPA_HOME": home}
        command = [sys.executable, "-c", OPENING, worst.isoformat()]
        menu, day = map(
            float, subprocess.check_output(command, env=os.environ | quiet).split()[-2:]
        )
    print(
        f"{worst} from the menu, CPU: {day:.2f} s (target {TARGET}); the menu itself {menu:.2f} s"
    )
    measure("First decks", [(d, i, candidate(d, i, 0)) for d in DAYS for i in range(ROUNDS)])
    measure("Chosen decks", [(d, i, deal) for d in DAYS for i, deal in enumerate(deals_of(d))])
    random = Random(0)
    marks("Any legal move", lambda view: random.choice(view.legal))
    for level in LEVELS:
        marks(level, partial(choose, level, random=random))


if __name__ == "__main__":
    main()
