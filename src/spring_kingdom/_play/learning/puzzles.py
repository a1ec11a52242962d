"""An attempt at a puzzle, in words."""

from functools import lru_cache

from spring_kingdom._game import Move, Players, View
from spring_kingdom._play.learning.lessons import Status, short_of_winning
from spring_kingdom._play.scene.log import entries
from spring_kingdom._play.scene.words import who
from spring_kingdom._puzzles import COMMON_THEMES, THEMES, Attempt, Puzzle, themes_of
from spring_kingdom._util import IllegalMove
from spring_kingdom.analysis import areas_beside

_THEMES_TOLD = 4  # more would crowd the board out


@lru_cache(maxsize=256)  # Every preview asks for the same moves again, and a reply takes a proof.
def _attempt(puzzle: Puzzle, moves: tuple[str, ...]) -> Attempt:
    if not moves:
        return Attempt.at(puzzle.position, puzzle.turns)
    before = _attempt(puzzle, moves[:-1])
    if before.verdict != "open":
        raise IllegalMove("this try is over")
    return before.after(moves[-1])


def puzzle_status(puzzle: Puzzle, moves: tuple[str, ...]) -> Status:
    """After these moves of the solver's. Raises `IllegalMove` for one that the rules forbid."""
    now = _attempt(puzzle, moves)
    if now.verdict == "solved":
        return Status(now.views, "solved", _closing(puzzle, moves))
    if now.verdict == "open":
        return Status(now.views, "open", _task(puzzle, now))
    # Back to the first move of the turn that went wrong.
    turns = [_attempt(puzzle, moves[:made]).view.turn for made in range(len(moves))]
    return Status(now.views, "failed", _refutation(now), keep=turns.index(turns[-1]))


def puzzle_hint(puzzle: Puzzle, moves: tuple[str, ...]) -> Move | None:
    """A move that keeps the win sure, if there still is one."""
    if len(moves) < len(puzzle.solution) and moves == puzzle.solution[: len(moves)]:
        return Move.parse(puzzle.solution[len(moves)])
    return _attempt(puzzle, moves).hint()


def clue(view: View, move: Move) -> str:
    """What sets a deploy apart from the others, short of its space."""
    assert move.space
    seat, units, around = view.player, view.units(), set(view.neighbours(move.space))
    areas = areas_beside(view, move.space, seat)
    own = {units[space].suit for space in around & units.keys() if units[space].seat == seat}
    after = view.after(move)
    if move.space in units:
        place = f"in place of one of your {units[move.space].suit}s"
    elif move.space in view.castles():
        place = "on an empty castle"
    elif after.step == "attack" and set(after.targets(seat)) - set(view.targets(seat)):
        place = "where it gives you a new target"
    elif len(areas) > 1:
        place = "where it joins units of yours that are apart"
    elif areas:
        place = f"next to one of your {move.suit if move.suit in own else min(own)}s"
    else:
        place = "where it touches none of your units"
    return f"Deploy a {move.suit} {place}."


@lru_cache(maxsize=64)
def _closing(puzzle: Puzzle, moves: tuple[str, ...]) -> str:
    """The themes of the line that was played, which need not be those of the puzzle's own."""
    themes = themes_of([_attempt(puzzle, moves[:made]) for made in range(len(moves) + 1)])
    told = sorted(themes, key=COMMON_THEMES.__contains__)[:_THEMES_TOLD]
    return "\n".join("*{}.* {}".format(*THEMES[theme]) for theme in themes if theme in told)


def _task(puzzle: Puzzle, now: Attempt) -> str:
    opponent = who(now.problem.opponent)
    if puzzle.turns == 1:
        return f"{who(now.solver)} can *win this turn*. Find the way."
    if now.turns == 2:
        return f"{who(now.solver)} can *win in two turns*, whatever {opponent} holds or does."
    if now.view.player != now.solver:
        return f"So far, so good. {opponent} attacked, so the reserve castle is up to you."
    return "So far, so good. Now *win this turn*."


def _refutation(now: Attempt) -> str:
    view, opponent = now.view, now.problem.opponent
    replies = entries(view, Players(), len(now.views[0].history))
    did = " ".join(entry["text"] for entry in replies if entry["spaces"])
    if view.outcome is not None:
        return f"{did} That {'wins' if view.outcome.winner else 'draws'} the game.".strip()
    if not now.turns:
        return f"Your turn ended without a win. {did} {short_of_winning(view, now.solver)}"
    if view.player == opponent and view.to_move == opponent:
        return f"{did} {who(opponent)} bought an extra turn, so your win would come too late."
    castle = ", wherever the reserve castle goes" if view.step == "reserve" else ""
    return f"{did} Now you cannot win in your second turn{castle}.".strip()
