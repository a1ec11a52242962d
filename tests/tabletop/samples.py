"""Rule sets that stretch a kit in different ways."""

from spring_kingdom import Game, Rules
from spring_kingdom.bots._quick_setup import quick_setup

RULE_SETS = {
    "standard": Rules(),
    "prisoners": Rules(edition="prisoners", tile="oblong", cards_per_suit=5, exchange="extra"),
    "own": Rules(
        players=4,
        tiles="2 X.X.X/.X, 1 X.X.X.X.X.X.X.X.X, 1 .X.X/X...X/.X.X, X.X",
        flip_tiles=True,
        cards_per_suit=4,
        bows=7,
        castles_to_win=6,
        overwhelm=9,
        reserve_castles=4,
        round_limit=500,
    ),
}


def after_setup(rules):
    game = Game(rules, seed=1)
    quick_setup(game, 1)
    return game.view(None)
