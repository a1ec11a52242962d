"""From runs to what people read: a page, a summary as JSON, and findings in words."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from spring_kingdom._util import counted, listed, write_together
from spring_kingdom.lab.changes import remedies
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
from spring_kingdom.lab.reporting import pages
from spring_kingdom.lab.reporting.aims import Aims
from spring_kingdom.lab.reporting.audit import audit
from spring_kingdom.lab.reporting.comparison import compare, helps
from spring_kingdom.lab.reporting.export import (
    audit_json,
    comparison_json,
    summary_json,
    sweep_json,
    tuning_json,
)
from spring_kingdom.lab.reporting.findings import Finding, findings
from spring_kingdom.lab.reporting.records import read_records
from spring_kingdom.lab.reporting.sample import Sample, Skill, Skipped, count_of, kind_of
from spring_kingdom.lab.reporting.summary import PACE, Summary, summarise
from spring_kingdom.lab.reporting.trends import trend_findings, trends
from spring_kingdom.lab.reporting.words import headline, titled, unusual, varied
from spring_kingdom.lab.running import Judgement, NamedRun, Playtest, Run

PAGE, SUMMARY = "report.html", "summary.json"
_MOST_NAMED = 3  # missing records, or broken links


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
class Reporter:
    """Makes reports. Nothing in them depends on where or by how many the games were played."""

    pace: float = PACE  # seconds a turn
    command: str = ""
    name: str = ""  # the designer's own, for a single rule set
    notice: str = ""  # at the top of the page

    def of(self, description: Description, sides: Sequence[NamedRun]) -> Report:
        """Of the runs that a folder's description called for."""
        if description["kind"] == "simulate":
            return self._simulation(sides)
        if description["kind"] == "tune":
            return self._tuning(Aims(**description["aims"]), sides)
        if description["kind"] == "audit":
            return self._audit(sides)
        samples = [_sample(side) for side in sides]
        return self._sweep(samples) if description["kind"] == "sweep" else self._comparison(samples)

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
        report = replace(self, notice=notice).of(stored, sides)
        return report._replace(summary=report.summary | keys, notice=notice)

    def _simulation(self, sides: Sequence[NamedRun]) -> Report:
        """Of a run and perhaps its side match."""
        [sample] = _with_matches(sides)
        where = ", from one position" if sides[0].run.experiment.start else ""
        return self.records([replace(sample, name=headline(sample.rules) + where)])

    def _audit(self, sides: Sequence[NamedRun]) -> Report:
        found = audit(_with_matches(sides), self.pace)
        page = pages.audit_page(found, self.name).html(self.command, self.notice)
        return Report(page, audit_json(found), found.findings)

    def files(self, source: Path, say: Callable[[str], None]) -> Report:
        """Of a folder or a thread. `say` hears what the findings are not about."""
        samples, skipped = read_records(source, say)
        if skipped:
            say(f"Left out {count_of(skipped)}; the report says why.")
        for link in [each for each in skipped if each.kind == "link"][:_MOST_NAMED]:
            say(f"At {link.name}: {link.why}.")
        made = self.records(samples, skipped)
        summaries = [made.summary, *made.summary.get("other_rule_sets", ())]
        if unfinished := sum(summary["endings"].get("unfinished", 0) for summary in summaries):
            say(f"The figures leave out {counted(unfinished, 'unfinished game')}.")
        if samples[1:] or samples[0].changed_hands:
            games = counted(made.summary["finished"], "game")
            said = f"These findings are for the {games} of “{samples[0].name}”."
            if others := len(samples) - 1:
                said += f" The report has {counted(others, f'other {kind_of(samples)}')} too."
            say(said)
        return made

    def records(self, samples: list[Sample], skipped: Sequence[Skipped] = ()) -> Report:
        """Of games from anywhere. The summary is that of the first sample."""
        summaries = [summarise(sample, self.pace) for sample in samples]
        first, *others = map(summary_json, summaries)
        page = pages.simulation_page(summaries, skipped, name=self.name)
        summary = first | ({"other_rule_sets": others} if others else {})
        summary |= {"left_out": [each._asdict() for each in skipped]} if skipped else {}
        return Report(page.html(self.command, self.notice), summary, findings(summaries[0]))

    def _comparison(self, samples: Sequence[Sample]) -> Report:
        compared = compare(samples, self.pace)
        page = pages.comparison_page(compared).html(self.command, self.notice)
        return Report(page, comparison_json(compared), compared.findings)

    def _sweep(self, samples: Sequence[Sample]) -> Report:
        compared = told = compare(samples, self.pace)
        # People think of a grid from the game that they play. Programs find the first cell first.
        if (usual := _usual_cell(samples)) is not samples[0]:
            others = (sample for sample in samples if sample is not usual)
            told = compare([usual, *others], self.pace)
        slopes = trends(compared.summaries)
        said = list(trend_findings(compared.summaries, slopes))
        page = pages.sweep_page(told, said).html(self.command, self.notice)
        return Report(page, sweep_json(compared, slopes, said), [*said, *told.findings])

    def judgement(self, aims: Aims, side: NamedRun) -> Judgement:
        summary = self._summary(side)
        hints = [remedy.changes for remedy in remedies(summary.rules, *aims.flaws(summary))]
        return Judgement(aims.miss(summary), aims.miss(summary, at_best=True), hints)

    def _tuning(self, aims: Aims, sides: Sequence[NamedRun]) -> Report:
        tried = [side for side in sides if side.role == "trial"]
        fresh = {side.role: self._summary(side) for side in sides if side.role != "trial"}
        pick, baseline = fresh["pick"], fresh.get("baseline")
        found = aims, list(map(self._summary, tried)), pick
        comparison = compare([baseline.sample, pick.sample], self.pace) if baseline else None
        told = [*aims.judge(pick), *map(helps, comparison.contrasts if comparison else ())]
        page = pages.tuning_page(*found, comparison).html(self.command, self.notice)
        sizes = [side.games for side in tried]
        return Report(page, tuning_json(*found, baseline, sizes, told), told)

    def _summary(self, side: NamedRun) -> Summary:
        return summarise(_sample(side), self.pace)


def _unfinished(folder: Path, stored: Description | None) -> ValueError:
    is_search = stored and stored["kind"] == "tune"
    lacks = "is a search that has no pick yet" if is_search else "has no record of a game"
    return ValueError(f"{folder} {lacks}; run its command again to go on")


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
            f"This report is on {counted(count.games, 'game')}. It leaves out "
            f"{listed(names, 'and')}, whose {'records are' if lost[1:] else 'record is'} missing, "
            "damaged or another game’s. Going on with the run plays what it lacks."
        )
        keys["missing"] = len(lost)
    return " ".join(said), keys


def _game_name(part: Part, number: int) -> str:
    run = "the side match" if part.role == SKILL else part.name and f"“{titled(part.name)}”"
    return f"game {number}{run and f' of {run}'}"


def _usual_cell(samples: Sequence[Sample]) -> Sample:
    """The one in which every swept option has its default, or else the first."""
    swept = set(varied([sample.rules for sample in samples]))
    usual = (sample for sample in samples if swept.isdisjoint(unusual(sample.rules)))
    return next(usual, samples[0])


def _with_matches(sides: Sequence[NamedRun]) -> list[Sample]:
    """A side match has the name of the run that it belongs to."""
    matches = {
        name: Skill(run.experiment.method.bots[0], run.rows(games))
        for name, run, games, role in sides
        if role == SKILL
    }
    return [_sample(side, matches.get(side.name)) for side in sides if side.role != SKILL]


def _sample(side: NamedRun, skill: Skill | None = None) -> Sample:
    run, method, rows = side.run, side.run.experiment.method, side.run.rows(side.games)
    return Sample(
        side.name,
        run.experiment.rules,
        rows.with_columns(from_position=True) if run.experiment.start else rows,
        record=run.record,
        seed=method.seed,
        skill=skill,
        plays_setup=method.plays_setup,
        random_tiles=method.random_tiles if method.plays_setup else 0,
        method=run.method_digest(),
        flags=[*method.flags(), "--games", str(side.games)],
    )
