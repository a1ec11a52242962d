"""Playing a run's games in front of the user: a progress bar, news of forfeits, and Ctrl+C."""

from collections.abc import Sequence
from contextlib import closing, suppress

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TimeElapsedColumn,
    TimeRemainingColumn,
)

from spring_kingdom._game.game import Game
from spring_kingdom._lab.archive import Archive
from spring_kingdom._lab.fixtures import Fixture, bots_in
from spring_kingdom._lab.players import Players
from spring_kingdom._lab.results import Result
from spring_kingdom._lab.runner import run
from spring_kingdom._warmup import is_cached


def play_all(
    fixtures: Sequence[Fixture], archive: Archive, workers: int, time_limit: float
) -> list[Result]:
    """The results, which are fewer than the fixtures only after Ctrl+C."""
    console = Console(stderr=True, soft_wrap=True, markup=False, highlight=False, emoji=False)
    columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TimeRemainingColumn()
    bar = Progress(
        "Games", *columns, console=console, transient=True, disable=not console.is_terminal
    )
    task = bar.add_task("", total=len(fixtures))
    results: list[Result] = []
    reported: set[str | None] = set()

    def finished(result: Result, game: Game) -> None:
        record = archive.keep(result, game)
        results.append(result)
        bar.advance(task)
        # A broken bot may lose every game, and its first traceback is enough on screen.
        if (forfeit := result.forfeit) and (bot := result.forfeited_by) not in reported:
            reported.add(bot)
            console.print(f"{bot} forfeits game {result.fixture.number}: it {forfeit.cause}")
            console.print(f'{forfeit.traceback}See it with: spring-kingdom replay "{record}"\n')

    if not is_cached():
        console.print("The first run compiles the game, which takes about a minute.")
    with suppress(KeyboardInterrupt), closing(Players(time_limit)) as players, bar:
        players.try_out(bots_in(fixtures))
        run(fixtures, players, workers, finished)
    return results
