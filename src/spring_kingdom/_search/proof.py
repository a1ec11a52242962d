"""Exact answers about the end of one turn and the whole of the next, by an and-or search.

The prover needs one good move at each of their decisions. Everything else must turn out well
whichever way it goes: an opponent's move, a deal, and the hand that the next player holds.
"""

from typing import Annotated

from spring_kingdom._engine import (
    DEAL_STEP,
    DEPLOY,
    DEPLOY_STEP,
    DRAW,
    OVER,
    RELEASE,
    Board,
    Moves,
    Options,
    State,
    kind_of,
    list_moves,
    offer,
    operand,
    play,
)
from spring_kingdom._native import Row, Struct, compiled, long_entry, overwrite, struct
from spring_kingdom._search.pruning import may_win, releases_are_alike, suits_gained

NO_MOVE, PAUSED = -1, -2
_BAD, _GOOD, _OPEN = range(3)  # for the prover
_MAX_DEPTH = 32  # two turns of at most eleven moves, and a hand
_KILLER_SLOTS = 4 * OVER  # each step, in either turn, before and after a retreat or exchange


@struct
class Frame(Struct):
    """A position on the line being searched."""

    state: State
    guessing: bool  # its moves are the hands that the player may hold, written as draws
    tried: int  # how many of its moves
    release_tried: bool
    suits_tried: int  # a bit for each suit that the moves tried have gained
    suits_covered: int  # and for each that an earlier draw or hand has already deployed
    moves: Moves


@struct
class Proof(Struct):
    """The working memory of one proof."""

    allowance: int  # the steps that it may take before it pauses
    is_paused: bool  # then the same call goes on from this depth, with this verdict
    depth: int
    verdict: int
    prover: int
    turn: int
    must_win: bool  # or else only not lose in the next turn
    prunes: bool
    # The move that last settled each kind of position. It mostly settles the next one too.
    killers: Annotated[Row[int], _KILLER_SLOTS]
    frames: Annotated[Row[Frame], _MAX_DEPTH]


@compiled
def _killer_slot(proof: Proof, frame: Frame) -> int:
    state = frame.state
    step = 0 if frame.guessing else state.step  # no turn has step 0, which is setup's
    return 4 * step + 2 * (state.turn - proof.turn) + (state.retreated or state.exchanged)


@compiled
def _verdict(rules: Options, board: Board, proof: Proof, state: State, bounded: bool) -> int:
    """What a position is worth without looking further."""
    if state.step == OVER:
        drawn = not state.winner and not proof.must_win
        return _GOOD if state.winner == proof.prover or drawn else _BAD
    if proof.must_win:
        if state.turn != proof.turn or (bounded and not may_win(rules, board, state)):
            return _BAD
    elif state.turn != proof.turn:
        if state.turn > proof.turn + 1 or state.player == proof.prover:
            return _GOOD
        if bounded and not may_win(rules, board, state):
            return _GOOD
    return _OPEN


@compiled
def _offer_hands(state: State, moves: Moves) -> None:
    """Every hand that the player may hold, by what everyone has seen."""
    total, shown = state.hand_size[state.player], state.shown[state.player]
    stock = state.stock[state.player]
    moves.count = 0
    for swords in range(shown[0], min(stock[0], total) + 1):
        for shields in range(shown[1], min(stock[1], total - swords) + 1):
            if shown[2] <= total - swords - shields <= stock[2]:
                offer(moves, DRAW, swords, shields, total - swords - shields)


@compiled
def _rewind(frame: Frame) -> None:
    frame.tried = frame.suits_tried = 0
    frame.release_tried = False


@compiled
def _open(rules: Options, board: Board, proof: Proof, frame: Frame) -> None:
    """List a frame's moves, with the killer first."""
    moves = frame.moves
    _rewind(frame)
    if frame.guessing:
        _offer_hands(frame.state, moves)
    else:
        list_moves(rules, board, frame.state, moves)
    if proof.prunes and frame.state.step == DEAL_STEP:
        moves.count = 1  # a card dealt now is played in a later turn of its owner's
    killer = proof.killers[_killer_slot(proof, frame)]
    for index in range(moves.count):
        if moves.codes[index] == killer:
            moves.codes[index] = moves.codes[0]
            moves.codes[0] = killer
            break


@compiled
def _next_move(rules: Options, proof: Proof, frame: Frame) -> int:
    """A frame's next move that is not as good as tried already."""
    while frame.tried < frame.moves.count:
        move = frame.moves.codes[frame.tried]
        frame.tried += 1
        if not proof.prunes:
            return move
        if kind_of(move) == DEPLOY and frame.state.step == DEPLOY_STEP:
            if not frame.suits_covered >> operand(move, 1) & 1:
                return move
        elif kind_of(move) == RELEASE:
            if not (frame.release_tried and releases_are_alike(rules, frame.state)):
                frame.release_tried = True
                return move
        elif not suits_gained(move) or suits_gained(move) & ~frame.suits_tried:
            return move
    return NO_MOVE


@compiled
def _follow(rules: Options, board: Board, proof: Proof, depth: int, move: int) -> int:
    """Put the position after a move in the next frame, and give its verdict."""
    frame, child = proof.frames[depth], proof.frames[depth + 1]
    state = child.state
    overwrite(state, frame.state)
    if frame.guessing:
        for suit in range(3):
            state.hand[state.player][suit] = operand(move, suit)
    else:
        play(rules, board, state, move)
    child.guessing = state.turn != frame.state.turn
    child.suits_covered = 0 if child.guessing else frame.suits_covered
    if kind_of(move) == DRAW:
        child.suits_covered = frame.suits_tried
    frame.suits_tried |= suits_gained(move)
    # The bound costs more than following a line that has just worked elsewhere.
    hopeful = child.guessing or move == proof.killers[_killer_slot(proof, frame)]
    return _verdict(rules, board, proof, state, proof.prunes and not hopeful)


@compiled
def _begin(known: State, proof: Proof) -> None:
    root = proof.frames[0]
    overwrite(root.state, known)
    _rewind(root)
    proof.prover, proof.turn = known.mover, known.turn
    for slot in range(_KILLER_SLOTS):
        proof.killers[slot] = NO_MOVE
    proof.depth, proof.verdict = 0, _OPEN


@compiled
def _first_good(rules: Options, board: Board, known: State, proof: Proof) -> int:
    """The first of the moves in the first frame that is good for its mover."""
    if not proof.is_paused:
        _begin(known, proof)
    depth, verdict, allowance = proof.depth, proof.verdict, proof.allowance
    while depth >= 0:
        if not allowance:
            proof.is_paused, proof.depth, proof.verdict = True, depth, verdict
            return PAUSED
        allowance -= 1
        frame = proof.frames[depth]
        is_provers = frame.state.mover == proof.prover and not frame.guessing
        if verdict == (_GOOD if is_provers else _BAD):
            move = frame.moves.codes[frame.tried - 1]
            if not depth:
                return move
            proof.killers[_killer_slot(proof, frame)] = move
            depth -= 1
            continue
        move = _next_move(rules, proof, frame)
        if move == NO_MOVE:
            verdict = _BAD if is_provers else _GOOD
            depth -= 1
            continue
        verdict = _follow(rules, board, proof, depth, move)
        if verdict == _OPEN:
            depth += 1
            _open(rules, board, proof, proof.frames[depth])
    return NO_MOVE


@long_entry
def prove_win(rules: Options, board: Board, known: State, proof: Proof) -> int:
    """A move of the player's that is sure to win in this turn; one that wins at once if any."""
    if not proof.is_paused:
        if proof.prunes and not may_win(rules, board, known):
            return NO_MOVE
        moves, after = proof.frames[0].moves, proof.frames[1].state
        for index in range(list_moves(rules, board, known, moves)):
            overwrite(after, known)
            play(rules, board, after, moves.codes[index])
            if after.winner == known.mover:
                return moves.codes[index]
    proof.must_win = True
    return _first_good(rules, board, known, proof)


@long_entry
def prove_safe(rules: Options, board: Board, known: State, proof: Proof) -> int:
    """The first move, of those put in the first frame, that need not lose in the next turn."""
    proof.must_win = False
    return _first_good(rules, board, known, proof)
