"""Writing down a position and a decision as the networks see them."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._engine import DEPLOY, MAX_MOVES, Board, Moves, Options, State, kind_of, operand
from spring_kingdom._game import Timeline
from spring_kingdom._native import Row, Short, Struct, entry, struct
from spring_kingdom._search import (
    DEPLOY_SPACE_PAGE,
    MAX_TRAITS,
    Front,
    Matrix,
    Traits,
    ask_deploy,
    ask_other,
    ask_space,
    ask_step,
    study,
)
from spring_kingdom._search.evaluation import Features, Outlook, measure

NO_TRAIT = -1


@struct
class Sheet(Struct):
    """Some moves, the traits of each, and working memory."""

    moves: Moves
    rows: Annotated[Row[Annotated[Row[Short], MAX_TRAITS]], MAX_MOVES]
    front: Front
    traits: Traits


@entry
def _describe(rules: Options, board: Board, state: State, sheet: Sheet) -> None:
    """Fill in the traits of the sheet's moves."""
    front, traits = sheet.front, sheet.traits
    study(rules, board, state, front)
    for i in range(sheet.moves.count):
        move = sheet.moves.codes[i]
        traits.count = 0
        ask_step(rules, state, front, traits)
        if kind_of(move) == DEPLOY:
            ask_space(board, state, front, operand(move, 0), DEPLOY_SPACE_PAGE, traits)
            ask_deploy(rules, board, state, front, move, traits)
        else:
            ask_other(rules, board, state, front, move, traits)
        for j in range(MAX_TRAITS):
            sheet.rows[i][j] = traits.rows[j] if j < traits.count else NO_TRAIT


def traits_of(timeline: Timeline, codes: Sequence[int], sheet: Sheet) -> NDArray[np.int16]:
    """A row of traits for each of these moves."""
    sheet.moves.count = len(codes)
    _array(sheet.moves.codes)[: len(codes)] = codes
    _describe(timeline.island.options, timeline.island.board, timeline.state, sheet)
    return _array(sheet.rows)[: len(codes)].copy()


def inputs_of(timeline: Timeline, outlook: Outlook) -> Matrix:
    """A row of the evaluation's inputs for each seat."""
    island, features = timeline.island, Features()
    measure(island.options, island.board, timeline.state, outlook, features)
    seats, players = _array(features.seats), island.rules.players
    rivals = _array(features.rivals)[1 : players + 1]
    table = np.tile(_array(features.table), (players, 1))
    return np.hstack([seats[1 : players + 1], seats[rivals], table])


def _array(row: Any) -> NDArray[Any]:
    return np.ctypeslib.as_array(row)
