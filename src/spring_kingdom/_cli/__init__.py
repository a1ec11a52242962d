"""The `spring-kingdom` command: parse, call, print.

The server and the lab are imported only when their commands run, so that `--help` answers at once.
"""

import io
import sys
from functools import partial
from importlib.metadata import version
from typing import Annotated

import typer

from spring_kingdom._cli.help_text import Command, Group
from spring_kingdom._cli.host import backup, export, host_link, serve
from spring_kingdom._cli.lab import audit, compare, ladder, report, simulate, sweep, tune
from spring_kingdom._cli.presets import presets
from spring_kingdom._cli.replay import replay
from spring_kingdom._cli.self_play import puzzles, train
from spring_kingdom._cli.site import site
from spring_kingdom._cli.tabletop import export_tts, print_kit

_OWN_FLAGS = ("-h", "--help", "--version")

app = typer.Typer(
    cls=Group,
    help="Spring Kingdom, the board game. Without a command, it is `serve`: play in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
    context_settings={"help_option_names": ["-h", "--help"]},
)
command = partial(app.command, cls=Command)
command()(serve)
command()(host_link)
command()(export)
command()(backup)
command()(simulate)
command()(compare)
command()(sweep)
command()(audit)
command()(tune)
command()(report)
command()(ladder)
command()(train)
command()(presets)
command("print")(print_kit)
command()(export_tts)
command()(site)
command()(puzzles)
command()(replay)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"spring-kingdom {version('spring-kingdom')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every terminal can show every name
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "serve")
    app(arguments, prog_name="spring-kingdom")
