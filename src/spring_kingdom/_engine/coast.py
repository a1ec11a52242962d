"""A turn of Coast: draw, retreat, deploy, attack, advance, reserve."""

from spring_kingdom._engine.board import Board, beside, connected
from spring_kingdom._engine.combat import deployable, dominators, group_at, offer_deploys
from spring_kingdom._engine.endings import check_win
from spring_kingdom._engine.moves import (
    ADVANCE,
    ATTACK,
    CASTLE,
    DEPLOY,
    DRAW,
    PASS,
    RETREAT,
    Moves,
    kind_of,
    offer,
    offer_spaces,
    operand,
)
from spring_kingdom._engine.options import Options
from spring_kingdom._engine.state import (
    ADVANCE_STEP,
    ATTACKED,
    DEPLOY_STEP,
    DEPLOYED,
    DRAW_STEP,
    RESERVE_STEP,
    TURN_OVER,
    State,
    ask,
    deck_size,
    lift,
    move_to_hand,
    owner_at,
    place,
    play_from_hand,
    recycle,
    sites,
    size,
    suit_at,
)
from spring_kingdom._native import NOWHERE, Spaces, compiled, entry, first, only


@entry
def income(rules: Options, board: Board, state: State, seat: int) -> int:
    """How many cards a seat would draw with an empty hand."""
    units = state.units[seat]
    earned = len(state.castles & (units | beside(board, units) & ~state.occupied))
    available = deck_size(state, seat) + (size(state.discard[seat]) if rules.recycle else 0)
    return min(max(earned, rules.min_draw), rules.max_draw, available)


@compiled
def may_draw(state: State, total: int, suit: int, count: int) -> bool:
    """Whether a draw of `total` cards may have `count` of a suit. The hand is empty."""
    deck = state.stock[state.player][suit]
    if total <= deck_size(state, state.player):
        return count <= deck
    return deck <= count <= deck + state.discard[state.player][suit]


@compiled
def coastal_sites(rules: Options, board: Board, state: State) -> Spaces:
    """Where a reserve castle may go."""
    return sites(rules, board, state, state.castles) & board.coast


@compiled
def begin_coast_turn(rules: Options, board: Board, state: State) -> None:
    """Ask for the turn's first decision."""
    draws = not state.hand_size[state.player] and income(rules, board, state, state.player) > 0
    ask(state, DRAW_STEP if draws else DEPLOY_STEP, state.player)


@compiled
def _offer_draws(rules: Options, board: Board, state: State, moves: Moves) -> None:
    total = income(rules, board, state, state.player)
    for swords in range(total, -1, -1):
        for shields in range(total - swords, -1, -1):
            bows = total - swords - shields
            if (
                may_draw(state, total, 0, swords)
                and may_draw(state, total, 1, shields)
                and may_draw(state, total, 2, bows)
            ):
                offer(moves, DRAW, swords, shields, bows)


@compiled
def _offer_retreats(board: Board, state: State, moves: Moves) -> None:
    names = state.units[state.player]  # a group is named by its first space
    for suit in range(3):
        alike = names & state.suits[suit]
        rest = alike & beside(board, alike)
        while rest:
            group = connected(board, first(rest), rest)
            names &= ~group | only(first(group))
            rest &= ~group
    offer_spaces(moves, RETREAT, names, 0)


@compiled
def offer_coast(rules: Options, board: Board, state: State, moves: Moves) -> None:
    """List the moves of a step, but for the attack."""
    if state.step == DRAW_STEP:
        _offer_draws(rules, board, state, moves)
        return
    if state.step == DEPLOY_STEP:
        offer_deploys(state, moves, deployable(rules, board, state, state.player))
        if rules.retreat and not state.retreated:
            _offer_retreats(board, state, moves)
        if moves.count:
            return
    elif state.step == ADVANCE_STEP:
        offer_spaces(moves, ADVANCE, state.attackers, 0)
    else:
        offer_spaces(moves, CASTLE, coastal_sites(rules, board, state), 0)
    offer(moves, PASS, 0, 0, 0)


@compiled
def _draw(state: State, move: int) -> None:
    if operand(move, 0) + operand(move, 1) + operand(move, 2) > deck_size(state, state.player):
        recycle(state, state.player)
    for suit in range(3):
        move_to_hand(state, state.player, suit, operand(move, suit))
    state.step = DEPLOY_STEP


@compiled
def _retreat(board: Board, state: State, space: int) -> None:
    seat, suit = state.player, suit_at(state, space)
    group = group_at(board, state, space)
    lift(state, seat, suit, group)
    state.discard[seat][suit] += len(group) - 1
    state.stock[seat][suit] += 1
    state.shown[seat][suit] += 1
    move_to_hand(state, seat, suit, 1)
    state.retreated = True


@compiled
def _attack(rules: Options, board: Board, state: State, space: int) -> None:
    state.attackers = NOWHERE
    if rules.advance:
        strong = dominators(rules, board, state, state.player, group_at(board, state, space))
        for neighbour in strong & board.neighbours[space]:
            if neighbour not in state.attackers:
                state.attackers |= connected(board, neighbour, strong)
    suit = suit_at(state, space)
    state.victim = owner_at(state, space)
    state.focus = space
    state.last_attack = state.turn
    lift(state, state.victim, suit, only(space))
    state.discard[state.victim][suit] += 1
    state.step = ADVANCE_STEP if state.attackers else ATTACKED


@compiled
def play_coast(rules: Options, board: Board, state: State, move: int) -> None:
    """Play a move of a turn."""
    kind, space = kind_of(move), operand(move, 0)
    if kind == DRAW:
        _draw(state, move)
    elif kind == RETREAT:
        _retreat(board, state, space)
    elif kind == ATTACK:
        _attack(rules, board, state, space)
    elif kind == CASTLE:
        state.castles |= only(space)
        state.reserve -= 1
        state.step = TURN_OVER
    elif kind == DEPLOY:
        play_from_hand(state, state.player, operand(move, 1))
        place(state, state.player, operand(move, 1), space)
        state.step = DEPLOYED
        check_win(rules, board, state)
    elif kind == ADVANCE:
        suit = suit_at(state, space)
        lift(state, state.player, suit, only(space))
        place(state, state.player, suit, state.focus)
        state.step = ATTACKED
        check_win(rules, board, state)
    elif state.step == DEPLOY_STEP:
        state.step = DEPLOYED
    else:
        state.step = ATTACKED if state.step == ADVANCE_STEP else TURN_OVER
    if state.step == ATTACKED:
        if state.reserve and coastal_sites(rules, board, state):
            ask(state, RESERVE_STEP, state.victim)
        else:
            state.step = TURN_OVER
