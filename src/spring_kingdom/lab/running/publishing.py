"""From runs to what people read: a page, a summary as JSON, and findings in words."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from spring_kingdom._util import listed, write_together
from spring_kingdom.lab import reporting
from spring_kingdom.lab.experiments import (
    SKILL,
    Count,
    Description,
    Experiment,
    Part,
    description_of,
    parts_of,
    read_progress,
)
from spring_kingdom.lab.reporting import Aims, Finding, Sample, Skill, words
from spring_kingdom.lab.running.playtest import NamedRun, Playtest
from spring_kingdom.lab.running.store import Run, Unfinished

PAGE, SUMMARY = "report.html", "summary.json"
_MOST_NAMED = 3  # missing records


class Report(NamedTuple):
    """One result, in three forms."""

    page: str
    summary: dict[str, Any]
    findings: Sequence[Finding]
    notice: str = ""  # what its run lacks

    def save(self, folder: Path, others: Mapping[str, str] | None = None) -> Path:
        """Write it into a folder, with any other files that go with it, and say where it is."""
        texts = {PAGE: self.page, SUMMARY: json.dumps(self.summary, indent=2) + "\n"}
        texts |= others or {}
        write_together({folder / name: t.encode(errors="replace") for name, t in texts.items()})
        return folder / PAGE


@dataclass(frozen=True)
class Press:
    """Makes reports. Nothing in them depends on where or by how many the games were played."""

    pace: float  # seconds a turn
    command: str
    name: str = ""  # the designer's own, for a single rule set
    notice: str = ""  # at the top of the page

    def stored(self, playtest: Playtest, at_least: int | None = None) -> Report:
        """Of every game that one of the lab's folders holds, however few.

        `at_least` is a size that was ordered after they were played.
        """
        stored, parts = description_of(playtest.folder), parts_of(playtest.folder)
        if stored is None or not Count.of(parts).games:
            raise _unfinished(playtest.folder, stored)
        sides = list(_sides(stored, parts))
        playtest.measure([side for side in sides if side.run.length()])
        parts = parts_of(playtest.folder, at_least)  # without the records that proved damaged
        if not Count.of(parts).games:
            raise _unfinished(playtest.folder, stored)
        progress = read_progress(playtest.folder)
        was_stopped = sides[0].games < (at_least or 0) or bool(
            progress and progress.state != "done"
        )
        notice, keys = _lacking(parts, was_stopped)
        press = replace(self, notice=notice)
        if stored["kind"] == "simulate":
            report = press.simulation(sides)
        elif stored["kind"] == "tune":
            report = press.tuning(Aims(**stored["aims"]), sides)
        else:
            report = press.comparison(stored["kind"], sides)
        return report._replace(summary=report.summary | keys, notice=notice)

    def simulation(self, sides: Sequence[NamedRun]) -> Report:
        """Of a run and perhaps its side match."""
        (_, run, games, _), *others = sides
        skill = next((Skill(r.experiment.method.bots[0], r.rows(n)) for _, r, n, _ in others), None)
        rules = run.experiment.rules
        name = f"{rules.edition.title()}, {rules.players} players"
        name += ", from one position" if run.experiment.start else ""
        return self.records([_sample(name, run, games, skill)])

    def records(self, samples: list[Sample], skipped: Sequence[Any] = ()) -> Report:
        """Of games from anywhere. The summary is that of the first sample."""
        summaries = [reporting.summarise(sample, self.pace) for sample in samples]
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

    def comparison(self, kind: str, sides: Sequence[NamedRun]) -> Report:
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

    def miss(self, aims: Aims, side: NamedRun) -> float:
        """How far a run falls short."""
        return aims.miss(reporting.summarise(_sample(*side[:3]), self.pace))

    def tuning(self, aims: Aims, sides: Sequence[NamedRun]) -> Report:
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


def _unfinished(folder: Path, stored: Description | None) -> Unfinished:
    is_search = stored and stored["kind"] == "tune"
    lacks = "is a search that has no pick yet" if is_search else "has no record of a game"
    return Unfinished(f"{folder} {lacks}; run its command again to go on")


def _sides(stored: Description, parts: Sequence[Part]) -> Iterator[NamedRun]:
    """A rule set whose turn had not come has no folder, and is a side with no games."""
    rules = iter(stored["rules"])
    for part in parts:
        text = next(rules, None) if part.is_own and stored["kind"] != "tune" else None
        if text and not description_of(part.folder):
            run = Run(part.folder, Experiment.from_description(stored | {"rules": [text]}))
        elif part.role != SKILL or part.numbers:
            run = Run.open(part.folder)
        else:
            continue
        yield NamedRun(part.name, run, part.size, part.role)


def _lacking(parts: list[Part], was_stopped: bool) -> tuple[str, dict[str, Any]]:
    """What a folder lacks, in words and for the summary."""
    count, said, keys = Count.of(parts), [], dict[str, Any]()
    if was_stopped and not count.is_whole:
        said.append(f"This run was stopped after {count}. Its findings may change as it goes on.")
        keys["stopped"] = {"games": count.games, "planned": count.planned}
    lost = [(p, n) for p in parts for n in sorted(p.damaged() if was_stopped else p.gaps())]
    if lost:
        names = [_game_name(*game) for game in lost[:_MOST_NAMED]]
        names += [f"{len(lost) - _MOST_NAMED:,} more"] * (len(lost) > _MOST_NAMED)
        said.append(
            f"This report is on {words.many(count.games, 'game')}. It leaves out "
            f"{listed(names, 'and')}, whose {'records are' if lost[1:] else 'record is'} missing "
            "or damaged. Going on with the run plays what it lacks."
        )
        keys["missing"] = len(lost)
    return " ".join(said), keys


def _game_name(part: Part, number: int) -> str:
    run = "the side match" if part.role == SKILL else part.name and f"“{words.titled(part.name)}”"
    return f"game {number}{run and f' of {run}'}"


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
        manner=method.digest_without_seed,
    )
