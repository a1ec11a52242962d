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
from spring_kingdom._native import (
    Row,
    Struct,
    below,
    compiled,
    exp,
    inlined,
    log,
    long_entry,
    overwrite,
    struct,
)
from spring_kingdom._search.evaluation import Evaluation, evaluate
from spring_kingdom._search.guess import Luck, guess_deal, guess_hands, next_fraction
from spring_kingdom._search.history import note_gain
from spring_kingdom._search.networks import Networks
from spring_kingdom._search.priors import PriorNetwork
from spring_kingdom._search.tree import MAX_NODES, ROOT, Choice, Tree, expand, rank_root, select

_MAX_DEPTH = 128
_DISCOUNT = 0.998  # a move: a win is better sooner, and a loss later
_FORGIVEN = 0.6  # of what a seat loses by a move that was only explored, and not its favourite
_HISTORY_VISITS = 8  # of a node: no more count, or the main line would drown the rest
_LEAST, _MOST = 0.3, 3.0  # times its mean, that a flexible search takes
_LOOK_EVERY = 8  # simulations


@struct
class SearchMemory(Struct):
    """All the memory that one search uses."""

    tree: Tree
    done: int  # how many simulations
    board: Board
    state: State
    evaluation: Evaluation
    path: Annotated[Row[Choice], _MAX_DEPTH]
    luck: Luck
    first_luck: int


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
        select(rules, state, tree, node, memory.path[depth])
        index = memory.path[depth].child
        if not depth:
            # The root's moves meet the same cards in turn, so that luck does not tell them apart.
            memory.luck.place, memory.luck.cards = memory.first_luck + tree.nodes[index].visits, 0
            guess_hands(rules, state, state.mover, memory.luck)
        depth += 1
        if state.step == DRAW_STEP:
            sure_hands |= 1 << state.mover
        progress = state.turn + state.tiles_laid
        play(rules, board, state, tree.nodes[index].move)
        while state.step == DEAL_STEP:
            sure_hands &= ~(1 << state.player)
            play(rules, board, state, guess_deal(state, next_fraction(memory.luck)))
        if not tree.nodes[index].visits and state.turn + state.tiles_laid != progress:
            break
    return depth


@inlined
def _back_up(rules: Options, memory: SearchMemory, depth: int) -> None:
    """Add the evaluation to each node on the path, from the last."""
    tree, chances = memory.tree, memory.evaluation.chances
    share = _FORGIVEN / (rules.players - 1)
    for level in range(depth - 1, -1, -1):
        choice = memory.path[level]
        node, own = tree.nodes[choice.child], chances[choice.mover]
        if choice.average >= 0.0 and node.visits < _HISTORY_VISITS:
            note_gain(tree.history, choice.mover, node.move, own - choice.average)
        node.visits += 1
        node.total += own
        forgiven = share * max(choice.favourite - node.total / node.visits, 0.0)
        taken = min(forgiven / max(1.0 - own, 1e-6), 1.0)  # the share of the others' chances
        for seat in range(1, rules.players + 1):
            chance = chances[seat] * (1.0 - taken) + taken * (seat == choice.mover)
            chances[seat] = _DISCOUNT * chance + (1.0 - _DISCOUNT) / rules.players


@compiled
def _is_enough(memory: SearchMemory) -> bool:
    """A flexible search goes on while the game is open, and no one move takes all the visits."""
    tree, done, mean = memory.tree, memory.done, memory.tree.settings.simulations
    if not tree.settings.is_flexible or done >= _MOST * mean:
        return done >= mean
    if done < _LEAST * mean or done % min(_LOOK_EVERY, 1 + mean // _LOOK_EVERY):
        return False
    root, most, chance = tree.nodes[ROOT], 0, 0.0
    for index in range(root.first_child, root.first_child + root.tried):
        child = tree.nodes[index]
        if child.visits > most:
            most, chance = child.visits, child.total / child.visits
    openness, doubt = 4 * chance * (1 - chance) + 0.02, 2 * (1.02 - most / done)
    return done >= 1.2 * mean * exp(0.7 * log(openness) + 1.4 * log(doubt))


@long_entry
def grow_tree(
    rules: Options, board: Board, known: State, networks: Networks, memory: SearchMemory, more: int
) -> bool:
    """Make up to so many more simulations, by the tree's settings. Returns whether that was all.

    With none done it begins a new tree. `known` needs only the mover's hand.
    """
    tree, summary = memory.tree, memory.tree.priors.context.summary
    if not memory.done:
        overwrite(tree.nodes[ROOT], tree.blank)
        overwrite(tree.history, tree.no_history)
        tree.size, memory.first_luck = 1, below(tree.rng, 1 << 20)
    for _ in range(more):
        if not memory.done or memory.board.land != board.land:
            overwrite(memory.board, board)
        overwrite(memory.state, known)
        depth = _descend(rules, networks.priors, memory)
        evaluate(rules, memory.board, memory.state, networks.value, summary, memory.evaluation)
        _back_up(rules, memory, depth)
        memory.done += 1
        if _is_enough(memory):
            rank_root(tree)
            return True
    return False
