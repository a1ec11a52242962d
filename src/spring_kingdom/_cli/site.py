"""The `site` command."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from spring_kingdom._cli.failing import bad_input
from spring_kingdom._cli.options import Settings, chosen_rules
from spring_kingdom._util import MissingExtra, counted, require


def site(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    rules: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The rules under test, which visitors play unless they choose others: "
            "a TOML file of options, or the name of a preset.",
        ),
    ] = None,
    settings: Settings = None,
    feedback_url: Annotated[
        str, typer.Option(metavar="URL", help="Where players should send links to their games.")
    ] = "",
    base_url: Annotated[
        str,
        typer.Option(
            metavar="URL", help="Where the site will be, so that links to it show a picture."
        ),
    ] = "",
    source_url: Annotated[
        str, typer.Option(metavar="URL", help="Where visitors can get the program itself.")
    ] = "",
) -> None:
    """Make a website where anybody can learn, play and review the game, for any static host."""
    from spring_kingdom._site.build import Publication, build_site
    from spring_kingdom._site.runtime import BuildFailure

    out = out.expanduser()
    with bad_input(BuildFailure, MissingExtra, ValueError, OSError):
        chosen = chosen_rules(rules, settings) if rules or settings else None
        publication = Publication.typed(chosen, feedback_url, base_url, source_url)
        require("site")
        files = build_site(out, publication, partial(typer.echo, err=True))
    size = sum(map(len, files.values())) / 1e6
    typer.echo(f"Wrote {counted(len(files), 'file')}, {size:.1f} MB, to {out}")
    typer.echo(
        f'Upload all that is in it, or try it: python3 -m http.server -b 127.0.0.1 -d "{out}"'
    )
    if not publication.base_url:
        typer.echo("Links to the site will show no picture until you give --base-url.")
