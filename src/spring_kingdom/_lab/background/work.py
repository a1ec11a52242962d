"""Playing a plan."""

from pathlib import Path

from spring_kingdom._lab import reporting
from spring_kingdom._lab.background.experiments import experiments_of
from spring_kingdom._lab.background.plan import PAGE, RESULT, Answer, Plan, Result
from spring_kingdom._lab.running import simulation
from spring_kingdom._lab.running.crews import Threads
from spring_kingdom._lab.running.folders import write_text
from spring_kingdom._lab.running.job import Audience, working
from spring_kingdom._lab.running.publishing import Press
from spring_kingdom._lab.running.sides import Entry, described, play_sides


def carry_out(plan: Plan, folder: Path, workers: int) -> None:
    """Play what the folder lacks, and write the report."""
    (first, *others), press = experiments_of(plan), Press(reporting.PACE, command="")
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
        report.save(folder)
        write_text(folder / PAGE, reporting.served(report.page))
        answers = (Answer.model_validate(each, from_attributes=True) for each in report.findings)
        Result(findings=tuple(answers), policy=reporting.CSP).save(folder / RESULT)
