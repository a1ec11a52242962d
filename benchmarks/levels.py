"""How each level scores against the one below it, and how long it thinks.

    python benchmarks/levels.py [--games 400] [LEVEL ...]

Half the games are of each edition, with two players, and each board is played from both seats.
"""

from functools import partial

from matches import flags, play_match, score_and_times

from spring_kingdom import Rules
from spring_kingdom.bots import SKILLS
from spring_kingdom.lab.ladder import round_robin

if __name__ == "__main__":
    parser = flags(__doc__, games="for each level", seed=4000)
    parser.add_argument("levels", nargs="*", type=int, default=list(SKILLS)[1:])
    parser.set_defaults(games=400)
    chosen = parser.parse_args()
    for level in chosen.levels:
        pair = [f"level:{level}", f"level:{level - 1}"]
        editions = [
            round_robin(
                pair, Rules(edition=e), chosen.games // 2, seed, plays_setup=chosen.play_setup
            )
            for seed, e in enumerate(Rules.edition.allowed, start=chosen.seed)
        ]
        fixtures = [fixture for both in zip(*editions, strict=True) for fixture in both]
        play_match(f"against {pair[1]}", fixtures, chosen.workers, partial(score_and_times, pair))
