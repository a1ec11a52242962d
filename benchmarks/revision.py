"""How a bot scores against one of another git revision, and how long each thinks.

    python benchmarks/revision.py [--games 400] [--revision b6fa69b] [--players 2] NEW OLD

The revision is installed in an environment of its own, and asked for moves through the public API.
One new bot meets old ones, from every seat. Half the boards are laid by the bots, and half by
Quick setup. With --mixed, every option that the revision has is drawn at random for each board.
With --sequential, a match ends as soon as it shows whether the new bot is stronger.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from matches import flags, play_match, score_and_times, sequential_verdict
from platformdirs import user_cache_path

from spring_kingdom import Rules, View
from spring_kingdom._rules import OPTIONS
from spring_kingdom.lab.games import Fixture, Player, Players, Result, rotations, schedule

ROOT = Path(__file__).resolve().parent.parent
OLD = "old "
# It is told a game that fits the mover's View, so it cannot learn a hidden card.
ANSWERING = """
import json, sys, time
from spring_kingdom import Game, Rules
from spring_kingdom.bots import make_bot

game = Game(seed=0)  # so that compiling is no part of its thinking
while game.to_move:
    game.play(make_bot("search:50", 0).choose(game.view(game.to_move)))

for line in sys.stdin:
    name, seed, options, moves = json.loads(line)
    game = Game(Rules(**options), manual_deals=True)
    for move in moves:
        game.play(move)
    bot, view = make_bot(name, seed), game.view(game.to_move)
    began = time.thread_time()
    print(json.dumps([str(bot.choose(view)), time.thread_time() - began]), flush=True)
"""
SIFTING = """
import contextlib, json, sys
from spring_kingdom import Rules

allowed = {}
for name, values in json.loads(sys.argv[2]).items():
    for value in values:
        with contextlib.suppress(ValueError):
            Rules(edition=sys.argv[1], **{name: value})
            allowed.setdefault(name, []).append(value)
print(json.dumps(allowed))
"""


class Revision(Players):
    """It seats the bots whose names begin with "old ", with a process for each thread."""

    def __init__(self, revision: str) -> None:
        super().__init__()
        self._python, self._threads = installed(revision), threading.local()

    @contextmanager
    def seated(self, name: str) -> Iterator[Player]:
        if not name.startswith(OLD):
            with super().seated(name) as player:
                yield player
            return
        if not hasattr(self._threads, "process"):
            command = [self._python, "-I", "-c", ANSWERING]
            pipe = subprocess.PIPE
            self._threads.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        yield OldBot(name.removeprefix(OLD), self._threads.process)


class OldBot:
    def __init__(self, name: str, process: subprocess.Popen[str]) -> None:
        self._name, self._asking, self._answers = name, process.stdin, iter(process.stdout or ())

    def begin(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> tuple[str, float]:
        usual = Rules(edition=view.rules.edition).options()
        changes = {name: v for name, v in view.rules.options().items() if v != usual.get(name)}
        moves = [str(move) for move in view.sample(0).history]
        options = changes | {"edition": view.rules.edition}
        print(json.dumps([self._name, self._seed, options, moves]), file=self._asking, flush=True)
        if not (answer := next(self._answers, "")):
            raise ValueError("the revision gave no move; its reason is above")
        move, seconds = json.loads(answer)
        return move, seconds


def installed(revision: str) -> Path:
    """The Python of an environment that holds the revision."""
    git = partial(subprocess.check_output, cwd=ROOT, text=True)
    commit = git(["git", "rev-parse", "--verify", f"{revision}^{{commit}}"]).strip()
    folder = user_cache_path("spring-kingdom-revisions") / commit
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    if not (ready := folder / "ready").exists():
        subprocess.check_call([sys.executable, "-m", "venv", folder])
        (pins := folder / "pins.txt").write_text(git(["git", "show", f"{commit}:constraints.txt"]))
        source = f"git+{ROOT.as_uri()}@{commit}"
        subprocess.check_call([python, "-I", "-m", "pip", "-q", "install", "-c", pins, source])
        ready.touch()
    return python


def mixed(fixture: Fixture, allowed: dict[str, list[object]]) -> Fixture:
    random = Random(fixture.seed_for("rules"))
    drawn = {name: random.choice(values) for name, values in allowed.items()}
    return replace(fixture, rules=Rules(**(fixture.rules.options() | drawn)))


def allowed_by(revision: str, edition: str) -> dict[str, list[object]]:
    """The values of each option that both revisions take, but for the players and the limits."""
    fixed = "edition", "players", "quiet_limit", "round_limit"
    ours = {each.name: list(each.allowed) for each in OPTIONS if each.name not in fixed}
    command = [installed(revision), "-I", "-c", SIFTING, edition, json.dumps(ours)]
    return json.loads(subprocess.check_output(command))


if __name__ == "__main__":
    parser = flags(__doc__, games="for each edition", seed=7000)
    parser.add_argument("new")
    parser.add_argument("old")
    parser.add_argument("--revision", default="b6fa69b")
    parser.add_argument("--players", type=int, choices=Rules.players.allowed, default=2)
    parser.add_argument("--mixed", action="store_true")
    parser.add_argument("--sequential", action="store_true")
    parser.add_argument("--tile", choices=Rules.tile.allowed, default=Rules().tile)
    parser.add_argument(
        "--edition", nargs="+", choices=Rules.edition.allowed, default=Rules.edition.allowed
    )
    parser.set_defaults(games=400)
    chosen = parser.parse_args()
    pair = [chosen.new, OLD + chosen.old]
    lineups = rotations((pair[0], *pair[1:] * (chosen.players - 1)))

    def is_settled(results: list[Result]) -> bool:
        return chosen.sequential and bool(sequential_verdict(chosen.new, results))

    for edition in chosen.edition:
        rules = Rules(edition=edition, players=chosen.players, tile=chosen.tile)
        fixtures = [
            replace(fixture, plays_setup=chosen.play_setup or fixture.board % 2 == 1)
            for fixture in schedule(rules, lineups, chosen.games, chosen.seed)
        ]
        if chosen.mixed:
            allowed = allowed_by(chosen.revision, edition)
            fixtures = [mixed(fixture, allowed) for fixture in fixtures]
        summary, seating = partial(score_and_times, pair), Revision(chosen.revision)
        results = play_match(
            edition, fixtures, chosen.workers, summary, seating=seating, is_settled=is_settled
        )
        if chosen.sequential:
            print(f"  {chosen.new} is {sequential_verdict(chosen.new, results) or 'undecided'}")
