"""From runs to what people read: a page, a summary as JSON, and findings in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from spring_kingdom._lab import reporting
from spring_kingdom._lab.reporting import Aims, Finding, Sample, Skill, words
from spring_kingdom._lab.running import simulation
from spring_kingdom._lab.running.folders import description_of, write_json, write_text
from spring_kingdom._lab.running.job import Job, Order
from spring_kingdom._lab.running.progress import read_progress
from spring_kingdom._lab.running.sides import Side, load_sides
from spring_kingdom._lab.running.store import Run, Unfinished

PAGE = "report.html"


class Shortfall(NamedTuple):
    """How far a run had come when it was stopped."""

    games: int
    planned: int

    def __str__(self) -> str:
        return (
            f"This run was stopped after {self.games:,} of {self.planned:,} games. "
            "Its findings may change as it goes on."
        )


class Report(NamedTuple):
    """One result, in three forms."""

    page: str
    summary: dict[str, Any]
    findings: Sequence[Finding]
    shortfall: Shortfall | None = None

    def save(self, folder: Path) -> Path:
        """Write it into a folder, and say where the page is."""
        write_json(folder / "summary.json", self.summary)
        write_text(folder / PAGE, self.page)
        return folder / PAGE


@dataclass(frozen=True)
class Press:
    """Makes reports. Nothing in them depends on where or by how many the games were played."""

    pace: float  # seconds a turn
    command: str
    name: str = ""  # the designer's own, for a single rule set
    notice: str = ""  # at the top of the page

    def stored(self, job: Job) -> Report:
        """Of the games that one of the lab's folders holds, however few."""
        stored = description_of(job.folder)
        if stored is None:
            raise Unfinished(f"{job.folder} has no games yet")
        if stored["kind"] == "simulate":
            orders = simulation.found(job.folder)
        else:
            sides = load_sides(job.folder)
            orders = [Order(side.run, side.games) for side in sides]
        job.fill(orders)
        progress = read_progress(job.folder)
        is_short = progress and progress.state != "done" and job.done < progress.total
        short = Shortfall(job.done, progress.total) if progress and is_short else None
        press = replace(self, notice=str(short or ""))
        if stored["kind"] == "simulate":
            report = press.simulation(orders)
        elif stored["kind"] == "tune":
            report = press.tuning(Aims(**stored["aims"]), sides)
        else:
            report = press.comparison(stored["kind"], sides)
        if short:
            return report._replace(
                summary=report.summary | {"stopped": short._asdict()}, shortfall=short
            )
        return report

    def simulation(self, orders: Sequence[Order]) -> Report:
        """Of a run and perhaps its side match."""
        (run, games), *others = orders
        skill = next((Skill(r.experiment.method.bots[0], r.rows(n)) for r, n in others), None)
        rules = run.experiment.rules
        name = f"{rules.edition.title()}, {rules.players} players"
        name += ", from one position" if run.experiment.start else ""
        return self.records([_sample(name, run, games, skill)])

    def records(self, samples: list[Sample], skipped: Sequence[Any] = ()) -> Report:
        """Of games from anywhere. The summary is that of the rule set with most games."""
        summaries = [reporting.summarise(sample, self.pace) for sample in samples]
        summaries.sort(key=lambda summary: -summary.games)
        first, *others = (summary.to_json() for summary in summaries)
        page = reporting.simulation_report(
            samples,
            skipped,
            pace=self.pace,
            command=self.command,
            notice=self.notice,
            name=self.name,
        )
        summary = first | ({"other_rule_sets": others} if others else {})
        return Report(page, summary, reporting.findings(summaries[0]))

    def comparison(self, kind: str, sides: Sequence[Side]) -> Report:
        """Of `compare` or `sweep`."""
        samples = [_sample(*side[:3]) for side in sides]
        draw = reporting.sweep_report if kind == "sweep" else reporting.comparison_report
        compared = told = reporting.compare(samples, self.pace)
        # People think of a grid from the game that they play. Programs find the first cell first.
        if kind == "sweep" and (usual := _usual_cell(samples)) is not samples[0]:
            others = (sample for sample in samples if sample is not usual)
            told = reporting.compare([usual, *others], self.pace)
        page = draw(told, command=self.command, notice=self.notice)
        return Report(page, compared.to_json(), told.findings)

    def miss(self, aims: Aims, side: Side) -> float:
        """How far a run falls short."""
        return aims.miss(reporting.summarise(_sample(*side[:3]), self.pace))

    def tuning(self, aims: Aims, sides: Sequence[Side]) -> Report:
        """Of `tune`. Only the fresh games are judged."""
        trials = [side for side in sides if side.role == "trial"]
        fresh = {side.role: _sample(*side[:3]) for side in sides if side.role != "trial"}
        pick, baseline = fresh["pick"], fresh.get("baseline")
        samples = [_sample(*side[:3]) for side in trials]
        page = reporting.tuning_report(
            aims, samples, pick, baseline, pace=self.pace, command=self.command, notice=self.notice
        )
        confirmation = reporting.summarise(pick, self.pace)
        verdicts = aims.judge(confirmation)
        tones = {verdict.tone for verdict in verdicts}
        summary = {
            "pick": {"name": pick.name, "rules": pick.rules.options()},
            "verdict": "missed" if "bad" in tones else "met" if tones == {"good"} else "undecided",
            "findings": [verdict._asdict() for verdict in verdicts],
            "confirmation": confirmation.to_json(),
            "baseline": baseline and reporting.summarise(baseline, self.pace).to_json(),
            "trials": [
                {"name": side.name, "games": side.games, "miss": self.miss(aims, side)}
                for side in trials
            ],
        }
        return Report(page, summary, verdicts)


def _usual_cell(samples: Sequence[Sample]) -> Sample:
    """The one in which every swept option has its default, or else the first."""
    swept = set(words.varied([sample.rules for sample in samples]))
    usual = (sample for sample in samples if swept.isdisjoint(words.unusual(sample.rules)))
    return next(usual, samples[0])


def _sample(name: str, run: Run, games: int, skill: Skill | None = None) -> Sample:
    rules, method = run.experiment.rules, run.experiment.method
    rows = run.rows(games)
    return Sample(
        name,
        rules,
        rows.with_columns(from_position=True) if run.experiment.start else rows,
        record=run.record,
        seed=method.seed,
        skill=skill,
        plays_setup=method.plays_setup,
        random_tiles=method.random_tiles if method.plays_setup else 0,
    )
