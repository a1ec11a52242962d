"""How long a player waits after typing `python3 run.py`: for the page, a move and the bot's answer.

    python benchmarks/startup.py [--first 3] [--later 10]

Each start asks for the page, starts the one-click game (Coast, quick setup, against easy), plays
a turn and waits for the bot's answer. The start from a new clone downloads and installs the
packages, and then compiles. A first start only compiles.
"""

import argparse
import asyncio
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from serving import new_identity, serving

ROOT = Path(__file__).resolve().parent.parent
TARGETS = {"first start": 60, "later starts": 3}  # seconds to the first move


def clone(folder: Path) -> Path:
    """A copy of the working tree, with nothing installed."""
    for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    return folder


async def start(checkout: Path, folder: Path) -> dict[str, float]:
    """Seconds from starting the process to each thing that a player waits for."""
    reached: dict[str, float] = {}
    me, began = new_identity(), time.perf_counter()

    def note(moment: str) -> None:
        reached.setdefault(moment, time.perf_counter() - began)

    command = (sys.executable, str(checkout / "run.py"))
    caches = {"NUMBA_CACHE_DIR": str(folder / "cache"), "PIP_NO_CACHE_DIR": "1", "PYTHONPATH": ""}
    async with serving(folder / "games", command, **caches) as server:
        (await server.http.get(server.url, headers=me)).raise_for_status()
        note("page")
        async with server.connect(me, await server.create(me)) as socket:
            bots_position = None
            async for text in socket:
                message = json.loads(text)
                if message["type"] == "error":
                    raise RuntimeError(message["message"])
                if message["type"] == "reply":
                    note("first move")
                elif message["type"] == "table":
                    position = message["position"]
                    if bots_position is not None and position > bots_position:
                        note("bot's answer")
                        break
                    if message["can"]["play"]:
                        move = {"position": position, "move": message["legal_moves"][0]}
                        await socket.send(json.dumps({"type": "play", **move}))
                    else:
                        bots_position = position
    return reached


def report(title: str, starts: list[dict[str, float]]) -> bool:
    if not starts:
        return True
    print(f"{title}: median (least to most) of {len(starts)}")
    for moment in starts[0]:
        seconds = sorted(reached[moment] for reached in starts)
        median = statistics.median(seconds)
        print(f"  {moment:<13}{median:6.2f} s  ({seconds[0]:.2f} to {seconds[-1]:.2f})")
    if title not in TARGETS:  # the time to install depends on the connection
        return True
    met = max(reached["first move"] for reached in starts) <= TARGETS[title]
    print(f"  every first move within {TARGETS[title]} s: {'yes' if met else 'NO'}")
    return met


async def main(first: int, later: int) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        checkout, folder = clone(Path(scratch, "checkout")), Path(scratch, "used")
        report("a new clone", [await start(checkout, folder)])
        folders = [Path(scratch, str(number)) for number in range(first)]
        cold = report("first start", [await start(checkout, empty) for empty in folders])
        warm = report("later starts", [await start(checkout, folder) for _ in range(later)])
    return cold and warm


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--first", type=int, default=3, help="how many first starts")
    parser.add_argument("--later", type=int, default=10, help="how many later starts")
    arguments = parser.parse_args()
    raise SystemExit(not asyncio.run(main(arguments.first, arguments.later)))
