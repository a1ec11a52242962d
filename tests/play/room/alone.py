"""A game against a bot through `_play` alone. It is a program, so that its imports are its own."""

import asyncio
import json
import sys
from random import Random

from spring_kingdom._play import Visitor, form_options
from spring_kingdom._play.room import Backend, Rooms, Watcher
from spring_kingdom._play.room.requests import Bare, Chat, WithMove, carry_out
from spring_kingdom._play.table import NewSeat, NewTable
from spring_kingdom.bots import LEVELS, make_bot


class InDicts:
    def __init__(self):
        self.tables, self.chat = {}, {}

    async def add(self, table):
        self.tables[table.id], self.chat[table.id] = table, []

    async def load(self, table_id):
        return self.tables[table_id], self.chat[table_id]

    async def save(self, before, after, rematch):
        self.tables[after.id] = after
        if rematch:
            await self.add(rematch)

    async def add_line(self, table_id, line):
        self.chat[table_id].append(line)


class OnTheLoop:
    levels, playable = LEVELS, {}

    async def choose(self, level, table_id, view):
        return make_bot(level, seed=len(view.history)).choose(view)


async def next_of(kind, watcher):
    while (message := await watcher.next_message())["type"] != kind:
        assert message["type"] != "error", message
    return json.loads(json.dumps(message))


async def main():
    backend = Backend(InDicts(), OnTheLoop(), lambda: "", pace=0, chance=lambda: Random(1))
    rooms, me = Rooms(backend), Visitor("me")
    seats = [NewSeat(kind="me"), NewSeat(kind="bot", level="greedy")]
    created = await rooms.create(me, NewTable(seats=seats))
    room, watcher = await rooms.room(created["id"], me), Watcher(me)
    await room.enter(watcher)
    while (table := await next_of("table", watcher))["status"] != "over":
        if moves := table["scene"]["moves"]:
            move = WithMove(type="play", position=table["position"], move=moves[0]["text"])
            await carry_out(move, rooms, room, me)
    await carry_out(Chat(type="chat", text="Well played"), rooms, room, me)
    rematch = await carry_out(Bare(type="rematch"), rooms, room, me)
    rooms.close()

    reopened, watcher = await Rooms(backend).room(created["id"], me), Watcher(me)
    await reopened.enter(watcher)
    return {
        "table": await next_of("table", watcher),
        "chat": await next_of("chat", watcher),
        "rematch": rematch,
        "options": form_options(LEVELS),
        "modules": list(sys.modules),
    }


print(json.dumps(asyncio.run(main())))
