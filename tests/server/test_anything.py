"""People who press every button in any order."""

import asyncio
import random
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest

from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.room.watcher import MAX_BACKLOG, Watcher
from spring_kingdom._server.storage import tables
from spring_kingdom._server.storage.database import connect
from tests.server.harness import ME, OPEN, Refused


def any_request(table, chance):
    seat, position = chance.randint(0, 4), table["position"]
    proposal = table["proposal"] or {"number": 0}
    return chance.choice(
        [
            *[
                (
                    "play",
                    {"position": position, "move": chance.choice(table["legal_moves"] or ["pass"])},
                )
            ]
            * 8,
            *[("vote", {"proposal": proposal["number"], "agree": chance.random() < 0.8})] * 3,
            *[("sit", {"seat": seat, "name": "Zoë"})] * 2,
            ("take_back", {"position": position}),
            ("arrange", {"seat": seat, "level": None}),
            ("stand_in", {"seat": seat, "level": None}),
            ("rename", {"seat": seat, "name": chance.choice(["", "#", '"'])}),
            ("transfer", {}),
        ]
    )


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_whatever_people_do_the_table_on_disk_is_the_table_in_memory(site, ada, edition):
    chance, done = random.Random(edition), Counter()
    table_id = ada.create(ME, OPEN, OPEN, rules={"edition": edition})
    tabs = [
        browser.open(table_id) for browser in (ada, site.visitor(), site.visitor(), site.host())
    ]
    room = site.server.services.rooms.open[table_id]
    with closing(connect(site.database)) as db:
        for _ in range(400):
            tab, before = chance.choice(tabs), room.table
            kind, fields = any_request(tab.now(), chance)
            try:
                reply = tab.ask(kind, **fields)
            except Refused as refusal:
                done[str(refusal).partition(":")[0]] += 1
                assert room.table is before
                continue
            done[kind] += 1
            if kind == "transfer" and chance.random() < 0.2:
                takers = [each for each in tabs if each is tab or not any(each.seats("yours"))]
                chance.choice(takers).browser.follow(reply["url"])
            stored = tables.load(db, table_id).restore()
            assert stored.game.history == room.table.game.history
            assert stored.game.tags == room.table.game.tags
            assert replace(stored, game=room.table.game) == room.table
    assert "unavailable" not in done
    assert min(done[kind] for kind in ("play", "take_back", "sit", "transfer")) > 0


def test_a_socket_that_falls_far_behind_is_closed_rather_than_buffered_for_ever():
    async def drain():
        watcher, sent = Watcher(Visitor("slow")), 0
        for _ in range(2 * MAX_BACKLOG):
            watcher.send({"type": "status"})
        while await watcher.next_message() is not None:
            sent += 1
        return sent

    assert asyncio.run(drain()) == MAX_BACKLOG
