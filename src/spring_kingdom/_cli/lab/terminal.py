"""What a terminal shows while games are played: a progress bar, and news of forfeits."""

from pathlib import Path

import typer
from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TimeElapsedColumn,
    TimeRemainingColumn,
)

from spring_kingdom._search import is_cached
from spring_kingdom.lab.games import Result


def warn_of_compiling() -> None:
    """Explain the wait, if there will be one."""
    if not is_cached():
        typer.echo("The first run compiles the game, which takes about a minute.", err=True)


class Terminal:
    """News of a run, on the error stream, so that the result can be piped."""

    def __init__(self) -> None:
        self.console = console = Console(
            stderr=True, soft_wrap=True, markup=False, highlight=False, emoji=False
        )
        columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        self.bar = Progress(
            "{task.description}",
            *columns,
            TimeRemainingColumn(),
            console=console,
            transient=True,
            speed_estimate_period=300,
            disable=not console.is_terminal,
        )
        self.task = self.bar.add_task("Games", total=None)
        self._reported: set[str | None] = set()

    def show(self, done: int, total: int, label: str = "Games") -> None:
        self.bar.update(self.task, completed=done, total=total, description=label)

    def forfeited(self, result: Result, record: Path | None) -> None:
        """A broken bot may lose every game, and its first traceback is enough on screen."""
        if (forfeit := result.forfeit) and (bot := result.forfeited_by) not in self._reported:
            self._reported.add(bot)
            self.console.print(
                f"{bot} forfeits game {result.fixture.number}: it {forfeit.cause}\n"
                f'{forfeit.traceback}See it with: spring-kingdom replay "{record}"\n'
            )
