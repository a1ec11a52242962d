"""A ladder's result, for people and as JSON."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Column, Table

from spring_kingdom._util import counted
from spring_kingdom.lab import Estimate, Pairing, Standing, standings
from spring_kingdom.lab.games import Fixture, Result

_NOTE = (
    "Ranges are 95% intervals. Ratings are Elo, with an average of 0.\n"
    "A draw scores half. Time is the processor's, after the setup."
)


@dataclass(frozen=True)
class Report:
    first: Fixture
    planned: int
    played: int
    bots: list[Standing]
    pairings: list[Pairing]
    folder: Path | None

    @staticmethod
    def of(
        bots: Sequence[str],
        fixtures: Sequence[Fixture],
        results: Sequence[Result],
        folder: Path | None,
    ) -> "Report":
        return Report(fixtures[0], len(fixtures), len(results), *standings(bots, results), folder)

    def to_json(self) -> str:
        report = {
            "rules": self.first.rules.options(),
            "seed": self.first.seed,
            "play_setup": self.first.plays_setup,
            "planned": self.planned,
            "games": self.played,
            "bots": list(map(_plain, self.bots)),
            "pairings": list(map(_plain, self.pairings)),
            "folder": self.folder and str(self.folder),
        }
        return json.dumps(report, indent=2)

    def show(self) -> None:
        console = Console(markup=False, highlight=False, emoji=False)
        if not console.is_terminal:
            console.width = 1000  # a file has no edge to fold long names at
        rules = self.first.rules
        setup = "setup played by the bots" if self.first.plays_setup else "Quick setup"
        console.print(
            f"{rules.edition.title()}, {rules.players} players, {setup}, seed {self.first.seed}: "
            f"{counted(self.played, 'game')}"
        )
        console.print(self._bots(), self._pairings(), _NOTE)
        if self.folder:
            console.print(f"Records are in {self.folder / 'records'}", soft_wrap=True)

    def _bots(self) -> Table:
        table = _table(["Bot"], ["Rating", "Range", "Games", "Forfeits", "ms a turn"])
        for row in self.bots:
            time = f"{1000 * row.seconds_a_turn.value:.1f}" if row.seconds_a_turn else "-"
            rating = _cells(row.rating, "+z.0f")
            table.add_row(row.bot, *rating, str(row.games), str(row.forfeits), time)
        return table

    def _pairings(self) -> Table:
        table = _table(["Bot", "Against"], ["Score", "Range", "Won", "Drawn", "Lost"])
        for row in self.pairings:
            counts = map(str, (row.won, row.drawn, row.lost))
            table.add_row(row.bot, row.opponent, *_cells(row.score, ".1%"), *counts)
        return table


def _table(names: list[str], figures: list[str]) -> Table:
    return Table(
        *(Column(heading, overflow="fold") for heading in names),
        *(Column(heading, justify="right", no_wrap=True) for heading in figures),
        box=SIMPLE_HEAD,
        collapse_padding=True,
    )


def _cells(estimate: Estimate, spec: str) -> tuple[str, str]:
    return f"{estimate.value:{spec}}", f"{estimate.low:{spec}} to {estimate.high:{spec}}"


def _plain(row: Standing | Pairing) -> dict[str, object]:
    return {k: v._asdict() if isinstance(v, Estimate) else v for k, v in vars(row).items()}
