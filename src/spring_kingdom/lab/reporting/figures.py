"""The figures of a summary, by name. `docs/reports.md` lists them."""

import polars as pl

from spring_kingdom._game import SUITS
from spring_kingdom._rules import Rules
from spring_kingdom.lab.measuring.columns import DISTANCES, STAGES
from spring_kingdom.lab.reporting.sample import DRAWS
from spring_kingdom.lab.reporting.tallies import Ratio, mean, part, rate

# How far above an even chance the favourite stands after setup.
TILTS = {"level": (-1.0, 0.05), "tilted": (0.05, 0.15), "lopsided": (0.15, 1.0)}

_WINNER = pl.col("winner")


def rules_in_play(rules: Rules) -> dict[str, str]:
    """The columns of the special rules that these options allow, with the rules' names."""
    options = rules.options()
    allowed = {
        ("retreats", "retreat"): options.get("retreat"),
        ("advances", "advance"): options.get("advance"),
        ("reserves", "reserve castles"): options.get("reserve_castles"),
        ("exchanges", "exchange"): options.get("exchange", "off") != "off",
        ("surrenders", "surrender"): rules.edition == "prisoners",
        ("extra_turns", "extra turns"): options.get("extra_turn_cost"),
        ("overwhelms", "overwhelm"): True,
    }
    return dict(rule for rule, is_allowed in allowed.items() if is_allowed)


def main_ratios(players: int) -> dict[str, Ratio]:
    """The figures by which rule sets are compared."""
    settled = pl.col("settled_turns")
    return {
        **{f"seat_{seat}": rate(_WINNER.eq(seat)) for seat in range(1, players + 1)},
        "draws": rate(pl.col("reason").is_in(DRAWS)),
        "turns": mean(pl.col("turns")),
        "lead_changes": mean(pl.col("lead_changes")),
        "comebacks": rate(pl.col("winner_low") < 0.5 / players),
        "settled_share": part(settled, pl.col("turns") * settled.is_not_null()),
    }


def ratios(rules: Rules) -> dict[str, Ratio]:
    """Every figure."""
    return main_ratios(rules.players) | _story(rules.players) | _uses(rules) | _fighting()


def _story(players: int) -> dict[str, Ratio]:
    tilt, favourite = pl.col("start_chance") - 1 / players, _WINNER.eq(pl.col("start_favourite"))
    sure = pl.col("first_sure")
    return {
        "favourite_wins": rate(favourite),
        **{
            f"favourite_wins_{name}": rate(pl.when(tilt.is_between(*band, "left")).then(favourite))
            for name, band in TILTS.items()
        },
        "compact_wins": rate(_WINNER.eq(pl.col("compact_seat"))),
        **{f"leader_{n}_wins": rate(_WINNER.eq(pl.col(f"leader_{n}"))) for n in STAGES},
        "lead_changed": rate(pl.col("lead_changes") > 0),
        "settled_turns": mean(pl.col("settled_turns")),
        "sure_wins": part(_WINNER.eq(sure), sure.is_not_null()),
    }


def _uses(rules: Rules) -> dict[str, Ratio]:
    found = {"attacks": mean(pl.col("attacks"))}
    for use in rules_in_play(rules):
        found[use] = mean(pl.col(use))
        found[f"games_with_{use}"] = rate(pl.col(use) > 0)
        if use in {"advances", "reserves", "extra_turns"}:
            found[f"{use}_taken"] = part(pl.col(use), pl.col(f"{use}_offered"))
    if "reserves" in found:
        found["wins_with_reserves"] = rate(pl.col("winning_reserves") > 0)
    for what in ("deployed", "attacks", "winning"):
        whole = pl.sum_horizontal(f"{what}_{suit}" for suit in SUITS)
        found |= {f"{what}_{suit}": part(pl.col(f"{what}_{suit}"), whole) for suit in SUITS}
    return found


def _fighting() -> dict[str, Ratio]:
    attacks = pl.col("attacks")
    found = {
        "attacks_coastal": part(pl.col("attacks_coastal"), attacks),
        "land_coastal": part(attacks * pl.col("coastal_spaces") / pl.col("spaces"), attacks),
    }
    for steps in DISTANCES:
        found[f"attacks_castle_{steps}"] = part(pl.col(f"attacks_castle_{steps}"), attacks)
        found[f"land_castle_{steps}"] = part(pl.col(f"even_attacks_castle_{steps}"), attacks)
    return found
