"""Random play in our engine and in OpenSpiel's crazy_eights, and under each preset.

Needs `pip install open_spiel`.
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

import pyspiel

from zhopa.rules.cards import DECK
from zhopa.rules.game import Game, shuffler
from zhopa.rules.presets import PRESETS
from zhopa.rules.round import Round, next_seats
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import Standing

TURNS = 25
SECONDS = 0.05
TARGET = 1.0  # of OpenSpiel's speed, under the standard rules
PRESET_TARGET = 0.7  # of our own speed under the standard rules

random = Random(0)


def our_round(rules: Rules, seats: int) -> int:
    deck = random.sample(DECK, len(DECK))
    now = Round(rules, next_seats(seats, range(seats)), 0, shuffler(random)).deal(deck)
    while now.turn is not None:
        now.play(random.choice(now.legal))
    return len(now.moves)


def our_game(rules: Rules, seats: int) -> int:
    game, moves = Game(rules, "classic", [Standing()] * seats, 0), 0
    while not game.finished:
        game.deal_at_random(random)
        now = game.round
        while now.turn is not None:
            game.play(random.choice(now.legal))
        moves += len(now.moves)
    return moves


def their_round(game: pyspiel.Game) -> int:
    """OpenSpiel's usual loop. As in ours, the deal takes time but only the players' moves count."""
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(random.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))
            moves += 1
    return moves


def rate(play: Callable[[], int]) -> float:
    """Moves per CPU-second."""
    began, moves = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        moves += play()
    return moves / spent


def compare(
    title: str, ours: Callable[[], int], rival: str, theirs: Callable[[], int], target: float
) -> None:
    pairs = [(rate(ours), rate(theirs)) for _ in range(TURNS)]
    our_rate, their_rate = map(median, zip(*pairs, strict=True))
    ratio = median(mine / other for mine, other in pairs)
    print(
        f"{title}: {our_rate:,.0f} moves per CPU-second, "
        f"{rival} {their_rate:,.0f}: {ratio:.2f} times; "
        f"target {target}, {'met' if ratio >= target else 'missed'}"
    )


def measure(seats: int) -> None:
    game = pyspiel.load_game("crazy_eights", {"players": seats, "use_special_cards": True})
    for name, ours in (("single rounds", our_round), ("whole games, scored", our_game)):
        title, standard = f"{seats} seats, {name}", partial(ours, STANDARD, seats)
        compare(title, standard, "OpenSpiel", partial(their_round, game), TARGET)
        for preset, rules in PRESETS.items():
            if rules != STANDARD:
                play = partial(ours, rules, seats)
                compare(f"{title}, rules {preset}", play, "standard", standard, PRESET_TARGET)


if __name__ == "__main__":
    measure(2)
    measure(4)
