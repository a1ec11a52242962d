"""The table as it stands before the first move, and the images of what is on it."""

import math
import struct
from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from spring_kingdom._art import GRIDS, SEATS, SPACING, Cell, Frame, palette, tag
from spring_kingdom._game import Game
from spring_kingdom._rulebook import Book
from spring_kingdom._tabletop import pieces
from spring_kingdom._tabletop.pieces import CARD, Contents
from spring_kingdom._tabletop.simulator import objects
from spring_kingdom._tabletop.simulator.objects import SHEET, SURFACE, UPRIGHT, Deck, Json, Spot
from spring_kingdom._tabletop.typesetting import aid_data, pngs
from spring_kingdom._util import counted
from spring_kingdom.bots import make_bot

_CARD_PIXELS = 512
_SPACE_PIXELS = 256
_MOST_PIXELS = 4096

_SPACE = 2.0  # unless the sea would then be too large
_LEAST_SEA, _MOST_SEA = 14.2, 40.0  # from the middle to the last snap points
_MARGINS = 15, 4.5  # of the table beyond the sea: at the sides, and before the players
_TRIAL_ISLANDS = 100
_SPARE_SPACES = 2
_AID_WIDTH = 10.5
_SAMPLE = 2.0  # the image of a tile beside its bag
# Clockwise from the near left, as signs of x and z. Two players face each other.
_CORNERS = {2: ((-1, -1), (1, 1)), 3: ((-1, -1), (-1, 1), (1, 1))}
_CORNERS[4] = (*_CORNERS[3], (1, -1))


class Pictures(NamedTuple):
    """PNGs by name: `cards-1`, `back-1` and `aid-1` for each seat, `tile-1`..., `castle`."""

    images: dict[str, bytes]
    cover: bytes
    widths: dict[str, float]  # of a token's outline, in spaces
    canvas: float  # the side of every token's image, in spaces


def pivoted(grid: str, cells: tuple[Cell, ...]) -> list[Cell]:
    """A tile with its middlemost space at 0,0, so that it snaps and turns about a space."""
    centre = GRIDS[grid].centre

    def reach(pivot: Cell) -> tuple[int, Cell]:
        return round(max(abs(centre(cell) - centre(pivot)) for cell in cells)), pivot

    q0, r0 = min(cells, key=reach)
    return [(q - q0, r - r0) for q, r in cells]


def draw(contents: Contents, book: Book) -> Pictures:
    grid = contents.opening.rules.grid
    tokens = {"castle": (pieces.castle(grid), pieces.castle_corners(grid))}
    for place, (kind, _) in enumerate(contents.tiles, 1):
        cells = pivoted(grid, kind.cells)
        tokens[f"tile-{place}"] = pieces.tile(grid, cells), pieces.tile_corners(grid, cells)
    # One canvas for all: however the simulator sizes an image, the tokens then match each other.
    reach = max(max(abs(p.real), abs(p.imag)) for _, corners in tokens.values() for p in corners)
    canvas = math.ceil(8 * reach / SPACING + 0.5) / 4
    drawn = {
        name: (
            pieces.centred(markup, canvas * SPACING),
            min(round(canvas * _SPACE_PIXELS), _MOST_PIXELS),
        )
        for name, (markup, _) in tokens.items()
    }
    for seat in contents.seats:
        back = pieces.card_back(seat)
        faces = [pieces.card_face(seat, suit) for suit in contents.cards]
        drawn[f"back-{seat}"] = _sheet([back], 1), _CARD_PIXELS
        drawn[f"cards-{seat}"] = _sheet([*faces, back], SHEET), SHEET * _CARD_PIXELS
    *images, cover = pngs(aid_data(contents, book, False) | {"pieces": [*drawn.values()]})
    names = [*drawn, *(f"aid-{seat}" for seat in contents.seats)]
    widths = {
        name: (max(p.real for p in corners) - min(p.real for p in corners)) / SPACING
        for name, (_, corners) in tokens.items()
    }
    return Pictures(dict(zip(names, images, strict=True)), cover, widths, canvas)


def _sheet(cards: list[str], across: int) -> str:
    side, start = across * pieces.CARD, -pieces.CARD / 2
    slots = []
    for number, card in enumerate(cards):
        x, y = number % across * pieces.CARD, number // across * pieces.CARD
        slots.append(tag("g", card, transform=f"translate({x} {y})"))
    paper = tag("rect", x=start, y=start, width=side, height=side, fill=palette.CREAM)
    return pieces.standalone(paper + "".join(slots), Frame(start, start, side, side))


class Table:
    """The objects of a rule set. `urls` has each picture's address, by its name."""

    def __init__(self, contents: Contents, pictures: Pictures, urls: Mapping[str, str]) -> None:
        self._contents = contents
        self._opening = contents.opening
        self._grid = contents.opening.rules.grid
        self._pictures = pictures
        self._urls = urls
        cells = tuple(map(self._opening.cell, self._opening.spaces()))
        self._starting = dict(zip(self._opening.spaces(), pivoted(self._grid, cells), strict=True))
        self._reach = self._farthest_land() + _SPARE_SPACES
        self.space = min(_SPACE, _MOST_SEA / self._reach)
        self._sea = max(_LEAST_SEA, self._reach * self.space)

    def objects(self) -> Iterator[Json]:
        width, depth = (2 * (self._sea + margin) for margin in _MARGINS)
        yield objects.table_top(width, depth, palette.SEA)
        yield from self._tiles()
        yield from self._castles()
        for seat in self._contents.seats:
            yield from self._place(seat)

    def snap_points(self) -> list[Json]:
        """One for every space that the island is likely to reach."""
        steps = math.ceil(2 * self._sea / self.space)
        span = range(-steps, steps + 1)
        spots = (self._spot((q, r)) for r in span for q in span)
        return [
            {"Position": {"x": round(spot.x, 4), "y": SURFACE, "z": round(spot.z, 4)}}
            for spot in spots
            if math.hypot(spot.x, spot.z) <= self._sea
        ]

    def _farthest_land(self) -> float:
        """In spaces from the middle. Islands laid at random sprawl as far as any bot's."""
        centre, first = GRIDS[self._grid].centre, self._opening.spaces()[0]
        middle = centre(self._opening.cell(first)) - centre(self._starting[first])
        farthest = 0.0
        for seed in range(_TRIAL_ISLANDS):
            game, bot = Game(self._opening.rules, seed=seed), make_bot("random", seed=seed)
            while (view := game.view(game.to_move)).in_setup:
                game.play(bot.choose(view))
            farthest = max(farthest, *(abs(centre(view.cell(s)) - middle) for s in view.spaces()))
        return farthest / SPACING

    def _spot(self, cell: Cell, lift: float = 0) -> Spot:
        at = GRIDS[self._grid].centre(cell) * self.space / SPACING
        return Spot(at.real, -at.imag, lift=lift)

    def _token(self, label: str, name: str, at: Spot, space: float | None = None) -> Json:
        space = space or self.space
        width, canvas = self._pictures.widths[name], self._pictures.canvas
        return objects.token(label, self._urls[name], at, width * space, canvas * space)

    def _tiles(self) -> Iterator[Json]:
        name = "The island" if self._opening.rules.island else "Starting tile"
        yield self._token(name, "tile-1", Spot(lift=0)) | {"Locked": True}
        for place, (cells, left) in enumerate(self._opening.tiles_left().items()):
            name, label = f"tile-{place + 1}", f"Tiles of {counted(len(cells), 'space')}"
            if left != 0:
                at = Spot(self._sea + 1.8 + place // 4 * 4, 3.9 - place % 4 * 2.6)
                yield objects.bag(label, at, self._token("", name, at), left)
                beside = at._replace(x=at.x + 2, lift=0)
                sample = self._token(label, name, beside, _SAMPLE / self._pictures.canvas)
                yield sample | {"Locked": True}

    def _castles(self) -> Iterator[Json]:
        opening = self._opening
        left = -self._sea - 2.8
        for space in opening.castles():
            yield self._token("Castle", "castle", self._spot(self._starting[space], 0.3))
        for place in range(opening.reserve):
            yield self._token("Reserve castle", "castle", Spot(left - 2.5 * place, -2))
        founded = self._contents.castles - len(opening.castles()) - opening.reserve
        at = Spot(left, 2)
        if founded:
            castle = self._token("Castle", "castle", at)
            yield objects.bag("Castles for the setup", at, castle, founded)

    def _deck(self, seat: int) -> Deck:
        faces, back = self._urls[f"cards-{seat}"], self._urls[f"back-{seat}"]
        suits = [*self._contents.cards]
        return Deck(seat, SEATS[seat].name, suits, faces, back, self.space * CARD / SPACING)

    def _place(self, seat: int) -> Iterator[Json]:
        """A seat's corner: its hand, its aid, and its cards in a row along the table's edge."""
        x, z = _CORNERS[len(self._contents.seats)][seat - 1]
        turn = UPRIGHT if z < 0 else 0
        sea = self._sea
        yield objects.hand_zone(seat, Spot((sea + 1) * x, (sea + 5.8) * z, UPRIGHT - turn))
        # An aid with many rules is longer, and grows away from its player.
        depth = _AID_WIDTH * _height_to_width(self._pictures.images[f"aid-{seat}"])
        aid = Spot((sea + 6.8) * x, (sea - 0.3 - depth / 2) * z, turn, lift=0)
        yield objects.mat(f"{SEATS[seat].name}’s aid", self._urls[f"aid-{seat}"], aid, _AID_WIDTH)

        def row(place: float) -> Spot:
            return Spot((sea + 1) * x - z * (1.8 * place - 7), (sea + 1.6) * z, turn)

        deck, piles = self._deck(seat), self._contents.piles[seat]
        assert piles.deck is not None
        cards = _spread(piles.deck._asdict())
        Random(seat).shuffle(cards)  # and again at each load, where scripts run
        yield objects.pile(deck, cards, row(0))
        for place, suit in enumerate(_spread(piles.starting._asdict())):
            yield objects.card(deck, suit, row(1.5 + place)) | {"Description": "Starting card"}
        for space, unit in self._opening.units().items():
            if unit.seat == seat:
                yield objects.card(deck, unit.suit, self._spot(self._starting[space], 0.6))
        held = [(o, s) for o, cards in piles.prisoners.items() for s in _spread(cards._asdict())]
        for place, (owner, suit) in enumerate(held):
            prisoner = objects.card(self._deck(owner), suit, row(5 + place))
            yield prisoner | {"Description": "Starts as a prisoner"}


def _height_to_width(png: bytes) -> float:
    width, height = struct.unpack_from(">II", png, 16)
    return float(height / width)


def _spread(cards: Mapping[str, int]) -> list[str]:
    return [suit for suit, number in cards.items() for _ in range(number)]
