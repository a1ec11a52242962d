"""The networks' inputs for a position and its moves, as NumPy arrays."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._engine import DEPLOY, MAX_MOVES, Board, Moves, Options, State, kind_of, operand
from spring_kingdom._game import Timeline
from spring_kingdom._native import Row, Short, Struct, entry, struct
from spring_kingdom._search import (
    DEPLOY_SPACE_BLOCK,
    MAX_ACTIVE,
    MoveContext,
    MoveFeatures,
    encode_deploy,
    encode_other,
    encode_space,
    encode_step,
    find_context,
)
from spring_kingdom._search.evaluation import BoardSummary, Features, extract_features
from spring_kingdom._training.fitting import Matrix

PADDING = -1


@struct
class MoveBatch(Struct):
    """Some moves, the features of each, and working memory."""

    moves: Moves
    rows: Annotated[Row[Annotated[Row[Short], MAX_ACTIVE]], MAX_MOVES]
    context: MoveContext
    features: MoveFeatures


@entry
def _encode_batch(rules: Options, board: Board, state: State, batch: MoveBatch) -> None:
    """Fill in the features of the batch's moves."""
    context, features = batch.context, batch.features
    find_context(rules, board, state, context)
    for i in range(batch.moves.count):
        move = batch.moves.codes[i]
        features.count = 0
        encode_step(rules, state, context, features)
        if kind_of(move) == DEPLOY:
            encode_space(board, state, context, operand(move, 0), DEPLOY_SPACE_BLOCK, features)
            encode_deploy(rules, board, state, context, move, features)
        else:
            encode_other(rules, board, state, context, move, features)
        for j in range(MAX_ACTIVE):
            batch.rows[i][j] = features.rows[j] if j < features.count else PADDING


def features_of(timeline: Timeline, codes: Sequence[int], batch: MoveBatch) -> NDArray[np.int16]:
    """A row of features for each of these moves."""
    batch.moves.count = len(codes)
    _array(batch.moves.codes)[: len(codes)] = codes
    _encode_batch(timeline.island.options, timeline.island.board, timeline.state, batch)
    return _array(batch.rows)[: len(codes)].copy()


def inputs_of(timeline: Timeline, summary: BoardSummary) -> Matrix:
    """A row of the evaluation's inputs for each seat."""
    island, features = timeline.island, Features()
    extract_features(island.options, island.board, timeline.state, summary, features)
    seats, players = _array(features.seats), island.rules.players
    rivals = _array(features.rivals)[1 : players + 1]
    table = np.tile(_array(features.table), (players, 1))
    return np.hstack([seats[1 : players + 1], seats[rivals], table])


def _array(row: Any) -> NDArray[Any]:
    return np.ctypeslib.as_array(row)
