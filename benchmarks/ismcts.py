"""One of our bots against OpenSpiel's ISMCTSBot, which gets so many processor seconds a turn.

    python benchmarks/ismcts.py [--games 50] [--seconds 0.1] [--bot medium]

ISMCTSBot has UCT with one random rollout a simulation. It takes a count of simulations and no time,
so here it is stopped between two of them. What it saves or overspends passes to its next move.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import numpy as np
import pyspiel
from matches import flags, play_match, scoring, times
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from spring_kingdom import Move, Rules, View
from spring_kingdom.adapters.openspiel import state_for
from spring_kingdom.lab.games import Player, Players, Result, duels, schedule

THEIRS = "ismcts"
EXPLORATION = 2.0  # UCT's constant, for returns from -1 to 1
MINOR_SHARE = 0.25  # of the time in hand, for a decision that is not a deployment


class OutOfTime(Exception):
    pass


class Opponent:
    def __init__(self, seconds: float, simulations: list[int]) -> None:
        self._seconds, self._simulations = seconds, simulations

    def begin(self, seed: int) -> None:
        self._random = np.random.RandomState(seed)
        self._in_hand, self._turn = 0.0, -1

    def choose(self, view: View) -> tuple[Move, float]:
        """Making the state is not charged to it."""
        state = state_for(view)
        if view.in_setup:
            self._in_hand = self._seconds
        elif view.player == view.seat and view.turn != self._turn:
            self._in_hand, self._turn = self._in_hand + self._seconds, view.turn
        began = time.thread_time()
        share = 1 if view.step in {"deploy", "place"} else MINOR_SHARE
        action = self._search(state, began + share * self._in_hand)
        spent = time.thread_time() - began
        self._in_hand -= spent
        return state.get_game().encoding.move(view, action), spent

    def _search(self, state: pyspiel.State, deadline: float) -> int:
        evaluator = RandomRolloutEvaluator(1, self._random)
        bot = ISMCTSBot(state.get_game(), evaluator, EXPLORATION, 10**9, random_state=self._random)
        simulations = 0

        def resample(root: pyspiel.State, player: int) -> pyspiel.State:
            nonlocal simulations
            if simulations >= 2 and time.thread_time() > deadline:  # the first tries no move
                raise OutOfTime
            simulations += 1
            return root.resample_from_infostate(player, self._random.uniform)

        bot.set_resampler(resample)
        with suppress(OutOfTime):
            return bot.step(state)  # it returns only if there is no choice
        self._simulations.append(simulations)
        actions, chances = zip(*bot.get_final_policy(state, bot._root_node), strict=True)
        return self._random.choice(actions, p=chances)


class WithOpponent(Players):
    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._seconds = seconds
        self.simulations: list[int] = []

    @contextmanager
    def seated(self, name: str) -> Iterator[Player]:
        if name == THEIRS:
            yield Opponent(self._seconds, self.simulations)
        else:
            with super().seated(name) as player:
                yield player


def summary(bot: str, results: list[Result]) -> str:
    return f"{scoring(bot, results)}; {times([bot, THEIRS], results)}"


if __name__ == "__main__":
    parser = flags(__doc__, games="in each edition", seed=7000)
    parser.add_argument("--bot", default="medium")
    parser.add_argument("--seconds", type=float, default=0.1)
    parser.set_defaults(games=50, workers=1)  # theirs holds the GIL
    chosen = parser.parse_args()
    both: list[Result] = []
    for edition in Rules.edition.allowed:
        rules, lineups = Rules(edition=edition), duels(chosen.bot, THEIRS, 2)
        fixtures = schedule(
            rules, lineups, chosen.games, chosen.seed, plays_setup=chosen.play_setup
        )
        players = WithOpponent(chosen.seconds)
        both += play_match(edition, fixtures, chosen.workers, partial(summary, chosen.bot), players)
        print(f"  {THEIRS} made {np.mean(players.simulations):.1f} simulations a decision")
    print(f"both, {len(both)} games: {summary(chosen.bot, both)}")
