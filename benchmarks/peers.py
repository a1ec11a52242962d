"""The programs that speed.py compares with. They play other games, of a like size and kind.

Each function prepares a job, which does a few hundredths of a second of work and counts it.
"""

import statistics
from random import Random

from benchmarks.rates import Job

try:
    import catanatron
    import pyspiel
except ImportError as missing:
    raise SystemExit(f"{missing.name} is missing: pip install --group peers") from None

GO, HAVANNAH = "go(board_size=9)", "havannah(board_size=6)"
_GAMES_FOR_LENGTH = 4000
_CATAN_TURNS = 1000  # where Catanatron itself cuts a game off


def _mcts(game: pyspiel.Game, rollouts: int, simulations: int) -> pyspiel.MCTSBot:
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    return pyspiel.MCTSBot(game, evaluator, 1.4, simulations, 1000, False, 1, False)


def _random_game(game: pyspiel.Game, seed: int) -> list[int]:
    state = game.new_initial_state()
    bots = [pyspiel.make_uniform_random_bot(player, 2 * seed + player) for player in range(2)]
    pyspiel.evaluate_bots(state, bots, seed)
    return state.history()


def openspiel_moves(name: str, rollouts: int = 1000) -> Job:
    """A search of one simulation is just its rollouts, all in C++.

    They report no count of moves, so that comes from the mean length of other random games.
    """
    game = pyspiel.load_game(name)
    length = statistics.mean(len(_random_game(game, seed)) for seed in range(_GAMES_FOR_LENGTH))
    bot, start = _mcts(game, rollouts, 1), game.new_initial_state()
    return lambda: bot.mcts_search(start).explore_count * rollouts * length


def openspiel_simulations(name: str, simulations: int, positions: int) -> Job:
    """Searches with one rollout a simulation, from half-way through random games."""
    game = pyspiel.load_game(name)
    bot, states = _mcts(game, 1, simulations), []
    for seed in range(positions):
        actions = _random_game(game, seed)
        states.append(game.new_initial_state())
        for action in actions[: len(actions) // 2]:
            states[-1].apply_action(action)
    return lambda: sum(bot.mcts_search(state).explore_count for state in states)


def catanatron_moves(games: int = 3) -> Job:
    """Two-player games from the end of setup, each move chosen from the list and validated."""
    random, starts = Random(1), []
    for seed in range(1, games + 1):
        players = [catanatron.RandomPlayer(color) for color in list(catanatron.Color)[:2]]
        starts.append(catanatron.Game(players, seed=seed))
        while starts[-1].state.is_initial_build_phase:
            starts[-1].play_tick()

    def job() -> int:
        played = 0
        for start in starts:
            game = start.copy()
            while game.winning_color() is None and game.state.num_turns < _CATAN_TURNS:
                game.execute(random.choice(game.state.playable_actions))
                played += 1
        return played

    return job
