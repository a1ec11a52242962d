"""The speed of the engine, the search and the Python API, beside OpenSpiel and Catanatron.

    python -m benchmarks.speed [--rounds 20] [moves] [search] [python] [threads]

Those play other games. Within a section the jobs take turns, round after round, so that a slow
moment of the machine touches them alike. docs/bots.md has the method.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from benchmarks import peers
from benchmarks.peers import GO, HAVANNAH
from benchmarks.positions import POSITIONS, middle_games, set_up
from benchmarks.rates import EDITIONS, Job, Section, main
from benchmarks.rollouts import Rollout, roll_out
from spring_kingdom import Rules
from spring_kingdom._native.rng import seeded
from spring_kingdom.bots import make_bot

BOARDS = 20
SIMULATIONS = 2000


def compiled_moves(rules: Rules) -> Job:
    games = [set_up(rules, seed) for seed in range(BOARDS)]
    starts = [(game._timeline.island, game._timeline.state) for game in games]
    rollout = Rollout()
    rollout.rng = seeded(rules.edition, rules.players)
    return lambda: sum(roll_out(i.options, i.board, state, rollout, 100) for i, state in starts)


def python_moves(rules: Rules) -> Job:
    starts, random = [set_up(rules, seed) for seed in range(BOARDS)], Random(1)

    def job() -> int:
        played = 0
        for start in starts:
            game = start.copy(seed=random.getrandbits(64))
            while game.outcome is None:
                game.play(random.choice(game.legal_moves()))
                played += 1
        return played

    return job


def simulations(rules: Rules, each: int = SIMULATIONS) -> Job:
    views, bot = list(middle_games(rules)), make_bot(f"search:{each}", seed=1)
    return lambda: each * len([bot.choose(view) for view in views])


def moves_section() -> Section:
    jobs = {name: peers.openspiel_moves(name) for name in (GO, HAVANNAH)}
    ratios: list[tuple[str, str, float | None]] = []
    for players, target in ((2, 1.5), (4, 1.0)):
        for edition in EDITIONS:
            name = f"{edition}, {players} players"
            jobs[name] = compiled_moves(Rules(edition=edition, players=players))
            ratios += [(name, GO, target), (name, HAVANNAH, None)]
    return Section("random moves a second, compiled", jobs, ratios)


def search_section() -> Section:
    jobs = {n: peers.openspiel_simulations(n, SIMULATIONS, POSITIONS) for n in (GO, HAVANNAH)}
    jobs |= {edition: simulations(Rules(edition=edition)) for edition in EDITIONS}
    ratios = [(e, peer, target) for e in EDITIONS for peer, target in ((GO, None), (HAVANNAH, 2.0))]
    return Section("simulations a second", jobs, ratios)


def python_section() -> Section:
    jobs = {"Catanatron": peers.catanatron_moves()}
    jobs |= {edition: python_moves(Rules(edition=edition)) for edition in EDITIONS}
    ratios: list[tuple[str, str, float | None]] = [(e, "Catanatron", 3.0) for e in EDITIONS]
    return Section("random moves a second, from Python", jobs, ratios)


def threads_section() -> Section:
    pool = ThreadPoolExecutor(2)
    pair = [simulations(Rules(), 4 * SIMULATIONS) for _ in range(2)]
    jobs = {
        "one thread": pair[0],
        "two threads": lambda: sum(pool.map(lambda job: job(), pair)),
    }
    ratios: list[tuple[str, str, float | None]] = [("two threads", "one thread", 1.8)]
    return Section("simulations a second, by the wall clock", jobs, ratios, time.perf_counter)


SECTIONS = {
    "moves": moves_section,
    "search": search_section,
    "python": python_section,
    "threads": threads_section,
}


if __name__ == "__main__":
    main(__doc__, SECTIONS)
