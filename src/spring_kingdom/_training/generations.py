"""Training: play, fit both networks to the recent games, and play again."""

import io
import json
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spring_kingdom._native import WIDTH
from spring_kingdom._search import BLOCK_ROWS, BLOCKS, Networks, SearchSettings, input_digests
from spring_kingdom._search.evaluation import ROUTE_COST, SEAT_FEATURES, TABLE_FEATURES, UNITS
from spring_kingdom._training.fitting import Choices, Matrix, fit, predict
from spring_kingdom._training.self_play import Experience, play_game
from spring_kingdom._util import write_bytes

_LAMBDA = 0.8  # the lambda of TD(lambda): how far a position's target looks ahead, a turn
_DISCOUNT = 0.99  # a turn: so a bot that is ahead prefers the win that comes sooner
_VALUE_WINDOW = 8  # generations
_PRIOR_WINDOW = 2


class Weights(NamedTuple):
    """Each network as a row for each input, then its bias, then its output."""

    value: Matrix
    priors: Matrix

    def save(self, path: Path, command: str) -> None:
        """Write them, with their inputs and their command. A failure leaves the old file whole."""
        value, priors = (matrix.astype("<f2", order="C") for matrix in self)
        inputs, file = json.dumps(input_digests()), io.BytesIO()
        np.savez_compressed(file, value=value, priors=priors, inputs=inputs, command=command)
        write_bytes(path, file.getvalue())

    def packed(self) -> bytes:
        """As the structs of compiled code hold them."""
        return self.value.tobytes() + self.priors.tobytes()


class Generation(NamedTuple):
    weights: Weights
    positions_a_game: float
    drawn: float
    value_loss: float
    prior_loss: float


def initial_weights(random: np.random.Generator) -> Weights:
    """Noise, but for a bias towards short routes and many units, so that the first games end."""
    value = random.normal(0, 0.1, (2 * SEAT_FEATURES + TABLE_FEATURES + 2, WIDTH))
    priors = random.normal(0, 0.05, (BLOCKS * BLOCK_ROWS + 2, WIDTH))
    value[-1] *= 0.1
    value[:, 0] = 0
    value[[ROUTE_COST, UNITS, -2, -1], 0] = -1.5, 1, 4, 2
    return Weights(value.astype(np.float32), priors.astype(np.float32))


def train(
    generations: int, games: int, simulations: int, seed: int, workers: int
) -> Iterator[Generation]:
    """Each generation as it is done. The number of workers makes no difference to the weights."""
    random = np.random.default_rng(seed)
    weights = initial_weights(random)
    played: deque[list[Experience]] = deque(maxlen=_VALUE_WINDOW)
    decisions: deque[Choices] = deque(maxlen=_PRIOR_WINDOW)
    settings = SearchSettings(
        simulations,
        exploration=0.8,
        untried_penalty=0.05,
        sharpness=0.7,
        noise=0.3,
        urgent_first=False,
        narrow=5,
        widen_at=200,
    )
    for number in range(generations):
        # Early games are soon outgrown, so they are fewer.
        count = max(1, games * min(number + 2, 8) // 8)
        play = partial(play_game, Networks.from_buffer_copy(weights.packed()), settings)
        with ThreadPoolExecutor(workers) as threads:
            batch = list(threads.map(play, (f"{seed} {number} {i}" for i in range(count))))
        played.append(batch)
        decisions.append(_take_decisions(batch))
        rate = 0.01 * (1 - 0.7 * number / generations)
        recent = [game for games in list(played)[-1 - number // 2 :] for game in games]
        value_loss = fit(weights.value, _positions(weights, recent), 2 * count, rate, random)
        prior_loss = fit(weights.priors, _joined(decisions), 100 + count // 3, rate, random)
        positions = float(np.mean([len(game.positions) for game in batch]))
        drawn = float(np.mean([game.result.max() < 1 for game in batch]))
        yield Generation(weights, positions, drawn, value_loss, prior_loss)


def _take_decisions(games: list[Experience]) -> Choices:
    """The games' decisions, which are large and so are not kept twice."""
    features = [rows for game in games for rows in game.features]
    shares = np.concatenate([shares for game in games for shares in game.policies])
    for game in games:
        game.features, game.policies = [], []
    return Choices(np.concatenate(features), np.array([len(rows) for rows in features]), shares)


def _joined(parts: Sequence[Choices]) -> Choices:
    inputs, sizes, shares = zip(*((p.inputs, p.sizes, p.shares) for p in parts), strict=True)
    return Choices(np.concatenate(inputs), np.concatenate(sizes), np.concatenate(shares))


def _positions(weights: Weights, games: list[Experience]) -> Choices:
    """Each position, with a blend of its game's later evaluations and result as the target."""
    inputs = np.concatenate([rows for game in games for rows in game.positions])
    sizes = np.array([len(game.result) for game in games for _ in game.positions])
    choices = Choices(inputs, sizes, np.zeros(len(inputs), np.float32))
    guesses = predict(weights.value, choices)[0].tolist()
    targets, end = guesses.copy(), len(guesses)
    for game in reversed(games):
        ahead, seats = game.result.tolist(), len(game.result)
        even = (1 - _DISCOUNT) / seats
        for explored in reversed(game.explored):
            guess = guesses[end - seats : end]
            target = guess if explored else [even + _DISCOUNT * chance for chance in ahead]
            targets[end - seats : end] = target
            ahead = [_LAMBDA * t + (1 - _LAMBDA) * g for t, g in zip(target, guess, strict=True)]
            end -= seats
    choices.shares[:] = targets
    return choices
