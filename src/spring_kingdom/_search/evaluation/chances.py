"""Each seat's chance of winning, by a small network over its features and its chief rival's."""

from typing import Annotated

from spring_kingdom._engine import OVER, SEATS, Board, Options, State, is_out
from spring_kingdom._native import Row, Struct, Vector, entry, exp, rectified_dot, struct
from spring_kingdom._search.evaluation.features import (
    SEAT_FEATURES,
    TABLE_FEATURES,
    Features,
    extract_features,
)
from spring_kingdom._search.evaluation.patterns import PATTERNS
from spring_kingdom._search.evaluation.summary import BoardSummary


@struct
class ValueNetwork(Struct):
    """One hidden layer. As in every network here, the rows end with the bias and the output."""

    own: Annotated[Row[Vector], SEAT_FEATURES]
    rival: Annotated[Row[Vector], SEAT_FEATURES]
    table: Annotated[Row[Vector], TABLE_FEATURES]
    own_patterns: Annotated[Row[Vector], PATTERNS]
    rival_patterns: Annotated[Row[Vector], PATTERNS]
    bias: Vector
    output: Vector


@struct
class Evaluation(Struct):
    """The chances, and what they were worked out from."""

    chances: Annotated[Row[float], SEATS]
    features: Features


@entry
def evaluate(
    rules: Options,
    board: Board,
    state: State,
    network: ValueNetwork,
    summary: BoardSummary,
    evaluation: Evaluation,
) -> None:
    """Fill in the chances, which add up to 1. A draw is shared evenly."""
    chances, features = evaluation.chances, evaluation.features
    if state.step == OVER:
        for seat in range(1, rules.players + 1):
            chances[seat] = (seat == state.winner) if state.winner else 1.0 / rules.players
        return
    extract_features(rules, board, state, summary, features)
    shared = network.bias
    for i in range(TABLE_FEATURES):
        shared = shared + network.table[i] * features.table[i]
    total = 0.0
    for seat in range(1, rules.players + 1):
        own, rival = features.seats[seat], features.seats[features.rivals[seat]]
        layer = shared
        for i in range(SEAT_FEATURES):
            layer = layer + (network.own[i] * own[i] + network.rival[i] * rival[i])
        ours, theirs = features.patterns[seat], features.patterns[features.rivals[seat]]
        for i in range(ours.count):
            layer = layer + network.own_patterns[ours.found[i]]
        for i in range(theirs.count):
            layer = layer + network.rival_patterns[theirs.found[i]]
        chances[seat] = rectified_dot(layer, network.output)
    base = chances[1]
    for seat in range(1, rules.players + 1):
        odds = exp(chances[seat] - base) if seat > 1 else 1.0
        chances[seat] = 0.0 if is_out(rules, state, seat) else odds
        total += chances[seat]
    for seat in range(1, rules.players + 1):
        chances[seat] /= total
