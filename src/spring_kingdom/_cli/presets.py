"""`spring-kingdom presets`: the ready-made rule sets."""

import json

import typer

from spring_kingdom._cli.options import AsJson
from spring_kingdom._rules import SECONDS_A_TURN, all_presets, spell


def presets(as_json: AsJson = False) -> None:
    """List the ready-made rule sets. `--rules NAME` plays one in any command."""
    found = all_presets()
    if as_json:
        typer.echo(json.dumps([each._asdict() | {"minutes": each.minutes} for each in found]))
        return
    for each in found:
        length = f"{each.median_turns:g} turns, {each.minutes} min" if each.median_turns else ""
        changes = ", ".join(f"{name} = {spell(value)}" for name, value in each.options.items())
        game = f"{each.edition} for {each.players}"
        typer.echo(f"{game:17}{each.name:10}{length or 'not measured':21}{changes}".rstrip())
    typer.echo(f"Lengths are medians of bots' games, at {SECONDS_A_TURN} seconds a turn.")
