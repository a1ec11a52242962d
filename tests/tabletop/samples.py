"""Rule sets that stretch a kit in different ways."""

from spring_kingdom import Rules
from spring_kingdom.bots import quick_setup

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
    "everything": Rules(
        **dict.fromkeys(("capture", "starting_prisoners", "replace", "slow_start"), True),
        exchange="free",
        extra_turn_cost=2,
        neutral_castle=True,
        castle_defence=1,
        founding_order="snake",
        first_turn="last",
        tile="triangle",
        cards_per_suit=4,
    ),
}


def after_setup(rules):
    game = quick_setup(rules, seed=1)
    return game.view(None)
