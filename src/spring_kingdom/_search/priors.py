"""Which moves deserve a look first. A turn has over a hundred, and few are any good."""

from typing import Annotated

from spring_kingdom._engine import DEPLOY, MAX_MOVES, Board, Moves, Options, State, kind_of, operand
from spring_kingdom._native import (
    MAX_SPACES,
    NOWHERE,
    Row,
    Struct,
    Vector,
    compiled,
    inlined,
    only,
    rectified_dot,
    struct,
)
from spring_kingdom._search.move_context import MoveContext
from spring_kingdom._search.move_features import (
    BLOCK_ROWS,
    BLOCKS,
    DEPLOY_SPACE_BLOCK,
    MoveFeatures,
    encode_deploy,
    encode_other,
    encode_space,
    encode_step,
)


@struct
class PriorNetwork(Struct):
    """One hidden layer: the sum of the rows of a move's features."""

    rows: Annotated[Row[Vector], BLOCKS * BLOCK_ROWS]
    bias: Vector
    output: Vector


@struct
class Priors(Struct):
    """Each listed move's logit, and working memory."""

    logits: Annotated[Row[float], MAX_MOVES]
    by_space: Annotated[Row[Vector], MAX_SPACES]
    context: MoveContext
    features: MoveFeatures


@inlined
def _accumulate(network: PriorNetwork, features: MoveFeatures, layer: Vector) -> Vector:
    for i in range(features.count):
        layer = layer + network.rows[features.rows[i]]
    return layer


@compiled
def score_moves(
    rules: Options, board: Board, state: State, moves: Moves, network: PriorNetwork, priors: Priors
) -> None:
    """Fill in the logit of each move, after `find_context`."""
    context, features = priors.context, priors.features
    features.count = 0
    encode_step(rules, state, context, features)
    step = _accumulate(network, features, network.bias)
    encoded = NOWHERE  # the suits of a deploy share the features of its space
    for i in range(moves.count):
        move = moves.codes[i]
        if kind_of(move) == DEPLOY:
            space = operand(move, 0)
            if space not in encoded:
                encoded |= only(space)
                features.count = 0
                encode_space(board, state, context, space, DEPLOY_SPACE_BLOCK, features)
                priors.by_space[space] = _accumulate(network, features, step)
            features.count = 0  # here, where the compiler can see it and unroll what follows
            encode_deploy(rules, board, state, context, move, features)
            layer = _accumulate(network, features, priors.by_space[space])
        else:
            features.count = 0
            encode_other(rules, board, state, context, move, features)
            layer = _accumulate(network, features, step)
        priors.logits[i] = rectified_dot(layer, network.output)
