"""How one bot scores against others in each two-player edition, and how long it thinks.

    python benchmarks/strength.py [--games 200] [--play-setup] [BOT [OPPONENT ...]]

Each board is played from both seats, and a draw counts half. Thinking is the processor time of all
a bot's moves after setup, over the turns that were its own.
"""

from functools import partial

from matches import flags, play_match, score_and_times

from spring_kingdom import Rules
from spring_kingdom.lab.ladder import round_robin

if __name__ == "__main__":
    parser = flags(__doc__, games="for each edition and opponent", seed=1000)
    parser.add_argument("bot", nargs="?", default="medium")
    parser.add_argument("opponents", nargs="*", default=["random", "greedy"])
    parser.add_argument(
        "--edition", nargs="+", choices=Rules.edition.allowed, default=Rules.edition.allowed
    )
    chosen = parser.parse_args()
    for opponent in chosen.opponents:
        for edition in chosen.edition:
            pair, rules = [chosen.bot, opponent], Rules(edition=edition)
            fixtures = round_robin(
                pair, rules, chosen.games, chosen.seed, plays_setup=chosen.play_setup
            )
            title = f"{edition}, against {opponent}"
            play_match(title, fixtures, chosen.workers, partial(score_and_times, pair))
