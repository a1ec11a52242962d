"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer
from platformdirs import user_data_path

from spring_kingdom._rules import (
    ALL_OPTIONS,
    NAMES,
    Rules,
    Value,
    amended,
    changes_of,
    look_up,
    preset,
    settings_of_file,
)
from spring_kingdom._util import RulesError, names_given, read_file, split_setting, usable_cores


def count_option(words: str, most: int, *, least: int = 1, default: str | bool = True) -> Any:
    """A flag for a whole number. `default` is what the help says of that, in place of its value."""
    return typer.Option(min=least, max=most, metavar="NUMBER", help=words, show_default=default)


def seconds_option(words: str, least: float, most: float) -> Any:
    def checked(seconds: float) -> float:
        if not least <= seconds <= most:  # which a range of Typer's would let NaN pass
            raise typer.BadParameter(f"it must be {least} to {most} seconds")
        return seconds

    return typer.Option(metavar="SECONDS", help=words, callback=checked)


DataDir = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="Where games are kept.", show_default="in your user data folder"
    ),
]
RulesFile = Annotated[
    Path | None,
    typer.Option(
        "--rules", metavar="FILE", help="A TOML file of options, or the name of a preset."
    ),
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="OPTION=VALUE",
        help="Set one option of the rules, such as players=3. Repeat it for more.",
    ),
]
Seed = Annotated[int, typer.Option(metavar="NUMBER", help="The same seed gives the same games.")]
Workers = Annotated[int | None, count_option("Games played at once.", 256, default="one a core")]
TimeLimit = Annotated[
    float, seconds_option("How long a bot of your own may take over one move.", 0.01, 86_400)
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else user_data_path("spring-kingdom", appauthor=False)


def worker_count(chosen: int | None) -> int:
    return chosen or usable_cores()


def chosen_rules(file: Path | Rules | None, settings: list[str] | None) -> Rules:
    """The options of `--rules`, or of a record, overridden by each `--set`."""
    return changed_rules(file, changes_set(settings))


def changes_set(settings: list[str] | None) -> dict[str, Value]:
    changes = {}
    for setting in settings or ():
        try:
            name, text = split_setting(setting)
            changes[name] = look_up(name, ALL_OPTIONS).read(text)
        except ValueError as error:
            raise RulesError(f"--set: {error}") from None
    return changes


def changed_rules(file: Path | Rules | None, changes: dict[str, Value]) -> Rules:
    """The rules of a file or preset, or else the standard ones, with some options changed."""
    if isinstance(file, Rules):
        return Rules(**amended(changes_of(file), changes))
    if file and str(file).lower() in NAMES and not file.is_file():
        game = Rules().options() | changes
        base = preset(str(file).lower(), game["edition"], game["players"]).options
    else:
        base = _options_in(file.expanduser(), changes.get("edition")) if file else {}
    return Rules(**amended(base, changes))


def _options_in(file: Path, edition: Value | None) -> dict[str, Value]:
    """Those that the file names. The rest follow the edition, which `--set` may change.

    A saved file names them all, so only what it changes in its own edition goes over to another.
    """
    text = read_file(file)
    try:
        rules = Rules.from_toml(text)
    except RulesError as error:
        raise RulesError(f"{file}: {error}") from None
    named = names_given(settings_of_file(text))
    is_moved = "edition" in named and edition not in (None, rules.edition)
    options = changes_of(rules) if is_moved else rules.options()
    return {name: value for name, value in options.items() if name in named}
