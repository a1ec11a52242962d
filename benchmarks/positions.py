"""The positions that speed is measured on."""

from collections.abc import Iterator
from random import Random

from spring_kingdom import Game, Rules, View
from spring_kingdom._game.game import timeline_of
from spring_kingdom._search import first_safe, winning_move
from spring_kingdom.bots import make_bot

POSITIONS = 6


def set_up(rules: Rules, seed: int) -> Game:
    game, random = Game(rules, seed=seed), Random(seed)
    while game.view(None).in_setup:
        game.play(random.choice(game.legal_moves()))
    return game


def middle_games(rules: Rules) -> Iterator[View]:
    """Deployments from half-way through games, where no proof cuts the search short."""
    for seed in range(POSITIONS):
        game, bot, views = set_up(rules, seed), make_bot("search:50", seed=seed), []
        while game.outcome is None:
            view = game.view(game.to_move)
            timeline = timeline_of(view)
            safe = (first_safe(timeline, [code]) is not None for code in timeline.legal_codes())
            if view.step == "deploy" and winning_move(timeline) is None and sum(safe) > 1:
                views.append(view)
            game.play(bot.choose(view))
        yield views[len(views) // 2]
