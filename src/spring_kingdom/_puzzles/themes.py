"""What a solution turns on. `collection.THEMES` has the words for each."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from spring_kingdom._engine import dominates, hunter_of
from spring_kingdom._game import SUITS, Move, View, timeline_of
from spring_kingdom._puzzles.attempt import Attempt
from spring_kingdom._puzzles.collection import THEMES
from spring_kingdom.analysis import (
    Problem,
    areas_beside,
    finishes,
    group_at,
    groups_beside,
    solutions,
    threat_by,
    wins,
)


def themes_of(attempts: Sequence[Attempt]) -> tuple[str, ...]:
    """Those of one line that wins, given as it stood at first and after each of its moves."""
    first, outcome = attempts[0], attempts[-1].view.outcome
    assert attempts[-1].verdict == "solved"
    assert outcome
    themes = _shared_themes(first.problem)
    if first.problem.turns == 2 and threat_by(first.view, first.problem.opponent):
        themes.add("parry")
    if outcome.reason == "last-standing":
        themes.add("last-unit")
    for before, now in pairwise(attempts[:-1]):
        if len(now.views) > 1 or now.view.turn != before.view.turn:
            themes |= _between_turns(now) | _shared_themes(now.problem)
    return tuple(theme for theme in THEMES if theme in themes)


def _between_turns(attempt: Attempt) -> set[str]:
    """The themes of what follows a line of the solver's moves."""
    problem, step = attempt.problem, attempt.view.step
    themes = set()
    if step in ("extra", "reserve") and not wins(problem.after(problem.codes()[-1])):  # a pass
        themes.add(step)
    replying = [view for view in attempt.views if view.player != problem.solver]
    if replying and replying[0].outcome is None:
        themes.add(_kind_of_threat(Problem(timeline_of(replying[0]), problem.solver, 1)))
    return themes


def _shared_themes(problem: Problem) -> set[str]:
    """The themes that every solution has, and which are therefore needed."""
    shared: set[str] | None = None
    for line in solutions(problem):
        themes = set(_themes_of(problem, line))
        shared = themes if shared is None else shared & themes
        if not shared:
            break
    found = shared or set()
    return found - {"attack"} if found & {"overwhelm", "reach", "storm", "breach"} else found


def _kind_of_threat(problem: Problem) -> str:
    """What the solver would have, at the opponent's turn, if that were skipped."""
    spaces = set()
    for finish in finishes(problem, every_way=True):
        spaces.add(finish.space)
        if len(spaces) > 1:
            return "double"
    return "unstoppable" if spaces else "compulsion"


def _themes_of(problem: Problem, line: tuple[int, ...]) -> Iterator[str]:
    first = problem.view
    target = next((move.space for move in map(problem.move, line) if move.kind == "attack"), None)
    for code in line:
        view, move = problem.view, problem.move(code)
        if move.kind == "deploy":
            yield from _deploying(first, view, move, target)
        elif move.kind == "attack":
            yield from _attacking(view, str(move.space))
            # The engine takes a pass even where the rules forbid it, which shows a needless attack.
            if not wins(problem.after(problem.timeline.island.notation.code(Move("pass")))):
                yield "attack"
        elif move.kind == "advance":
            yield "storm" if view.focus in view.castles() else "breach"
        elif move.kind == "pass" and view.step in ("attack", "advance"):
            yield "restraint" if view.step == "attack" else "stay"
        elif move.kind in ("release", "extra"):
            yield "exchange" if move.kind == "release" else "extra"
        if move.kind in ("draw", "advance"):
            rivals = (each for each in problem.codes() if problem.move(each).kind == move.kind)
            if not all(wins(problem.after(each)) for each in rivals):
                yield "draw" if move.kind == "draw" else "spare"
        problem = problem.after(code)


def _deploying(first: View, before: View, move: Move, target: str | None) -> Iterator[str]:
    assert move.space
    assert move.suit
    seat, space, units = before.player, move.space, before.units()
    if space in units:
        yield "surrender" if space in before.targets(3 - seat) else "replace"
        return
    hand = first.piles(seat).hand
    if (lifted := first.units().get(space)) and lifted.suit != move.suit:
        yield "refit"
    elif len(units) < len(first.units()) and hand and any(hand):
        yield from ["recall"] * (not hand[SUITS.index(move.suit)])
    areas = areas_beside(before, space, seat)
    groups = groups_beside(before, [space], seat, move.suit)
    if space in before.castles():
        yield "castle"
    if sum(bool(area.castles) for area in areas) > 1:
        yield "link"
    if not areas:
        yield "outpost"
    if len(groups) > 1 and target and target not in before.targets(seat):
        yield "merge"


def _attacking(view: View, space: str) -> Iterator[str]:
    target = group_at(view, space)
    suit = SUITS[hunter_of(SUITS.index(target.suit))]
    attackers = groups_beside(view, target.spaces, view.player, suit)
    by_size_alone = timeline_of(view).island.options.copy()
    by_size_alone.overwhelm = len(view.spaces())
    if not any(dominates(by_size_alone, len(g.spaces), target.defence) for g in attackers):
        yield "overwhelm"
    if not any(set(view.neighbours(space)) & set(group.spaces) for group in attackers):
        yield "reach"
