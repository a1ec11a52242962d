"""Whether a bot's strength holds under rules that training never saw.

    python benchmarks/rule_sets.py [--games 200] [--bot medium] [--opponent greedy]

Training deals only even numbers of cards per suit, and these 20 rule sets have odd ones. The two
bots take alternate seats, so that equals would score 50% with any number of players.
"""

import math
from dataclasses import replace
from functools import partial

from matches import flags, play_match, scoring

from spring_kingdom import Rules
from spring_kingdom.lab.games import Fixture, duels, schedule

coast, prisoners = partial(Rules, edition="coast"), partial(Rules, edition="prisoners")

RULE_SETS = (
    coast(tile="flower", players=2, cards_per_suit=9, castles_to_win=5, overwhelm=3),
    coast(tile="flower", players=4, cards_per_suit=15, max_draw=2, must_attack=False),
    coast(tile="rhombus", players=2, cards_per_suit=7, retreat=False, min_draw=1),
    coast(tile="rhombus", players=3, cards_per_suit=13, castle_spacing=False, overwhelm=2),
    coast(tile="triangle", players=3, cards_per_suit=11, castles_to_win=3, tile_contact=1),
    coast(tile="triangle", players=4, cards_per_suit=5, advance=False, reserve_castles=4),
    coast(tile="square", players=2, cards_per_suit=17, recycle=False, max_draw=6),
    coast(tile="square", players=4, cards_per_suit=9, castles_to_win=3, quiet_limit=10),
    coast(tile="oblong", players=2, cards_per_suit=21, reserve_castles=0, overwhelm=6),
    coast(tile="oblong", players=3, cards_per_suit=11, max_draw=1, round_limit=60),
    prisoners(tile="flower", players=2, cards_per_suit=15, hand_size=5, exchange="extra"),
    prisoners(tile="flower", players=3, cards_per_suit=9, castles_to_win=3, castle_spacing=True),
    prisoners(tile="rhombus", players=2, cards_per_suit=11, hand_size=1, must_attack=True),
    prisoners(tile="rhombus", players=4, cards_per_suit=13, extra_turn_cost=2, overwhelm=3),
    prisoners(tile="triangle", players=2, cards_per_suit=7, exchange="off", castles_to_win=5),
    prisoners(tile="triangle", players=3, cards_per_suit=19, extra_turn_cost=0, hand_size=2),
    prisoners(tile="square", players=3, cards_per_suit=13, tile_contact=1, overwhelm=2),
    prisoners(tile="square", players=4, cards_per_suit=11, exchange="extra", quiet_limit=0),
    prisoners(tile="oblong", players=2, cards_per_suit=25, castles_to_win=6, extra_turn_cost=3),
    prisoners(tile="oblong", players=4, cards_per_suit=17, hand_size=4, overwhelm=9),
)


def fixtures_of(bot: str, opponent: str, games: int, seed: int, plays_setup: bool) -> list[Fixture]:
    """The same number of games for each rule set, in turn, so that any first part is a sample."""
    each = 2 * math.ceil(games / len(RULE_SETS) / 2)
    by_set = []
    for place, rules in enumerate(RULE_SETS):
        # With three players a board takes six games. In this order every two are mirror images,
        # so the last board can be cut short without favouring either bot.
        lineups = duels(bot, opponent, rules.players)
        half = len(lineups) // 2
        mirrored = [lineups[i + side] for i in range(half) for side in (0, half)]
        own_seed = seed * len(RULE_SETS) + place
        by_set.append(schedule(rules, mirrored, each, own_seed, plays_setup=plays_setup)[:each])
    in_turn = (fixture for together in zip(*by_set, strict=True) for fixture in together)
    return [replace(fixture, number=number) for number, fixture in enumerate(in_turn, start=1)]


if __name__ == "__main__":
    parser = flags(__doc__, games="in all", seed=5000)
    parser.add_argument("--bot", default="medium")
    parser.add_argument("--opponent", default="greedy")
    chosen = parser.parse_args()
    if chosen.bot == chosen.opponent:
        parser.error("the two bots must differ")
    fixtures = fixtures_of(
        chosen.bot, chosen.opponent, chosen.games, chosen.seed, chosen.play_setup
    )
    title = f"{len(RULE_SETS)} rule sets, against {chosen.opponent}"
    results = play_match(title, fixtures, chosen.workers, partial(scoring, chosen.bot))
    for rules in RULE_SETS:
        own = [result for result in results if result.fixture.rules == rules]
        print(f"  {rules}: {len(own)} games, {scoring(chosen.bot, own)}")
