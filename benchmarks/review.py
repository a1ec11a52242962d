"""How long the review of a 60-turn game takes, and how soon its graph is whole.

    python benchmarks/review.py [--games 3] [--bot easy]

The games are the first that reach 60 turns, cut there, in each edition with 2 and 4 players. A
careless bot is the hard case, since only a turn that loses ground is searched for a better one.
The page adds a few milliseconds to these times; the target is 30 s.
"""

import argparse
import sys
import time
from itertools import count, islice

from spring_kingdom import Game, Rules
from spring_kingdom._play.coach import review_events
from spring_kingdom._search.warmup import warm_up
from spring_kingdom.bots import make_bot, play_quick_setup

TURNS = 60
TARGET = 30


def long_game(rules: Rules, bot_name: str, seed: int) -> Game | None:
    game, bot = Game(rules, seed=seed), make_bot(bot_name, seed=seed)
    play_quick_setup(game, seed)
    while game.outcome is None:
        view = game.view(game.to_move)
        if view.turn > TURNS:
            return game
        game.play(bot.choose(view))
    return None


def timed(game: Game) -> float:
    began, processor = time.perf_counter(), time.process_time()
    graph, points, longest, last = 0.0, 0, 0.0, began
    for message in review_events(game):
        now = time.perf_counter()
        graph = now - began if message["type"] == "chances" else graph
        points += bool(message.get("verdict"))
        longest, last = max(longest, now - last), now
    print(
        f"  {last - began:.1f} s ({time.process_time() - processor:.1f} of processor); graph after "
        f"{graph:.1f} s; longest job {longest:.2f} s; {points} turning points",
        flush=True,
    )
    return last - began


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=3, help="for each edition and size")
    parser.add_argument("--bot", default="easy")
    chosen = parser.parse_args()
    warm_up()
    seconds = []
    for edition in Rules.edition.allowed:
        for players in (2, 4):
            rules = Rules(edition=edition, players=players)
            print(f"{edition}, {players} players")
            games = filter(None, (long_game(rules, chosen.bot, seed) for seed in count()))
            seconds += map(timed, islice(games, chosen.games))
    print(f"The slowest took {max(seconds):.1f} s; the target is {TARGET}.")
    sys.exit(max(seconds) > TARGET)
