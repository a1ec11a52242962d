"""All that a report says about one rule set, as numbers."""

import math
from dataclasses import dataclass

from spring_kingdom._rules import SECONDS_A_TURN, Rules
from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting.intervals import RISK, Figure, median, ranked
from spring_kingdom.lab.reporting.metrics import all_metrics, figures_of
from spring_kingdom.lab.reporting.sample import DRAWS, UNFINISHED, Sample, counts_of, finished
from spring_kingdom.lab.reporting.seats import (
    Fairness,
    Match,
    fairness,
    keeps_a_seat,
    lineups_of,
    own_matches,
    players_of,
    side_matches,
)
from spring_kingdom.lab.reporting.words import titled

PACE: float = SECONDS_A_TURN
_RELIABLE = 0.8  # of the seats that the evaluation is sure of go on to win


@dataclass(frozen=True)
class Summary:
    """Only `games` and `endings` count the unfinished and forfeited games."""

    sample: Sample
    pace: float
    risk: float  # of calling even seats uneven; lower when it is one rule set of several
    endings: dict[str, int]  # games by reason, the most frequent first
    wins: list[int]  # by seat
    lengths: dict[int, int]  # games by turns
    from_positions: int
    players: list[str]
    keeps_a_seat: str | None
    matches: list[Match]
    figures: dict[str, Figure]

    @property
    def rules(self) -> Rules:
        return self.sample.rules

    @property
    def title(self) -> str:
        return titled(self.sample.name)

    @property
    def games(self) -> int:
        """How many there are, finished or not."""
        return sum(self.endings.values())

    @property
    def finished(self) -> int:
        return sum(games for reason, games in self.endings.items() if reason not in UNFINISHED)

    @property
    def draws(self) -> int:
        """How many games reached a limit or were agreed drawn."""
        return sum(self.endings.get(reason, 0) for reason in DRAWS)

    @property
    def seats(self) -> list[Figure]:
        """Each seat's share of the wins; empty if nobody won."""
        names = (f"seat_{seat}" for seat in range(1, self.rules.players + 1))
        return [self.figures[name] for name in names if name in self.figures]

    @property
    def first_share(self) -> Figure | None:
        """That of the seat which takes the first turn."""
        return self.figures.get(f"seat_{self.sample.first_seat}")

    @property
    def fairness(self) -> Fairness:
        if self.keeps_a_seat is not None:
            return Fairness("confounded")
        return fairness(self.seats, self.risk)

    @property
    def median_turns(self) -> float | None:
        return median(self.lengths)[0] if self.lengths else None

    @property
    def median_interval(self) -> Estimate | None:
        """The median with its 95% interval, if there are enough games for one."""
        return median(self.lengths)[1] if self.lengths else None

    @property
    def median_minutes(self) -> float | None:
        """The same at the pace, without setup."""
        return None if self.median_turns is None else self.minutes(self.median_turns)

    @property
    def is_misjudged(self) -> bool:
        """Whether the evaluation was sure of too many seats that then did not win."""
        sure = self.figures.get("sure_wins")
        return sure is not None and sure.games >= 10 and sure.value < _RELIABLE

    def minutes(self, turns: float) -> float:
        return turns * self.pace / 60

    def percentile(self, percent: int) -> int:
        """The fewest turns within which so many games in a hundred end."""
        return ranked(self.lengths, max(math.ceil(self.finished * percent / 100) - 1, 0))


def summarise(sample: Sample, pace: float = PACE, *, among: int = 1) -> Summary:
    """The figures of a sample. `among` is how many rule sets are being judged at once."""
    if not 0 < pace < math.inf:
        raise ValueError(f"the pace must be more than 0 seconds a turn, not {pace}")
    games, lineups = finished(sample.rows), lineups_of(sample.rows)
    endings = counts_of(sample.rows.lazy(), "reason")
    winners = counts_of(games, "winner")
    return Summary(
        sample=sample,
        pace=pace,
        risk=RISK / among,
        endings=dict(sorted(endings.items(), key=lambda ending: -ending[1])),
        wins=[winners.get(seat, 0) for seat in range(1, sample.rules.players + 1)],
        lengths=counts_of(games, "turns"),
        from_positions=counts_of(games, "from_position").get(True, 0),
        players=players_of(lineups),
        keeps_a_seat=keeps_a_seat(lineups),
        matches=(side_matches(sample.skill) if sample.skill else []) or own_matches(lineups),
        figures=figures_of(games, all_metrics(sample.rules)),
    )
