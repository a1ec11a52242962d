"""What a Dask worker runs. The scheduler imports this too, so the engine is imported late."""

import hashlib
import tempfile
import threading
import time
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import spring_kingdom

if TYPE_CHECKING:
    from spring_kingdom._lab.running.rows import Played

_DECIDING = ("_engine", "_game", "_native", "bots", "_lab/measuring")
_warming = threading.Lock()


class Brief(NamedTuple):
    """All that a worker needs to play any game of an experiment."""

    experiment: dict[str, Any]
    release: str
    time_limit: float
    files: dict[str, bytes]  # users' bots, for workers that lack them


@cache
def release() -> str:
    """A name for the code and weights that decide a game and its row."""
    package, total = Path(spring_kingdom.__file__).parent, hashlib.sha256()
    paths = [path for part in _DECIDING for path in (package / part).rglob("*")]
    for path in sorted(paths, key=Path.as_posix):
        if path.suffix in (".py", ".npz"):
            total.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return total.hexdigest()


def play_chunk(brief: Brief, numbers: list[int]) -> tuple[list["Played"], float]:
    """Some games, and the seconds that each took. It leaves nothing behind on the worker."""
    if brief.release != release():
        raise ValueError("a worker has another version of Spring Kingdom than this machine")
    with _warming:
        from spring_kingdom._lab.players import Players
        from spring_kingdom._lab.runner import play
        from spring_kingdom._lab.running.experiment import Experiment
        from spring_kingdom._lab.running.rows import Played
        from spring_kingdom._warmup import warm_up

        warm_up()
    experiment = Experiment.from_description(brief.experiment)
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Players(brief.time_limit, _stand_ins(brief, Path(scratch)))) as players,
    ):
        players.try_out(dict.fromkeys(experiment.method.bots))
        began = time.monotonic()
        games = (play(experiment.fixture(number), players) for number in numbers)
        played = [Played.of(*game) for game in games if game]
        return played, (time.monotonic() - began) / len(numbers)


def _stand_ins(brief: Brief, scratch: Path) -> dict[str, str]:
    """A worker's own copy of a bot is preferred, since the files beside it may be needed."""
    from spring_kingdom._lab.running.experiment import fingerprints

    stand_ins = {}
    for place, (bot, wanted) in enumerate(brief.experiment["fingerprints"].items()):
        if fingerprints([bot]).get(bot) == wanted:
            continue
        if bot not in brief.files:
            raise ValueError(f"a worker lacks {bot}, or has another version of it")
        path = scratch / f"bot_{place}.py"
        path.write_bytes(brief.files[bot])
        stand_ins[bot] = f"{path}:{bot.rpartition(':')[2]}"
    return stand_ins
