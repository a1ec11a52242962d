"""Whether a bot's strength holds under any mix of rules.

    python benchmarks/rule_sets.py [--games 240] [--bot medium] [--opponent greedy]

In each of 40 rule sets, every option but the two limits is drawn at random from all that it allows.
The two bots take alternate seats, so that equals would score 50% with any number of players.
"""

import math
from dataclasses import replace
from functools import partial
from random import Random

from matches import flags, play_match, scoring

from spring_kingdom import Rules
from spring_kingdom._rules import OPTIONS
from spring_kingdom.lab.games import Fixture, duels, schedule


def mixed(random: Random) -> Rules:
    varied = (option for option in OPTIONS if not option.name.endswith("_limit"))
    return Rules(**{option.name: random.choice(option.allowed) for option in varied})


RULE_SETS = [mixed(Random(f"mix {number}")) for number in range(40)]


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
    parser.set_defaults(games=240)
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
