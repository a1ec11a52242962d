"""Results that no game produced, with the truth known."""

import numpy as np
import polars as pl

from spring_kingdom import Rules
from spring_kingdom.lab.measuring import USES, schema
from spring_kingdom.lab.reporting.findings import findings
from spring_kingdom.lab.reporting.sample import Sample
from spring_kingdom.lab.reporting.summary import summarise


def sample(games, name="made up", rules=None, seed=None, bots=None, skill=None, **columns):
    """A column is a value for all games or a sequence, repeated as needed; the rest are null."""
    rules = rules or Rules()
    given = {"reason": "castles", "turns": 40, "winner": 1, "from_position": False}
    given = dict.fromkeys(USES, 0) | given | columns
    types, lineups = schema(), bots or [["medium"] * rules.players]
    rows = pl.DataFrame(
        [
            pl.Series("game", range(1, games + 1), pl.Int64),
            pl.Series("bots", lineups).gather(np.arange(games) % len(lineups)),
            *(_column(name, values, types[name], games) for name, values in given.items()),
        ]
    ).with_columns(pl.lit(None, types[name]).alias(name) for name in types if name not in given)
    return Sample(name, rules, rows, seed=seed, skill=skill)


def _column(name, values, kind, games):
    values = values if isinstance(values, list | np.ndarray) else [values]
    return pl.Series(name, values).cast(kind).gather(np.arange(games) % len(values))


def chance_columns(random, games, first=0.5, draws=0.1):
    """Two players' games with skewed lengths, and figures that go together as real ones do."""
    turns = np.ceil(random.lognormal(3.3, 0.5, games)).astype(int)
    drawn = random.random(games) < draws
    changes = random.poisson(turns / 25)

    def if_won(values):
        return pl.Series(values).scatter(np.flatnonzero(drawn), None).to_list()

    return {
        "reason": np.where(drawn, "quiet-limit", "castles").tolist(),
        "winner": if_won(1 + (random.random(games) >= first)),
        "turns": turns,
        "lead_changes": changes,
        "winner_low": if_won(random.random(games) / (1 + changes)),
        "settled_turns": if_won(random.binomial(turns, random.beta(1, 8, games))),
    }


def answer(made_up, question):
    """The finding whose question begins so."""
    (found,) = (f for f in findings(summarise(made_up)) if f.question.startswith(question))
    return found
