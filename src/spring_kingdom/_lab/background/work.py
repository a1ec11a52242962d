"""Playing a plan."""

from pathlib import Path

from spring_kingdom._lab import reporting
from spring_kingdom._lab.background.experiments import experiments_of
from spring_kingdom._lab.background.plan import PAGE, RESULT, Answer, Plan, Result
from spring_kingdom._lab.running import simulation
from spring_kingdom._lab.running.crews import Threads
from spring_kingdom._lab.running.folders import write_text
from spring_kingdom._lab.running.job import Audience, working
from spring_kingdom._lab.running.publishing import Press, Report
from spring_kingdom._lab.running.sides import Entry, described, play_sides
from spring_kingdom._lab.running.store import Unfinished


def carry_out(plan: Plan, folder: Path, workers: int) -> None:
    """Play what the folder lacks, unless only a report is wanted, and write the report."""
    name = plan.sides[0].name
    is_named = plan.start is None and name.lower() != "standard"
    press = Press(reporting.PACE, command="", name=name if is_named else "")
    if plan.so_far:
        _report_so_far(folder, press)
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
            job.fill(orders := simulation.planned(folder, first, plan.games))
            job.tell("reporting")
            report = press.simulation(orders)
        _publish(report, folder)


def _report_so_far(folder: Path, press: Press) -> None:
    with working(folder, None, Threads(1), Audience()) as job:
        try:
            report = press.stored(job)
        except Unfinished:
            raise ValueError(
                "A report needs a game of every rule set. Go on for a while."
            ) from None
        _publish(report, folder)


def _publish(report: Report, folder: Path) -> None:
    report.save(folder)
    write_text(folder / PAGE, reporting.served(report.page))
    answers = (Answer.model_validate(each, from_attributes=True) for each in report.findings)
    so_far = report.shortfall.games if report.shortfall else None
    Result(findings=tuple(answers), policy=reporting.CSP, so_far=so_far).save(folder / RESULT)
