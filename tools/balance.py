"""Play the games behind docs/balance.md, print their figures, and draw its chart.

    python3 run.py exec python tools/balance.py [search|mixes|test]

Each rule set's games and report are kept in ./lab, so after a stop it goes on where it was.
"""

import argparse
from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path
from typing import Any, NamedTuple

import altair as alt

from spring_kingdom import Rules
from spring_kingdom._cli.lab.values import changes_in
from spring_kingdom._rules.presets import all_presets
from spring_kingdom.lab import changed, simulate
from spring_kingdom.lab.estimates import Estimate, wilson
from spring_kingdom.lab.reporting import COLOURS, svgs

CHART = Path(__file__).resolve().parent.parent / "docs/images/balance-seats.svg"
WEAKER, STRONGER = "search:50", "search:500"
STRENGTHS = {WEAKER: "Weaker bots", STRONGER: "Stronger bots"}
SEAT_GAP, MOST_DRAWS, MINUTES, MOST_EARLY = 0.03, 0.02, (15, 45), 0.1

# The best of many trials is partly the luckiest, so what was chosen is tested on other seeds.
SEARCH_SEED, FRESH_SEED = 1, 2
# Games by the weaker bots, by the stronger, and of one stronger among weaker.
SIZES = {"standard": (2000, 600, 0), "mix": (2000, 300, 0), "balanced": (3000, 1600, 240)}
SIZES["first choice"] = SIZES["balanced"]
FIRST_CHOICE = Rules(players=3, reserve_castles=0)  # smaller than the preset, and fails the test

TILES = "tile=rhombus tile=triangle tile=square tile=oblong"
FIX = "overwhelm=2,slow_start=on"
# Edition, numbers of players, bots, games, and changes. Each round follows up those before it.
SEARCH = [
    ("coast", "234", WEAKER, 300, "castles_to_win=5 reserve_castles=1 reserve_castles=0"),
    ("coast", "234", WEAKER, 300, "tile_contact=1 max_draw=2 max_draw=1 advance=off overwhelm=2"),
    ("coast", "234", WEAKER, 300, "slow_start=on relocate=off drawing=blind"),
    ("coast", "2", WEAKER, 300, "castle_defence=1 retreat=off"),
    ("prisoners", "234", WEAKER, 400, "slow_start=on overwhelm=2 castle_spacing=on"),
    ("prisoners", "234", WEAKER, 400, "founding_order=snake guest_garrison=off"),
    ("prisoners", "2", WEAKER, 400, "first_turn=last castles_to_win=5 neutral_castle=off"),
    ("prisoners", "2", WEAKER, 400, "reserve_castles=2 advance=on hand_size=1 drawing=income"),
    # The open questions
    ("prisoners", "2", WEAKER, 400, "exchange=extra exchange=free"),
    ("prisoners", "2", WEAKER, 400, "exchange=free,starting_prisoners=off"),
    ("prisoners", "34", WEAKER, 200, "exchange=free"),
    ("coast", "2", WEAKER, 400, f"cards_per_suit=8 {TILES}"),
    ("prisoners", "2", WEAKER, 400, f"cards_per_suit=8 {TILES}"),
    # Pairs
    ("coast", "234", WEAKER, 300, "castles_to_win=5,overwhelm=2 reserve_castles=0,overwhelm=2"),
    ("coast", "234", WEAKER, 300, "reserve_castles=1,overwhelm=2"),
    ("coast", "234", WEAKER, 300, "castles_to_win=5,reserve_castles=4"),
    ("coast", "2", WEAKER, 300, "reserve_castles=1,overwhelm=3 overwhelm=2,slow_start=on"),
    ("coast", "34", WEAKER, 300, "reserve_castles=0,slow_start=on"),
    ("coast", "4", WEAKER, 300, "reserve_castles=0,overwhelm=3"),
    ("coast", "4", WEAKER, 300, "reserve_castles=0,founding_order=snake"),
    ("prisoners", "2", WEAKER, 400, "overwhelm=2,slow_start=on overwhelm=2,castle_spacing=on"),
    ("prisoners", "2", WEAKER, 400, "overwhelm=2,reserve_castles=2 slow_start=on,exchange=extra"),
    ("prisoners", "2", WEAKER, 400, "slow_start=on,castle_spacing=on"),
    # The likeliest, at length
    ("coast", "2", WEAKER, 1500, "overwhelm=2 overwhelm=2,slow_start=on"),
    ("coast", "3", WEAKER, 1500, "reserve_castles=0 reserve_castles=0,slow_start=on"),
    ("coast", "4", WEAKER, 1500, "reserve_castles=0 reserve_castles=0,overwhelm=3"),
    ("coast", "4", WEAKER, 1500, "castles_to_win=5,reserve_castles=4"),
    ("prisoners", "3", WEAKER, 1500, "overwhelm=2 founding_order=snake"),
    ("prisoners", "34", WEAKER, 1500, "slow_start=on overwhelm=2,slow_start=on"),
    ("prisoners", "34", WEAKER, 1500, "founding_order=snake,slow_start=on"),
    ("coast", "2", STRONGER, 400, "overwhelm=2,slow_start=on"),
    ("coast", "3", STRONGER, 400, "reserve_castles=0"),
    ("prisoners", "2", STRONGER, 400, "overwhelm=2 slow_start=on overwhelm=2,slow_start=on"),
    # Whether the fix holds under other answers to the questions, and whether less would do
    ("coast", "2", WEAKER, 400, f"{FIX},tile=rhombus {FIX},tile=triangle"),
    ("prisoners", "2", WEAKER, 400, f"{FIX},tile=rhombus {FIX},tile=triangle"),
    ("prisoners", "2", WEAKER, 400, f"{FIX},cards_per_suit=8 {FIX},castle_spacing=on overwhelm=3"),
]

# Where the rulebooks differ. A mix is Coast, with some of these parts as Prisoners has them.
PARTS = {
    "setup": ("castle_spacing", "extra_tiles", "relocate", "neutral_castle", "guest_garrison"),
    "reserve": ("reserve_castles",),
    "cards": ("drawing",),
    "fighting": ("retreat", "advance", "must_attack"),
    "prisoners": ("replace", "capture", "starting_prisoners", "exchange", "extra_turn_cost"),
}
BEST_MIX = ("reserve", "prisoners")
RUNNER_UP = ("setup", "reserve", "fighting", "prisoners")


class Run(NamedTuple):
    name: str
    rules: Rules
    bots: str
    games: int
    seed: int = SEARCH_SEED
    skill_games: int = 0


class Figures(NamedTuple):
    """The intervals are Wilson's, which a size that was fixed beforehand allows."""

    seats: list[Estimate]
    draws: Estimate
    early: Estimate
    turns: float
    minutes: float
    skill: Estimate | None

    def misses(self) -> list[str]:
        """By the figures themselves; but skill has to show beyond its interval."""
        even = 1 / len(self.seats)
        met = {
            "seats": all(abs(seat.value - even) <= SEAT_GAP for seat in self.seats),
            "draws": self.draws.value < MOST_DRAWS,
            "length": MINUTES[0] <= self.minutes <= MINUTES[1],
            "early": self.early.value < MOST_EARLY,
            "skill": self.skill is None or self.skill.low > even,
        }
        return [aim for aim, is_met in met.items() if not is_met]


def mix(parts: tuple[str, ...], players: int) -> Rules:
    prisoners = Rules(edition="prisoners").options()
    taken = {option: prisoners[option] for part in parts for option in PARTS[part]}
    return changed(Rules(players=players), taken)


def search() -> Iterator[Run]:
    for edition, counts, bots, games, changes in SEARCH:
        for players, name in product(map(int, counts), changes.split()):
            rules = changed(Rules(edition=edition, players=players), changes_in(name))
            yield Run(name, rules, bots, games)


def mixes() -> Iterator[Run]:
    """Every mix with two players, and then the two that were long enough and seldom drawn."""
    for size in range(1, len(PARTS)):
        for parts in combinations(PARTS, size):
            yield Run("+".join(parts), mix(parts, 2), WEAKER, 120)
    for players in 2, 3, 4:
        for parts in BEST_MIX, RUNNER_UP:
            yield Run("+".join(parts), mix(parts, players), WEAKER, 600)
        slow = changed(mix(BEST_MIX, players), {"slow_start": True})
        yield Run("+".join([*BEST_MIX, "slow_start"]), slow, WEAKER, 600)


def test() -> Iterator[Run]:
    named = [(preset.name, preset.rules()) for preset in all_presets()]
    named += [("mix", mix(BEST_MIX, players)) for players in (2, 3, 4)]
    for name, rules in *named, ("first choice", FIRST_CHOICE):
        seed = SEARCH_SEED if name == "standard" else FRESH_SEED  # no search chose those
        weaker, stronger, skill = SIZES[name]
        yield Run(name, rules, WEAKER, weaker, seed)
        yield Run(name, rules, STRONGER, stronger, seed, skill)


def played(run: Run) -> Figures:
    summary = simulate(
        run.rules, bots=run.bots, games=run.games, seed=run.seed, skill_games=run.skill_games
    ).summary

    def fixed(figure: dict[str, Any]) -> Estimate:
        return wilson(figure["value"], figure["games"])

    figures = summary["figures"]
    return Figures(
        [fixed(figures[f"seat_{seat + 1}"]) for seat in range(run.rules.players)],
        fixed(figures["draws"]),
        fixed(figures["early_ends"]),
        summary["median_turns"],
        summary["median_minutes"],
        fixed(summary["skill"][0]) if run.skill_games else None,
    )


def table_of(rules: Rules) -> str:
    return f"{rules.edition.title()}, {rules.players}"


def line(run: Run, found: Figures) -> str:
    return "; ".join(
        [
            f"{table_of(run.rules)}, {run.name}: {run.games:,} games of {run.bots}",
            "seats " + ", ".join(f"{seat:.1%}" for seat in found.seats),
            f"draws {found.draws:.1%}",
            f"early {found.early:.1%}",
            f"median {found.turns:g} turns, {found.minutes:g} minutes",
            f"skill {found.skill:.0%}" if found.skill else "skill not measured",
            f"misses {', '.join(found.misses()) or 'nothing'}",
        ]
    )


def first_seats(preset: str, results: dict[Run, Figures]) -> Any:
    """A dot on its interval for each table and strength, against the band that is aimed at."""
    rows = [
        {end: 100 * (x - 1 / run.rules.players) for end, x in found.seats[0]._asdict().items()}
        | {"table": table_of(run.rules), "bots": STRENGTHS[run.bots]}
        for run, found in results.items()
        if run.name == preset
    ]
    title = "The first seat’s wins, in points above even"
    x = alt.X("value:Q", title=title).scale(domain=(-10, 30))
    strengths, legend = list(STRENGTHS.values()), alt.Legend(symbolSize=70)
    colours = [COLOURS["cliff"], COLOURS["accent"]]
    base = alt.Chart({"values": rows}).encode(
        y=alt.Y("table:N", sort=None, title=None).axis(grid=True, tickBand="extent"),
        yOffset=alt.YOffset("bots:N", sort=strengths),
        color=alt.Color("bots:N", legend=legend).scale(domain=strengths, range=colours),
    )
    shape = alt.Shape("bots:N", legend=legend).scale(domain=strengths)
    band = alt.Chart({"values": [{"value": -100 * SEAT_GAP, "end": 100 * SEAT_GAP}]})
    return alt.layer(
        band.mark_rect(color=COLOURS["accent-soft"]).encode(x=x, x2="end:Q"),
        base.mark_rule(strokeWidth=2).encode(x="low:Q", x2="high:Q"),
        base.mark_point(filled=True, opacity=1, size=55).encode(x=x, shape=shape),
    ).properties(title=preset.title(), width=280, height=170)


def main() -> None:
    stages = {stage.__name__: stage for stage in (search, mixes, test)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stage", nargs="?", choices=stages, help="by default, all in turn")
    chosen = parser.parse_args().stage
    results = {}
    for name in [chosen] if chosen else stages:
        for run in stages[name]():
            results[run] = played(run)
            print(line(run, results[run]), flush=True)
    if chosen in (None, "test"):
        chart = alt.hconcat(first_seats("standard", results), first_seats("balanced", results))
        CHART.write_text(svgs([chart], background=COLOURS["surface"])[0], "utf-8")


if __name__ == "__main__":
    main()
