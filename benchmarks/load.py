"""How long a move takes to reach everyone at its table, on a busy server.

    python benchmarks/load.py [--stored 1000 10000] [--runs 3] [--seconds 30] [--lab]

200 tables with 500 sockets each move once a second, while hard bots think at 4 more. The clients
run on the same machine, so their own work is in the figures. Memory is read as Linux reports it.
With `--lab`, the lab plays `medium` games meanwhile, on every core.
"""

import argparse
import asyncio
import gc
import random
import re
import statistics
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from crowd import ENVIRONMENT, TABLES, Bots, Party, random_game
from serving import serving

from spring_kingdom._play.table.model import Seat, Table
from spring_kingdom._server.storage import tables
from spring_kingdom._server.storage.database import FILE_NAME, Database
from spring_kingdom.lab.experiments import PLAN, Plan, RuleSet

TARGET_MS, TARGET_MB = 100, 1000


async def store_games(folder: Path, count: int) -> None:
    chance = random.Random(0)
    seats = Seat(1, holder="first"), Seat(2, holder="second")
    finished = [
        Table("", "first", seats, random_game(chance, 10_000), 0, frozenset({"first", "second"}))
        for _ in range(20)
    ]
    with closing(Database(folder / FILE_NAME)) as database:
        await database.write(
            lambda db: [
                tables.insert(db, replace(chance.choice(finished), id=chance.randbytes(10).hex()))
                for _ in range(count)
            ]
        )


def order_run(folder: Path) -> Path:
    """A run for the server to take up when it starts. Gives its folder."""
    run_folder = folder / "lab" / "runs" / "load"
    run_folder.mkdir(parents=True)
    sides = (RuleSet(name="Standard", options={}),)
    Plan(created=0, sides=sides, games=10_000, bots="medium").save(run_folder / PLAN)
    return run_folder


async def run(stored: int, seconds: float, seed: int, lab: bool) -> dict[str, float]:
    parties, bots = [Party(number, seed) for number in range(TABLES)], Bots()
    latencies: list[float] = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        await store_games(Path(folder), stored)
        run_folder = order_run(Path(folder)) if lab else None
        gc.collect()
        gc.disable()  # here only: the clients' pauses are not the server's
        async with serving(Path(folder), **ENVIRONMENT) as server, asyncio.TaskGroup() as group:
            while run_folder and not (run_folder / "records").exists():  # it is under way
                await asyncio.sleep(0.1)
            tasks = [group.create_task(party.keep_moving(server, latencies)) for party in parties]
            tasks.append(group.create_task(bots.keep_playing(server)))
            while not all(party.moves_made >= 3 for party in parties):  # everyone has arrived
                await asyncio.sleep(0.1)
            latencies.clear()
            finished_before = sum(len(party.finished) for party in parties)
            turns_before = sum(bots.turns.values())
            await asyncio.sleep(seconds)
            measured = [1000 * latency for latency in latencies]
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            for task in tasks:
                task.cancel()
    return {
        "moves a second": len(measured) / seconds,
        "games replaced": sum(len(party.finished) for party in parties) - finished_before,
        "bots' turns": sum(bots.turns.values()) - turns_before,
        "median, ms": statistics.median(measured),
        "99th percentile, ms": statistics.quantiles(measured, n=100)[-1],
        "slowest, ms": max(measured),
        "peak memory, MB": int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6,
    }


async def main(stored_counts: list[int], runs: int, seconds: float, lab: bool) -> bool:
    met = True
    for stored in stored_counts:
        results = [await run(stored, seconds, seed, lab) for seed in range(runs)]
        print(f"{stored} stored games: median (least to most) of {runs} runs of {seconds:g} s")
        for figure in results[0]:
            values = sorted(result[figure] for result in results)
            median = statistics.median(values)
            print(f"  {figure:<21}{median:7.1f}  ({values[0]:.1f} to {values[-1]:.1f})", flush=True)
        met &= all(
            result["99th percentile, ms"] < TARGET_MS and result["peak memory, MB"] < TARGET_MB
            for result in results
        )
    print(f"every run under {TARGET_MS} ms and within 1 GB: {'yes' if met else 'NO'}")
    return met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--stored", type=int, nargs="+", default=[1000, 10_000])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--lab", action="store_true")
    arguments = parser.parse_args()
    raise SystemExit(
        not asyncio.run(main(arguments.stored, arguments.runs, arguments.seconds, arguments.lab))
    )
