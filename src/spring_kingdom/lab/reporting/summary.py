"""All that a report says about one rule set, as numbers."""

import math
from dataclasses import dataclass
from typing import Any

import polars as pl

from spring_kingdom._rules import SECONDS_A_TURN, Rules
from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting import lineups as seating
from spring_kingdom.lab.reporting.fairness import Fairness, fairness
from spring_kingdom.lab.reporting.figures import ratios
from spring_kingdom.lab.reporting.lineups import Match
from spring_kingdom.lab.reporting.sample import DRAWS, UNFINISHED, Sample, finished
from spring_kingdom.lab.reporting.tallies import RISK, Tally, median, ranked, tally
from spring_kingdom.lab.reporting.words import titled

PACE: float = SECONDS_A_TURN
FORMAT = 1  # of the JSON


@dataclass(frozen=True)
class Summary:
    """Only `games` and `endings` count the unfinished and forfeited games."""

    name: str
    rules: Rules
    pace: float
    risk: float  # of calling even seats uneven; lower when it is one rule set of several
    endings: dict[str, int]  # games by reason, the most frequent first
    wins: list[int]  # by seat
    lengths: dict[int, int]  # games by turns
    from_positions: int
    players: list[str]
    keeps_a_seat: str | None
    matches: list[Match]
    figures: dict[str, Tally]

    @property
    def title(self) -> str:
        """The name, for people."""
        return titled(self.name)

    @property
    def games(self) -> int:
        """How many there are, finished or not."""
        return sum(self.endings.values())

    @property
    def finished(self) -> int:
        """How many games the figures come from."""
        return sum(games for reason, games in self.endings.items() if reason not in UNFINISHED)

    @property
    def draws(self) -> int:
        """How many games reached a limit or were agreed drawn."""
        return sum(self.endings.get(reason, 0) for reason in DRAWS)

    @property
    def draw_rate(self) -> Estimate | None:
        """The draws' share of the finished games."""
        return self.estimate("draws")

    @property
    def seats(self) -> list[Tally]:
        """Each seat's share of the wins; empty if nobody won."""
        names = (f"seat_{seat}" for seat in range(1, self.rules.players + 1))
        return [self.figures[name] for name in names if name in self.figures]

    @property
    def seat_shares(self) -> list[Estimate]:
        """The same, as 95% intervals."""
        return [share.interval() for share in self.seats]

    @property
    def fairness(self) -> Fairness:
        """The verdict on the seats."""
        if self.keeps_a_seat is not None:
            return Fairness("confounded")
        return fairness(self.seats, self.risk)

    @property
    def median_turns(self) -> float | None:
        """The length of the middle game."""
        return median(self.lengths)[0] if self.lengths else None

    @property
    def median_interval(self) -> Estimate | None:
        """The median with its 95% interval, if there are enough games for one."""
        return median(self.lengths)[1] if self.lengths else None

    @property
    def median_minutes(self) -> float | None:
        """The same at the pace, without setup."""
        return None if self.median_turns is None else self.minutes(self.median_turns)

    def minutes(self, turns: float) -> float:
        """How long so many turns take at the pace."""
        return turns * self.pace / 60

    def percentile(self, percent: int) -> int:
        """The fewest turns within which so many games in a hundred end."""
        return ranked(self.lengths, max(math.ceil(self.finished * percent / 100) - 1, 0))

    def estimate(self, name: str) -> Estimate | None:
        """A figure with its 95% interval, unless no game bears on it."""
        return self.figures[name].interval() if name in self.figures else None

    def to_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        from spring_kingdom.lab.reporting.findings import findings

        percents = (0, 10, 25, 75, 90, 100) if self.lengths else ()
        return {
            "format": FORMAT,
            "name": self.name,
            "rules": self.rules.options(),
            "players": self.players,
            "games": self.games,
            "finished": self.finished,
            "wins": self.wins,
            "draws": self.draws,
            "endings": self.endings,
            "median_turns": self.median_turns,
            "median_turns_interval": estimate_json(self.median_interval),
            "turn_percentiles": {str(percent): self.percentile(percent) for percent in percents},
            "seconds_a_turn": self.pace,
            "median_minutes": self.median_minutes,
            "fairness": self.fairness._asdict(),
            "skill": [
                {"player": m.player, "against": m.against, "par": m.par} | _tally_json(m.wins)
                for m in self.matches
            ],
            "figures": {name: _tally_json(figure) for name, figure in self.figures.items()},
            "findings": [finding._asdict() for finding in findings(self)],
        }


def summarise(sample: Sample, pace: float = PACE, *, among: int = 1) -> Summary:
    """The figures of a sample. `among` is how many rule sets are being judged at once."""
    if not 0 < pace < math.inf:
        raise ValueError(f"the pace must be more than 0 seconds a turn, not {pace}")
    games, lineups = finished(sample.rows), seating.lineups_of(sample.rows)
    endings = counts_of(sample.rows.lazy(), "reason")
    winners = counts_of(games, "winner")
    side_matches = seating.side_matches(sample.skill) if sample.skill else []
    return Summary(
        name=sample.name,
        rules=sample.rules,
        pace=pace,
        risk=RISK / among,
        endings=dict(sorted(endings.items(), key=lambda ending: -ending[1])),
        wins=[winners.get(seat, 0) for seat in range(1, sample.rules.players + 1)],
        lengths=counts_of(games, "turns"),
        from_positions=counts_of(games, "from_position").get(True, 0),
        players=seating.players_of(lineups),
        keeps_a_seat=seating.keeps_a_seat(lineups),
        matches=side_matches or seating.own_matches(lineups),
        figures=tally(games, ratios(sample.rules)),
    )


def counts_of(games: pl.LazyFrame, column: str) -> dict[Any, int]:
    """How many games have each value of a column, in the order of the values."""
    counts = games.drop_nulls(column).group_by(column).len().collect(engine="streaming")
    return dict(sorted(counts.iter_rows()))


def estimate_json(estimate: Estimate | None) -> dict[str, float] | None:
    """Rounded, so that the order in which games were added up cannot show."""
    return estimate and {name: round(x, 6) + 0.0 for name, x in estimate._asdict().items()}


def _tally_json(figure: Tally) -> dict[str, Any]:
    return {**(estimate_json(figure.interval()) or {}), "games": figure.games}
