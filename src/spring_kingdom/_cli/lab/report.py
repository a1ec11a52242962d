"""The `report` command."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spring_kingdom._cli.lab.flags import PACE, Pace, command_of
from spring_kingdom._cli.lab.guard import guarded
from spring_kingdom._cli.options import AsJson
from spring_kingdom._text import counted

if TYPE_CHECKING:
    from spring_kingdom._lab.running.publishing import Press, Report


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
        from spring_kingdom._cli.lab.session import Means, show
        from spring_kingdom._lab.running.folders import description_of, write_text
        from spring_kingdom._lab.running.publishing import PAGE, Press

        folder, press = folder.expanduser(), Press(pace, command_of(context))
        if not folder.is_dir():
            raise ValueError(
                f"{folder} is not a folder" if folder.exists() else f"no folder {folder}"
            )
        stored = description_of(folder)
        if stored:
            with Means().job(folder, None, ()) as job:
                made = press.stored(job)
        else:
            made = _of_records(folder, press)
        page = (out or folder).expanduser()
        page = page if page.suffix.lower() in (".html", ".htm") else page / PAGE
        if stored and not out:
            made.save(folder)
        else:
            page.parent.mkdir(parents=True, exist_ok=True)
            write_text(page, made.page)
        show(made, page, as_json)


def _of_records(folder: Path, press: Press) -> Report:
    from spring_kingdom._cli.running import Terminal
    from spring_kingdom._lab.reporting import read_records
    from spring_kingdom._lab.running.strays import Strays
    from spring_kingdom._warmup import warm_up

    Terminal().warn_of_compiling()
    warm_up("evaluation")
    strays = Strays(folder)
    samples, skipped = read_records(folder, strays.counts)
    if strays.passed_over:
        games = counted(strays.passed_over, "game")
        typer.echo(f"Left out {games} of the lab's: side matches, and repeats.", err=True)
    if skipped:
        typer.echo(f"Left out {counted(len(skipped), 'file')}; the report says why.", err=True)
    made = press.records(samples, skipped)
    if others := len(samples) - 1:
        typer.echo(
            f"These findings are for the {counted(made.summary['games'], 'game')} of "
            f"“{samples[0].name}”. The report has {counted(others, 'other rule set')} too.\n",
            err=True,
        )
    return made
