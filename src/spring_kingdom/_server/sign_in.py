"""Who is who, and the private links that change it: the host's, and those that move a seat."""

from contextlib import suppress
from dataclasses import replace

from spring_kingdom._play import HOST, DamagedGame, NotFound, Visitor, hashed, new_secret
from spring_kingdom._play.table import Table, take_offered
from spring_kingdom._server.rooms import LimitedRooms
from spring_kingdom._server.storage import host, tables
from spring_kingdom._server.storage.database import Database


class SignIn:
    """The host is whoever has opened a host's link, wherever they come from.

    At most one such link is unused. Its hash is in the database, where `host-link` can replace it.
    """

    def __init__(self, database: Database, rooms: LimitedRooms) -> None:
        self.host_browsers: set[str] = set()
        self._database = database
        self._rooms = rooms
        self._spent: set[str] = set()

    async def load(self) -> None:
        self.host_browsers = await self._database.read(host.browsers)

    def visitor(self, secret: str) -> Visitor:
        browser = hashed(secret)
        return Visitor(browser, browser in self.host_browsers)

    async def enter(self, visitor: Visitor, key: str) -> str:
        """Use a private link's key, and say where the link leads."""
        key_hash = hashed(key)
        if key_hash == await self._database.read(host.choice, "key"):
            self._spent.add(key_hash)
            await self._database.write(host.use_key, key, visitor.browser)
            await self.load()
        if key_hash in self._spent and visitor.browser in self.host_browsers:
            return "/"  # also for a second click on the link
        for table_id in await self._database.read(tables.offering, key_hash):
            room = await self._rooms.room(table_id, visitor)
            await room.change(lambda table: take_offered(table, visitor, key_hash))
            return f"/table/{table_id}"
        raise NotFound(
            "This link is no longer valid: a private link works once. If you are the host, "
            "get a new one from “Every table” in a browser that is signed in, "
            "from the command host-link, or by starting the game again."
        )

    async def new_host_key(self) -> str:
        key = new_secret()
        await self._database.write(host.set_choice, "key", hashed(key))
        return key

    async def sign_others_out(self, visitor: Visitor) -> None:
        """Leave this browser the only host, and void any link that another may have made."""
        others = self.host_browsers - {visitor.browser}
        await self._database.write(host.keep_only, visitor.browser)
        await self.load()
        self._rooms.dismiss(others)
        for table_id in await self._database.read(host.offered_tables):
            with suppress(DamagedGame, NotFound):
                await (await self._rooms.room(table_id)).change(_without_hosts_offers)


def _without_hosts_offers(table: Table) -> Table:
    seats = (replace(seat, key=None) if seat.holder == HOST else seat for seat in table.seats)
    return replace(table, seats=tuple(seats))
