"""The table as it stands before the first move."""

from collections.abc import Iterator, Mapping

from spring_kingdom._art.geometry import GRIDS, SPACING, Cell
from spring_kingdom._art.palette import SEATS
from spring_kingdom._tabletop.contents import Contents
from spring_kingdom._tabletop.pieces import CARD
from spring_kingdom._tabletop.simulator import objects
from spring_kingdom._tabletop.simulator.objects import SURFACE, UPRIGHT, Deck, Json, Spot
from spring_kingdom._tabletop.simulator.pictures import Pictures, pivoted
from spring_kingdom._text import counted

SPACE = 2.0
_SEA = 14.2  # how far from the middle the island has snap points
_AID_WIDTH = 10.5
_SAMPLE = 2.0  # the image of a tile beside its bag
# Clockwise from the near left, as signs of x and z. Two players face each other.
_CORNERS = {2: ((-1, -1), (1, 1)), 3: ((-1, -1), (-1, 1), (1, 1))}
_CORNERS[4] = (*_CORNERS[3], (1, -1))


class Table:
    """The objects of a rule set. `urls` has each picture's address, by its name."""

    def __init__(self, contents: Contents, pictures: Pictures, urls: Mapping[str, str]) -> None:
        self._contents = contents
        self._opening = contents.opening
        self._grid = contents.opening.rules.grid
        self._pictures = pictures
        self._urls = urls

    def objects(self) -> Iterator[Json]:
        """Everything on the table."""
        yield from self._tiles()
        yield from self._castles()
        for seat in self._contents.seats:
            yield from self._place(seat)

    def snap_points(self) -> list[Json]:
        """One for every space that the island might have."""
        span = range(-15, 16)
        spots = (self._spot((q, r)) for r in span for q in span)
        return [
            {"Position": {"x": round(spot.x, 4), "y": SURFACE, "z": round(spot.z, 4)}}
            for spot in spots
            if max(abs(spot.x), abs(spot.z)) < _SEA
        ]

    def _spot(self, cell: Cell, lift: float = 0) -> Spot:
        at = GRIDS[self._grid].centre(cell) * SPACE / SPACING
        return Spot(at.real, -at.imag, lift=lift)

    def _token(self, label: str, name: str, at: Spot, space: float = SPACE) -> Json:
        width, canvas = self._pictures.widths[name], self._pictures.canvas
        return objects.token(label, self._urls[name], at, width * space, canvas * space)

    def _tiles(self) -> Iterator[Json]:
        yield self._token("Starting tile", "tile-1", Spot(lift=0)) | {"Locked": True}
        for place, (kind, _) in enumerate(self._contents.tiles):
            name, label = f"tile-{place + 1}", f"Tiles of {counted(len(kind.cells), 'space')}"
            left = kind.number and kind.number - (place == 0)
            if left != 0:
                at = Spot(16 + place // 4 * 4, 3.9 - place % 4 * 2.6)
                yield objects.bag(label, at, self._token("", name, at), left)
                beside = at._replace(x=at.x + 2, lift=0)
                sample = self._token(label, name, beside, _SAMPLE / self._pictures.canvas)
                yield sample | {"Locked": True}

    def _castles(self) -> Iterator[Json]:
        opening = self._opening
        cells = tuple(map(opening.cell, opening.spaces()))
        on_table = dict(zip(opening.spaces(), pivoted(self._grid, cells), strict=True))
        for space in opening.castles():
            yield self._token("Castle", "castle", self._spot(on_table[space], 0.3))
        for place in range(opening.reserve):
            yield self._token("Reserve castle", "castle", Spot(-17 - 2.5 * place, -2))
        founded = self._contents.castles - len(opening.castles()) - opening.reserve
        at = Spot(-17, 2)
        yield objects.bag("Castles for the setup", at, self._token("Castle", "castle", at), founded)

    def _deck(self, seat: int) -> Deck:
        faces, back = self._urls[f"cards-{seat}"], self._urls[f"back-{seat}"]
        suits = [*self._contents.cards]
        return Deck(seat, SEATS[seat].name, suits, faces, back, SPACE * CARD / SPACING)

    def _place(self, seat: int) -> Iterator[Json]:
        """A seat's corner: its hand, its aid, and its cards in a row along the table's edge."""
        x, z = _CORNERS[len(self._contents.seats)][seat - 1]
        turn = UPRIGHT if z < 0 else 0
        yield objects.hand_zone(seat, Spot(15.2 * x, 20 * z, UPRIGHT - turn))
        aid = Spot(21 * x, 10.5 * z, turn, lift=0)
        yield objects.mat(f"{SEATS[seat].name}’s aid", self._urls[f"aid-{seat}"], aid, _AID_WIDTH)

        def row(place: float) -> Spot:
            return Spot(15.2 * x - z * (1.8 * place - 7), 15.8 * z, turn)

        deck, piles = self._deck(seat), self._contents.piles[seat]
        assert piles.deck is not None
        yield objects.pile(deck, _spread(piles.deck._asdict()), row(0))
        for place, suit in enumerate(_spread(piles.starting._asdict())):
            yield objects.card(deck, suit, row(1.5 + place)) | {"Description": "Starting card"}
        held = [(o, s) for o, cards in piles.prisoners.items() for s in _spread(cards._asdict())]
        for place, (owner, suit) in enumerate(held):
            prisoner = objects.card(self._deck(owner), suit, row(5 + place))
            yield prisoner | {"Description": "Starts as a prisoner"}


def _spread(cards: Mapping[str, int]) -> list[str]:
    return [suit for suit, number in cards.items() for _ in range(number)]
