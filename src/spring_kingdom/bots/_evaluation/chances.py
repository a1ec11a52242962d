"""Each seat's chance of winning: deployments still needed, material and threats."""

import math
from typing import Annotated

from spring_kingdom._engine.board import Board
from spring_kingdom._engine.combat import targets
from spring_kingdom._engine.endings import is_out
from spring_kingdom._engine.options import COAST, Options
from spring_kingdom._engine.state import DEPLOY_STEP, DRAW_STEP, OVER, SEATS, State, left_of
from spring_kingdom._native.compiler import compiled, entry
from spring_kingdom._native.spaces import NOWHERE, Spaces
from spring_kingdom._native.structs import Row, Struct, struct
from spring_kingdom.bots._evaluation.routes import Route, find_route, winning_spaces

# In log odds.
_ROUTE = -2.6  # for the logarithm of its cost: a step matters more, the nearer the goal
_UNIT = 0.22
_CASTLE = 0.35
_TARGET = 0.12
_THREATENED = -0.1
_THREATENED_ON_ROUTE = -0.1
_TEMPO = 0.3
_CAN_WIN = 6.0


@struct
class Outlook(Struct):
    """An evaluation, and what it found on the way."""

    chances: Annotated[Row[float], SEATS]
    routes: Annotated[Row[Route], SEATS]
    targets: Annotated[Row[Spaces], SEATS]
    wins: Annotated[Row[Spaces], SEATS]
    threatened: Spaces


@compiled
def look(rules: Options, board: Board, state: State, outlook: Outlook) -> None:
    """Fill in all but the chances."""
    outlook.threatened = NOWHERE
    for seat in range(1, rules.players + 1):
        find_route(rules, board, state, seat, outlook.routes[seat])
        outlook.wins[seat] = winning_spaces(rules, board, state, seat)
        outlook.targets[seat] = targets(rules, board, state, seat)
        outlook.threatened |= outlook.targets[seat]


@compiled
def _score(rules: Options, state: State, outlook: Outlook, seat: int, deploys_next: bool) -> float:
    own, route = state.units[seat], outlook.routes[seat]
    threatened = own & outlook.threatened
    score = _ROUTE * math.log(route.cost + 2.0) + _UNIT * len(own)
    score += _CASTLE * len(own & state.castles) + _TARGET * min(len(outlook.targets[seat]), 3)
    score += _THREATENED * min(len(threatened), 4)
    score += _THREATENED_ON_ROUTE * min(len(threatened & route.spaces), 2)
    if deploys_next and state.turn:
        score += _TEMPO
        if outlook.wins[seat] and (rules.edition == COAST or state.hand_size[seat] > 0):
            score += _CAN_WIN
    return score


@entry
def evaluate(rules: Options, board: Board, state: State, outlook: Outlook) -> None:
    """Fill in the chances, which add up to 1. A draw is shared evenly."""
    if state.step != OVER:
        look(rules, board, state, outlook)
    deployer = state.player
    if state.step != DRAW_STEP and state.step != DEPLOY_STEP:
        deployer = left_of(rules, state.player)
    total = 0.0
    for seat in range(1, rules.players + 1):
        if state.step == OVER:
            weight = 1.0 if seat == state.winner or not state.winner else 0.0
        elif is_out(rules, state, seat):
            weight = 0.0
        else:
            weight = math.exp(_score(rules, state, outlook, seat, seat == deployer))
        outlook.chances[seat] = weight
        total += weight
    for seat in range(1, rules.players + 1):
        outlook.chances[seat] /= total
