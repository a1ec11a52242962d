"""The `report` command."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spring_kingdom._cli.lab.flags import PACE, Pace, command_of
from spring_kingdom._cli.lab.guard import guarded
from spring_kingdom._cli.options import AsJson
from spring_kingdom._util import counted

if TYPE_CHECKING:
    from spring_kingdom.lab.reporting import Report, Reporter

_EARLIER = "report-earlier.html"


def report(
    context: typer.Context,
    folder: Annotated[
        Path,
        typer.Argument(metavar="DIR", help="A folder of records, or a run, even a stopped one."),
    ],
    pace: Pace = PACE,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="The page to write, or a folder for it.", show_default="in DIR"
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Report on games that have been played, by people or by bots."""
    with guarded():
        from spring_kingdom._cli.lab.playtest import Means, point_to, show
        from spring_kingdom.lab.experiments import description_of, write_text
        from spring_kingdom.lab.reporting import PAGE, Reporter

        folder, reporter = folder.expanduser(), Reporter(pace, command_of(context))
        if not folder.is_dir():
            raise ValueError(
                f"{folder} is not a folder" if folder.exists() else f"no folder {folder}"
            )
        stored = description_of(folder)
        if stored:
            with Means().playtest(folder, None, ()) as playtest:
                made = reporter.stored(playtest)
        else:
            made = _of_records(folder, reporter)
        page = (out or folder).expanduser()
        page = page if page.suffix.lower() in (".html", ".htm") else page / PAGE
        show(made, as_json)
        if stored and not out:
            earlier = _worth_keeping(folder, made)
            made.save(folder, {_EARLIER: earlier} if earlier else None)
            if earlier:
                typer.echo(f"The report from before the loss is {folder / _EARLIER}", err=as_json)
        else:
            page.parent.mkdir(parents=True, exist_ok=True)
            write_text(page, made.page)
        point_to(page, as_json)


def _worth_keeping(folder: Path, made: Report) -> str | None:
    """The old page, if records have been lost since, so that it cannot be made again."""
    from spring_kingdom.lab.reporting import PAGE, SUMMARY

    with suppress(FileNotFoundError, ValueError):
        if "missing" in made.summary and "missing" not in json.loads(
            (folder / SUMMARY).read_bytes()
        ):
            return (folder / PAGE).read_text("utf-8")
    return None


def _of_records(folder: Path, reporter: Reporter) -> Report:
    from spring_kingdom._cli.lab.terminal import Terminal
    from spring_kingdom._search import warm_up
    from spring_kingdom.lab.reporting import kind_of, read_records
    from spring_kingdom.lab.running import NestedRuns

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
