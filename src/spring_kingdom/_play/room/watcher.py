"""One open socket's side of a table."""

import asyncio
from collections.abc import Mapping

from pydantic_core import to_json

from spring_kingdom._game import View
from spring_kingdom._play.scene import SceneFeed, SharedScene
from spring_kingdom._server.identity import Visitor

MAX_BACKLOG = 256  # messages


class Watcher:
    """Sending never waits, so a slow connection holds up nobody else."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._dismissed = False
        self._scenes = SceneFeed()
        self._viewpoint: int | None = None
        self._moves_sent = 0

    def send(self, message: Mapping[str, object]) -> None:
        if self._outbox.qsize() >= MAX_BACKLOG:
            self.dismiss()  # it will catch up when it connects again
        if not self._dismissed:
            self._outbox.put_nowait(to_json(message).decode())

    def show(self, envelope: Mapping[str, object], view: View, common: SharedScene) -> None:
        """Send the table. Whatever is not common knowledge comes from this one view."""
        history = view.history
        start = min(self._moves_sent, len(history)) if view.seat == self._viewpoint else 0
        self._viewpoint, self._moves_sent = view.seat, len(history)
        news = {"start": start, "moves": [str(move) for move in history[start:]]}
        self.send(
            {
                **envelope,
                "history": news,
                "scene": self._scenes.next(view, common, playable=bool(envelope["legal_moves"])),
            }
        )

    def dismiss(self) -> None:
        """Close the socket after what is already on its way."""
        if not self._dismissed:
            self._dismissed = True
            self._outbox.put_nowait(None)

    @property
    def is_dismissed(self) -> bool:
        return self._dismissed

    async def next_message(self) -> str | None:
        """The next thing to send, or None once dismissed."""
        return await self._outbox.get()
