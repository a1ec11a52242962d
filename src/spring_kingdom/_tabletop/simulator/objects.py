"""Objects as a save has them. A unit is about an inch; x runs right, z away and y up."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]

SHEET = 2  # a deck's image is this many cards wide and high
SURFACE = 1.0
UPRIGHT = 180  # the turn at which an image reads from the near side of the table
_FIT = Path(__file__).with_name("fit.lua").read_text("utf-8")
# Estimates of widths at scale 1, which hold only until an object has measured itself.
_CARD_WIDTH, _TOKEN_CANVAS, _MAT_WIDTH = 3.06, 3.7, 3.1

# The simulator's nearest seat colours.
SEAT_COLOURS = {
    1: ("Red", (0.856, 0.1, 0.094)),
    2: ("Blue", (0.118, 0.53, 1.0)),
    3: ("Yellow", (0.905, 0.898, 0.172)),
    4: ("Purple", (0.627, 0.125, 0.941)),
}


class Spot(NamedTuple):
    """A place on the table, and which way a thing there is turned."""

    x: float = 0
    z: float = 0
    turn: float = UPRIGHT
    lift: float = 0.2


class Deck(NamedTuple):
    """One seat's images, and the size of its cards."""

    seat: int
    owner: str
    suits: Sequence[str]
    faces: str
    back: str
    width: float


def colour(rgb: Sequence[float]) -> Json:
    """As a save spells one."""
    return dict(zip("rgba", rgb, strict=False))


def _thing(name: str, label: str, at: Spot, scale: float, **fields: object) -> Json:
    place = {"posX": at.x, "posY": SURFACE + at.lift, "posZ": at.z}
    turn = {"rotX": 0, "rotY": at.turn, "rotZ": 0}
    size = {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    return {
        "GUID": "",
        "Name": name,
        "Transform": {key: round(float(n), 4) for key, n in (place | turn | size).items()},
        "Nickname": label,
        "ColorDiffuse": colour((1.0, 1.0, 1.0)),
        **dict.fromkeys(("Description", "GMNotes", "LuaScript", "LuaScriptState", "XmlUI"), ""),
        **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip"), True),
        **dict.fromkeys(("Locked", "GridProjection", "Hands", "HideWhenFaceDown"), False),
        **fields,
    }


def _fitted(width: float) -> str:
    return f"WIDTH = {width:.4f}\n{_FIT}"


def _image(url: str, **shape: Json) -> Json:
    return {"ImageURL": url, "ImageSecondaryURL": "", "ImageScalar": 1.0, "WidthScale": 0.0} | shape


def token(label: str, url: str, at: Spot, width: float, canvas: float) -> Json:
    """A piece cut to its image's outline, which is `width` of an image that is `canvas` wide."""
    cut = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "StandUp": False, "Stackable": False}
    image = _image(url, CustomToken=cut)
    scale = canvas / _TOKEN_CANVAS
    return _thing("Custom_Token", label, at, scale, CustomImage=image, LuaScript=_fitted(width))


def mat(label: str, url: str, at: Spot, width: float) -> Json:
    """A picture that is fixed to the table."""
    image = _image(
        url, CustomTile={"Type": 3, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    )
    fields = {"CustomImage": image, "LuaScript": _fitted(width), "Locked": True}
    return _thing("Custom_Tile", label, at, width / _MAT_WIDTH, **fields)


def table_top(width: float, depth: float, tint: str) -> Json:
    """A fixed block, since none of the simulator's own tables has room for an island."""
    fields = {
        "ColorDiffuse": colour([part / 255 for part in bytes.fromhex(tint.removeprefix("#"))]),
        "LuaScript": "function onLoad() self.interactable = false end",
        **dict.fromkeys(("Grid", "Snap", "Sticky", "Tooltip"), False),
    }
    made = _thing("BlockSquare", "", Spot(lift=-0.5), 1, Locked=True, **fields)
    made["Transform"] |= {"scaleX": round(width, 4), "scaleZ": round(depth, 4)}
    return made


def bag(label: str, at: Spot, piece: Json, number: int | None) -> Json:
    """So many of a piece. With no number it never runs out."""
    inside = [dict(piece) for _ in range(number or 1)]
    name, brown = "Bag" if number else "Infinite_Bag", colour((0.54, 0.35, 0.22))
    made = _thing(name, label, at, 0.6, ContainedObjects=inside, ColorDiffuse=brown, Snap=False)
    made["Transform"]["scaleY"] = 0.6
    return made


def _cards(name: str, label: str, deck: Deck, at: Spot, **fields: object) -> Json:
    sheet = {
        "FaceURL": deck.faces,
        "BackURL": deck.back,
        "NumWidth": SHEET,
        "NumHeight": SHEET,
        "BackIsHidden": True,
        "UniqueBack": False,
        "Type": 0,
    }
    fields |= {"CustomDeck": {str(deck.seat): sheet}, "SidewaysCard": False}
    fields |= {"HideWhenFaceDown": True, "LuaScript": _fitted(deck.width)}
    return _thing(name, label, at, deck.width / _CARD_WIDTH, **fields)


def card(deck: Deck, suit: str, at: Spot) -> Json:
    """One card, face up."""
    number = 100 * deck.seat + deck.suits.index(suit)
    return _cards("Card", f"{deck.owner} {suit}", deck, at, CardID=number, Hands=True)


def pile(deck: Deck, suits: Sequence[str], at: Spot) -> Json:
    """Cards face down."""
    cards = [card(deck, suit, at) for suit in suits]
    numbers = [each["CardID"] for each in cards]
    made = _cards("Deck", f"{deck.owner}’s deck", deck, at, DeckIDs=numbers, ContainedObjects=cards)
    made["Transform"]["rotZ"] = 180.0
    return made


def hand_zone(seat: int, at: Spot) -> Json:
    """Where a seat's cards are hidden from the others. It also makes the seat."""
    name, rgb = SEAT_COLOURS[seat]
    fields = {"FogColor": name, "ColorDiffuse": colour((*rgb, 0.0)), "Locked": True, "Grid": False}
    made = _thing("HandTrigger", "", at, 1, **fields)
    made["Transform"] |= {"posY": 4.8, "scaleX": 11.8, "scaleY": 9.2, "scaleZ": 4.9}
    return made
