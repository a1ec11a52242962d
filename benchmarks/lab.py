"""The lab at scale, through the `simulate` command as a user runs it, report and records included.

    python benchmarks/lab.py speed [--games 10000] [--workers 2] [--keep DIR]
    python benchmarks/lab.py memory [--games 1000 100000] [--workers 2] [--keep DIR]

`speed` plays two-player Coast with `search:200`. `memory` plays `random` games, and gives each
run's peak resident memory. It needs Linux or macOS, and 1.2 GB of disk for 100,000 games.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from matches import positive

MEGABYTE = 1e6


class Usage(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_bytes: int
    disk_bytes: int


def simulate(bot: str, games: int, workers: int, folder: Path) -> Usage:
    if folder.exists():
        sys.exit(f"{folder} exists, and a resumed run would measure nothing")
    flags = {"bots": bot, "games": games, "workers": workers, "out": folder}
    command = [sys.executable, "-m", "spring_kingdom", "simulate"]
    command += [f"--{name}={value}" for name, value in flags.items()]
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    seconds, process.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"simulate ended with status {process.returncode}")
    reported = json.loads((folder / "summary.json").read_text("utf-8"))["games"]
    recorded = sum(1 for _ in folder.glob("records/*/*.txt"))
    if not reported == recorded == games:
        sys.exit(f"{games} games were wanted, {reported} reported and {recorded} recorded")
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    disk = sum(path.stat().st_size for path in folder.rglob("*"))
    return Usage(seconds, used.ru_utime + used.ru_stime, peak, disk)


def speed(games: int, workers: int, folder: Path) -> None:
    used = simulate("search:200", games, workers, folder / "speed")
    print(
        f"{games:,} games of search:200 on {workers} threads: {used.seconds / 60:.1f} min, "
        f"{used.processor_seconds / games:.3f} processor seconds a game, "
        f"{used.processor_seconds / used.seconds:.2f} cores busy, "
        f"{used.disk_bytes / MEGABYTE:.0f} MB on disk"
    )


def memory(sizes: list[int], workers: int, folder: Path) -> None:
    peaks = []
    for games in sizes:
        used = simulate("random", games, workers, folder / f"memory-{games}")
        peaks.append(used.peak_bytes)
        print(
            f"{games:,} random games: peak {used.peak_bytes / MEGABYTE:.0f} MB "
            f"({peaks[-1] / peaks[0]:.2f} times the first), {used.seconds / 60:.1f} min, "
            f"{used.disk_bytes / MEGABYTE:.0f} MB on disk",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("benchmark", choices=["speed", "memory"])
    parser.add_argument("--games", type=positive, nargs="+")
    parser.add_argument("--workers", type=positive, default=2)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the runs here")
    chosen = parser.parse_args()
    subprocess.run(
        [sys.executable, "-m", "spring_kingdom._search"],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    with tempfile.TemporaryDirectory() as scratch:
        place = chosen.keep or Path(scratch)
        if chosen.benchmark == "speed":
            speed((chosen.games or [10_000])[0], chosen.workers, place)
        else:
            memory(chosen.games or [1000, 100_000], chosen.workers, place)
