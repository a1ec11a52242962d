"""The lab's own runs, met within a folder of records."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from spring_kingdom.lab.experiments import DESCRIPTION, SKILL
from spring_kingdom.lab.running.store import Run


class NestedRuns:
    """Passes each game of a run once, and none of a side match, whose bots are unequal."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen: set[tuple[bytes, str]] = set()
        self._read = cache(Path.read_bytes)
        self._survey = cache(_survey)
        self.passed_over = 0
        self.foreign: list[Path] = []  # among a run's records, but of other games

    def counts(self, file: Path) -> bool:
        """Whether a report should read this file. Ask once about each."""
        if not (run := self._run_of(file)):
            return True
        if file.suffix != ".txt":  # the run has set it aside
            return False
        if file in self._survey(run)[1]:
            self.foreign.append(file)
            return False
        with suppress(OSError):
            # Two runs of one experiment hold the same games under the same numbers.
            game = self._read(run / DESCRIPTION), file.name
            if game in self._seen or (run.name == SKILL and (run.parent / DESCRIPTION).is_file()):
                self.passed_over += 1
                return False
            self._seen.add(game)
        return True

    def method(self, file: Path) -> str | None:
        """A digest of how a file's game was played, if it is a run's."""
        run = self._run_of(file)
        return self._survey(run)[0] if run else None

    def _run_of(self, file: Path) -> Path | None:
        is_record = file.relative_to(self._folder).parts[-3:-2] == ("records",)
        return file.parents[2] if is_record and (file.parents[2] / DESCRIPTION).is_file() else None


def _survey(folder: Path) -> tuple[str, set[Path]]:
    """The digest of a run's method, and its foreign records."""
    with suppress(OSError, ValueError):
        run = Run.open(folder)
        return run.method_digest(), set(run.foreign())
    return str(folder), set()  # nothing can be shown to be like it
