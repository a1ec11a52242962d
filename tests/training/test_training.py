"""Training, and the agreement between its networks and the compiled ones."""

from random import Random

import numpy as np
import pytest
from typer.testing import CliRunner

from spring_kingdom import Game, Rules
from spring_kingdom._cli import app
from spring_kingdom._game.game import timeline_of
from spring_kingdom._search import SearchSettings, run_search, static_chances
from spring_kingdom._search.evaluation.summary import BoardSummary
from spring_kingdom._search.move_features import BLOCK_ROWS, BLOCKS, MAX_ACTIVE
from spring_kingdom._search.weights import SHIPPED, load_weights, shipped_weights
from spring_kingdom._training.fitting import Choices, fit, gradient, predict
from spring_kingdom._training.inputs import MoveBatch, features_of, inputs_of
from spring_kingdom._training.self_play import training_rules
from spring_kingdom.bots import make_bot
from tests.training.helpers import shipped_matrices


def one_choice(inputs):
    return Choices(inputs, np.array([len(inputs)]), np.zeros(len(inputs), np.float32))


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_training_sees_the_same_chances_and_priors_as_the_search(edition):
    game, bot = Game(Rules(edition=edition, players=3), seed=1), make_bot("easy", seed=1)
    weights, batch = shipped_matrices(), MoveBatch()
    while game.outcome is None and len(game.history) < 200:
        view = game.view(game.to_move)
        timeline = timeline_of(view)
        if not any(map(view.is_out, (1, 2, 3))):
            learned, _ = predict(weights.value, one_choice(inputs_of(timeline, BoardSummary())))
            assert learned == pytest.approx(
                list(static_chances(timeline_of(view)).values()), abs=1e-4
            )
        nodes = run_search(timeline, SearchSettings(1, noise=0), seed=0)
        features = features_of(timeline, [node.move for node in nodes], batch)
        assert features.shape[1] == MAX_ACTIVE
        assert features.max() < BLOCKS * BLOCK_ROWS
        learned, _ = predict(weights.priors, one_choice(features))
        assert learned / learned.max() == pytest.approx([node.prior for node in nodes], abs=1e-4)
        game.play(bot.choose(view))


@pytest.mark.parametrize("sparse", [False, True])
def test_the_gradient_is_the_slope_of_the_loss_and_fitting_follows_it(sparse):
    random = np.random.default_rng(1)
    weights = random.normal(0, 0.5, (8, 4)).astype(np.float32)
    rows, numbers = random.integers(-1, 6, (30, 3), np.int16), random.random((30, 6), np.float32)
    choices = Choices(
        rows if sparse else numbers, np.full(10, 3), np.tile(np.float32([1, 0, 0]), 10)
    )
    slope, loss = gradient(weights, choices)
    nudge = random.normal(0, 1e-3, weights.shape).astype(np.float32)
    change = gradient(weights + nudge, choices)[1] - gradient(weights - nudge, choices)[1]
    assert change / 2 == pytest.approx((slope * nudge).sum(), rel=0.05)
    assert fit(weights, choices, 200, 0.05, random) < 0.7 * loss


def test_training_never_meets_an_odd_count_of_cards():
    seen = [training_rules(Random(seed)) for seed in range(2000)]
    assert {rules.cards_per_suit % 2 for rules in seen} == {0}
    assert len({(rules.edition, rules.players, rules.tile) for rules in seen}) == 2 * 3 * 5


def test_the_command_gives_the_same_weights_with_any_number_of_workers(tmp_path):
    def trained(workers):
        out = tmp_path / f"{workers}.npz"
        flags = f"--generations 2 --games 8 --simulations 8 --workers {workers}".split()
        assert CliRunner().invoke(app, ["train", "--out", str(out), *flags]).exit_code == 0
        return load_weights(out)

    assert len(trained(1)) == len(shipped_weights())
    assert trained(2) == load_weights(tmp_path / "1.npz")


def test_the_shipped_weights_name_the_command_that_made_them():
    with np.load(SHIPPED) as stored:
        assert str(stored["command"]).startswith("spring-kingdom train --generations")
        assert str(stored["command"]).endswith("--seed 1")


def test_a_folder_is_refused_as_the_output(tmp_path):
    result = CliRunner().invoke(app, ["train", "--out", str(tmp_path)])
    assert result.exit_code == 2
    assert "is a folder" in result.output
