"""One game of the search against itself, and what can be learned from it."""

from dataclasses import dataclass, field
from random import Random

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._engine import DEAL_STEP, moves, pack
from spring_kingdom._game import Timeline
from spring_kingdom._rules import OPTIONS, Rules, Value
from spring_kingdom._search import Networks, Node, SearchSettings, run_search
from spring_kingdom._search.evaluation import BoardSummary
from spring_kingdom._training.fitting import Matrix
from spring_kingdom._training.inputs import MoveBatch, features_of, inputs_of

_ROUND_LIMIT = 45  # a stalled game teaches little for its cost
_UNUSUAL = 0.4  # the share of games whose options are not the defaults
_EXPLORING = 0.04  # the share of moves that ignore the search, so that bad positions are met too
_VALUE_SCALE = 20.0  # log odds of a move being best, for each unit of chance that it gains


@dataclass
class Experience:
    """A game's positions at the start of each turn, and its decisions."""

    positions: list[Matrix] = field(default_factory=list)  # a row of inputs for each seat
    explored: list[bool] = field(default_factory=list)  # if the next turn had a random move
    result: Matrix = field(default_factory=lambda: np.zeros(0, np.float32))
    features: list[NDArray[np.int16]] = field(default_factory=list)  # a row for each legal move
    policies: list[Matrix] = field(default_factory=list)  # each move's share


def training_rules(random: Random) -> Rules:
    """Mostly the defaults. Odd counts of cards are kept unseen, to test on."""
    edition = random.choice(Rules.edition.allowed)
    values: dict[str, Value] = {}
    if random.random() < _UNUSUAL:
        for option in OPTIONS:
            varies = not option.name.endswith("_limit")
            if varies and random.random() < (0.8 if option is Rules.tile else 0.2):
                values[option.name] = random.choice(option.allowed)
        values["cards_per_suit"] = int(values.get("cards_per_suit", 12)) // 2 * 2
    values["players"] = random.choice((2, 2, 2, 2, 3, 4, 4))
    return Rules(**values | {"edition": edition}, round_limit=_ROUND_LIMIT)


def play_game(networks: Networks, settings: SearchSettings, seed: str) -> Experience:
    """A game that depends on nothing but these."""
    random = Random(seed)
    timeline = Timeline.new(training_rules(random))
    state, experience = timeline.state, Experience()
    summary, batch, noted = BoardSummary(), MoveBatch(), -1
    while not state.ending:
        if state.step == DEAL_STEP:
            stock, hand = state.stock[state.player], state.hand[state.player]
            [suit] = random.choices(range(3), [stock[n] - hand[n] for n in range(3)])
            timeline.apply(pack(moves.DEAL, 0, suit, 0))
            continue
        if noted != state.turn + state.tiles_laid:
            noted = state.turn + state.tiles_laid
            experience.positions.append(inputs_of(timeline, summary))
            experience.explored.append(False)
        code = timeline.legal_codes()[0]
        if len(timeline.legal_codes()) > 1:
            # The search guesses the other hands afresh, so the whole state tells it nothing.
            nodes = run_search(timeline, settings, random.getrandbits(64), networks)
            _add_policy_target(timeline, nodes, batch, experience)
            explores = random.random() < _EXPLORING
            code = nodes[min(int(random.expovariate(0.1)), len(nodes) - 1) if explores else 0].move
            experience.explored[-1] |= explores
        timeline.apply(code)
    seats = np.arange(1, timeline.island.rules.players + 1)
    winners = (seats == state.winner) | (not state.winner)
    experience.result = (winners / winners.sum()).astype(np.float32)
    return experience


def _add_policy_target(
    timeline: Timeline, nodes: list[Node], batch: MoveBatch, experience: Experience
) -> None:
    """The priors, corrected by what each tried move was found to be worth.

    With few simulations this teaches more than the visits do (Danihelka and others, 2022, "Policy
    improvement by planning with Gumbel").
    """
    codes, priors, totals, visits = zip(
        *((node.move, node.prior, node.total, node.visits) for node in nodes), strict=True
    )
    average = sum(totals) / sum(visits)
    worth = (np.array(totals) + average) / (np.array(visits) + 1)
    odds = np.array(priors) * np.exp(_VALUE_SCALE * (worth - average))
    experience.features.append(features_of(timeline, codes, batch))
    experience.policies.append((odds / odds.sum()).astype(np.float32))
