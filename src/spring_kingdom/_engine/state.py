"""Everything about a game that a move can change, and the bookkeeping of units and cards."""

from typing import Annotated

from spring_kingdom._engine.board import Board, beside
from spring_kingdom._engine.options import Options
from spring_kingdom._native import (
    Byte,
    Row,
    Short,
    Spaces,
    Struct,
    compiled,
    offset_of,
    only,
    struct,
)

SEATS = 5  # rows are indexed by seat, from 1; seat 0 deals
DEALER = 0

# What is being asked, in the order of play. Setup also deals, before its first tile.
(
    TILE_STEP,
    CASTLE_STEP,
    GARRISON_STEP,
    RELOCATE_STEP,
    DRAW_STEP,
    DEPLOY_STEP,
    TAKE_STEP,
    PLACE_STEP,
    ATTACK_STEP,
    ADVANCE_STEP,
    RESERVE_STEP,
    EXCHANGE_STEP,
    DEAL_STEP,
    EXTRA_STEP,
    OVER,
) = range(15)

BY_CASTLES, BY_LAST_STANDING, BY_QUIET_LIMIT, BY_ROUND_LIMIT = range(1, 5)

Pile = Annotated[Row[Byte], 3]  # a count for each suit
Piles = Annotated[Row[Pile], SEATS]


@struct
class State(Struct):
    """A position. All that comes before `hand` is public, and `hand` is all that is hidden."""

    step: Byte
    mover: Byte
    player: Byte  # whose turn it is; in the opening deal, who is being dealt
    winner: Byte
    ending: Byte
    reserve: Byte
    tiles_laid: Byte  # by the players
    turn: Short  # from 1; 0 during setup
    last_attack: Short  # the turn of the latest attack

    focus: Byte  # the castle to garrison, or the space that an attack emptied
    victim: Byte  # who was attacked this turn
    lost_to: Byte  # to whom the latest move lost units
    taken: Byte  # the suit that an exchange took
    retreated: bool
    exchanged: bool
    exchanging_late: bool  # whether the turn has come to the late exchange
    extra_turn: bool
    recycled: bool  # whether the latest move turned a discard pile into a deck
    targets: Spaces  # the player's, found when they deployed
    attackers: Spaces  # the units that may advance

    occupied: Spaces
    castles: Spaces
    units: Annotated[Row[Spaces], SEATS]
    suits: Annotated[Row[Spaces], 3]

    stock: Piles  # hand and deck together, which anyone can work out from the other cards
    hand_size: Annotated[Row[Byte], SEATS]
    shown: Piles  # the part of a hand that public play has given away
    discard: Piles
    starting: Piles
    prisoners: Annotated[Row[Piles], SEATS]  # by captor, then owner

    hand: Piles


PUBLIC_BYTES = offset_of(State, "hand")


@compiled
def size(pile: Pile) -> int:
    """How many cards a pile has."""
    return pile[0] + pile[1] + pile[2]


@compiled
def in_deck(state: State, seat: int, suit: int) -> int:
    """How many cards of a suit a seat's deck has."""
    return state.stock[seat][suit] - state.hand[seat][suit]


@compiled
def deck_size(state: State, seat: int) -> int:
    """How many cards a seat's deck has."""
    return size(state.stock[seat]) - state.hand_size[seat]


@compiled
def move_to_hand(state: State, seat: int, suit: int, count: int) -> None:
    """Move cards from a deck to its hand."""
    state.hand[seat][suit] += count
    state.hand_size[seat] += count


@compiled
def play_from_hand(state: State, seat: int, suit: int) -> None:
    """Take a card out of a hand."""
    move_to_hand(state, seat, suit, -1)
    state.stock[seat][suit] -= 1
    if state.shown[seat][suit]:
        state.shown[seat][suit] -= 1


@compiled
def recycle(state: State, seat: int) -> None:
    """Make the discard pile the deck. All the old stock is then known to be in the hand."""
    for suit in range(3):
        state.shown[seat][suit] = state.stock[seat][suit]
        state.stock[seat][suit] += state.discard[seat][suit]
        state.discard[seat][suit] = 0
    state.recycled = True


@compiled
def left_of(rules: Options, seat: int) -> int:
    """The next seat, clockwise."""
    return 1 if seat == rules.players else seat + 1


@compiled
def ask(state: State, step: int, seat: int) -> None:
    """Make a step the next decision."""
    state.step = step
    state.mover = seat


@compiled
def owner_at(state: State, space: int) -> int:
    """Whose unit is on an occupied space."""
    seat = 1
    while space not in state.units[seat]:
        seat += 1
    return seat


@compiled
def suit_at(state: State, space: int) -> int:
    """The suit of the unit on an occupied space."""
    return (space in state.suits[1]) + 2 * (space in state.suits[2])


@compiled
def place(state: State, seat: int, suit: int, space: int) -> None:
    """Put a unit on an empty space."""
    state.occupied |= only(space)
    state.units[seat] |= only(space)
    state.suits[suit] |= only(space)


@compiled
def lift(state: State, seat: int, suit: int, spaces: Spaces) -> None:
    """Take units of one seat and suit off the board."""
    state.occupied &= ~spaces
    state.units[seat] &= ~spaces
    state.suits[suit] &= ~spaces


@compiled
def sites(rules: Options, board: Board, state: State, castles: Spaces) -> Spaces:
    """The spaces where a castle could be founded, given these others."""
    free = board.land & ~state.occupied & ~castles
    return free & ~beside(board, castles) if rules.castle_spacing else free


@compiled
def coastal_sites(rules: Options, board: Board, state: State) -> Spaces:
    """Where a reserve castle may go."""
    return sites(rules, board, state, state.castles) & board.coast
