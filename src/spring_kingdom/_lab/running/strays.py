"""The lab's own games, met within a folder of records."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from spring_kingdom._lab.running.counts import SKILL
from spring_kingdom._lab.running.folders import DESCRIPTION


class Strays:
    """Passes each game of a run once, and none of a side match, whose bots are unequal."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen: set[tuple[bytes, str]] = set()
        self._read = cache(Path.read_bytes)
        self.passed_over = 0

    def counts(self, file: Path) -> bool:
        """Whether a report should read this file. Ask once about each."""
        within = file.relative_to(self._folder).parts
        if len(within) < 3 or within[-3] != "records":
            return True
        run = file.parents[2]
        with suppress(OSError):
            # Two runs of one experiment hold the same games under the same numbers.
            game = self._read(run / DESCRIPTION), file.name
            if game in self._seen or (run.name == SKILL and (run.parent / DESCRIPTION).is_file()):
                self.passed_over += 1
                return False
            self._seen.add(game)
        return True
