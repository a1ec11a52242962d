"""Finding puzzles in self-play, and picking a set that differ."""

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cache, reduce
from math import prod
from random import Random

from spring_kingdom._game import Game, timeline_of, write_position
from spring_kingdom._puzzles.attempt import Attempt
from spring_kingdom._puzzles.collection import Puzzle
from spring_kingdom._puzzles.grading import easiest_first, graded
from spring_kingdom._puzzles.themes import themes_of
from spring_kingdom._rules import Rules
from spring_kingdom._search import move_priors
from spring_kingdom.analysis import Problem, solutions, wins
from spring_kingdom.bots import make_bot, play_quick_setup

_BOTS = ("level:5", "level:8")
_LAST_TURNS = 6  # of a game: wins that can be forced are seldom earlier
_LONGEST_GAME = 70  # turns; later boards are too crowded to read
_MOST_SPACES = 3  # spaces on which a solution's deploy may go
_SAME_IDEA = 4  # how much more alike two puzzles are for that, than for one theme or level

Lines = list[tuple[int, ...]]


def puzzles_of(seed: int, number: int) -> list[Puzzle]:
    """The puzzles at the starts of the last turns of one game of a run. The editions take turns."""
    random = Random(f"{seed} {number}")
    game = Game(Rules(edition=("coast", "prisoners")[number % 2]), random.getrandbits(64))
    play_quick_setup(game, random.getrandbits(64))
    bots = {seat: make_bot(random.choice(_BOTS), random.getrandbits(64)) for seat in (1, 2)}
    starts, turn = [], 0
    while game.to_move and turn <= _LONGEST_GAME:
        view = game.view(game.to_move)
        if view.turn != turn:
            turn = view.turn
            starts.append(len(game.history))
        game.play(bots[game.to_move].choose(view))
    if not (game.outcome and game.outcome.winner):
        return []
    found = (puzzle_at(_position(game.rewound(start))) for start in starts[-_LAST_TURNS:])
    return [graded(puzzle) for puzzle in found if puzzle]


def _position(game: Game) -> str:
    known = timeline_of(game.view(game.to_move))
    state, other = known.state.copy(), 3 - known.state.player
    state.hand[other] = timeline_of(game.view(other)).state.hand[other]
    state.last_attack = state.turn - 1  # so that no draw is near
    lines = [f"edition = {game.rules.edition}", *write_position(known.island, state), ""]
    return "\n".join(lines)


def puzzle_at(position: str) -> Puzzle | None:
    """The puzzle that a position makes, if the mover can force a win and few ways do it."""
    attempt = Attempt.at(position, 1)
    if not wins(attempt.problem):
        attempt = Attempt.at(position, 2)
        # A draw multiplies the search by up to 15. An opponent's extra turn would blur "in two".
        if attempt.view.step == "draw" or _may_buy_a_turn(attempt.problem):
            return None
    turns, problem = attempt.problem.turns, attempt.problem
    lines = _few_solutions(problem)
    if not lines:
        return None
    shown, attempts = [], [attempt]
    while attempt.verdict == "open":
        problem, weights = attempt.problem, _weights(attempt.problem, lines)
        # The line that is shown has no needless detour, and is otherwise the most natural.
        for code in min(lines, key=lambda line: (_detours(problem, line), -weights[line])):
            shown.append(problem.move(code))
            attempts.append(attempt := attempt.after(shown[-1]))
        lines = list(solutions(attempt.problem)) if attempt.verdict == "open" else []
    edition = attempt.view.rules.edition
    return Puzzle(position, edition, turns, themes_of(attempts), tuple(map(str, shown)))


def _may_buy_a_turn(problem: Problem) -> bool:
    held = problem.view.piles(problem.opponent).prisoners.get(problem.solver)
    return held is not None and max(held) + 1 >= problem.timeline.island.options.extra_turn_cost


def _few_solutions(problem: Problem) -> Lines:
    lines, spaces = [], set()
    for line in solutions(problem):
        lines.append(line)
        spaces |= {move.space for move in map(problem.move, line) if move.kind == "deploy"}
        if len(spaces) > _MOST_SPACES:
            return []
    return lines


def _detours(problem: Problem, line: tuple[int, ...]) -> int:
    return sum(problem.move(code).kind in ("retreat", "release", "extra") for code in line)


def _weights(problem: Problem, lines: Lines) -> dict[tuple[int, ...], float]:
    """The chance of each line, for a player who picks each move by its prior."""

    @cache
    def priors(made: tuple[int, ...]) -> dict[int, float]:
        return move_priors(reduce(Problem.after, made, problem).timeline)

    return {line: prod(priors(line[:i])[code] for i, code in enumerate(line)) for line in lines}


def picked(games: Iterable[list[Puzzle]], count: int) -> list[Puzzle]:
    """Up to `count` puzzles that some level solves, easiest first. No two are from one game.

    Each time the puzzle is taken that is least like those before it, and of equals the one with
    the emptiest board.
    """
    game_of = {puzzle: number for number, found in enumerate(games) for puzzle in found}
    left = [puzzle for puzzle in game_of if puzzle.themes and puzzle.level]
    left.sort(key=lambda puzzle: len(Attempt.at(puzzle.position, 1).view.units()))
    chosen: list[Puzzle] = []
    used: Counter[Hashable] = Counter()

    def likeness(puzzle: Puzzle) -> int:
        rarest = min((used[theme] for theme in puzzle.idea), default=0)
        return _SAME_IDEA * used[puzzle.idea] + rarest + used[puzzle.level] + used[puzzle.edition]

    while left and len(chosen) < count:
        chosen.append(best := min(left, key=likeness))
        used.update([*best.idea, best.idea, best.level, best.edition])
        left = [puzzle for puzzle in left if game_of[puzzle] != game_of[best]]
    return easiest_first(chosen)
