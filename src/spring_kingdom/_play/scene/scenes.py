"""A View as a scene: the part that everyone shares, then what one page gets of it."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache, lru_cache, partial
from typing import cast

from spring_kingdom._art import GRIDS, SEATS, Cell, Point, island
from spring_kingdom._game import Move, Players, View
from spring_kingdom._play.scene import log, prompts
from spring_kingdom._play.scene.guide import guide
from spring_kingdom._play.scene.shapes import (
    XY,
    Area,
    Island,
    LegalMove,
    Player,
    Scene,
    Shown,
    Snapshot,
)
from spring_kingdom._rules import box_of, has_prisoners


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


@lru_cache(maxsize=8192)  # A tile step has hundreds of moves, and most come again.
def _as_data(move: Move) -> LegalMove:
    parts = {part.name: getattr(move, part.name) for part in fields(move) if part.init}
    return cast(LegalMove, {"text": str(move)} | {name: v for name, v in parts.items() if v})


def _player(view: View, seat: int, areas: list[Area]) -> Player:
    piles = view.piles(seat)
    has_income = view.rules.drawing == "income" and not view.in_setup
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
        "prisoners": list(piles.prisoners.items()) if has_prisoners(view.rules) else None,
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
        "moves": [],
        "focus": view.focus,
        "taken": view.taken,
        "castles": sorted(view.castles()),
        "reserve": view.reserve,
        "groups": [
            {
                "seat": group.seat,
                "suit": group.suit,
                "spaces": sorted(group.spaces),
                "defence": group.defence,
                "threats": sorted(group.threatened_by),
            }
            for group in view.groups()
        ],
        "areas": areas,
        "players": [_player(view, seat, areas) for seat in range(1, view.rules.players + 1)],
        "warning": prompts.warning(view),
        "result": prompts.result(view, players, resigned),
        "log": {"start": 0, "entries": []},
    }


class SharedScene:
    """Worked out once for a position and shared by its sockets, which must not change it.

    It keeps nothing secret, whoever's View it is made from.
    """

    def __init__(self, view: View, players: Players, resigned: int | None = None) -> None:
        """`resigned` is the seat that ended the game so."""
        self._view = view
        self.players = players
        self.scene = _position(view, players, resigned)
        if view.step == "tile" and view.rules.tiles:
            left, kinds = view.tiles_left(), box_of(view.rules).kinds
            self.scene["box"] = [{"left": left[kind.cells], "faces": kind.faces} for kind in kinds]
        self.entries_from = cache(partial(log.entries, view, self.players))

    def island(self) -> Island:
        """The ground, as layers and ornaments."""
        cells = tuple((space, self._view.cell(space)) for space in self._view.spaces())
        return _island(self._view.rules.grid, cells)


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

    def next(self, view: View, shared: SharedScene, *, playable: bool = True) -> Scene:
        """The scene of a View, with the log's new entries, and the island if it has changed."""
        scene = shared.scene.copy()
        scene["prompt"] = prompts.prompt(view)
        scene["moves"] = list(map(_as_data, view.legal_moves())) if playable else []
        if view.seat is not None:
            piles = view.piles(view.seat)
            players = scene["players"] = scene["players"].copy()
            players[view.seat - 1] = players[view.seat - 1] | {
                "hand": piles.hand,
                "deck": piles.deck,
            }

        old, new = self._history, view.history
        # When a seat changes hands, its earlier moves are told anew.
        retold = self._stand_ins.items() ^ shared.players.stand_ins.items()
        start = min([_shared_length(old or (), new), *(index for index, _ in retold)])
        scene["log"] = {"start": start, "entries": shared.entries_from(start)}
        if old is None or any(move.kind == "tile" for move in old[start:] + new[start:]):
            scene["island"] = shared.island()
        if old is None:
            scene["guide"] = guide(view.rules)
        self._history, self._stand_ins = new, shared.players.stand_ins
        return scene


def shown(view: View, scene: Scene) -> Shown:
    outcome = view.outcome
    return {
        "status": "over" if outcome else "playing",
        "rules": view.rules.options(),
        "viewpoint": view.seat,
        "to_move": view.to_move,
        "outcome": {"winner": outcome.winner, "reason": outcome.reason} if outcome else None,
        "legal_moves": [move["text"] for move in scene["moves"]],
        "scene": scene,
    }


def snapshot(
    view: View,
    *,
    you: int | None,
    playable: bool,
    names: Mapping[int, str] | None = None,
    players: Players | None = None,
) -> Snapshot:
    """A position that is at no table. `you` is the seat that is called "you"."""
    players = players or Players()
    names = {seat: name for seat, name in (names or {}).items() if seat not in players.bots}
    scene = SceneFeed().next(view, SharedScene(view, players), playable=playable)
    return {
        **shown(view, scene),
        "seats": [
            {
                "seat": seat,
                "name": names.get(seat) or SEATS[seat].name,
                "kind": "bot" if seat in players.bots else "person",
                "level": players.bots.get(seat),
                "yours": seat == you,
                "resigned": players.resigned.get(seat) is not None,
            }
            for seat in range(1, view.rules.players + 1)
        ],
        "can": {"play": bool(scene["moves"])},
    }
