import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.bots.helpers import positions, table
from zhopa.bots.features import describe
from zhopa.bots.memory import recall
from zhopa.bots.network import FILES, Network
from zhopa.rules.cards import CARDS
from zhopa.rules.presets import PRESETS
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of

np = pytest.importorskip("numpy", reason="needs numpy, which run.py test --all installs")

from training import expert, judge, learning, nets, rule_sets, selfplay, tables  # noqa: E402


def train(module, *arguments):
    command = [sys.executable, "-m", f"training.{module}", *map(str, arguments)]
    return subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE)


def test_the_game_reads_the_same_policy_that_was_trained():
    weights = nets.fresh_weights(np.random.default_rng(0))
    for name in ("policy.first_bias", "policy.second_bias"):
        weights[name] += 0.2
    network = Network(nets.export(weights))
    for game in positions(4):
        view = view_of(game, game.round.turn)
        position, moves = describe(view, recall(view))
        rows = nets.POSITIONS.rows(position), nets.MOVES.rows(b"".join(moves))
        trained = nets.Policy(weights, *rows, np.array([len(moves)])).layers.output[:, 0]
        assert network.scores(position, moves) == pytest.approx(trained, abs=0.02)


def test_the_house_network_starts_out_as_the_standard_one():
    standard = Network(FILES["standard"].read_bytes())
    start = Network(nets.export(learning.fresh_learner("house", 0).weights))
    for game in positions(4, rules=PRESETS["101"]):
        view = view_of(game, game.round.turn)
        rows = describe(view, recall(view))
        assert start.scores(*rows) == standard.scores(*rows)


def test_no_rule_set_is_both_trained_and_measured_on():
    random = Random(0)
    trained = {tables.random_round(random, "house").rules for _ in range(300)}
    measured = {rule_sets.random_rules(random, 6, to_measure=True) for _ in range(50)}
    assert trained > set(PRESETS.values())
    assert set(map(rule_sets.held_out, trained)) == {False}
    assert set(map(rule_sets.held_out, measured)) == {True}


def test_the_gradients_point_uphill():
    random = np.random.default_rng(0)
    weights = nets.fresh_weights(random)
    choices = selfplay.play(weights, "house", 8, random)
    slopes = learning.gradients(weights, choices, np.arange(len(choices.counts)), curiosity=0.1)

    def objective(weights):
        policy = nets.Policy(weights, choices.positions, choices.moves, choices.counts)
        ratios = np.exp(policy.logs[policy.starts + choices.picked] - choices.logs)
        entropy = -policy.totals(np.exp(policy.logs) * policy.logs)
        errors = nets.Critic(weights, choices.tables).values - choices.returns
        return np.mean(ratios * choices.gains + 0.1 * entropy - (errors**2).sum(1) / 2)

    for name, slope in slopes.items():
        size = np.linalg.norm(slope)
        up, down = (
            objective({**weights, name: weights[name].astype(float) + step * slope / size})
            for step in (1e-3, -1e-3)
        )
        assert (up - down) / 2e-3 == pytest.approx(size, rel=0.1), name


def reward_for_going_out(rival):
    game = table("9H", "6H", "10S", start=[Standing(50, 3), rival])
    game.play(CARDS["6H"])
    return tables.rewards(game)[0]


def test_the_reward_knows_100_101_and_the_last_letter():
    zeroed, halved, plain, out = (reward_for_going_out(Standing(s, 3)) for s in (91, 90, 80, 92))
    assert zeroed < halved < 0 < plain < out


@pytest.mark.slow
def test_training_learns_and_resumes_to_the_same_weights(tmp_path):
    def start(name):
        files = "--checkpoint", tmp_path / f"{name}.npz", "--out", tmp_path / name
        return train("expert", "standard", "--rounds", expert.STINT + 200, *files)

    with start("whole") as whole:
        assert b"100%" in whole.stdout.read()
    with start("broken") as broken:
        assert any(b"min to go" in line for line in broken.stdout)
        broken.kill()
    with start("broken") as resumed:
        assert resumed.stdout.read().startswith(f"{expert.STINT:,} of".encode())

    weights = (tmp_path / "whole").read_bytes()
    assert (tmp_path / "broken").read_bytes() == weights
    untrained = nets.export(learning.fresh_learner("standard", 0).weights)
    assert expert.trial(weights, "standard", 1000) > expert.trial(untrained, "standard", 1000) + 0.1


@pytest.mark.slow
def test_the_tuner_learns_to_go_out_and_not_to_draw(tmp_path):
    with train("tactics", "--rounds", 3000, "--out", tmp_path / "tuned.json") as tuner:
        tuner.communicate()
    duel = json.loads((tmp_path / "tuned.json").read_text())["weights"]["duel"]
    assert duel["goes out"] > 0 > duel["draw"]


@pytest.mark.slow
def test_the_judges_training_resumes_and_learns_the_prices(tmp_path):
    def run(name):
        files = "--checkpoint", tmp_path / "rounds", "--out", tmp_path / name
        with train("judge", "standard", "--rounds", 2 * judge.STINT, *files) as trainer:
            trainer.communicate()
        return (tmp_path / name).read_bytes()

    whole, kept = run("whole"), tmp_path / "rounds" / "0.npz"
    written = kept.stat().st_mtime_ns
    (tmp_path / "rounds" / "1.npz").unlink()
    assert run("resumed") == whole
    assert kept.stat().st_mtime_ns == written

    trials = judge.read_stints([kept])

    def error(weights):
        net = nets.Policy(weights, trials.positions, trials.moves, trials.counts)
        errors = trials.points - net.layers.output[:, 0]
        return np.std(errors - (net.totals(errors) / trials.counts)[net.owner])

    start = nets.imported(FILES["standard"].read_bytes())
    start["policy.last"] *= judge.POINTS_PER_SCORE
    assert error(nets.imported(whole)) < error(start)
