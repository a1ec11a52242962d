"""What a terminal shows while games are played: a progress bar, and news of forfeits."""

from pathlib import Path

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TimeElapsedColumn,
    TimeRemainingColumn,
)

from spring_kingdom._search import is_cached
from spring_kingdom._util import counted
from spring_kingdom.lab.games import Result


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
        self._task = self.bar.add_task("Games", total=None)
        self._reported: set[str | None] = set()

    def show(self, done: int, total: int, label: str = "Games") -> None:
        """Move the bar."""
        self.bar.update(self._task, completed=done, total=total, description=label)

    def skip_to(self, done: int) -> None:
        """Count games that were played earlier, and so say nothing of the speed."""
        self.bar.reset(self._task, completed=done)

    def warn_of_compiling(self) -> None:
        """Explain the wait, if there will be one."""
        if not is_cached():
            self.console.print("The first run compiles the game, which takes about a minute.")

    def forfeited(self, result: Result, record: Path | None) -> None:
        """A broken bot may lose every game, and its first traceback is enough on screen."""
        if (forfeit := result.forfeit) and (bot := result.forfeited_by) not in self._reported:
            self._reported.add(bot)
            self.console.print(
                f"{bot} forfeits game {result.fixture.number}: it {forfeit.cause}\n"
                f'{forfeit.traceback}See it with: spring-kingdom replay "{record}"\n'
            )

    def replaying(self, games: int) -> None:
        """Say why games that were finished are played again."""
        self.console.print(
            f"Playing {counted(games, 'game')} again, lost on time under a shorter limit."
        )
