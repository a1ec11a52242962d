"""The numbers that the evaluation is learned from. Each is about 0 to 1 or 2.

None depends on which suit is which, or on the board's size or shape, so the same weights serve
every rule set. Changing one means training again.
"""

from typing import Annotated

from spring_kingdom._engine import (
    DRAWING_INCOME,
    EXCHANGE_FREE,
    EXCHANGE_OFF,
    SEATS,
    Board,
    Options,
    State,
    coastal_sites,
    exchange_is_additional,
    first_player,
    quiet_turns_left,
    size,
    turns_left,
)
from spring_kingdom._native import (
    NOWHERE,
    Float32,
    Row,
    Spaces,
    Struct,
    compiled,
    entry,
    inlined,
    struct,
)
from spring_kingdom._search.evaluation.patterns import (
    Patterns,
    add_fights,
    add_groups,
    add_means,
    add_routes,
    find_cards,
)
from spring_kingdom._search.evaluation.summary import BoardSummary, chief_rival, summarise

SEAT_FEATURES = 48
TABLE_FEATURES = 23
ROUTE_COST, UNITS = 0, 14  # the two that training starts from

SeatFeatures = Annotated[Row[Float32], SEAT_FEATURES]
TableFeatures = Annotated[Row[Float32], TABLE_FEATURES]


@struct
class Features(Struct):
    """A position at the start of a turn, or of a round of setup."""

    seats: Annotated[Row[SeatFeatures], SEATS]
    table: TableFeatures
    rivals: Annotated[Row[int], SEATS]
    patterns: Annotated[Row[Patterns], SEATS]


@inlined
def _few(spaces: Spaces, most: int) -> float:
    return min(len(spaces), most) * (1.5 / most)


@compiled
def _route(
    rules: Options, state: State, summary: BoardSummary, seat: int, out: SeatFeatures
) -> None:
    side, own = summary.sides[seat], state.units[seat]
    cost, spaces = min(side.route.cost, 30), side.route.spaces
    gaps, blocks = spaces & ~state.occupied, spaces & state.occupied & ~own
    out[ROUTE_COST] = cost * 0.1
    out[1] = 3.0 / (cost + 2)
    out[2] = min(side.route.home_cost, 12) * 0.2
    out[3] = _few(gaps, 10)
    out[4] = _few(gaps & state.castles, 2)
    out[5] = _few(blocks, 4)
    out[6] = _few(blocks & side.targets, 2)
    out[7] = _few(blocks & side.exposed, 2)
    out[8] = _few(blocks & side.hunted, 2)
    out[9] = _few(blocks & summary.overwhelming, 2)
    out[10] = cost <= 2
    out[11] = bool(side.route.wins)
    out[12] = len(side.route.wins) > 1
    out[13] = _few(gaps & summary.sides[chief_rival(rules, summary, seat)].route.spaces, 3)


@compiled
def _army(
    rules: Options, state: State, summary: BoardSummary, seat: int, out: SeatFeatures
) -> None:
    side, own = summary.sides[seat], state.units[seat]
    held, route = own & state.castles, own & side.route.spaces
    out[UNITS] = _few(own, 24)
    out[15] = (side.first_group[3] - side.first_group[0]) * 0.2
    out[16] = _few(side.lone, 6)
    out[17] = _few(side.overwhelming, 12)
    out[18] = _few(side.border & ~state.occupied, 24)
    out[19] = max(rules.castles_to_win - len(held), -1) * 0.5
    out[20] = len(held) >= rules.castles_to_win
    out[21] = _few(side.border & state.castles & ~state.occupied, 2)
    out[22] = _few(side.border & state.castles & state.occupied & ~own, 2)
    out[23] = _few(held & side.lone, 3)
    out[24] = _few(held & side.overwhelming, 3)
    out[25] = bool(side.targets)
    out[26] = _few(side.targets, 6)
    out[27] = _few(side.targets & state.castles, 2)
    out[28] = bool(side.exposed)
    out[29] = _few(side.exposed & state.castles, 2)
    out[30] = _few(side.hunted & state.castles, 2)
    out[31] = _few(own & summary.targets, 6)
    out[32] = _few(held & summary.targets, 2)
    out[33] = _few(route & summary.targets, 2)
    out[34] = _few(own & summary.exposed, 6)
    out[35] = _few(held & summary.exposed, 2)
    out[36] = _few(route & summary.exposed, 2)
    out[37] = _few(held & summary.hunted, 2)


@compiled
def _cards(rules: Options, state: State, seat: int, held: Patterns, out: SeatFeatures) -> None:
    suits_out = 0
    for suit in range(3):
        suits_out += not state.stock[seat][suit]
    out[38] = state.hand_size[seat] * 0.3
    out[39] = not state.hand_size[seat]
    out[40] = 3.0 / (size(state.stock[seat]) + size(state.discard[seat]) + 2)
    out[41] = suits_out * 0.5
    out[42] = min(held.prisoners, 8) * 0.2
    out[43] = 0 < rules.extra_turn_cost <= held.most_alike + 1
    waits = (seat - state.player) % rules.players
    out[44] = waits == 0
    out[45] = waits == 1
    out[46] = waits == rules.players - 1


@compiled
def _table(rules: Options, board: Board, state: State, out: TableFeatures) -> None:
    out[0] = rules.drawing == DRAWING_INCOME
    out[1] = rules.players == 3
    out[2] = rules.players == 4
    out[3] = not rules.hexagonal
    out[4] = (rules.castles_to_win - 4) * 0.5
    out[5] = (min(rules.overwhelm, 7) - 4) * 0.3
    out[6] = min(state.reserve, 3) * 0.5
    out[7] = not state.turn
    out[8] = 0.0 if state.turn else state.tiles_laid / (3 * rules.players)
    out[9] = len(state.occupied) / len(board.land)
    out[10] = 3.0 / (len(board.land & ~state.occupied) + 2)
    out[11] = rules.must_attack
    out[12] = rules.advance
    out[13] = rules.retreat
    out[14] = rules.exchange != EXCHANGE_OFF
    out[15] = exchange_is_additional(rules)
    left = turns_left(rules, state)
    if rules.quiet_limit:
        left = min(left, quiet_turns_left(rules, state))
    out[16] = 8.0 / (left / rules.players + 8.0)
    out[17] = rules.castle_defence * 0.5
    out[18] = not rules.replace
    out[19] = not rules.recycle
    out[20] = rules.capture and rules.exchange == EXCHANGE_FREE
    out[21] = rules.slow_start and state.turn <= 1
    out[22] = not state.turn and first_player(rules) != 1


@entry
def extract_features(
    rules: Options, board: Board, state: State, summary: BoardSummary, out: Features
) -> None:
    """Fill in the summary and the features of a position."""
    summarise(rules, board, state, summary)
    _table(rules, board, state, out.table)
    sites = coastal_sites(rules, board, state) if state.reserve else NOWHERE
    for seat in range(1, rules.players + 1):
        features = out.seats[seat]
        _route(rules, state, summary, seat, features)
        _army(rules, state, summary, seat, features)
        find_cards(rules, state, seat, out.patterns[seat])
        _cards(rules, state, seat, out.patterns[seat], features)
        features[47] = _few(sites & summary.sides[seat].border, 2)
        out.rivals[seat] = chief_rival(rules, summary, seat)
    for seat in range(1, rules.players + 1):
        patterns = out.patterns[seat]
        add_routes(rules, board, state, summary, seat, out.rivals[seat], patterns)
        add_means(rules, board, state, summary, seat, sites, patterns)
        add_groups(rules, state, summary, seat, patterns)
        for other in range(1, rules.players + 1):
            if other != seat:
                add_fights(rules, state, summary, seat, other, out.patterns[other], patterns)
