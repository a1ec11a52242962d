"""The patterns that the evaluation is learned from: each castle, gap, group and fight of a seat.

A pattern is a few small counts, and each mix of them has its own rows in the network. None names a
space or a suit, so the same weights serve every island. Changing one means training again.
"""

from typing import Annotated

from spring_kingdom._engine import (
    EXCHANGE_OFF,
    Board,
    Options,
    State,
    beside,
    dominates,
    income,
    overwhelms,
    prey_of,
    prisoners_of_suit,
    size,
)
from spring_kingdom._native import (
    NOWHERE,
    Row,
    Short,
    Spaces,
    Struct,
    compiled,
    inlined,
    only,
    struct,
)
from spring_kingdom._search.evaluation.summary import BoardSummary, Group, SeatSummary

# Where each kind of pattern begins: after the one before, which has a row for each mix of counts.
_RACE = 0
_ROUTE = _RACE + 9 * 11
_CASTLE = _ROUTE + 8 * 4 * 3
_GAP = _CASTLE + 3 * 2 * 3 * 3 * 3
_HAND = _GAP + 6 * 2 * 2 * 2 * 3 * 4
_PRISON = _HAND + 5 * 4 * 6
_RESERVE = _PRISON + 5 * 4 * 2 * 2
_GROUP = _RESERVE + 3 * 4 * 2 * 4
_ROOM = _GROUP + 5 * 3 * 2 * 4
_OBSTACLE = _ROOM + 4 * 2 * 4 * 2 * 4
_PRIZE = _OBSTACLE + 4 * 3 * 2 * 5
_ODDS = _PRIZE + 4 * 2 * 8 * 4
_KINDS = _ODDS + 4 * 2 * 4 * 4 * 2
PATTERNS = 2 * _KINDS  # each is another for the seat whose turn it is
MAX_PATTERNS = 64  # of one seat: the rest, on a crowded island, go unseen
_LACKS, _MAY_HOLD, _MAY_FETCH, _HOLDS = range(4)


@struct
class Patterns(Struct):
    """Those that one seat has."""

    count: int
    first: int  # the number of its lowest pattern
    found: Annotated[Row[Short], MAX_PATTERNS]
    cards: Annotated[Row[Short], 3]  # how sure it is of a card of each suit
    prisoners: Short
    most_alike: Short  # of those


@inlined
def _and(code: int, count: int, limit: int) -> int:
    """Add a count to a pattern. The last below the limit stands for all above it."""
    return code * limit + min(count, limit - 1)


@inlined
def _add(out: Patterns, kind: int, code: int) -> None:
    if out.count < MAX_PATTERNS:
        out.found[out.count] = out.first + kind + code
        out.count += 1


@inlined
def _danger(summary: BoardSummary, spaces: Spaces) -> int:
    """How near anybody is to attacking them, from 0 to 3."""
    if spaces & summary.targets:
        return 3
    return 2 if spaces & summary.exposed else int(bool(spaces & summary.hunted))


@inlined
def _reach(side: SeatSummary, summary: BoardSummary, spaces: Spaces) -> int:
    """How near a seat is to attacking them, from 0 to 4."""
    if spaces & side.targets:
        return 4
    if spaces & side.hunted:
        return 2 + bool(spaces & side.exposed)
    return int(not spaces & summary.overwhelming)


@compiled
def find_cards(rules: Options, state: State, seat: int, out: Patterns) -> None:
    """Fill in a seat's cards. A hand that the state does not hold is known by what it has shown."""
    out.prisoners = out.most_alike = 0
    for suit in range(3):
        count = prisoners_of_suit(rules, state, seat, suit)
        out.prisoners += count
        out.most_alike = max(out.most_alike, count)
    may_fetch = not state.hand_size[seat] or (out.prisoners > 0 and rules.exchange != EXCHANGE_OFF)
    for suit in range(3):
        if state.hand[seat][suit] or state.shown[seat][suit]:
            out.cards[suit] = _HOLDS
        elif may_fetch and state.stock[seat][suit] + state.discard[seat][suit]:
            out.cards[suit] = _MAY_FETCH
        elif size(state.hand[seat]) < state.hand_size[seat] and state.stock[seat][suit]:
            out.cards[suit] = _MAY_HOLD
        else:
            out.cards[suit] = _LACKS


@compiled
def add_routes(
    rules: Options,
    board: Board,
    state: State,
    summary: BoardSummary,
    seat: int,
    rival: int,
    out: Patterns,
) -> None:
    """Begin a seat's patterns: the race, and the castles and gaps on its route."""
    side, own, theirs = summary.sides[seat], state.units[seat], summary.sides[rival].route
    route, others, empty = side.route, state.occupied & ~own, ~state.occupied
    out.count, out.first = 0, _KINDS * (seat == state.player)
    _add(out, _RACE, _and(min(theirs.cost, 8), max(route.cost - theirs.cost + 5, 0), 11))
    code = _and(min(route.cost, 7), len(route.forced & ~own), 4)
    _add(out, _ROUTE, _and(code, len(route.spaces & state.castles & ~own), 3))
    for castle in state.castles & (own | route.spaces):
        around = board.neighbours[castle]
        code = _and((castle in own) + 2 * (castle in others), castle in route.spaces, 2)
        code = _and(_and(code, len(around & own), 3), len(around & others), 3)
        _add(out, _CASTLE, _and(code, len(around & empty), 3))
    for gap in route.spaces & ~own:
        around = board.neighbours[gap]
        code = 1 + _reach(side, summary, only(gap)) if gap in others else 0
        code = _and(_and(code, gap in route.forced, 2), gap in state.castles, 2)
        code = _and(_and(code, gap in theirs.spaces, 2), len(around & others), 3)
        guards = around & own & ~side.lone  # a unit that blocked the gap might fall to them
        suits = bool(guards & state.suits[0]) + bool(guards & state.suits[1])
        _add(out, _GAP, _and(code, bool(around & own) + suits + bool(guards & state.suits[2]), 4))


@compiled
def add_means(
    rules: Options,
    board: Board,
    state: State,
    summary: BoardSummary,
    seat: int,
    sites: Spaces,
    out: Patterns,
) -> None:
    """What a seat has off the board: its hand, its prisoners, and a reserve castle's sites."""
    side, own = summary.sides[seat], state.units[seat]
    suits, prisoners, most = 0, out.prisoners, out.most_alike
    for suit in range(3):
        suits += out.cards[suit] == _HOLDS
    code = _and(min(state.hand_size[seat], 4), suits, 4)
    _add(out, _HAND, _and(code, income(rules, board, state, seat), 6))
    if prisoners:
        short = min(max(rules.extra_turn_cost - most, 0), 3) if rules.extra_turn_cost else 4
        code = _and(_and(short, prisoners - 1, 4), bool(side.targets), 2)
        _add(out, _PRISON, _and(code, side.route.cost <= 3, 2))
    if sites:
        handy = sites & (side.route.spaces | beside(board, own & side.route.spaces))
        missing = max(rules.castles_to_win - len(own & state.castles), 0)
        code = _and(_and(min(len(handy), 2), missing, 4), state.reserve - 1, 2)
        _add(out, _RESERVE, _and(code, _danger(summary, own), 4))


@compiled
def add_groups(
    rules: Options, state: State, summary: BoardSummary, seat: int, out: Patterns
) -> None:
    """What each of a seat's groups holds, and what room those at stake have."""
    side = summary.sides[seat]
    for suit in range(3):
        guards = state.units[seat] & state.suits[prey_of(suit)]  # they beat what beats this suit
        for index in range(side.first_group[suit], side.first_group[suit + 1]):
            group = summary.groups[index]
            danger, castles = _danger(summary, group.spaces), len(group.spaces & state.castles)
            code = 4 if overwhelms(rules, group.size) else min(group.size - 1, 3)
            code = _and(_and(code, castles, 3), bool(group.spaces & side.route.spaces), 2)
            _add(out, _GROUP, _and(code, danger, 4))
            if danger or castles:
                code = _and(_and(danger, castles, 2), len(group.border & ~state.occupied), 4)
                code = _and(code, bool(group.border & guards), 2)
                _add(out, _ROOM, _and(code, out.cards[suit], 4))


@inlined
def _shortfall(rules: Options, hunter: Group, prey: Group) -> int:
    """How many more units a group needs to dominate another, up to 3."""
    enough = dominates(rules, hunter.size, prey.defence)
    enough_soon = dominates(rules, hunter.size + 1, prey.defence)
    return 3 - enough - enough_soon - dominates(rules, hunter.size + 2, prey.defence)


@compiled
def add_fights(
    rules: Options,
    state: State,
    summary: BoardSummary,
    seat: int,
    opponent: int,
    their: Patterns,
    out: Patterns,
) -> None:
    """An opponent's groups that block a seat's route, and each that one of its groups is near."""
    side, enemy, empty = summary.sides[seat], summary.sides[opponent], ~state.occupied
    for suit in range(3):
        beaten = prey_of(suit)
        once = twice = NOWHERE  # a unit beside two groups would join them
        for index in range(side.first_group[suit], side.first_group[suit + 1]):
            twice |= once & summary.groups[index].border
            once |= summary.groups[index].border
        for theirs in range(enemy.first_group[beaten], enemy.first_group[beaten + 1]):
            prey = summary.groups[theirs]
            room, has_castle = prey.border & empty, bool(prey.spaces & state.castles)
            blocks = bool(prey.spaces & side.route.spaces)
            if blocks:
                code = _and(_and(min(prey.defence - 1, 3), len(room), 3), has_castle, 2)
                _add(out, _OBSTACLE, _and(code, _reach(side, summary, prey.spaces), 5))
            if not prey.spaces & side.hunted:
                continue
            stake = has_castle + 2 * blocks + 4 * bool(prey.spaces & enemy.route.spaces)
            may_grow = bool(room) and their.cards[beaten] != _LACKS
            for index in range(side.first_group[suit], side.first_group[suit + 1]):
                hunter = summary.groups[index]
                touches = bool(hunter.border & prey.spaces)
                links = hunter.border & (empty if touches else room)
                if touches or links:
                    fight = _and(_shortfall(rules, hunter, prey), touches, 2)
                    _add(out, _PRIZE, _and(_and(fight, stake, 8), out.cards[suit], 4))
                    code = _and(fight, 3 if links & twice else min(len(links), 2), 4)
                    code = _and(code, _danger(summary, hunter.spaces), 4)
                    _add(out, _ODDS, _and(code, may_grow, 2))
