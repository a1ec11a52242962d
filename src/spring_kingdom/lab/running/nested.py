"""The lab's own games, met within a folder of records."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from spring_kingdom.lab.experiments import DESCRIPTION, SKILL, Method, description_of


class NestedRuns:
    """Passes each game of a run once, and none of a side match, whose bots are unequal."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen: set[tuple[bytes, str]] = set()
        self._read = cache(Path.read_bytes)
        self._manner = cache(_manner_in)
        self.passed_over = 0

    def counts(self, file: Path) -> bool:
        """Whether a report should read this file. Ask once about each."""
        if not (run := self._run_of(file)):
            return True
        if file.suffix != ".txt":  # the run has set it aside
            return False
        with suppress(OSError):
            # Two runs of one experiment hold the same games under the same numbers.
            game = self._read(run / DESCRIPTION), file.name
            if game in self._seen or (run.name == SKILL and (run.parent / DESCRIPTION).is_file()):
                self.passed_over += 1
                return False
            self._seen.add(game)
        return True

    def manner(self, file: Path) -> str | None:
        """How a file's game was played, if it is a run's."""
        run = self._run_of(file)
        return self._manner(run) if run else None

    def _run_of(self, file: Path) -> Path | None:
        is_shelved = file.relative_to(self._folder).parts[-3:-2] == ("records",)
        return file.parents[2] if is_shelved and (file.parents[2] / DESCRIPTION).is_file() else None


def _manner_in(run: Path) -> str:
    with suppress(OSError, ValueError):
        if stored := description_of(run):
            return Method.from_description(stored).digest_without_seed
    return str(run)  # nothing can be shown to be like it
