"""What `report` does with a run, or with a folder of anybody's records."""

import json
from contextlib import suppress
from pathlib import Path

import typer

from spring_kingdom._cli.lab.flags import Flags
from spring_kingdom._cli.lab.playtest import in_terminal, point_to, reporter_of, show
from spring_kingdom._cli.lab.terminal import Terminal
from spring_kingdom._search import warm_up
from spring_kingdom._util import counted, write_text
from spring_kingdom.lab.experiments import description_of
from spring_kingdom.lab.reporting import PAGE, SUMMARY, Report, Reporter, kind_of, read_records
from spring_kingdom.lab.running import NestedRuns

_EARLIER = "report-earlier.html"


def report_on(folder: Path, flags: Flags) -> None:
    if not folder.is_dir():
        raise ValueError(f"{folder} is not a folder" if folder.exists() else f"no folder {folder}")
    if is_run := description_of(folder) is not None:
        with in_terminal(flags, folder, None) as playtest:
            made = reporter_of(flags).stored(playtest)
    else:
        made = _of_records(folder, reporter_of(flags))
    page = (flags.out or folder).expanduser()
    page = page if page.suffix.lower() in (".html", ".htm") else page / PAGE
    show(made, flags.as_json)
    if is_run and not flags.out:
        earlier = _worth_keeping(folder, made)
        made.save(folder, {_EARLIER: earlier} if earlier else None)
        if earlier:
            typer.echo(f"The report from before the loss is {folder / _EARLIER}", err=flags.as_json)
    else:
        page.parent.mkdir(parents=True, exist_ok=True)
        write_text(page, made.page)
    point_to(page, flags.as_json)


def _worth_keeping(folder: Path, made: Report) -> str | None:
    """The old page, if records have been lost since, so that it cannot be made again."""
    with suppress(FileNotFoundError, ValueError):
        if "missing" in made.summary and "missing" not in json.loads(
            (folder / SUMMARY).read_bytes()
        ):
            return (folder / PAGE).read_text("utf-8")
    return None


def _of_records(folder: Path, reporter: Reporter) -> Report:
    Terminal().warn_of_compiling()
    warm_up("evaluation")
    nested = NestedRuns(folder)
    samples, skipped = read_records(folder, nested.counts, nested.method)
    for file in nested.foreign:
        typer.echo(f"Left out {file}, which is not that game of its run.", err=True)
    if nested.passed_over:
        games = counted(nested.passed_over, "game")
        typer.echo(f"Left out {games} of the lab's: side matches, and repeats.", err=True)
    if skipped:
        typer.echo(f"Left out {counted(len(skipped), 'file')}; the report says why.", err=True)
    made = reporter.records(samples, skipped)
    summaries = [made.summary, *made.summary.get("other_rule_sets", ())]
    if unfinished := sum(summary["endings"].get("unfinished", 0) for summary in summaries):
        typer.echo(f"The figures leave out {counted(unfinished, 'unfinished game')}.", err=True)
    if samples[1:] or samples[0].changed_hands:
        games = counted(made.summary["finished"], "game")
        said = f"These findings are for the {games} of “{samples[0].name}”."
        if samples[1:]:
            said += f" The report has {counted(len(samples) - 1, f'other {kind_of(samples)}')} too."
        typer.echo(f"{said}\n", err=True)
    return made
