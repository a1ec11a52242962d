"""Kills the server again and again under the load of load.py, and checks that nothing is lost.

    python benchmarks/kill.py [--kills 50]

Four kills in five come at a random moment after every table has moved again, and the fifth while
clients are still coming back. After each restart, every table must stand at its last acknowledged
move, or at the one that was unanswered, which is then sent again. In the end each record must hold
exactly the moves that its players made. Any other result stops the script with an error.
"""

import argparse
import asyncio
import random
import tempfile
from collections import Counter
from collections.abc import Awaitable
from pathlib import Path

import httpx
from crowd import ENVIRONMENT, TABLES, Bots, Party
from serving import Server, serving
from websockets import ConnectionClosed, InvalidMessage

PATIENCE = 120  # seconds for every game to go on


async def until_killed(server: Server, work: Awaitable[None]) -> None:
    try:
        await work
    except (ConnectionClosed, InvalidMessage, httpx.TransportError, OSError):
        await asyncio.wait_for(server.process.wait(), 5)  # no other cause is acceptable


async def one_life(folder: Path, parties: list[Party], bots: Bots, *, early: bool) -> None:
    before = [party.moves_made for party in parties]
    bots_before = sum(bots.turns.values())

    def all_go_on() -> bool:
        people = all(party.moves_made > made for party, made in zip(parties, before, strict=True))
        return people and sum(bots.turns.values()) > bots_before

    async with serving(folder, **ENVIRONMENT) as server, asyncio.TaskGroup() as group:
        for work in (
            *(party.keep_moving(server, []) for party in parties),
            bots.keep_playing(server),
        ):
            group.create_task(until_killed(server, work))
        async with asyncio.timeout(PATIENCE):
            while not (early or all_go_on()):
                await asyncio.sleep(0.05)
        await asyncio.sleep(random.uniform(0, 4 if early else 1))
        server.process.kill()


async def main(kills: int) -> None:
    parties, bots = [Party(number, seed=0) for number in range(TABLES)], Bots()
    with tempfile.TemporaryDirectory() as folder:
        for kill in range(1, kills + 1):
            await one_life(Path(folder), parties, bots, early=kill % 5 == 3)
            print(f"kill {kill}: {sum(party.moves_made for party in parties)} moves", flush=True)
        async with serving(Path(folder)) as server:
            for party in parties:
                await party.check_records(server)
    resent = sum((Counter(party.resent) for party in parties), Counter[str]())
    print(f"{kills} kills: no acknowledged move lost, none doubled, and every game went on")
    print(f"  moves acknowledged: {sum(party.moves_made for party in parties)}")
    print(f"  turns played by bots: {sum(bots.turns.values())}")
    for fate in parties[0].resent:
        print(f"  unanswered moves that {fate}: {resent[fate]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=50)
    asyncio.run(main(parser.parse_args().kills))
