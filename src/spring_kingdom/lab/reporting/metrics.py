"""What is worked out from the games' columns. `docs/reports.md` lists the metrics.

A line in `all_metrics` puts a new one, with its interval, into every summary. To compare rule sets
by it, put that line in `main_metrics` instead, and its words in `COMPARED`.
"""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

import polars as pl
from scipy.special import ndtri, stdtrit

from spring_kingdom._game import SUITS
from spring_kingdom._rules import Rules, box_of, idle_options
from spring_kingdom.lab.estimates import clustered_ratio
from spring_kingdom.lab.measuring import DISTANCES, OPTIONAL, STAGES
from spring_kingdom.lab.reporting.intervals import RISK, Figure, rate_of
from spring_kingdom.lab.reporting.sample import DRAWS

MARGIN = 0.05  # shares this near each other count as equal
EARLY_ROUNDS = 4  # a game that is over within so many has hardly begun
_FEWEST_BOARDS = 10  # fewer show no usable spread; then the figures are about those boards only
# How far above an even chance the favourite stands after setup.
_TILTS = {"level": (-1.0, 0.05), "tilted": (0.05, 0.15), "lopsided": (0.15, 1.0)}

_WINNER = pl.col("winner")


class Metric(NamedTuple):
    """One total over another: what each game adds to the two."""

    above: pl.Expr
    below: pl.Expr
    is_share: bool


def part(above: pl.Expr, below: pl.Expr, is_share: bool = True) -> Metric:
    """A part of a whole, such as the attacks on the coast among all attacks."""
    whole = below.cast(pl.Float64).fill_null(0)
    return Metric(above.cast(pl.Float64).fill_null(0) * (whole > 0), whole, is_share)


def mean(value: pl.Expr) -> Metric:
    """The mean of a count, over the games that have it."""
    return part(value, value.is_not_null(), is_share=False)


def rate(happened: pl.Expr) -> Metric:
    """How often something is true, among the games for which it is known."""
    return part(happened, happened.is_not_null())


class Compared(NamedTuple):
    """How a change in a metric is judged and told."""

    name: str
    lower: str
    higher: str
    better: int = 0  # 1 if more is better, and -1 if less is
    margin: Callable[[float], float] = lambda _: MARGIN  # the most that counts as no change
    meaning: str = ""
    rests_on_evaluation: bool = False


COMPARED = {
    **{
        f"seat_{n}": Compared(
            f"seat {n}’s share of wins", f"a weaker seat {n}", f"a stronger seat {n}"
        )
        for n in range(1, 5)
    },
    "draws": Compared("the share of draws", "fewer draws", "more draws", better=-1),
    "turns": Compared(
        "the mean length in turns",
        "shorter games",
        "longer games",
        margin=lambda before: 0.1 * before,
        meaning="A few long games put the mean above the median.",
    ),
    "lead_changes": Compared(
        "the number of lead changes",
        "fewer lead changes",
        "more lead changes",
        better=1,
        margin=lambda _: 0.25,
        meaning="The lead changes when another seat gets 20 points of chance ahead.",
        rests_on_evaluation=True,
    ),
    "comebacks": Compared(
        "the share of comebacks",
        "fewer comebacks",
        "more comebacks",
        better=1,
        meaning="A comeback is a win from below half of an equal chance.",
        rests_on_evaluation=True,
    ),
    "settled_share": Compared(
        "the share of settled turns",
        "a smaller share of settled turns",
        "a larger share of settled turns",
        better=-1,
        meaning="A turn is settled if the winner’s chance stays at 90% or more from then on.",
        rests_on_evaluation=True,
    ),
    "skill": Compared(
        "the stronger bot’s share of wins",
        "less reward for skill",
        "more reward for skill",
        better=1,
        margin=lambda _: 2 * MARGIN,
        meaning="It is measured in a side match, against weaker bots.",
    ),
}


def main_metrics(players: int) -> dict[str, Metric]:
    """Those by which rule sets are compared. Each has an entry in `COMPARED`."""
    settled = pl.col("settled_turns")
    return {
        **{f"seat_{seat}": rate(_WINNER.eq(seat)) for seat in range(1, players + 1)},
        "draws": rate(pl.col("reason").is_in(DRAWS)),
        "turns": mean(pl.col("turns")),
        "lead_changes": mean(pl.col("lead_changes")),
        "comebacks": rate(pl.col("winner_low") < 0.5 / players),
        "settled_share": part(settled, pl.col("turns") * settled.is_not_null()),
    }


def all_metrics(rules: Rules) -> dict[str, Metric]:
    """Every metric of a summary, by the name that it has in the JSON."""
    early = {"early_ends": rate(pl.col("turns") <= EARLY_ROUNDS * rules.players)}
    others = _leads(rules.players) | _uses(rules) | _fighting() | _shapes(rules)
    return main_metrics(rules.players) | early | others


def _shapes(rules: Rules) -> dict[str, Metric]:
    """Numbered from 1, in the order of the box."""
    sizes = [len(kind.cells) for kind in box_of(rules).kinds]
    tiles = [pl.col("shape_tiles").list.get(n) for n in range(len(sizes))]
    land = [size * (tiles[n] + (n == 0)) for n, size in enumerate(sizes)]
    attacks, found = pl.col("attacks") * tiles[0].is_not_null(), dict[str, Metric]()
    for n in range(len(sizes)) if sizes[1:] else ():
        by_winner, on_it = (pl.col(f"shape_{c}").list.get(n) for c in ("winner_tiles", "attacks"))
        found |= {
            f"shape_{n + 1}_tiles": mean(tiles[n]),
            f"shape_{n + 1}_by_winner": part(by_winner, tiles[n] * _WINNER.is_not_null()),
            f"shape_{n + 1}_attacks": part(on_it, attacks),
            f"shape_{n + 1}_land": part(attacks * land[n] / pl.col("spaces"), attacks),
        }
    return found


def _leads(players: int) -> dict[str, Metric]:
    tilt, favourite = pl.col("start_chance") - 1 / players, _WINNER.eq(pl.col("start_favourite"))
    sure = pl.col("first_sure")
    return {
        "favourite_wins": rate(favourite),
        **{
            f"favourite_wins_{name}": rate(pl.when(tilt.is_between(*band, "left")).then(favourite))
            for name, band in _TILTS.items()
        },
        "compact_wins": rate(_WINNER.eq(pl.col("compact_seat"))),
        **{f"leader_{n}_wins": rate(_WINNER.eq(pl.col(f"leader_{n}"))) for n in STAGES},
        "lead_changed": rate(pl.col("lead_changes") > 0),
        "settled_turns": mean(pl.col("settled_turns")),
        "sure_wins": part(_WINNER.eq(sure), sure.is_not_null()),
    }


def rules_in_play(rules: Rules) -> dict[str, str]:
    """The columns of the special rules that these options allow, with the rules' names."""
    idle = idle_options(rules)
    options = {name: value for name, value in rules.options().items() if name not in idle}
    allowed = {
        ("retreats", "retreat"): options.get("retreat"),
        ("advances", "advance"): options.get("advance"),
        ("reserves", "reserve castles"): options.get("reserve_castles"),
        ("exchanges", "exchange"): options.get("exchange", "off") != "off",
        ("late_exchanges", "late exchange"): options.get("exchange") == "free",
        ("surrenders", "surrender"): options.get("replace"),
        ("extra_turns", "extra turns"): options.get("extra_turn_cost"),
        ("overwhelms", "overwhelm"): True,
        ("defences", "castle defence"): options.get("castle_defence"),
    }
    return dict(rule for rule, is_allowed in allowed.items() if is_allowed)


def _uses(rules: Rules) -> dict[str, Metric]:
    found = {"attacks": mean(pl.col("attacks"))}
    for use in rules_in_play(rules):
        found[use] = mean(pl.col(use))
        found[f"games_with_{use}"] = rate(pl.col(use) > 0)
        if use in OPTIONAL:
            found[f"{use}_taken"] = part(pl.col(use), pl.col(f"{use}_offered"))
    if "reserves" in found:
        found["wins_with_reserves"] = rate(pl.col("winning_reserves") > 0)
    for what in ("deployed", "attacks", "winning"):
        whole = pl.sum_horizontal(f"{what}_{suit}" for suit in SUITS)
        found |= {f"{what}_{suit}": part(pl.col(f"{what}_{suit}"), whole) for suit in SUITS}
    return found


def _fighting() -> dict[str, Metric]:
    attacks = pl.col("attacks")
    found = {
        "attacks_coastal": part(pl.col("attacks_coastal"), attacks),
        "land_coastal": part(attacks * pl.col("coastal_spaces") / pl.col("spaces"), attacks),
    }
    for steps in DISTANCES:
        found[f"attacks_castle_{steps}"] = part(pl.col(f"attacks_castle_{steps}"), attacks)
        found[f"land_castle_{steps}"] = part(pl.col(f"even_attacks_castle_{steps}"), attacks)
    return found


def figures_of(games: pl.LazyFrame, metrics: Mapping[str, Metric]) -> dict[str, Figure]:
    """Those that these games say anything about. Polars adds up without holding the games."""
    units = games.select(
        "start_board",
        *(metric.above.alias(f"a {name}") for name, metric in metrics.items()),
        *(metric.below.alias(f"b {name}") for name, metric in metrics.items()),
        *((metric.below > 0).alias(f"n {name}") for name, metric in metrics.items()),
    )
    if _boards_repeat(games):  # games on one board tend to end alike, so they count as one
        units = units.group_by("start_board").sum()
    sums = []
    for name in metrics:
        a, b, n = (pl.col(f"{letter} {name}") for letter in "abn")
        terms = a, b, a * a, a * b, b * b, n, b > 0
        sums += [term.sum().alias(f"{index} {name}") for index, term in enumerate(terms)]
    totals = units.select(sums).collect(engine="streaming").row(0, named=True)
    found = {
        name: _from_sums(metric.is_share, *(totals[f"{index} {name}"] for index in range(7)))
        for name, metric in metrics.items()
    }
    return {name: figure for name, figure in found.items() if figure}


def _boards_repeat(games: pl.LazyFrame) -> bool:
    board = pl.col("start_board").drop_nulls()
    boards, played = games.select(boards=board.hash().n_unique(), n=board.len()).collect().row(0)
    return bool(_FEWEST_BOARDS <= boards < 0.9 * played)


def _from_sums(
    is_share: bool, a: float, b: float, aa: float, ab: float, bb: float, games: int, units: int
) -> Figure | None:
    if units < (1 if is_share else 2):
        return None
    if is_share and bb == b == units:
        return rate_of(round(a), units)
    value, variance = clustered_ratio(a, b, aa, ab, bb, units)
    size = float(units)
    if is_share and variance:
        # Korn and Graubard's allowance for a spread that was judged from few games.
        caution = float(ndtri(1 - RISK / 2) / stdtrit(units - 1, 1 - RISK / 2)) ** 2
        size = min(value * (1 - value) / variance, b) * caution
    return Figure(value, math.sqrt(variance), b, games, size, is_share)


def correlations(
    one: tuple[pl.LazyFrame, Mapping[str, Figure]],
    other: tuple[pl.LazyFrame, Mapping[str, Figure]],
    metrics: Mapping[str, Metric],
) -> dict[str, float]:
    """How far two runs' figures err together, through the games that have the same number."""
    names = [name for name in metrics if one[1][name].error and other[1][name].error]
    if not names:
        return {}

    def errors(games: pl.LazyFrame, figures: Mapping[str, Figure]) -> pl.LazyFrame:
        def of(name: str) -> pl.Expr:
            metric, figure = metrics[name], figures[name]
            scale = math.sqrt(figure.games / (figure.games - 1)) / (figure.total * figure.error)
            return (metric.above - figure.value * metric.below) * scale

        return games.select("game", *(of(name).alias(name) for name in names))

    pairs = errors(*one).join(errors(*other), on="game", suffix=" other")
    products = pairs.select((pl.col(name) * pl.col(f"{name} other")).sum() for name in names)
    return {name: max(-1, min(r, 1)) for name, r in products.collect().row(0, named=True).items()}
