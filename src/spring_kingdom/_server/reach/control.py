"""The server's reach. Flags set the least; the host can widen it, and narrow it again."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from typing import Literal, get_args
from urllib.parse import urlsplit

from spring_kingdom._play import Conflict, Refusal, Unavailable
from spring_kingdom._server.reach import addresses, tunnel
from spring_kingdom._server.settings import CannotStart, Settings
from spring_kingdom._server.storage import host
from spring_kingdom._server.storage.database import Database

log = logging.getLogger(__name__)

Reach = Literal["computer", "network", "anywhere"]
REACHES: tuple[Reach, ...] = get_args(Reach)
LABELS = {"computer": "This computer", "network": "This network", "anywhere": "Anywhere"}
WATCH_SECONDS = 5.0

Answering = Callable[[socket.socket], AbstractAsyncContextManager[None]]


class ReachControl:
    def __init__(
        self, settings: Settings, port: int, database: Database, answering: Answering
    ) -> None:
        self.local_url = addresses.url_of(settings.host, port)
        self.public_url = settings.public_url and addresses.public_origin(settings.public_url)
        self._settings = settings
        self._port = port
        self._database = database
        self._answering = answering
        self._tunnel = tunnel.Tunnel()
        self._choosing = asyncio.Lock()
        self._network = AsyncExitStack()  # the second listener, if the host has asked for one
        self._chosen_network: str | None = None  # as `addresses.identify` knows it
        self._started_wide = not addresses.is_loopback(settings.host)
        self._network_address = self._find_network() if self._started_wide else None
        self._usual_names = addresses.names_of(settings.host) | {_name_in(self.public_url)}

    @property
    def current(self) -> Reach:
        if self.public_url or self._tunnel.url:
            return "anywhere"
        return "network" if self._network_address else "computer"

    @property
    def url(self) -> str:
        """The address to give to others."""
        if wide := self.public_url or self._tunnel.url:
            return wide
        return addresses.url_of(self._network_address or self._settings.host, self._port)

    def answers_to(self, name: str) -> bool:
        opened = (self._network_address, _name_in(self._tunnel.url))
        return name in self._usual_names or name in opened

    def obstacle(self, reach: Reach) -> str | None:
        """Why the host cannot choose this reach."""
        if self.public_url:
            return None if reach == "anywhere" else "The server was started with --public-url."
        if reach == "computer" and self._started_wide:
            return "The server was started with --host."
        if reach == "network" and self._find_network() is None:
            return "This computer is not on a local network."
        if reach == "anywhere" and not tunnel.is_installed():
            return tunnel.HOW_TO_GET
        return None

    async def start(self) -> None:
        """Let guests on the network back in after a restart. A tunnel never opens unasked."""
        self._chosen_network = await self._database.read(host.choice, "network")
        try:
            await self._follow_network()
        except Unavailable as refusal:
            log.error("%s", refusal)
        if self._settings.share:
            try:
                await self._tunnel.open(self.local_url)
            except Unavailable as refusal:
                raise CannotStart(refusal) from None

    async def watch(self) -> None:
        """Keep up with a computer that is carried from one network to another."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            async with self._choosing:
                with suppress(Refusal):
                    await self._follow_network()

    async def choose(self, reach: Reach, asked_at: str | None) -> None:
        """Change the reach, for a host whose browser knows the server by that name."""
        async with self._choosing:
            if obstacle := self.obstacle(reach):
                raise Unavailable(obstacle)
            if reach == "anywhere":
                if not self.public_url:
                    await self._tunnel.open(self.local_url)  # guests on the network may stay
                return
            kept = {self._network_address} if reach == "network" else set()
            if asked_at not in self._usual_names | kept:
                raise Conflict("That would shut you out. Choose it on the server's own computer.")
            async with AsyncExitStack() as undo:
                if reach == "network" and await self._open_network():
                    undo.push_async_callback(self._close_network)
                await self._remember(await self._identify() if reach == "network" else None)
                undo.pop_all()
            await self._tunnel.close()
            if reach == "computer":
                await self._close_network()

    async def close(self) -> None:
        await self._tunnel.close()
        await self._network.aclose()

    def _find_network(self) -> str | None:
        if self._started_wide and self._settings.host not in addresses.EVERYWHERE:
            return self._settings.host
        return self._settings.network_address or addresses.on_local_network()

    async def _identify(self) -> str | None:
        address = self._find_network()
        return self._settings.network_address or (address and await addresses.identify(address))

    async def _remember(self, chosen: str | None) -> None:
        await self._database.write(host.set_choice, "network", chosen)
        self._chosen_network = chosen

    async def _follow_network(self) -> None:
        """Be open on the network that the host chose, and on no other."""
        is_wanted = self._chosen_network or self._network_address
        if not is_wanted or self._started_wide or self.public_url:
            return
        here = await self._identify()
        has_moved = self._find_network() != self._network_address
        if here is None:  # a system forgets its router now and then
            if has_moved:
                await self._close_network()
        elif here == self._chosen_network:
            await self._open_network()
        elif has_moved or self._chosen_network:
            await self._close_network()
        else:
            await self._remember(here)  # it could not be told when the host chose it

    async def _open_network(self) -> bool:
        """Listen at the computer's present address on its network, unless it already does."""
        address = self._find_network()
        if self._started_wide or address is None or address == self._network_address:
            return False
        try:
            listener = addresses.listen(address, self._port)
        except CannotStart as error:
            raise Unavailable(f"The game cannot be opened to this network. {error}") from None
        await self._close_network()
        await self._network.enter_async_context(self._answering(listener))
        self._network_address = address
        return True

    async def _close_network(self) -> None:
        self._network_address = None
        await self._network.aclose()


def _name_in(url: str | None) -> str | None:
    return urlsplit(url).hostname if url else None
