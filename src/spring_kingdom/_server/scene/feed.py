"""The scenes of one socket, each leaving out what the page already has."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from spring_kingdom._art import island
from spring_kingdom._art.geometry import GRIDS, Cell, Point
from spring_kingdom._server.scene import log, prompts
from spring_kingdom._server.scene.shapes import XY, Area, Island, Player, Scene

if TYPE_CHECKING:
    from spring_kingdom import Move, View


def _xy(point: Point) -> XY:
    return round(point.real, 1), round(point.imag, 1)


@lru_cache(maxsize=32)  # Everyone at a table needs the same island at the same moment.
def _island(grid_name: str, cells: tuple[tuple[str, Cell], ...]) -> Island:
    grid = GRIDS[grid_name]
    land = {cell: space[0] for space, cell in cells}
    return {
        "spaces": {space: _xy(grid.centre(cell)) for space, cell in cells},
        "row": (grid.row.real, grid.row.imag),
        "corners": [_xy(corner) for corner in grid.corners()],
        "layers": [{"attributes": a, "drop": drop} for a, drop in island.layers(grid, land)],
        "ornaments": [(picture, *_xy(at)) for picture, at in island.ornaments(grid, land)],
    }


def _player(view: View, seat: int, areas: list[Area]) -> Player:
    piles = view.piles(seat)
    has_income = view.rules.edition == "coast" and not view.in_setup
    return {
        "seat": seat,
        "out": view.is_out(seat),
        "joined": max((len(area["castles"]) for area in areas if area["seat"] == seat), default=0),
        "hand": piles.hand,
        "hand_size": piles.hand_size,
        "deck": piles.deck,
        "deck_size": piles.deck_size,
        "discard": piles.discard,
        "starting": piles.starting,
        "prisoners": list(piles.prisoners.items()),
        "income": view.income(seat) if has_income else None,
    }


def _position(view: View) -> Scene:
    areas: list[Area] = [
        {"seat": area.seat, "spaces": sorted(area.spaces), "castles": sorted(area.castles)}
        for area in view.areas()
    ]
    return {
        "step": view.step,
        "turn": view.turn,
        "prompt": prompts.prompt(view),
        "focus": view.focus,
        "taken": view.taken,
        "castles": sorted(view.castles()),
        "reserve": view.reserve,
        "groups": [
            {
                "seat": group.seat,
                "suit": group.suit,
                "spaces": sorted(group.spaces),
                "threats": sorted(group.threatened_by),
            }
            for group in view.groups()
        ],
        "areas": areas,
        "players": [_player(view, seat, areas) for seat in range(1, view.rules.players + 1)],
        "goal": prompts.goal(view),
        "combat": prompts.combat(view),
        "warning": prompts.warning(view),
        "result": prompts.result(view),
    }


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

    def next(self, view: View) -> Scene:
        """The scene of a View, with the log's new entries, and the island if it has changed."""
        old, new = self._history, tuple(view.history)
        start = _shared_length(old or (), new)
        scene = _position(view)
        scene["log"] = {"start": start, "entries": log.entries(view, start)}
        if old is None or any(move.kind == "tile" for move in old[start:] + new[start:]):
            cells = tuple((space, view.cell(space)) for space in view.spaces())
            scene["island"] = _island(view.rules.grid, cells)
        self._history = new
        return scene
