"""Exact answers about the end of one turn and the whole of the next, by an and-or search.

The prover needs one good move at each of their decisions. Everything else must turn out well
whichever way it goes: an opponent's move, a deal, and the hand that the next player holds.
Pruning leaves out only what the engine says cannot matter before the next turn is over.
But a turn with many deploys has too many lines, so there a win is sought only along the route.
"""

from typing import Annotated

from spring_kingdom._engine import (
    DEAL_STEP,
    DEPLOY,
    DRAW,
    OVER,
    RELEASE,
    TAKE,
    Board,
    Moves,
    Options,
    State,
    deploys_left,
    kind_of,
    list_hands,
    list_moves,
    may_win,
    only_suits_matter,
    operand,
    play,
    suit_needed,
)
from spring_kingdom._native import Row, Struct, compiled, long_entry, overwrite, struct
from spring_kingdom._search.evaluation import BoardSummary, summarise

NO_MOVE, PAUSED, TOO_DEEP = -1, -2, -3
_BAD, _GOOD, _OPEN = range(3)  # for the prover
_MAX_DEPTH = 40  # moves in a line; only turns with many exchanges have more
_MOST_DEPLOYS = 3  # in a turn whose every line is looked at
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

    allowance: int  # the steps that it may take; it pauses at the next new frame after those
    depth: int  # where the same call goes on after a pause; 0 to begin
    prover: int
    turn: int
    must_win: bool  # or else only not lose in the next turn
    prunes: bool
    narrows: bool  # whether a turn with many deploys is searched only along the route
    is_partial: bool  # a way to win may have been missed, since the latest move of the first frame
    summary: BoardSummary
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
def _suits_gained(rules: Options, state: State, move: int) -> int:
    """A bit for each suit that a move lets the player deploy, if that is all that it decides.

    Which cards stay in the hand, and which pile one came from, matter only in later turns.
    """
    if kind_of(move) == TAKE:
        return 1 << operand(move, 1)
    swords, shields, bows = operand(move, 0), operand(move, 1), operand(move, 2)
    if kind_of(move) == DRAW and only_suits_matter(rules, state, swords + shields + bows):
        return (swords > 0) + 2 * (shields > 0) + 4 * (bows > 0)
    return 0


@compiled
def _rewind(frame: Frame) -> None:
    frame.tried = frame.suits_tried = 0
    frame.release_tried = False


@compiled
def _keep_to_route(rules: Options, board: Board, proof: Proof, frame: Frame) -> None:
    state, moves, kept = frame.state, frame.moves, 0
    summarise(rules, board, state, proof.summary)
    route = proof.summary.sides[state.player].route
    gaps = route.spaces & ~state.occupied
    for index in range(moves.count if route.cost <= deploys_left(rules, state) + 1 else 0):
        if kind_of(moves.codes[index]) != DEPLOY or operand(moves.codes[index], 0) in gaps:
            moves.codes[kept] = moves.codes[index]
            kept += 1
    moves.count = kept
    proof.is_partial = True


@compiled
def _open(rules: Options, board: Board, proof: Proof, frame: Frame) -> None:
    """List a frame's moves, with the killer first."""
    moves = frame.moves
    _rewind(frame)
    if frame.guessing:
        list_hands(frame.state, moves)
    else:
        list_moves(rules, board, frame.state, moves)
    if proof.prunes and frame.state.step == DEAL_STEP:
        moves.count = 1  # a card dealt now is played in a later turn of its owner's
    is_winners = frame.state.mover == frame.state.player and not frame.guessing
    is_winners = is_winners and (proof.must_win or frame.state.turn != proof.turn)
    if proof.narrows and is_winners and deploys_left(rules, frame.state) > _MOST_DEPLOYS:
        _keep_to_route(rules, board, proof, frame)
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
        if kind_of(move) == DEPLOY:
            if not frame.suits_covered & suit_needed(frame.state, move):
                return move
        elif kind_of(move) == RELEASE:
            # Which prisoner goes free matters only to the turns after this one.
            if not (frame.release_tried and (proof.must_win or frame.state.turn != proof.turn)):
                frame.release_tried = True
                return move
        else:
            gained = _suits_gained(rules, frame.state, move)
            if not gained or gained & ~frame.suits_tried:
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
    frame.suits_tried |= _suits_gained(rules, frame.state, move)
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


@compiled
def _first_good(rules: Options, board: Board, known: State, proof: Proof) -> int:
    """The first of the moves in the first frame that is good for its mover."""
    if not proof.depth:
        _begin(known, proof)
    depth, verdict = proof.depth, _OPEN
    while depth >= 0:
        proof.allowance -= 1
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
        proof.is_partial = proof.is_partial and depth > 0
        verdict = _follow(rules, board, proof, depth, move)
        if verdict == _OPEN:
            depth += 1
            if depth + 1 == _MAX_DEPTH:
                return TOO_DEEP
            _open(rules, board, proof, proof.frames[depth])
            if proof.allowance <= 0:
                proof.depth = depth
                return PAUSED
    return NO_MOVE


@long_entry
def prove_win(rules: Options, board: Board, known: State, proof: Proof) -> int:
    """A move of the player's that is sure to win in this turn; one that wins at once if any."""
    if not proof.depth:
        if proof.prunes and not may_win(rules, board, known):
            return NO_MOVE
        moves, after = proof.frames[0].moves, proof.frames[1].state
        for index in range(list_moves(rules, board, known, moves)):
            overwrite(after, known)
            play(rules, board, after, moves.codes[index])
            if after.winner == known.mover:
                return moves.codes[index]
        if proof.narrows and deploys_left(rules, known) > _MOST_DEPLOYS:
            overwrite(proof.frames[0].state, known)
            _keep_to_route(rules, board, proof, proof.frames[0])
    proof.must_win = True
    return _first_good(rules, board, known, proof)


@long_entry
def prove_safe(rules: Options, board: Board, known: State, proof: Proof) -> int:
    """The first move, of those put in the first frame, that need not lose in the next turn."""
    proof.must_win = False
    return _first_good(rules, board, known, proof)
