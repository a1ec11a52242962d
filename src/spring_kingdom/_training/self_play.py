"""Games on the lab's workers: of the search against itself, and of one network against another."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._game import Game, Move, Timeline, View, timeline_of
from spring_kingdom._rules import OPTIONS, Rules, Value
from spring_kingdom._search import Networks, Node, SearchSettings, run_search
from spring_kingdom._training.fitting import Matrix
from spring_kingdom._training.inputs import MoveBatch, SeatBatch, features_of, inputs_of
from spring_kingdom.lab import Estimate, share
from spring_kingdom.lab.games import Fixture, Player, Players, Result, run

_ROUND_LIMIT = 60  # a stalled game teaches little for its cost
_UNUSUAL = (0.0, 0.0, 0.0, 0.2, 1.0)  # each option's chance of being drawn anew, in a game
_EXPLORING = 0.04  # the share of moves that ignore the search, so that bad positions are met too
# The priors learn only from a few moves, which get a larger search (Wu, 2019, "Accelerating
# self-play learning in Go"). The evaluation needs many games more than it needs good ones.
_TEACHING, _TEACHING_FACTOR = 0.05, 6
_HANDS_HIDDEN = 0.15  # of positions: a search guesses the hands, but the lab's reports see none
_VALUE_SCALE = 20.0  # log odds of a move being best, for each unit of chance that it gains
_QUICK = SearchSettings(simulations=0, is_flexible=True, noise=0.3)
_CURIOUS = SearchSettings(
    simulations=0, exploration=0.5, sharpness=0.7, noise=0.3, urgent_first=False, narrow=5
)


@dataclass
class Experience:
    """A game's positions at the start of each turn, and the decisions that teach."""

    numbers: list[Matrix] = field(default_factory=list)  # a line for each seat
    active: list[NDArray[np.int16]] = field(default_factory=list)
    explored: list[bool] = field(default_factory=list)  # if that turn had a random move
    winner: int = 0
    features: list[NDArray[np.int16]] = field(default_factory=list)  # a row for each legal move
    policies: list[Matrix] = field(default_factory=list)  # each move's share


def training_rules(random: Random) -> Rules:
    """Three in five are an edition's own. Odd counts of cards are kept unseen, to test on."""
    values: dict[str, Value] = {"edition": random.choice(Rules.edition.allowed)}
    if unusual := random.choice(_UNUSUAL):
        for option in OPTIONS:
            varies = not option.name.endswith("_limit")
            if varies and random.random() < (0.8 if option is Rules.tile else unusual):
                values[option.name] = random.choice(option.allowed)
        values["cards_per_suit"] = int(values.get("cards_per_suit", 12)) // 2 * 2
    values["players"] = random.choice((2, 2, 2, 2, 3, 4, 4))
    return Rules(**values, round_limit=_ROUND_LIMIT)


def self_play(
    networks: Networks, simulations: int, games: int, seed: int, workers: int
) -> list[Experience]:
    """They depend on nothing but the first four of these."""
    pupil, learned = _Pupil(networks, simulations), {}

    def finished(result: Result, game: Game) -> None:
        learned[result.fixture.number] = pupil.look_back(game)

    fixtures = (_fixture(seed, game, game, ("pupil",)) for game in range(games))
    run(fixtures, _Seating(lambda _name: pupil), workers, finished)
    return [learned[number] for number in range(games)]


def match(
    ours: Networks, theirs: Networks, simulations: int, games: int, seed: int, workers: int
) -> Estimate:
    """Our score, with the seats swapped for every second game."""
    sides, results = {"ours": ours, "theirs": theirs}, list[Result]()
    fixtures = (
        _fixture(seed, board * 2 + side, board, names)
        for board in range((games + 1) // 2)
        for side, names in enumerate((("ours", "theirs"), ("theirs", "ours")))
    )
    seating = _Seating(lambda name: _Contestant(sides[name], simulations))
    run(fixtures, seating, workers, lambda result, _game: results.append(result))
    results.sort(key=lambda result: result.fixture.number)
    return share(results, lambda result: result.score("ours"))


def _fixture(seed: int, number: int, board: int, names: tuple[str, ...]) -> Fixture:
    rules = training_rules(Random(f"{seed} {board}"))
    lineup = (names * rules.players)[: rules.players]
    return Fixture(number, rules, lineup, seed, board, plays_setup=True)


def _progress(timeline: Timeline) -> int:
    """A number for each turn, and each round of setup."""
    return timeline.state.turn + timeline.state.tiles_laid


class _Seating(Players):
    def __init__(self, player_of: Callable[[str], Player]) -> None:
        super().__init__()
        self._player_of = player_of

    @contextmanager
    def seated(self, name: str) -> Iterator[Player]:
        yield self._player_of(name)


class _Contestant:
    def __init__(self, networks: Networks, simulations: int) -> None:
        self._networks, self._settings = networks, SearchSettings(simulations, is_flexible=True)

    def begin(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> tuple[Move, float]:
        timeline, moves = timeline_of(view), view.legal_moves()
        if len(moves) == 1:
            return moves[0], 0.0
        best = run_search(timeline, self._settings, self._random.random(), self._networks)[0]
        return timeline.island.notation[best.move], 0.0


class _Pupil(threading.local):
    """It takes every seat. A game is played on one thread, so each thread has its own notes."""

    def __init__(self, networks: Networks, simulations: int) -> None:
        self._networks, self._seats, self._batch = networks, SeatBatch(), MoveBatch()
        self._quick = replace(_QUICK, simulations=simulations)
        self._teaching = replace(_CURIOUS, simulations=simulations * _TEACHING_FACTOR)

    def begin(self, seed: int) -> None:
        self._random, self._experience, self._explored = Random(seed), Experience(), set[int]()

    def choose(self, view: View) -> tuple[Move, float]:
        timeline, random = timeline_of(view), self._random
        code = timeline.legal_codes()[0]
        if len(timeline.legal_codes()) > 1:
            teaches = random.random() < _TEACHING
            settings = self._teaching if teaches else self._quick
            nodes = run_search(timeline, settings, random.random(), self._networks)
            if teaches:
                self._add_policy_target(timeline, nodes)
            explores = random.random() < _EXPLORING
            code = nodes[min(int(random.expovariate(0.1)), len(nodes) - 1) if explores else 0].move
            if explores:
                self._explored.add(_progress(timeline))
        return timeline.island.notation[code], 0.0

    def look_back(self, game: Game) -> Experience:
        """What its game taught, now that every hand is known."""
        timeline, experience, noted = Timeline.new(game.rules), self._experience, -1
        for move in game.history:
            if move.kind != "deal" and noted != (noted := _progress(timeline)):
                is_hidden = self._random.random() < _HANDS_HIDDEN
                seen = timeline.seen_by() if is_hidden else timeline
                numbers, active = inputs_of(seen, self._seats)
                experience.numbers.append(numbers)
                experience.active.append(active)
                experience.explored.append(noted in self._explored)
            timeline.apply(timeline.island.notation.code(move))
        return replace(experience, winner=timeline.state.winner)

    def _add_policy_target(self, timeline: Timeline, nodes: list[Node]) -> None:
        """The priors, corrected by what each tried move was found to be worth.

        With few simulations this teaches more than the visits do (Danihelka and others, 2022,
        "Policy improvement by planning with Gumbel").
        """
        codes, priors, totals, visits = zip(
            *((node.move, node.prior, node.total, node.visits) for node in nodes), strict=True
        )
        average = sum(totals) / sum(visits)
        worth = (np.array(totals) + average) / (np.array(visits) + 1)
        odds = np.array(priors) * np.exp(_VALUE_SCALE * (worth - average))
        self._experience.features.append(features_of(timeline, codes, self._batch))
        self._experience.policies.append((odds / odds.sum()).astype(np.float32))
