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
from spring_kingdom._search.front import Front
from spring_kingdom._search.questions import ask_deploy, ask_other, ask_space, ask_step
from spring_kingdom._search.traits import DEPLOY_SPACE_PAGE, PAGE_ROWS, PAGES, Traits


@struct
class PriorNetwork(Struct):
    """One hidden layer: the sum of the rows of a move's traits."""

    rows: Annotated[Row[Vector], PAGES * PAGE_ROWS]
    bias: Vector
    output: Vector


@struct
class Priors(Struct):
    """Each listed move's appeal, in log odds; and working memory."""

    appeals: Annotated[Row[float], MAX_MOVES]
    by_space: Annotated[Row[Vector], MAX_SPACES]
    front: Front
    traits: Traits


@inlined
def _absorb(network: PriorNetwork, traits: Traits, layer: Vector) -> Vector:
    for i in range(traits.count):
        layer = layer + network.rows[traits.rows[i]]
    return layer


@compiled
def weigh(
    rules: Options, board: Board, state: State, moves: Moves, network: PriorNetwork, priors: Priors
) -> None:
    """Fill in the appeal of each move, after `study`."""
    front, traits = priors.front, priors.traits
    traits.count = 0
    ask_step(rules, state, front, traits)
    step = _absorb(network, traits, network.bias)
    asked = NOWHERE  # the suits of a deploy share the questions about its space
    for i in range(moves.count):
        move = moves.codes[i]
        if kind_of(move) == DEPLOY:
            space = operand(move, 0)
            if space not in asked:
                asked |= only(space)
                traits.count = 0
                ask_space(board, state, front, space, DEPLOY_SPACE_PAGE, traits)
                priors.by_space[space] = _absorb(network, traits, step)
            traits.count = 0  # here, where the compiler can see it and unroll what follows
            ask_deploy(rules, board, state, front, move, traits)
            layer = _absorb(network, traits, priors.by_space[space])
        else:
            traits.count = 0
            ask_other(rules, board, state, front, move, traits)
            layer = _absorb(network, traits, step)
        priors.appeals[i] = rectified_dot(layer, network.output)
