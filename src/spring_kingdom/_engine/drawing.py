"""How cards reach a hand: chosen by income before deploying, or dealt blind afterwards."""

from spring_kingdom._engine.board import Board, beside
from spring_kingdom._engine.moves import DEAL, DRAW, Moves, offer, operand
from spring_kingdom._engine.options import DRAWING_BLIND, DRAWING_INCOME, Options
from spring_kingdom._engine.state import State, deck_size, in_deck, move_to_hand, recycle, size
from spring_kingdom._native import compiled, entry


@compiled
def drawable(rules: Options, state: State, seat: int) -> int:
    """How many cards could still reach a seat's hand."""
    return deck_size(state, seat) + (size(state.discard[seat]) if rules.recycle else 0)


@entry
def income(rules: Options, board: Board, state: State, seat: int) -> int:
    """How many cards a seat would choose with an empty hand."""
    if rules.drawing != DRAWING_INCOME:
        return 0
    units = state.units[seat]
    earned = len(state.castles & (units | beside(board, units) & ~state.occupied))
    return min(max(earned, rules.min_draw), rules.max_draw, drawable(rules, state, seat))


@compiled
def _may_draw(state: State, total: int, suit: int, count: int) -> bool:
    """Whether a draw of `total` cards may have `count` of a suit. The hand is empty."""
    deck = state.stock[state.player][suit]
    if total <= deck_size(state, state.player):
        return count <= deck
    return deck <= count <= deck + state.discard[state.player][suit]


@compiled
def offer_draws(rules: Options, board: Board, state: State, moves: Moves) -> None:
    """Offer each way to choose the player's income."""
    total = income(rules, board, state, state.player)
    for swords in range(total, -1, -1):
        for shields in range(total - swords, -1, -1):
            bows = total - swords - shields
            if (
                _may_draw(state, total, 0, swords)
                and _may_draw(state, total, 1, shields)
                and _may_draw(state, total, 2, bows)
            ):
                offer(moves, DRAW, swords, shields, bows)


@compiled
def draw(state: State, move: int) -> None:
    """Take the chosen cards, going through the discard pile if the deck is short."""
    if operand(move, 0) + operand(move, 1) + operand(move, 2) > deck_size(state, state.player):
        recycle(state, state.player)
    for suit in range(3):
        move_to_hand(state, state.player, suit, operand(move, suit))


@compiled
def is_deal_due(rules: Options, state: State) -> bool:
    """Whether the player is short of a full hand, and has a card to be dealt."""
    return (
        rules.drawing == DRAWING_BLIND
        and state.hand_size[state.player] < rules.hand_size
        and drawable(rules, state, state.player) > 0
    )


@compiled
def offer_deals(state: State, moves: Moves) -> None:
    """Offer each suit that the player's deck has."""
    for suit in range(3):
        if in_deck(state, state.player, suit):
            offer(moves, DEAL, 0, suit, 0)
