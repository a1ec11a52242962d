"""Training: the champion plays itself, a learner is fitted to its games, and then challenges it.

All that a generation needs is in a folder, and each file there is whole or missing. So a run that
is stopped in any way goes on, to the weights that it would have reached.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from spring_kingdom._search import input_digests
from spring_kingdom._training.fitting import Optimiser, fit
from spring_kingdom._training.replay import Batch, decisions, positions
from spring_kingdom._training.self_play import match, self_play
from spring_kingdom._training.weights import Weights, load_arrays, save_arrays
from spring_kingdom._util import digest
from spring_kingdom.lab import Estimate

_VALUE_WINDOW, _PRIOR_WINDOW = 10, 5  # generations
_MATCH_SHARE = 10  # a match has one game for so many of self-play
_RATE, _HALVED_AFTER = 0.004, 8
_FOR_VALUE, _FOR_PRIORS = Optimiser(1024, 5e-5, 1.2), Optimiser(256, 1e-5, 0.02)


@dataclass(frozen=True)
class Plan:
    games: int
    simulations: int
    seed: int


class Generation(NamedTuple):
    positions_a_game: float
    drawn: float
    value_loss: float
    prior_loss: float
    challenge: float  # the learner's score against the champion
    progress: Estimate | None  # if it won: its score against the first weights, in other games


class Training:
    """A run, as its folder has it. It raises `ValueError` if that is another run's."""

    def __init__(self, folder: Path, plan: Plan, start: Weights | None) -> None:
        self._folder, self._plan, self._checkpoint = folder, plan, folder / "checkpoint.npz"
        self.history: list[Generation] = []
        self._about = asdict(plan) | {"inputs": digest(input_digests())}
        if self._checkpoint.exists():
            self._resume()
        else:
            self._first = (start or Weights.initial(np.random.default_rng(plan.seed))).as_saved()
            self._learner, self.champion = self._first.as_saved(), self._first
            folder.mkdir(exist_ok=True)

    def generations(self, until: int, workers: int) -> Iterator[Generation]:
        """Each one, once it is saved. The number of workers makes no difference to them."""
        while len(self.history) < until:
            self.history.append(self._generation(len(self.history) + 1, workers))
            self._save()
            self._games(len(self.history) + 1 - _VALUE_WINDOW).unlink(missing_ok=True)
            yield self.history[-1]

    def draw_curve(self) -> None:
        """As `curve.svg`, if the lab's charts can be drawn. It is not worth stopping for."""
        with suppress(ImportError):
            from spring_kingdom._training.curve import draw_curve

            draw_curve([done.progress for done in self.history], self._folder / "curve.svg")

    def _generation(self, number: int, workers: int) -> Generation:
        games, simulations = self._plan.games, self._plan.simulations
        seeds = Random(f"{self._plan.seed} {number}")
        for_play, for_fitting, for_challenge, for_progress = seeds.sample(range(2**62), 4)
        if not self._games(number).exists():
            played = self_play(self.champion.networks(), simulations, games, for_play, workers)
            save_arrays(self._games(number), **Batch.of(played)._asdict())
        recent = range(max(1, number + 1 - _VALUE_WINDOW), number + 1)
        batches = [Batch(**load_arrays(self._games(each))) for each in recent]

        value, priors = self._learner
        random, rate = np.random.default_rng(for_fitting), _RATE / (1 + number / _HALVED_AFTER)
        steps, taught = 2 + games // 2, decisions(batches[-_PRIOR_WINDOW:])
        value_loss = fit(value, positions(batches, value), steps, rate, _FOR_VALUE, random)
        prior_loss = fit(priors, taught, steps // 2, rate, _FOR_PRIORS, random)

        challenger, progress = self._learner.as_saved(), None

        def against(other: Weights, seed: int) -> Estimate:
            length = max(2, games // _MATCH_SHARE)
            return match(
                challenger.networks(), other.networks(), simulations, length, seed, workers
            )

        challenge = against(self.champion, for_challenge).value
        if challenge > 0.5:
            self.champion, progress = challenger, against(self._first, for_progress)
        length, drawn = float(batches[-1].lengths.mean()), float(np.mean(batches[-1].winners == 0))
        return Generation(length, drawn, value_loss, prior_loss, challenge, progress)

    def _games(self, generation: int) -> Path:
        return self._folder / f"games-{generation}.npz"

    def _save(self) -> None:
        value, priors = zip(self._first, self.champion, self._learner, strict=True)
        about, history = json.dumps(self._about), json.dumps(self.history)
        save_arrays(self._checkpoint, value=value, priors=priors, about=about, history=history)

    def _resume(self) -> None:
        stored = load_arrays(self._checkpoint)
        for name, was in json.loads(str(stored["about"])).items():
            if was != self._about[name]:
                other = "other inputs to the networks" if name == "inputs" else f"--{name} {was}"
                raise ValueError(
                    f"{self._folder} holds a run with {other}. "
                    "To begin another, delete that folder or give another --out."
                )
        self._first, self.champion, self._learner = map(Weights, stored["value"], stored["priors"])
        for *figures, progress in json.loads(str(stored["history"])):
            self.history.append(Generation._make([*figures, progress and Estimate(*progress)]))
