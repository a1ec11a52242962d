"""The part of a scene that is the same for everyone at the table."""

from functools import cache, lru_cache, partial

from spring_kingdom._art import GRIDS, Cell, Point, island
from spring_kingdom._game import Players, View
from spring_kingdom._play.scene import log, prompts
from spring_kingdom._play.scene.result import result
from spring_kingdom._play.scene.shapes import XY, Area, Island, Player, Scene
from spring_kingdom._rules import box_of


def _xy(point: Point) -> XY:
    return round(point.real, 1), round(point.imag, 1)


@lru_cache(maxsize=32)  # It outlives a position: whoever reloads the page needs it again.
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
        "hand": None,
        "hand_size": piles.hand_size,
        "deck": None,
        "deck_size": piles.deck_size,
        "discard": piles.discard,
        "starting": piles.starting,
        "prisoners": list(piles.prisoners.items()),
        "income": view.income(seat) if has_income else None,
    }


def _position(view: View, players: Players, resigned: int | None) -> Scene:
    areas: list[Area] = [
        {"seat": area.seat, "spaces": sorted(area.spaces), "castles": sorted(area.castles)}
        for area in view.areas()
    ]
    return {
        "step": view.step,
        "turn": view.turn,
        "prompt": None,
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
        "result": result(view, players, resigned),
    }


class Common:
    """Worked out once for a position and shared by its sockets, which must not change it.

    It keeps nothing secret, whoever's View it is made from.
    """

    def __init__(
        self, view: View, players: Players | None = None, resigned: int | None = None
    ) -> None:
        """`resigned` is the seat that ended the game so."""
        self._view = view
        self.players = players or Players()
        self.scene = _position(view, self.players, resigned)
        if view.step == "tile" and view.rules.tiles:
            left, kinds = view.tiles_left(), box_of(view.rules).kinds
            self.scene["box"] = [{"left": left[kind.cells], "faces": kind.faces} for kind in kinds]
        self.entries_from = cache(partial(log.entries, view, self.players))

    def island(self) -> Island:
        """The ground, as layers and ornaments."""
        cells = tuple((space, self._view.cell(space)) for space in self._view.spaces())
        return _island(self._view.rules.grid, cells)
