"""Every option of the game. Forms, files, records and the lab all derive from this."""

from spring_kingdom._rules.options import Component, Drawing, Idle, Option, T
from spring_kingdom._rules.tiles import TILES, Grid

PARTS = GAME, ISLAND, SETUP, CARDS, DEPLOYING, ATTACKING, PRISONERS, ENDING = (
    "Game",
    "Island",
    "Setup",
    "Cards",
    "Deploying",
    "Attacking",
    "Prisoners",
    "Ending",
)
_ON_OFF = (True, False)
_CARDS = range(4, 31)
_NO_INCOME = Idle({"drawing": ("blind",)}, "Cards are dealt blind, so there is no income.")
_NO_SETUP = Idle({"island": ()}, "The island is fixed, so there is no setup.")


def _both(default: T) -> dict[str, T]:
    return {"coast": default, "prisoners": default}


def _each(coast: T, prisoners: T) -> dict[str, T]:
    return {"coast": coast, "prisoners": prisoners}


def _suit(cards: str) -> Component[int]:
    help_line = f"How many {cards} every player owns, in place of the cards per suit."
    return Component(CARDS, lambda rules: rules.cards_per_suit, _CARDS, cards.title(), help_line)


class Declaration:
    """The options, by part of the game. Stored games name only those that there were at the time,
    so no default may ever change, and a new option's must leave the game as it was.
    """

    edition = Option(
        GAME,
        _both("coast"),
        ("coast", "prisoners"),
        "Edition",
        "The rulebook that the other options start from.",
    )
    players = Option(GAME, _both(2), range(2, 5), "Players", "How many seats the table has.")

    tile = Option(
        ISLAND,
        _both("flower"),
        TILES,
        "Tile shape",
        "The pieces that the island is built from.",
        idle=[_NO_SETUP],
    )
    tile_contact = Option(
        ISLAND,
        _both(2),
        (1, 2),
        "Tile contact",
        "How many edges a new tile must share with the land.",
        idle=[_NO_SETUP],
        without=1,
    )
    extra_tiles = Option(
        ISLAND,
        _each(True, False),
        _ON_OFF,
        "Extra tiles",
        "Each player lays one more tile, with no castle.",
        idle=[Idle({"players": (4,)}, "Four players lay no extra tiles."), _NO_SETUP],
    )

    castle_spacing = Option(
        SETUP,
        _each(True, False),
        _ON_OFF,
        "Castle spacing",
        "A new castle may not stand next to another.",
        idle=[Idle({"island": (), "reserve_castles": (0,)}, "No castle is ever built.")],
    )
    neutral_castle = Option(
        SETUP,
        _each(False, True),
        _ON_OFF,
        "Neutral castle",
        "The starting tile has an empty castle.",
        idle=[Idle({"players": (3, 4)}, "Only a game for two has a neutral castle."), _NO_SETUP],
    )
    guest_garrison = Option(
        SETUP,
        _each(False, True),
        _ON_OFF,
        "Guest garrison",
        "The second castle that you found is taken by the player on your left.",
        idle=[_NO_SETUP],
    )
    relocate = Option(
        SETUP,
        _each(True, False),
        _ON_OFF,
        "Castles to the coast",
        "Once the island is laid, landlocked castles move to the nearest coast.",
        idle=[_NO_SETUP],
    )
    founding_order = Option(
        SETUP,
        _both("round"),
        ("round", "snake"),
        "Founding order",
        "In a snake, the second round of castles runs backwards.",
        words={"round": "Round the table"},
        idle=[_NO_SETUP],
        without="round",
        house=True,
    )
    first_turn = Option(
        SETUP,
        _both("first"),
        ("first", "last"),
        "First turn",
        "Which seat begins, once the island is laid.",
        words={"first": "Seat 1", "last": "The last seat"},
        without="first",
        house=True,
    )

    cards_per_suit = Option(
        CARDS,
        _both(12),
        _CARDS,
        "Cards per suit",
        "How many of each suit every player owns.",
        idle=[
            Idle(
                {"swords": tuple(_CARDS), "shields": tuple(_CARDS), "bows": tuple(_CARDS)},
                "Each suit has a count of its own.",
            )
        ],
    )
    drawing = Option(
        CARDS,
        _each("income", "blind"),
        ("income", "blind"),
        "Drawing",
        "Castles pay for cards that you choose when your hand is empty, or your hand is "
        "refilled at random after every turn.",
        words={"income": "Chosen, by income", "blind": "Dealt blind"},
    )
    min_draw = Option(
        CARDS,
        _both(0),
        (0, 1),
        "Smallest draw",
        "Cards drawn with no castle to pay for them; at 1 nobody is ever out.",
        without=0,
        idle=[_NO_INCOME],
    )
    max_draw = Option(
        CARDS,
        _both(4),
        range(1, 7),
        "Largest draw",
        "The most cards that one draw can bring.",
        idle=[_NO_INCOME],
    )
    hand_size = Option(
        CARDS,
        _both(3),
        range(1, 6),
        "Hand size",
        "How many cards a hand is refilled to.",
        idle=[Idle({"drawing": ("income",)}, "Cards are drawn by income, so no hand is refilled.")],
    )
    recycle = Option(
        CARDS, _both(True), _ON_OFF, "Recycle", "The discard pile refills a deck that runs short."
    )

    retreat = Option(
        DEPLOYING,
        _each(True, False),
        _ON_OFF,
        "Retreat",
        "A player may lift one group before deploying.",
    )
    replace = Option(
        DEPLOYING,
        _each(False, True),
        _ON_OFF,
        "Replace",
        "A card may be deployed in place of one of your own units.",
    )
    slow_start = Option(
        DEPLOYING,
        _both(False),
        _ON_OFF,
        "Slow start",
        "In the game's first turn, nothing is deployed on or next to a castle.",
        house=True,
    )

    overwhelm = Option(
        ATTACKING,
        _both(4),
        range(2, 10),
        "Overwhelm",
        "A group this large dominates the suit that it beats, even when it is not the larger.",
        without=9,
    )
    must_attack = Option(
        ATTACKING,
        _each(True, False),
        _ON_OFF,
        "Must attack",
        "A player who has a target has to attack.",
    )
    advance = Option(
        ATTACKING,
        _each(True, False),
        _ON_OFF,
        "Advance",
        "An attacker may move into the space just emptied.",
    )
    reserve_castles = Option(
        ATTACKING,
        _each(2, 0),
        range(5),
        "Reserve castles",
        "Spare castles, which attacked players may build on the coast.",
        without=0,
    )
    castle_defence = Option(
        ATTACKING,
        _both(0),
        range(3),
        "Castle defence",
        "A group that stands on a castle defends as if it had this many more units.",
        without=0,
        house=True,
        idle=[Idle({"overwhelm": (2,)}, "Any two units overwhelm, whatever the defence.")],
    )

    capture = Option(
        PRISONERS,
        _each(False, True),
        _ON_OFF,
        "Capture",
        "A unit that you lose becomes your opponent's prisoner, and is not discarded.",
    )
    starting_prisoners = Option(
        PRISONERS,
        _each(False, True),
        _ON_OFF,
        "Starting prisoners",
        "Each player begins by giving one card of each suit to the player on their left.",
    )
    exchange = Option(
        PRISONERS,
        _each("off", "instead"),
        ("instead", "extra", "free", "off"),
        "Exchange",
        "Freeing a prisoner buys a card of your choice, which you deploy at once.",
        without="off",
        words={
            "instead": "In place of deploying",
            "extra": "Once, before deploying",
            "free": "As often as you like",
        },
        idle=[
            Idle(
                {"capture": (False,), "starting_prisoners": (False,)},
                "With no capture and no starting prisoners, nobody has a prisoner to free.",
            )
        ],
    )
    extra_turn_cost = Option(
        PRISONERS,
        _each(0, 4),
        (0, 2, 3, 4),
        "Extra turn cost",
        "How many prisoners of one suit buy another turn; 0 is no extra turns.",
        without=0,
        idle=[
            Idle({"capture": (False,)}, "With no capture, nobody holds two prisoners of one suit.")
        ],
    )

    castles_to_win = Option(
        ENDING, _both(4), range(3, 7), "Castles to win", "How many castles one area must join."
    )
    quiet_limit = Option(
        ENDING,
        _both(25),
        range(501),
        "Quiet limit",
        "The game is drawn after this many rounds without an attack; 0 is no limit.",
    )
    round_limit = Option(
        ENDING,
        _both(100),
        range(1, 501),
        "Round limit",
        "The game is drawn after this many rounds.",
    )

    tiles = Drawing(
        ISLAND,
        lambda rules: "",
        (),
        "Your own tiles",
        "Any shapes, with a count of each, in place of the one tile shape.",
    )
    island = Drawing(
        ISLAND,
        lambda rules: "",
        (),
        "Fixed island",
        "One board with its castles and first units, in place of the tiles and the setup.",
    )
    grid: Component[Grid] = Component(
        ISLAND,
        lambda rules: TILES[rules.tile].grid,
        ("hex", "square"),
        "Grid",
        "Whether the spaces of your own tiles or island are hexagons or squares.",
    )
    flip_tiles = Component(
        ISLAND,
        lambda rules: False,
        _ON_OFF,
        "Flip tiles",
        "A tile may be laid with either face up.",
    )
    swords = _suit("swords")
    shields = _suit("shields")
    bows = _suit("bows")
