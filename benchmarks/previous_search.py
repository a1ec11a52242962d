"""This tree's search against the first one, which runs in a subprocess from its own commit.

    python benchmarks/previous_search.py [--match coast prisoners coast-4] [--bot medium]

In `coast-4` the bot has one seat of four, and only its wins count. Each board is played with the
seats rotated. Thinking is processor time; make the two sides' equal with `search:N`.
"""

import io
import operator
import pkgutil
import subprocess
import sys
import tempfile
import zipfile
from functools import partial
from pathlib import Path

from matches import flags, play_match, scoring, times

from spring_kingdom import Rules, View
from spring_kingdom.bots._process.process import BotProcess
from spring_kingdom.lab.estimates import share
from spring_kingdom.lab.games import Players, Result, rotations, schedule

# "Test the bots, and let a route share a space between castles"
COMMIT = "92fbacd422fe2e265b23e3b00ca68565a49a1f03"
PREVIOUS = "previous:"
TIME_LIMIT = 600.0
MATCHES = {
    "coast": Rules(edition="coast"),
    "prisoners": Rules(edition="prisoners"),
    "coast-4": Rules(edition="coast", players=4),
}


class Call:
    """Unpickles as the result of a call, made by whichever release unpickles it."""

    def __init__(self, function, *arguments):
        self._call = function, *arguments

    def __reduce__(self):
        return operator.call, self._call


class PreviousProcess(BotProcess):
    def __init__(self, name: str, source: Path) -> None:
        super().__init__(name, TIME_LIMIT)
        self._source = source

    def import_path(self) -> list[str]:
        return [str(self._source), *sys.path]

    def packed(self, view: View) -> object:
        # Releases share only the record format. A sample's record says no more than the View.
        from_record = Call(pkgutil.resolve_name, "spring_kingdom:Game.from_record")
        game = Call(from_record, view.sample(0).to_record())
        return Call(operator.methodcaller("view", view.seat), game)


class BothReleases(Players):
    def __init__(self, source: Path) -> None:
        super().__init__(TIME_LIMIT)
        self._source = source

    def runs_apart(self, name: str) -> bool:
        return name.startswith(PREVIOUS) or super().runs_apart(name)

    def start_process(self, name: str) -> BotProcess:
        if name.startswith(PREVIOUS):
            return PreviousProcess(name.removeprefix(PREVIOUS), self._source)
        return super().start_process(name)


def unpack(commit: str, folder: Path) -> Path:
    command = ["git", "archive", "--format=zip", commit, "src"]
    git = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=False)
    if git.returncode:
        sys.exit(f"This needs a clone that has commit {commit}: {git.stderr.decode().strip()}")
    zipfile.ZipFile(io.BytesIO(git.stdout)).extractall(folder)
    return folder / "src"


def summary(bot: str, previous: str, results: list[Result]) -> str:
    if results[0].fixture.rules.players == 2:
        figure = scoring(bot, results)
    else:
        wins = share(results, lambda result: result.score(bot) == 1)
        figure = f"{bot} wins {wins:.1%}, {sum(result.is_draw for result in results)} drawn"
    return f"{figure}; {times([bot, previous], results)}"


if __name__ == "__main__":
    parser = flags(__doc__, games="in each match", seed=4000)
    parser.add_argument("--match", nargs="+", choices=MATCHES, default=list(MATCHES))
    parser.add_argument("--bot", default="medium", help="of this tree")
    parser.add_argument("--previous", default="medium", help="the bot of that commit")
    parser.add_argument("--commit", default=COMMIT)
    chosen = parser.parse_args()
    bot, previous = chosen.bot, PREVIOUS + chosen.previous
    print(f"{bot} against {chosen.previous} of {chosen.commit}, seed {chosen.seed}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        source = unpack(chosen.commit, Path(folder))
        for match in chosen.match:
            rules = MATCHES[match]
            lineups = rotations((bot, *[previous] * (rules.players - 1)))
            fixtures = schedule(
                rules, lineups, chosen.games, chosen.seed, plays_setup=chosen.play_setup
            )
            describe = partial(summary, bot, previous)
            play_match(match, fixtures, chosen.workers, describe, BothReleases(source))
