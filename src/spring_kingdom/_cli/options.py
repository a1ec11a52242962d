"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

DataDir = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="Where games are kept.", show_default="in your user data folder"
    ),
]


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else user_data_path("spring-kingdom", appauthor=False)
