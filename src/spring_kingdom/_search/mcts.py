"""Monte Carlo tree search over guessed hands, with an evaluation in place of random playouts."""

from typing import Annotated

from spring_kingdom._engine import (
    DEAL_STEP,
    DRAW_STEP,
    MAX_MOVES,
    OVER,
    Board,
    Options,
    State,
    play,
)
from spring_kingdom._native import Byte, Int32, Row, Struct, compiled, long_entry, overwrite, struct
from spring_kingdom._search.evaluation import Evaluation, ValueNetwork, evaluate
from spring_kingdom._search.guess import guess_deal, guess_hands
from spring_kingdom._search.priors import PriorNetwork
from spring_kingdom._search.tree import MAX_NODES, ROOT, Tree, expand, select

_MAX_DEPTH = 128
_DISCOUNT = 0.998  # a move: a win is better sooner, and a loss later


@struct
class Networks(Struct):
    """All that has been learned."""

    value: ValueNetwork
    priors: PriorNetwork


@struct
class SearchMemory(Struct):
    """All the memory that one search uses."""

    tree: Tree
    done: int  # how many simulations
    board: Board
    state: State
    evaluation: Evaluation
    path: Annotated[Row[Int32], _MAX_DEPTH]
    movers: Annotated[Row[Byte], _MAX_DEPTH]


@compiled
def _descend(rules: Options, network: PriorNetwork, memory: SearchMemory) -> int:
    """Play down the tree to a new node, and on to the end of its turn. Returns the depth."""
    board, state, tree = memory.board, memory.state, memory.tree
    index, depth = ROOT, 0
    sure_hands = 1 << state.mover  # a bit for each seat whose hand the path so far settles
    while state.step != OVER and depth < _MAX_DEPTH:
        node = tree.nodes[index]
        outgrown = not node.is_wide and node.visits >= tree.settings.widen_at
        if (outgrown or not node.child_count) and tree.size < MAX_NODES - MAX_MOVES:
            overwrite(tree.any_hand, state)
            expand(rules, board, network, tree, index, bool(sure_hands >> state.mover & 1))
        if not node.child_count:
            break
        index = select(state, tree, node)
        memory.path[depth] = index
        memory.movers[depth] = state.mover
        depth += 1
        if state.step == DRAW_STEP:
            sure_hands |= 1 << state.mover
        progress = state.turn + state.tiles_laid
        play(rules, board, state, tree.nodes[index].move)
        while state.step == DEAL_STEP:
            sure_hands &= ~(1 << state.player)
            play(rules, board, state, guess_deal(state, tree.rng))
        if not tree.nodes[index].visits and state.turn + state.tiles_laid != progress:
            break
    return depth


@compiled
def _lead(tree: Tree) -> int:
    """By how many visits the root's favourite is ahead."""
    root = tree.nodes[ROOT]
    most = second = 0
    for child in range(root.first_child, root.first_child + root.tried):
        visits = tree.nodes[child].visits
        most, second = max(most, visits), max(second, min(most, visits))
    return most - second


@long_entry
def grow_tree(
    rules: Options, board: Board, known: State, networks: Networks, memory: SearchMemory, more: int
) -> bool:
    """Make up to so many more simulations, by the tree's settings. Returns whether that was all.

    With none done it begins a new tree. `known` needs only the mover's hand.
    """
    tree, settings, summary = memory.tree, memory.tree.settings, memory.tree.priors.context.summary
    if not memory.done:
        overwrite(tree.nodes[ROOT], tree.blank)
        tree.size = 1
    even = 1.0 / rules.players
    end = min(memory.done + more, settings.simulations)
    for done in range(memory.done, end):
        if settings.stops_early and done % 64 == 0 and _lead(tree) > settings.simulations - done:
            return True
        if not done or memory.board.land != board.land:
            overwrite(memory.board, board)
        overwrite(memory.state, known)
        guess_hands(rules, memory.state, known.mover, tree.rng)
        depth = _descend(rules, networks.priors, memory)
        evaluate(rules, memory.board, memory.state, networks.value, summary, memory.evaluation)
        weight = 1.0
        for level in range(depth - 1, -1, -1):
            node = tree.nodes[memory.path[level]]
            node.visits += 1
            node.total += even + weight * (memory.evaluation.chances[memory.movers[level]] - even)
            weight *= _DISCOUNT
    memory.done = end
    return end == settings.simulations
