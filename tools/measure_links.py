"""How long the links to two-player games are: `python tools/measure_links.py BOT GAMES`."""

import sys
from statistics import median, quantiles

from spring_kingdom import Game, Rules
from spring_kingdom._game import Answer, Players, link_to
from spring_kingdom.bots import make_bot

ADDRESS = "https://" + "x" * 12 + ".github.io/spring-kingdom/"
COMMENT = (
    "I lost my second castle early and never got it back. Retreats confused me at first, but the "
    "ending was tense. Would play again with three."
)
ANSWER = Answer(1, {"fun": 4, "clarity": 3, "length": 3}, COMMENT)


def played(edition: str, name: str, seed: int) -> Game:
    game, bot = Game(Rules(edition=edition), seed), make_bot(name, seed)
    game.tags = Players(bots={2: "medium"}).to_tags()
    while game.to_move:
        game.play(bot.choose(game.view(game.to_move)))
    return game


def length(game: Game, *answers: Answer) -> int:
    return len(ADDRESS + link_to(game, answers).replace("review", "review.html"))


if __name__ == "__main__":
    for edition in ("coast", "prisoners"):
        games = [played(edition, sys.argv[1], seed) for seed in range(int(sys.argv[2]))]
        print(f"{edition}: a median of {median(len(game.history) for game in games):.0f} moves")
        for label, answers in (("the game", ()), ("with ratings and a comment", (ANSWER,))):
            sizes = [length(game, *answers) for game in games]
            print(
                f"  {label}: median {median(sizes):.0f}, nine in ten at most "
                f"{quantiles(sizes, n=10)[-1]:.0f}, longest {max(sizes)}"
            )
