"""The replay buffer: a generation's games as arrays, and the targets that they give."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._training.fitting import Choices, Matrix, predict
from spring_kingdom._training.self_play import Experience

_LAMBDA = 0.55  # the lambda of TD(lambda): how far a position's target looks ahead, a turn
_DISCOUNT = 0.99  # a turn: so a bot that is ahead prefers the win that comes sooner


class Batch(NamedTuple):
    # For each game:
    seats: NDArray[Any]
    lengths: NDArray[Any]
    winners: NDArray[Any]
    # For each position, and for each seat in it:
    explored: NDArray[Any]
    numbers: NDArray[Any]
    active: NDArray[Any]
    # For each decision, and for each of its moves:
    choices: NDArray[Any]
    features: NDArray[Any]
    policies: NDArray[Any]

    @classmethod
    def of(cls, games: list[Experience]) -> Self:
        features = [rows for game in games for rows in game.features]
        return cls(
            np.array([len(game.numbers[0]) for game in games]),
            np.array([len(game.numbers) for game in games]),
            np.array([game.winner for game in games]),
            np.concatenate([game.explored for game in games]),
            np.concatenate([rows for game in games for rows in game.numbers], dtype=np.float16),
            np.concatenate([rows for game in games for rows in game.active]),
            np.array([len(rows) for rows in features]),
            np.concatenate(features),
            np.concatenate([shares for game in games for shares in game.policies]),
        )


def decisions(batches: Sequence[Batch]) -> Choices:
    parts = ((b.features[:, :0], b.features, b.choices, b.policies) for b in batches)
    return Choices(*map(np.concatenate, zip(*parts, strict=True)))


def positions(batches: Sequence[Batch], network: Matrix) -> Choices:
    """Each position, with a blend of its game's later evaluations and result as the target."""
    parts = []
    for batch in batches:
        inputs = batch.numbers, batch.active, np.repeat(batch.seats, batch.lengths)
        guesses = predict(network, Choices(*inputs, np.zeros(0, np.float32)))[0]
        parts.append((*inputs, _targets(batch, guesses.tolist())))
    return Choices(*map(np.concatenate, zip(*parts, strict=True)))


def _targets(batch: Batch, guesses: list[float]) -> Matrix:
    targets, end, explored = guesses.copy(), len(guesses), batch.explored.tolist()
    games = zip(batch.seats.tolist(), batch.lengths.tolist(), batch.winners.tolist(), strict=True)
    for seats, length, winner in reversed(list(games)):
        ahead = [float(seat == winner) if winner else 1 / seats for seat in range(1, seats + 1)]
        even = (1 - _DISCOUNT) / seats
        for _ in range(length):
            guess = guesses[end - seats : end]
            target = guess if explored.pop() else [even + _DISCOUNT * chance for chance in ahead]
            targets[end - seats : end] = target
            ahead = [_LAMBDA * t + (1 - _LAMBDA) * g for t, g in zip(target, guess, strict=True)]
            end -= seats
    return np.array(targets, np.float32)
