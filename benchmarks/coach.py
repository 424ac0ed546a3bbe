"""How long a review takes, and how far its mistakes stand up to many more deals."""

import time
from math import inf
from random import Random
from statistics import fmean, median

from zhopa.bots.arena import finish_round, play_game
from zhopa.bots.coach.playouts import LEAST_POINTS, Trial
from zhopa.bots.coach.review import Finding, review
from zhopa.records.record import Player, Record, new_record, with_rounds
from zhopa.rules.options import Level
from zhopa.rules.presets import PRESETS

ROUND_SECONDS, GAME_SECONDS = 1, 30
TABLES = (("zhopa", 2), ("zhopa", 6), ("101", 2), ("101", 6), ("108", 4), ("108", 6))
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard", "expert")
ROUNDS, DEALS = 30, 800


def time_reviews(name: str, seats: int) -> list[Finding]:
    bots: list[Level] = ["normal"] * seats
    record = play_game(bots, "classic", 0, 0, PRESETS[name]).record
    times = []
    for only_round in (*range(7), None):
        began = time.process_time()
        findings = review(record, 0, only_round).findings
        times.append(time.process_time() - began)
    *rounds, whole = times
    print(
        f"{name} rules, {seats} seats: a round's review takes {median(rounds):.2f} CPU-s at the "
        f"median, {max(rounds):.2f} at most (target about {ROUND_SECONDS}); "
        f"{len(record.rounds)} rounds take {whole:.1f} (target {GAME_SECONDS})",
        flush=True,
    )
    return list(findings)


def one_round(seed: int, level: Level) -> Record:
    random = Random(seed)
    heading = new_record("classic", [Player("a"), Player("b")], dealer=seed % 2)
    game = heading.new_game()
    game.deal_at_random(random)
    finish_round(game, [level, "hard"], random)
    return with_rounds(heading, game)


def true_loss(finding: Finding) -> float:
    blunder, trial = finding.blunder, Trial(finding.view, "check")
    trial.play([blunder.played, blunder.better], DEALS, inf)
    return trial.weight(blunder.played, blunder.better).loss


def check(what: str, findings: list[Finding]) -> None:
    losses = list(map(true_loss, findings))
    shown = fmean(finding.blunder.points for finding in findings)
    figures = sum(finding.reason.key in ("coach-wins", "coach-average") for finding in findings)
    print(
        f"{len(findings)} mistakes in {what} are shown at {shown:.1f} points on average, and lose "
        f"{fmean(losses):.1f} in {DEALS} more deals; {sum(loss <= 0 for loss in losses)} lose "
        f"nothing, and {sum(loss < LEAST_POINTS for loss in losses)} less than {LEAST_POINTS}; "
        f"{figures} have figures for a reason",
        flush=True,
    )


def measure_reviews() -> None:
    check("whole games", [finding for table in TABLES for finding in time_reviews(*table)])
    findings = []
    for level in LEVELS:
        rounds = [review(one_round(seed, level), 0, 0) for seed in range(ROUNDS)]
        found = [finding for one in rounds for finding in one.findings]
        points = sum(finding.blunder.points for finding in found)
        print(f"{level}, {ROUNDS} rounds: {len(found)} mistakes, {points:.0f} points", flush=True)
        findings += found
    check("single rounds", findings)
