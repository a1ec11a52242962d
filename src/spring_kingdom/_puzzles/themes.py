"""What a solution turns on. `collection.THEMES` has the words for each."""

from collections.abc import Iterable, Iterator

from spring_kingdom._engine.play import begin_turn
from spring_kingdom._game.view import View
from spring_kingdom._move import SUITS, Move
from spring_kingdom._puzzles.proof import Stand, guesses, solutions, wins
from spring_kingdom.bots._tactics import winning_move


def shared_themes(stand: Stand, runs: Iterable[tuple[int, ...]]) -> set[str]:
    """The themes that every one of these solutions has, and which are therefore needed."""
    shared: set[str] | None = None
    for run in runs:
        themes = set(_themes_of(stand, run))
        shared = themes if shared is None else shared & themes
        if not shared:
            break
    found = shared or set()
    return found - {"attack"} if found & {"overwhelm", "reach", "storm", "breach"} else found


def is_under_threat(stand: Stand) -> bool:
    """Whether the opponent, if it were their turn, could win with some hand."""
    passed = _turn_of(stand, stand.opponent)
    return any(winning_move(guess.course) is not None for guess in guesses(passed))


def kind_of_threat(stand: Stand) -> str:
    """What the solver would have, at the opponent's turn, if that were skipped."""
    again, spaces = _turn_of(stand, stand.solver), set()
    for run in solutions(again):
        moves = [again.move(code) for code in run]
        # An advance ends on the space of the attack before it.
        spaces.add(moves[-2 if moves[-1].kind == "advance" else -1].space)
        if len(spaces) > 1:
            return "double"
    return "unstoppable" if spaces else "compulsion"


def _turn_of(stand: Stand, seat: int) -> Stand:
    changed = stand.copy()
    island, state = changed.course.island, changed.course.state
    state.player = seat
    begin_turn(island.options, island.board, state)
    return changed


def _themes_of(stand: Stand, run: tuple[int, ...]) -> Iterator[str]:
    first = View(stand.course, stand.solver)
    for code in run:
        view, move, following = (
            View(stand.course, stand.solver),
            stand.move(code),
            stand.after(code),
        )
        if move.kind == "deploy":
            yield from _deploying(first, view, View(following.course, stand.solver), move)
        elif move.kind == "attack":
            yield from _attacking(view, move)
        elif move.kind == "advance":
            yield "storm" if view.focus in view.castles() else "breach"
        elif move.kind == "pass" and view.step in ("attack", "advance"):
            yield "restraint" if view.step == "attack" else "stay"
        elif move.kind in ("release", "extra"):
            yield "exchange" if move.kind == "release" else "extra"
        if move.kind in ("draw", "advance"):
            rivals = (each for each in stand.codes() if stand.move(each).kind == move.kind)
            if not all(wins(stand.after(each)) for each in rivals):
                yield "draw" if move.kind == "draw" else "spare"
        stand = following


def _deploying(first: View, before: View, after: View, move: Move) -> Iterator[str]:
    assert move.space
    assert move.suit
    seat, space, units = before.player, move.space, before.units()
    around = set(before.neighbours(space))
    if space in units:
        yield "surrender" if space in before.targets(3 - seat) else "replace"
        return
    hand = first.piles(seat).hand
    if space in first.units():
        yield "refit"
    elif len(units) < len(first.units()) and hand and any(hand):
        yield from ["recall"] * (not hand[SUITS.index(move.suit)])
    areas = [area for area in before.areas() if area.seat == seat and around & set(area.spaces)]
    groups = [
        group
        for group in before.groups()
        if (group.seat, group.suit) == (seat, move.suit) and around & set(group.spaces)
    ]
    if space in before.castles():
        yield "castle"
    if sum(bool(area.castles) for area in areas) > 1:
        yield "link"
    if not areas:
        yield "outpost"
    if len(groups) > 1 and set(after.targets(seat)) - set(before.targets(seat)):
        yield "merge"


def _attacking(view: View, move: Move) -> Iterator[str]:
    assert move.space
    yield "attack"
    groups = view.groups()
    prey = next(group for group in groups if move.space in group.spaces)
    rim = {near for space in prey.spaces for near in view.neighbours(space)}
    hunters = [
        group
        for group in groups
        if (group.seat, group.suit) == (view.player, SUITS[SUITS.index(prey.suit) - 1])
        and rim & set(group.spaces)
    ]
    if all(len(group.spaces) <= len(prey.spaces) for group in hunters):
        yield "overwhelm"
    if not any(set(view.neighbours(move.space)) & set(group.spaces) for group in hunters):
        yield "reach"
