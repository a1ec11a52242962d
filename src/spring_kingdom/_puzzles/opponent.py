"""The other side of a puzzle: it refutes a wrong turn, and makes a right one as hard as it can."""

from collections import Counter
from collections.abc import Iterator

from spring_kingdom._puzzles.proof import Stand, defence, guesses, winning_code, wins
from spring_kingdom._search import move_priors, winning_move

Turn = tuple[int, ...]


def aside(stand: Stand) -> int:
    """A deal or a reserve castle within the solver's turn: one that spoils the win, if any does."""
    codes = stand.codes()[::-1]
    return next((code for code in codes if not wins(stand.after(code))), codes[0])


def reply(stand: Stand) -> tuple[Stand, Turn]:
    """The opponent's turn, as far as the solver's next decision, and the hand that it takes."""
    hands = list(guesses(stand))
    for guess in hands:
        if winning_move(guess.timeline) is not None:
            return guess, _played_out(guess)
    for guess in hands:
        if defence(guess, guess.codes()) is not None:
            return guess, _played_out(guess)
    if not stand.turns:
        return hands[0], _played_out(hands[0])
    return _most_stubborn(hands)


def _is_replying(stand: Stand, turn: int) -> bool:
    return stand.timeline.state.turn == turn and stand.mover in (0, stand.opponent)


def _natural(stand: Stand) -> list[int]:
    codes = stand.codes()
    return list(move_priors(stand.timeline)) if stand.mover and len(codes) > 1 else codes[:1]


def _played_out(stand: Stand) -> Turn:
    """A win if there is one, or else the most natural turn that holds."""
    made, turn = [], stand.timeline.state.turn
    while _is_replying(stand, turn):
        ranked, code = _natural(stand), None
        if stand.mover:
            code = winning_move(stand.timeline) or defence(stand, ranked)
        made.append(ranked[0] if code is None else code)
        stand = stand.after(made[-1])
    return tuple(made)


def _tries(stand: Stand, turn: int) -> Iterator[tuple[Turn, Stand]]:
    """The opponent's likely turns, the most natural first."""
    if not _is_replying(stand, turn):
        yield (), stand
        return
    codes = _natural(stand)
    if stand.move(codes[0]).kind == "draw":
        codes = [max(codes, key=lambda code: len(set(stand.move(code).suits)))]
    plain = [code for code in codes if stand.move(code).kind not in ("retreat", "release")]
    for code in plain or codes[:1]:
        for rest, end in _tries(stand.after(code), turn):
            yield (code, *rest), end


def _finish(stand: Stand) -> list[int]:
    """The solver's moves from here to the win."""
    made = []
    while stand.mover == stand.solver and (code := winning_code(stand)) is not None:
        made.append(code)
        stand = stand.after(code)
    return made


def _most_stubborn(hands: list[Stand]) -> tuple[Stand, Turn]:
    """Every defence loses. This one stops the plain threat, and makes the win longest."""
    tries = [
        (guess, made, tuple(_finish(end)))
        for guess in hands
        for made, end in _tries(guess, guess.timeline.state.turn)
    ]
    [(threat, _)] = Counter(finish for *_, finish in tries).most_common(1)
    guess, made, _ = max(tries, key=lambda each: (each[2] != threat, len(each[2])))
    return guess, made
