"""Monte Carlo tree search over guessed hands, with an evaluation in place of random playouts."""

from typing import Annotated

from spring_kingdom._engine.board import Board
from spring_kingdom._engine.moves import MAX_MOVES
from spring_kingdom._engine.options import Options
from spring_kingdom._engine.play import play
from spring_kingdom._engine.state import DEAL_STEP, OVER, State
from spring_kingdom._native.compiler import compiled, long_entry
from spring_kingdom._native.structs import Byte, Int32, Row, Struct, overwrite, struct
from spring_kingdom.bots._evaluation.chances import Outlook, evaluate
from spring_kingdom.bots._search.guess import guess_deal, guess_hands
from spring_kingdom.bots._search.tree import MAX_NODES, ROOT, Tree, add_node, expand, select

_MAX_DEPTH = 128
_DISCOUNT = 0.998  # a move: a win is better sooner, and a loss later


@struct
class Search(Struct):
    """One thread's working memory."""

    board: Board
    state: State
    outlook: Outlook
    path: Annotated[Row[Int32], _MAX_DEPTH]
    movers: Annotated[Row[Byte], _MAX_DEPTH]
    tree: Tree


@compiled
def _descend(rules: Options, board: Board, search: Search) -> int:
    """Play down the tree to a new node, and on to the end of its turn. Returns the depth."""
    state, tree = search.state, search.tree
    index, depth = ROOT, 0
    while state.step != OVER and depth < _MAX_DEPTH:
        if not tree.nodes[index].child_count:
            if tree.size > MAX_NODES - MAX_MOVES:
                break
            expand(rules, board, state, tree, index)
        index = select(state, tree, index)
        search.path[depth] = index
        search.movers[depth] = state.mover
        depth += 1
        progress = state.turn + state.tiles_laid
        play(rules, board, state, tree.nodes[index].move)
        while state.step == DEAL_STEP:
            play(rules, board, state, guess_deal(state, tree.chance))
        if not tree.nodes[index].visits and state.turn + state.tiles_laid != progress:
            break
    return depth


@long_entry
def best_move(rules: Options, board: Board, known: State, search: Search, simulations: int) -> int:
    """The move most tried in so many simulations. `known` needs only the mover's hand."""
    tree = search.tree
    tree.size = 0
    add_node(tree, 0, 1.0)
    even = 1.0 / rules.players
    for simulation in range(simulations):
        if not simulation or not known.turn:
            overwrite(search.board, board)
        overwrite(search.state, known)
        guess_hands(rules, search.state, known.mover, tree.chance)
        depth = _descend(rules, search.board, search)
        evaluate(rules, search.board, search.state, search.outlook)
        weight = 1.0
        for level in range(depth - 1, -1, -1):
            node = tree.nodes[search.path[level]]
            node.visits += 1
            node.total += even + weight * (search.outlook.chances[search.movers[level]] - even)
            weight *= _DISCOUNT
    root = tree.nodes[ROOT]
    best = tree.nodes[root.first_child]
    for child in range(root.first_child, root.first_child + root.child_count):
        node = tree.nodes[child]
        if node.visits > best.visits or (node.visits == best.visits and node.total > best.total):
            best = node
    return best.move
