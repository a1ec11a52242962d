"""The search's tree: adding a position's moves, and choosing among them.

Deals are no part of it, so a node stands for one public position under every hidden hand. Its
children are the moves of all those hands, and a simulation skips those that its hand cannot make.
"""

import math
from dataclasses import dataclass
from typing import Annotated

from spring_kingdom._engine import (
    DEPLOY,
    MAX_MOVES,
    Board,
    Moves,
    Options,
    State,
    kind_of,
    list_moves,
    open_hand,
    operand,
    suit_needed,
    suits_lacking,
)
from spring_kingdom._native import (
    Byte,
    Float32,
    Int32,
    Rng,
    Row,
    Short,
    Spaces,
    Struct,
    compiled,
    exp,
    fraction,
    inlined,
    log,
    overwrite,
    struct,
)
from spring_kingdom._search.history import History, history_bonus
from spring_kingdom._search.move_context import find_context, urgent_spaces
from spring_kingdom._search.priors import PriorNetwork, Priors, score_moves

MAX_NODES = 2_095_104 + MAX_MOVES  # a tree stops growing short of one list of moves
ROOT = 0
_FIRST_TRY = 2.6  # how many times its bonus an untried move gets
_TRUST = 30.0  # in the final order, a move that is better by 1 / this is worth e times the visits


@struct
@dataclass
class SearchSettings(Struct):
    """How a search spends its simulations. The defaults won at equal time."""

    simulations: int
    is_flexible: bool = False  # if so that is a mean, and close choices get more than plain ones
    exploration: float = 0.26
    untried_penalty: float = 0.06  # how far below the average a new move is put, with two players
    narrow: int = 3  # how many moves a node starts with: of each suit's deploys, and of all others
    urgent_first: bool = True  # whether those deploys are picked only from the urgent spaces
    widen_at: int = 60  # the visits at which it gets the rest
    sharpness: float = 1.0  # the factor on logits: below 1 it trusts them less
    noise: float = 0.1  # the scale of the Gumbel noise on the root's logits


@struct
class Node(Struct):
    """A move, and what has come of it."""

    move: int
    prior: Float32
    total: Float32  # of the chances of the seat that makes the move
    visits: Int32
    first_child: Int32  # the children are in the order of their priors
    child_count: Short
    tried: Short  # no child after so many has been visited
    need: Byte
    is_wide: bool


@struct
class Choice(Struct):
    """A move that a simulation made, and how its node stood before."""

    child: int
    mover: int
    average: float  # of the moves that the hand allowed, or -1 if none had been tried
    favourite: float  # the mean of the most visited of those, or -1 if that is this one


@struct
class Tree(Struct):
    """The nodes, and working memory."""

    # These two come first, so that no node or vector straddles two lines of the processor's cache.
    nodes: Annotated[Row[Node], MAX_NODES]
    priors: Priors
    size: int
    settings: SearchSettings
    rng: Rng
    any_hand: State
    moves: Moves
    history: History
    blank: Node
    no_history: History  # stays blank


@compiled
def _keep_urgent_deploys(moves: Moves, urgent: Spaces) -> None:
    """Every suit has the same spaces, so each keeps a deploy if any does."""
    kept = deploys = 0
    for i in range(moves.count):
        move = moves.codes[i]
        if kind_of(move) == DEPLOY and operand(move, 0) in urgent:
            deploys += 1
        elif kind_of(move) == DEPLOY or not deploys:
            continue
        moves.codes[kept] = move
        kept += 1
    if deploys:
        moves.count = kept


@inlined
def _insert(tree: Tree, start: int, slot: int, move: int, logit: float) -> None:
    """Put a move into a sorted run of new nodes, whose last slot is free."""
    while slot > start and tree.nodes[slot - 1].prior < logit:
        tree.nodes[slot].move = tree.nodes[slot - 1].move
        tree.nodes[slot].prior = tree.nodes[slot - 1].prior
        slot -= 1
    tree.nodes[slot].move = move
    tree.nodes[slot].prior = logit


@compiled
def _add_likeliest(tree: Tree, width: int) -> None:
    """Add the likeliest moves for each card that they need, so that every hand has some."""
    codes, logits = tree.moves.codes, tree.priors.logits
    start = run = end = tree.size
    need = suit_needed(tree.any_hand, codes[0])
    for i in range(tree.moves.count):
        if suit_needed(tree.any_hand, codes[i]) != need:
            need, run = suit_needed(tree.any_hand, codes[i]), end
        if end - run < width:
            overwrite(tree.nodes[end], tree.blank)
            end += 1
        elif logits[i] <= tree.nodes[end - 1].prior:
            continue
        _insert(tree, run, end - 1, codes[i], logits[i])
    for slot in range(start + 1, end):
        _insert(tree, start, slot, tree.nodes[slot].move, tree.nodes[slot].prior)
    tree.size = end


@compiled
def _add_all(tree: Tree) -> None:
    """Add every move. Counting the likelier ones takes no branches, so it beats a sort."""
    logits, count = tree.priors.logits, tree.moves.count
    for i in range(count):
        rank, logit = 0, logits[i]
        for earlier in range(i):
            rank += logits[earlier] >= logit
        for later in range(i + 1, count):
            rank += logits[later] > logit
        child = tree.nodes[tree.size + rank]
        overwrite(child, tree.blank)
        child.move, child.prior = tree.moves.codes[i], logit
    tree.size += count


@compiled
def _keep_children(tree: Tree, node: Node, start: int) -> None:
    """Carry over what a node has learned to its new, wider, run of children."""
    for old in range(node.first_child, node.first_child + node.tried):
        for new in range(start, tree.size):
            if tree.nodes[new].move == tree.nodes[old].move:
                overwrite(tree.nodes[new], tree.nodes[old])
                node.tried = max(node.tried, new - start + 1)
                break


@compiled
def expand(
    rules: Options, board: Board, network: PriorNetwork, tree: Tree, index: int, is_sure: bool
) -> None:
    """Give a node the moves of `tree.any_hand`: at first the most promising, and later all.

    `is_sure` says that the mover has the same hand here in every simulation.
    """
    node, settings, logits = tree.nodes[index], tree.settings, tree.priors.logits
    if not is_sure:
        open_hand(tree.any_hand)
    count = list_moves(rules, board, tree.any_hand, tree.moves)
    is_wide = index == ROOT or node.child_count > 0
    logits[0] = 0.0
    if count > 1:
        find_context(rules, board, tree.any_hand, tree.priors.context)
        if settings.urgent_first and not is_wide:
            _keep_urgent_deploys(
                tree.moves, urgent_spaces(board, tree.any_hand, tree.priors.context)
            )
        score_moves(rules, board, tree.any_hand, tree.moves, network, tree.priors)
    # With more players the mover's next turn is further off, so only a narrower tree reaches it.
    focus = 1.0 if index == ROOT else rules.players / 2
    for i in range(tree.moves.count):
        bonus = history_bonus(tree.history, tree.any_hand.mover, tree.moves.codes[i])
        logits[i] = (logits[i] * settings.sharpness + bonus) * focus
        if index == ROOT:
            logits[i] -= settings.noise * log(-log(fraction(tree.rng)))
    start = tree.size
    if is_wide:
        _add_all(tree)
    else:
        _add_likeliest(tree, settings.narrow)
    best = tree.nodes[start].prior
    for slot in range(start, tree.size):
        child = tree.nodes[slot]
        child.prior = exp(max(child.prior - best, -30.0)) if slot > start else 1.0
        child.need = suit_needed(tree.any_hand, child.move)
    _keep_children(tree, node, start)
    node.first_child = start
    node.child_count = tree.size - start
    node.is_wide = node.child_count == count


@inlined
def select(rules: Options, state: State, tree: Tree, node: Node, choice: Choice) -> None:
    """Choose the child to try next, by PUCT, among those that this hand allows."""
    start = end = node.first_child
    most, favourite = 0, 0.0
    priors = totals = 0.0
    visits, lack = 0, suits_lacking(state)
    # Of the untried moves, only the first can win.
    while end < start + node.child_count:
        child = tree.nodes[end]
        end += 1
        if not child.need & lack:
            priors += child.prior
            totals += child.total
            visits += child.visits
            if child.visits > most:
                most, favourite = child.visits, child.total
            if end > start + node.tried:
                break
    average = totals / max(visits, 1)
    scale = 0.65 + 1.4 * average * (1.0 - average)  # moves differ less in a game that is decided
    untried = average - scale * tree.settings.untried_penalty * (rules.players / 2)
    reach = scale * tree.settings.exploration * math.sqrt(visits + 1.0) / priors
    best, best_score = start, -math.inf
    for index in range(start, end):
        child = tree.nodes[index]
        bonus = reach * child.prior
        mean = (child.total + bonus) / max(child.visits, 1)
        score = mean if child.visits else untried + _FIRST_TRY * bonus
        score = -math.inf if child.need & lack else score
        if score > best_score:
            best, best_score = index, score
    node.tried = max(node.tried, best - start + 1)
    choice.child, choice.mover, choice.average = best, state.mover, average if visits else -1.0
    choice.favourite = favourite / most if most > tree.nodes[best].visits else -1.0


@compiled
def _merit(node: Node, average: float) -> float:
    return node.visits * exp(_TRUST * (node.total + average) / (node.visits + 1))


@compiled
def rank_root(tree: Tree) -> None:
    """Put the root's children in order, the best first. The tree cannot grow after this."""
    start, totals, visits = tree.nodes[ROOT].first_child, 0.0, 0
    end, spare = start + tree.nodes[ROOT].tried, tree.nodes[tree.size]
    for index in range(start, end):
        totals += tree.nodes[index].total
        visits += tree.nodes[index].visits
    for index in range(start + 1, end):
        overwrite(spare, tree.nodes[index])
        slot, merit = index, _merit(spare, totals / visits)
        while slot > start and _merit(tree.nodes[slot - 1], totals / visits) < merit:
            overwrite(tree.nodes[slot], tree.nodes[slot - 1])
            slot -= 1
        overwrite(tree.nodes[slot], spare)
