"""The `print` and `export-tts` commands."""

from pathlib import Path
from typing import Annotated, Any

import typer

from spring_kingdom._cli.failing import bad_input
from spring_kingdom._cli.options import RulesFile, Settings, chosen_rules
from spring_kingdom._rules import name_in
from spring_kingdom._tabletop import (
    LARGEST_SPACE,
    SMALLEST_SPACE,
    USUAL_SPACE,
    Cover,
    Paper,
    Printing,
    export,
    file_name,
    kit_data,
    space_for,
    typeset,
)
from spring_kingdom._util import MissingExtra, counted, require, write_bytes

Space = Annotated[
    int | None,
    typer.Option(
        min=SMALLEST_SPACE,
        max=LARGEST_SPACE,
        metavar="MM",
        help="The width of a space. Cards and castles follow it.",
        show_default=f"{USUAL_SPACE}, or less if a tile needs it",
    ),
]


def _on_cover(words: str, default: str | bool = False) -> Any:
    return typer.Option(metavar="TEXT", help=words, show_default=default, rich_help_panel="Cover")


def print_kit(
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The PDF to write.", show_default="in this folder"),
    ] = None,
    rules: RulesFile = None,
    settings: Settings = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The paper.")] = Paper.A4,
    low_ink: Annotated[
        bool, typer.Option("--low-ink", help="Outlines on white, which also work in grey.")
    ] = False,
    space: Space = None,
    rulings: Annotated[
        bool, typer.Option(help="Mark the Rulings, or print them as plain rules.")
    ] = True,
    name: Annotated[str, _on_cover("The rule set's name.", "that of the rules file")] = "",
    title: Annotated[str, _on_cover("In place of Spring Kingdom.")] = "",
    designer: Annotated[str, _on_cover("Your name.")] = "",
    notes: Annotated[str, _on_cover("Words for your players.")] = "",
) -> None:
    """Make a print-and-play kit: the rulebook, player aids, tiles, castles and cards."""
    with bad_input(MissingExtra, ValueError, OSError):
        require("tabletop")
        chosen = chosen_rules(rules, settings)
        cover = Cover(
            name or (name_in(rules.expanduser()) if rules else ""), title, designer, notes
        )
        printing = Printing(paper, low_ink, space, rulings, cover.checked())
        out = _destination(out, file_name(chosen, printing))
        _announce_compiling()
        write_bytes(out, typeset(kit_data(chosen, printing)))
    width = space_for(chosen, space)
    shrunk = ", so that the largest tile fits a page" if width < (space or USUAL_SPACE) else ""
    typer.echo(f"Wrote {out}. Spaces are {width} mm across{shrunk}.")
    typer.echo(f"Print it on one side of {paper.title()} paper, at 100%.")


def export_tts(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    rules: RulesFile = None,
    settings: Settings = None,
    base_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Where you will put the images on the web, for play online.",
            show_default="they stay on this computer",
        ),
    ] = None,
) -> None:
    """Make a save for Tabletop Simulator, with its images."""
    with bad_input(MissingExtra, ValueError, OSError):
        require("tabletop")
        chosen = chosen_rules(rules, settings)
        _announce_compiling()
        done = export(chosen, out.expanduser(), base_url)
    images = f"{counted(len(done.images), 'image')} in {done.images[0].parent}"
    typer.echo(
        f"Wrote {done.save}\nCopy it, and the PNG beside it, to the simulator's Saves folder."
    )
    if base_url is None:
        typer.echo(f"Leave the {images}. Only you will see them; to play online, use --base-url.")
    else:
        typer.echo(f"Upload the {images} to {base_url}")


def _destination(out: Path | None, name: str) -> Path:
    path = (out or Path()).expanduser()
    if path.is_dir():
        return path / name
    # Also guards a rules file that was named here by mistake.
    if path.suffix.lower() != ".pdf":
        raise ValueError(f"--out must end in .pdf, or be a folder that exists; not {path}")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _announce_compiling() -> None:
    from spring_kingdom._search import is_cached, warm_up

    if not is_cached("evaluation"):
        typer.echo("Compiling the engine, which draws the examples. This happens once.", err=True)
        warm_up("evaluation")
