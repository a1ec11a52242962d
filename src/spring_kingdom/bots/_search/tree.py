"""The search's tree: adding a position's moves, and choosing among them.

Deals are no part of it, so a node stands for one public position under every hidden hand. Its
children are the moves of all those hands, and a simulation skips those that its hand cannot make.
"""

import math
from typing import Annotated

from spring_kingdom._engine.board import Board
from spring_kingdom._engine.moves import DEPLOY, FROM_DECK, MAX_MOVES, TAKE, Moves, kind_of, operand
from spring_kingdom._engine.options import Options
from spring_kingdom._engine.play import list_moves
from spring_kingdom._engine.state import DEPLOY_STEP, TAKE_STEP, State, in_deck
from spring_kingdom._native.chance import Chance, fraction
from spring_kingdom._native.compiler import compiled
from spring_kingdom._native.structs import Float32, Int32, Row, Struct, overwrite, struct
from spring_kingdom.bots._search.priors import Front, appeal_of, study

MAX_NODES = 1 << 20
ROOT = 0
_WIDTH = 7  # below the root: moves kept of each suit's deploys, and of all other moves
_EXPLORATION = 0.9
_FIRST_TRY_PENALTY = 0.08


@struct
class Node(Struct):
    """A move, and what has come of it."""

    move: int
    prior: Float32
    total: Float32  # of the chances of the seat that makes the move
    visits: Int32
    first_child: Int32
    child_count: Int32


@struct
class Tree(Struct):
    """The nodes, and working memory. Its size is the search's whole use of memory."""

    size: int
    noise: float  # how much the priors are shaken, in log odds
    chance: Chance
    front: Front
    any_hand: State
    moves: Moves
    appeals: Annotated[Row[float], MAX_MOVES]
    nodes: Annotated[Row[Node], MAX_NODES]


@compiled
def add_node(tree: Tree, move: int, prior: float) -> None:
    """Append an unvisited node."""
    node = tree.nodes[tree.size]
    node.move = move
    node.prior = prior
    node.total = 0.0
    node.visits = node.first_child = node.child_count = 0
    tree.size += 1


@compiled
def _list_for_any_hand(rules: Options, board: Board, state: State, tree: Tree) -> int:
    overwrite(tree.any_hand, state)
    seat = state.player
    for suit in range(3):
        if state.step == DEPLOY_STEP and state.hand_size[seat]:
            tree.any_hand.hand[seat][suit] = state.stock[seat][suit]
        elif state.step == TAKE_STEP:
            tree.any_hand.hand[seat][suit] = 0
    return list_moves(rules, board, tree.any_hand, tree.moves)


@compiled
def _is_possible(state: State, move: int) -> bool:
    if kind_of(move) == DEPLOY and state.step == DEPLOY_STEP:
        return state.hand[state.player][operand(move, 1)] > 0
    if kind_of(move) == TAKE and operand(move, 0) == FROM_DECK:
        return in_deck(state, state.player, operand(move, 1)) > 0
    return True


@compiled
def _family(move: int) -> int:
    return operand(move, 1) if kind_of(move) == DEPLOY else 3


@compiled
def _keep_best(tree: Tree, start: int, end: int, width: int) -> None:
    """Add the most appealing of some listed moves, best first."""
    base = tree.size
    for i in range(start, end):
        appeal = tree.appeals[i]
        if tree.size - base == width:
            if appeal <= tree.nodes[tree.size - 1].prior:
                continue
            tree.size -= 1
        add_node(tree, 0, 0.0)
        slot = tree.size - 1
        while slot > base and tree.nodes[slot - 1].prior < appeal:
            overwrite(tree.nodes[slot], tree.nodes[slot - 1])
            slot -= 1
        tree.nodes[slot].move = tree.moves.codes[i]
        tree.nodes[slot].prior = appeal


@compiled
def expand(rules: Options, board: Board, state: State, tree: Tree, index: int) -> None:
    """Give a node its children: all at the root, and elsewhere the most promising."""
    count = _list_for_any_hand(rules, board, state, tree)
    codes = tree.moves.codes
    if count > 1:
        study(rules, board, state, tree.front)
    for i in range(count):
        appeal = appeal_of(rules, board, state, tree.front, codes[i]) if count > 1 else 0.0
        tree.appeals[i] = appeal + tree.noise * fraction(tree.chance)
    node = tree.nodes[index]
    node.first_child = tree.size
    start = 0
    for end in range(1, count + 1):
        if end == count or _family(codes[end]) != _family(codes[start]):
            _keep_best(tree, start, end, count if index == ROOT else _WIDTH)
            start = end
    node.child_count = tree.size - node.first_child
    for child in range(node.first_child, tree.size):
        tree.nodes[child].prior = math.exp(max(tree.nodes[child].prior, -40.0))


@compiled
def select(state: State, tree: Tree, index: int) -> int:
    """The child to try next, by PUCT, among those that this hand allows."""
    start = tree.nodes[index].first_child
    end = start + tree.nodes[index].child_count
    priors = totals = 0.0
    visits = 0
    for child in range(start, end):
        node = tree.nodes[child]
        if _is_possible(state, node.move):
            priors += node.prior
            totals += node.total
            visits += node.visits
    untried = totals / max(visits, 1) - _FIRST_TRY_PENALTY
    reach = _EXPLORATION * math.sqrt(visits + 1.0) / priors
    best, best_score = start, -math.inf
    for child in range(start, end):
        node = tree.nodes[child]
        mean = node.total / node.visits if node.visits else untried
        score = mean + reach * node.prior / (node.visits + 1)
        if score > best_score and _is_possible(state, node.move):
            best, best_score = child, score
    return best
