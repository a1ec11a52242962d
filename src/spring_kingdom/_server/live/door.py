"""Who the host is: whoever has opened the secret link, wherever they come from."""

import secrets
from functools import partial

from spring_kingdom._server.identity import Visitor, hashed, new_secret
from spring_kingdom._server.storage import hosts
from spring_kingdom._server.storage.database import Database


class Door:
    def __init__(self, database: Database) -> None:
        self.host_key = new_secret()  # new at every start, and never stored
        self._database = database
        self._host_browsers: set[str] = set()

    async def load(self) -> None:
        self._host_browsers = await self._database.read(hosts.browsers)

    def visitor(self, secret: str) -> Visitor:
        browser = hashed(secret)
        return Visitor(browser, is_host=browser in self._host_browsers)

    def is_host_key(self, key: str) -> bool:
        return secrets.compare_digest(hashed(key), hashed(self.host_key))

    async def make_host(self, visitor: Visitor) -> None:
        if not visitor.is_host:
            await self._database.write(partial(hosts.add, browser=visitor.browser))
            self._host_browsers.add(visitor.browser)
