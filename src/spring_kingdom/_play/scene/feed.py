"""The scenes of one socket, each leaving out what the page already has."""

from spring_kingdom._game import Move, View
from spring_kingdom._play.scene.common import Common
from spring_kingdom._play.scene.prompts import prompt
from spring_kingdom._play.scene.shapes import Scene


def _look_alike(one: Move, other: Move) -> bool:
    """Whether the log tells two moves in the same words, whoever could see their suits."""
    if one.kind == other.kind and one.kind in {"draw", "deal"}:
        return len(one.suits) == len(other.suits)
    return one == other


def _shared_length(old: tuple[Move, ...], new: tuple[Move, ...]) -> int:
    if new[: len(old)] == old:
        return len(old)
    pairs = enumerate(zip(old, new, strict=False))
    return next((i for i, pair in pairs if not _look_alike(*pair)), min(len(old), len(new)))


class SceneFeed:
    """Makes the scenes of one game for one page, which must receive them all, in order."""

    def __init__(self) -> None:
        self._history: tuple[Move, ...] | None = None
        self._stand_ins: dict[int, str] = {}

    def next(self, view: View, common: Common | None = None) -> Scene:
        """The scene of a View, with the log's new entries, and the island if it has changed.

        `common` is that of the same position, if another socket has already needed it.
        """
        common = common or Common(view)
        scene = common.scene.copy()
        scene["prompt"] = prompt(view)
        if view.seat is not None:
            piles = view.piles(view.seat)
            players = scene["players"] = scene["players"].copy()
            players[view.seat - 1] = players[view.seat - 1] | {
                "hand": piles.hand,
                "deck": piles.deck,
            }

        old, new = self._history, view.history
        # When a seat changes hands, its earlier moves are told anew.
        retold = self._stand_ins.items() ^ common.players.stand_ins.items()
        start = min([_shared_length(old or (), new), *(index for index, _ in retold)])
        scene["log"] = {"start": start, "entries": common.entries_from(start)}
        if old is None or any(move.kind == "tile" for move in old[start:] + new[start:]):
            scene["island"] = common.island()
        self._history, self._stand_ins = new, common.players.stand_ins
        return scene
