"""Running a lab job in a terminal. Import it only inside `guarded`, since it needs the extra."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from spring_kingdom._cli.options import worker_count
from spring_kingdom._cli.running import Terminal
from spring_kingdom._lab.fixtures import Lineup
from spring_kingdom._lab.running.crews import Crew, Threads, try_out
from spring_kingdom._lab.running.experiment import Description, digest
from spring_kingdom._lab.running.job import Audience, Job, working
from spring_kingdom._lab.running.progress import Progress

_LABELS = {"measuring": "Measuring", "reporting": "Writing the report"}


class _Onlooker(Terminal, Audience):
    last = Progress()

    def progressed(self, progress: Progress) -> None:
        if not self.last.total:
            self.skip_to(progress.done)
        self.last = progress
        self.show(progress.done, progress.total, _LABELS.get(progress.state, "Games"))


def folder_for(description: Description, out: Path | None) -> Path:
    """`--out`, or a folder named after the experiment, so that the same command finds it again."""
    name = f"{description['kind']}-{digest(json.dumps(description).encode())[:8]}"
    return out.expanduser() if out else Path("lab", name)


@contextmanager
def session(
    folder: Path,
    description: Description | None,
    bots: Lineup,
    workers: int | None,
    scheduler: str | None,
    time_limit: float,
) -> Iterator[Job]:
    """A job with a progress bar, which says how to go on if it is stopped."""
    onlooker = _Onlooker()
    onlooker.warn_of_compiling()
    try_out(bots)
    with ExitStack() as stack:
        crew: Crew = Threads(worker_count(workers), time_limit)
        job = stack.enter_context(working(folder, description, crew, onlooker))
        try:
            with onlooker.bar:
                yield job
        except KeyboardInterrupt:
            done, total = onlooker.last.done, onlooker.last.total
            onlooker.console.print(
                f"Stopped after {done} of {total} games, which are kept in {folder}. "
                "The same command goes on from there."
            )
            raise
