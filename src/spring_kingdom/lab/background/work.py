"""Playing a plan."""

from pathlib import Path

from spring_kingdom.lab import reporting
from spring_kingdom.lab.background.experiments import experiments_of
from spring_kingdom.lab.background.plan import PAGE, RESULT, Answer, Plan, Result
from spring_kingdom.lab.running import simulation
from spring_kingdom.lab.running.counts import Count, parts_of
from spring_kingdom.lab.running.crews import Threads
from spring_kingdom.lab.running.job import Audience, working
from spring_kingdom.lab.running.publishing import Press, Report
from spring_kingdom.lab.running.sides import Entry, described, play_sides


def carry_out(plan: Plan, folder: Path, workers: int) -> None:
    """Play what the folder lacks, unless only a report is wanted, and write the report."""
    name = plan.sides[0].name
    is_named = plan.start is None and name.lower() != "standard"
    press = Press(reporting.PACE, command="", name=name if is_named else "")
    if plan.so_far:
        with working(folder, None, Threads(1), Audience()) as job:
            _publish(press.stored(job, plan.games), folder)
        return
    first, *others = experiments_of(plan)
    entries = [Entry(side.name, side.rules(), plan.games) for side in plan.sides]
    description = described("compare", entries, first.method) if others else first.described()
    with working(folder, description, Threads(workers), Audience()) as job:
        if others:
            sides = play_sides(job, entries, first.method)
            job.tell("reporting")
            report = press.comparison("compare", sides)
        else:
            sides = simulation.play(job, first, plan.games)
            job.tell("reporting")
            report = press.simulation(sides)
        _publish(report, folder)


def _publish(report: Report, folder: Path) -> None:
    answers = (Answer.model_validate(each, from_attributes=True) for each in report.findings)
    count = Count.of(parts_of(folder))
    result = Result(
        findings=tuple(answers),
        games=count.games,
        side_games=count.side_games,
        policy=reporting.CSP,
    )
    report.save(folder, {PAGE: reporting.served(report.page), RESULT: result.text()})
