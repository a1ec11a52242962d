"""Playing a plan."""

from pathlib import Path

from spring_kingdom.lab import reporting
from spring_kingdom.lab.experiments import PAGE, RESULT, Answer, Count, Plan, SavedReport, parts_of
from spring_kingdom.lab.reporting import Report, Reporter
from spring_kingdom.lab.running import (
    Listener,
    Variant,
    described,
    open_playtest,
    play_variants,
    simulate,
)
from spring_kingdom.lab.workers import Threads, experiments_of


def carry_out(plan: Plan, folder: Path, workers: int) -> None:
    """Play what the folder lacks, unless only a report is wanted, and write the report."""
    name = plan.sides[0].name
    is_named = plan.start is None and name.lower() != "standard"
    reporter = Reporter(reporting.PACE, command="", name=name if is_named else "")
    if plan.so_far:
        with open_playtest(folder, None, Threads(1), Listener()) as playtest:
            _publish(reporter.stored(playtest, plan.games), folder)
        return
    first, *others = experiments_of(plan)
    variants = [Variant(side.name, side.rules(), plan.games) for side in plan.sides]
    description = described("compare", variants, first.method) if others else first.described()
    with open_playtest(folder, description, Threads(workers), Listener()) as playtest:
        if others:
            sides = play_variants(playtest, variants, first.method)
            playtest.tell("reporting")
            report = reporter.comparison("compare", sides)
        else:
            sides = simulate(playtest, first, plan.games)
            playtest.tell("reporting")
            report = reporter.simulation(sides)
        _publish(report, folder)


def _publish(report: Report, folder: Path) -> None:
    answers = (Answer.model_validate(each, from_attributes=True) for each in report.findings)
    count = Count.of(parts_of(folder))
    result = SavedReport(
        findings=tuple(answers),
        games=count.games,
        side_games=count.side_games,
        policy=reporting.CSP,
    )
    report.save(folder, {PAGE: reporting.served(report.page), RESULT: result.text()})
