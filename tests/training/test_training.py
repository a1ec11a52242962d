"""Training, and the agreement between its networks and the compiled ones."""

import re
import subprocess
import sys
import time
from random import Random

import numpy as np
import pytest
from typer.testing import CliRunner

from spring_kingdom import Game, Rules
from spring_kingdom._cli import app
from spring_kingdom._game.game import timeline_of
from spring_kingdom._search import SearchSettings, run_search, static_chances
from spring_kingdom._search.move_features import BLOCK_ROWS, BLOCKS, MAX_ACTIVE
from spring_kingdom._search.weights import SHIPPED, load_weights, shipped_weights
from spring_kingdom._training import Weights, generations
from spring_kingdom._training.fitting import Choices, Optimiser, fit, gradient, predict
from spring_kingdom._training.inputs import MoveBatch, SeatBatch, features_of, inputs_of
from spring_kingdom._training.self_play import match, training_rules
from spring_kingdom._training.weights import load_arrays
from spring_kingdom.bots import make_bot
from spring_kingdom.lab.estimates import Estimate


def one_choice(numbers, active):
    return Choices(numbers, active, np.array([len(active)]), np.zeros(len(active), np.float32))


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_training_sees_the_same_chances_and_priors_as_the_search(edition):
    game, bot = Game(Rules(edition=edition, players=3), seed=1), make_bot("easy", seed=1)
    weights, batch = Weights.load(SHIPPED), MoveBatch()
    while game.outcome is None and len(game.history) < 200:
        view = game.view(game.to_move)
        timeline = timeline_of(view)
        if not any(map(view.is_out, (1, 2, 3))):
            learned, _ = predict(weights.value, one_choice(*inputs_of(timeline, SeatBatch())))
            assert learned == pytest.approx(
                list(static_chances(timeline_of(view)).values()), abs=1e-4
            )
        nodes = run_search(timeline, SearchSettings(1, noise=0), seed=0)
        features = features_of(timeline, [node.move for node in nodes], batch)
        assert features.shape[1] == MAX_ACTIVE
        assert features.max() < BLOCKS * BLOCK_ROWS
        learned, _ = predict(weights.priors, one_choice(features[:, :0], features))
        assert learned / learned.max() == pytest.approx([node.prior for node in nodes], abs=1e-4)
        game.play(bot.choose(view))


@pytest.mark.parametrize(("dense", "sparse"), [(6, 0), (0, 3), (3, 3)])
def test_the_gradient_is_the_slope_of_the_loss_and_fitting_follows_it(dense, sparse):
    random = np.random.default_rng(1)
    weights = random.normal(0, 0.5, (8, 4)).astype(np.float32)
    rows = random.integers(-1, 6, (30, sparse), np.int16)
    numbers = random.random((30, dense), np.float32)
    choices = Choices(numbers, rows, np.full(10, 3), np.tile(np.float32([1, 0, 0]), 10))
    slope, loss = gradient(weights, choices)
    nudge = random.normal(0, 1e-3, weights.shape).astype(np.float32)
    change = gradient(weights + nudge, choices)[1] - gradient(weights - nudge, choices)[1]
    assert change / 2 == pytest.approx((slope * nudge).sum(), rel=0.05)
    assert fit(weights, choices, 200, 0.05, Optimiser(256, 1e-5, 0.02), random) < 0.7 * loss


def test_training_never_meets_an_odd_count_of_cards():
    seen = [training_rules(Random(seed)) for seed in range(2000)]
    assert {rules.cards_per_suit % 2 for rules in seen} == {0}
    assert len({(rules.edition, rules.players, rules.tile) for rules in seen}) == 2 * 3 * 5


FLAGS = ["--games", "10", "--simulations", "4"]


def train(out, *flags):
    return CliRunner().invoke(app, ["train", "--out", str(out), *FLAGS, *flags])


def checkpoint(out):
    stored = load_arrays(out.with_suffix(".training") / "checkpoint.npz")
    return load_weights(out), {name: array.tolist() for name, array in stored.items()}


def test_a_killed_run_goes_on_to_the_same_weights_with_any_number_of_workers(tmp_path):
    whole, killed = tmp_path / "whole.npz", tmp_path / "killed.npz"
    assert train(whole, "--generations", "3", "--workers", "1").exit_code == 0
    assert len(load_weights(whole)) == len(shipped_weights())
    assert "<svg" in (tmp_path / "whole.training/curve.svg").read_text()

    command = [sys.executable, "-m", "spring_kingdom", "train", "--out", killed, *FLAGS]
    with subprocess.Popen([*command, "--generations", "3", "--workers", "2"]) as process:
        while process.poll() is None and not (tmp_path / "killed.training/games-2.npz").exists():
            time.sleep(0.005)
        process.kill()
    resumed = train(killed, "--generations", "3", "--workers", "2")
    assert re.match("[12] of 3 generations", resumed.output)
    assert checkpoint(killed) == checkpoint(whole)

    refused = train(killed, "--seed", "2")
    assert refused.exit_code == 2
    assert "holds a run with --seed 1" in " ".join(refused.output.split())
    assert checkpoint(killed) == checkpoint(whole)


@pytest.mark.parametrize("score", [0.5, 0.6])
def test_only_a_learner_that_wins_its_match_is_promoted(tmp_path, monkeypatch, score):
    monkeypatch.setattr(generations, "match", lambda *_: Estimate(score, 0, 1))
    out = tmp_path / "weights.npz"
    assert train(out, "--generations", "1", "--start", str(SHIPPED)).exit_code == 0
    assert (load_weights(out) != shipped_weights()) == (score > 0.5)


def test_a_match_tells_trained_weights_from_noise():
    noise = Weights.initial(np.random.default_rng(1)).networks()
    assert match(Weights.load(SHIPPED).networks(), noise, 16, games=20, seed=1, workers=1).low > 0.5


@pytest.mark.parametrize("content", [b"", b"no weights", b"PK\x05\x06" + bytes(18)])
def test_a_start_that_is_no_weights_is_refused(tmp_path, content):
    (tmp_path / "start.npz").write_bytes(content)
    result = train(tmp_path / "weights.npz", "--start", str(tmp_path / "start.npz"))
    assert (result.exit_code, "weights" in result.output) == (2, True)


def test_the_shipped_weights_name_the_command_that_made_them():
    with np.load(SHIPPED) as stored:
        assert str(stored["command"]).startswith("spring-kingdom train --generations")
        assert str(stored["command"]).endswith("--seed 3")


def test_a_folder_is_refused_as_the_output(tmp_path):
    result = CliRunner().invoke(app, ["train", "--out", str(tmp_path)])
    assert result.exit_code == 2
    assert "is a folder" in result.output
