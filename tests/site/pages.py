"""The worker's Python on this machine, with a dictionary for a browser."""

import json
from random import Random

from spring_kingdom._site.worker import Site


class Tab:
    """It keeps games as `_client/site/games.js` does. Tabs that share `stored` share a browser."""

    def __init__(self, stored=None, pause=lambda: None):
        self.stored = {} if stored is None else stored
        self.told, self._known = [], {}
        self.site = Site(self, "https://example.org/game", pause, 0, lambda: Random("1"))

    async def load(self, table_id):
        self._known[table_id] = self.stored.get(table_id, "")
        return self._known[table_id]

    async def save(self, table_id, text):
        if self.stored.get(table_id, "") != self._known.get(table_id, ""):
            return False
        self.stored[table_id] = self._known[table_id] = text
        return True

    def tell(self, message):
        self.told.append(json.loads(message))

    @property
    def table(self):
        return next(each for each in reversed(self.told) if each["type"] == "table")

    async def ask(self, request, body=b""):
        """The status, and the answer as JSON, or as text if it is a file."""
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        head, *parts = [part async for part in self.site.answer(*request.split(), body)]
        head, text = json.loads(head), "".join(parts)
        return head["status"], text if head["name"] or text[:1] != "{" else json.loads(text)

    async def request(self, kind, **fields):
        await self.site.request(json.dumps({"id": 1, "type": kind, **fields}))
        return next(each for each in reversed(self.told) if each.get("id") == 1)

    async def play(self):
        table = self.table
        return await self.request("play", position=table["position"], move=table["legal_moves"][0])
