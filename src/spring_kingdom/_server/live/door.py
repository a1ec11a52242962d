"""Who is who, and the private links that change it: the host's, and those that move a seat."""

import secrets
from functools import partial

from spring_kingdom._server.identity import Visitor, hashed, new_secret
from spring_kingdom._server.live.hall import Hall
from spring_kingdom._server.refusals import NotFound
from spring_kingdom._server.storage import host, tables
from spring_kingdom._server.storage.database import Database
from spring_kingdom._server.table.seating import take_offered


class Door:
    """The host is whoever has opened the secret link, wherever they come from."""

    def __init__(self, database: Database, hall: Hall) -> None:
        self.host_key = new_secret()  # new at every start, and never stored
        self._database = database
        self._hall = hall
        self._host_browsers: set[str] = set()

    async def load(self) -> None:
        self._host_browsers = await self._database.read(host.browsers)

    def visitor(self, secret: str, tunnel: str | None) -> Visitor:
        browser = hashed(secret)
        return Visitor(browser, browser in self._host_browsers, tunnel)

    async def enter(self, visitor: Visitor, key: str) -> str:
        """Use a private link's key, and say where the link leads."""
        key_hash = hashed(key)
        if secrets.compare_digest(key_hash, hashed(self.host_key)):
            await self._make_host(visitor)
            return "/"
        table_id = await self._database.read(partial(tables.offering, key=key_hash))
        if table_id is None:
            raise NotFound(
                "This link is no longer valid. A link to a seat works once, "
                "and the host's link is new at every start."
            )
        room = await self._hall.room(table_id, visitor)
        await room.change(lambda table: take_offered(table, visitor, key_hash))
        return f"/table/{table_id}"

    async def _make_host(self, visitor: Visitor) -> None:
        if not visitor.is_host:
            await self._database.write(partial(host.add_browser, browser=visitor.browser))
            self._host_browsers.add(visitor.browser)
