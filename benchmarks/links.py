"""How long the links to shared games are.

    python benchmarks/links.py [--games 40] [--bot medium] [--players 2]

Each counts an address of 60 characters before `review#z=`. The target is a median under 1,000
characters, which is what a Workshop comment holds.
"""

import argparse
import statistics
import sys

from spring_kingdom import Game, Rules
from spring_kingdom._game import Answer, read_record, with_answers, write_link
from spring_kingdom._search import warm_up
from spring_kingdom.bots import make_bot, play_quick_setup

ADDRESS = 60
TARGET = 1000
COMMENT = (
    "I lost track of which groups could attack mine, and the reserve castle came as a surprise. "
    "The opening felt slow, but the last five turns were tense and I would happily play it again."
)


def played(rules: Rules, bot_name: str, seed: int) -> Game:
    game, bot = Game(rules, seed=seed), make_bot(bot_name, seed=seed)
    play_quick_setup(game, seed)
    while game.outcome is None:
        game.play(bot.choose(game.view(game.to_move)))
    game.tags = {"bot 2": bot_name}
    return game


def length(game: Game, *answers: Answer) -> int:
    timeline, names, tags = read_record(game.to_record())
    return ADDRESS + len(write_link(timeline, names, with_answers(tags, answers)))


def spread(figures: list[int]) -> str:
    tenths = statistics.quantiles(figures, n=10, method="inclusive")
    middle = f"median {tenths[4]:.0f}, eight in ten from {tenths[0]:.0f} to {tenths[8]:.0f}"
    return f"{middle}, most {max(figures)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=40, help="for each edition")
    parser.add_argument("--bot", default="medium")
    parser.add_argument("--players", type=int, default=2)
    chosen = parser.parse_args()
    warm_up()
    answer, medians = Answer(1, {"fun": 4, "clarity": 2, "length": 3}, COMMENT), []
    for edition in Rules.edition.allowed:
        rules = Rules(edition=edition, players=chosen.players)
        games = [played(rules, chosen.bot, seed) for seed in range(chosen.games)]
        lengths = [length(game) for game in games]
        medians.append(statistics.median(lengths))
        print(f"{edition}\n  turns: {spread([game.view(None).turn for game in games])}")
        print(f"  characters: {spread(lengths)}")
        rated = spread([length(game, answer) for game in games])
        print(f"  with ratings and a comment of {len(COMMENT)} characters: {rated}", flush=True)
    sys.exit(max(medians) >= TARGET)
