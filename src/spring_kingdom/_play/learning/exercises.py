"""Lessons and puzzles alike, by id, and the words for an attempt at a puzzle."""

from dataclasses import field
from functools import lru_cache
from itertools import groupby
from typing import Annotated, Literal, NotRequired

from annotated_types import MaxLen
from typing_extensions import TypedDict

from spring_kingdom._game import Move, Players, View
from spring_kingdom._play.bodies import Body, MoveText
from spring_kingdom._play.coach import instruction
from spring_kingdom._play.learning.lessons import (
    Lesson,
    Status,
    chapters,
    lesson_hint,
    lesson_status,
    short_of_winning,
)
from spring_kingdom._play.refusals import Illegal, NotFound
from spring_kingdom._play.scene import preview, snapshot
from spring_kingdom._play.scene.guide import guide
from spring_kingdom._play.scene.log import entries
from spring_kingdom._play.scene.shapes import Preview, Snapshot
from spring_kingdom._play.scene.words import who
from spring_kingdom._puzzles import COMMON_THEMES, THEMES, Attempt, Puzzle, shipped, themes_of
from spring_kingdom._rules import Rules
from spring_kingdom._util import IllegalMove
from spring_kingdom.analysis import areas_beside

_THEMES_TOLD = 4  # more would crowd the board out


class ExerciseLine(Body):
    id: Annotated[str, MaxLen(40)]
    """A lesson's or a puzzle's."""
    moves: Annotated[list[MoveText], MaxLen(30)] = field(default_factory=list)
    """Only your own."""


class ExerciseLineAndMove(ExerciseLine):
    move: MoveText


class Exercise(TypedDict):
    id: str
    title: str
    edition: NotRequired[str]


class Chapter(TypedDict):
    """Lessons on one subject, or puzzles of one level."""

    title: str
    edition: str | None
    exercises: list[Exercise]


class Catalogue(TypedDict):
    lessons: list[Chapter]
    puzzles: list[Chapter]


class ExerciseStatus(TypedDict):
    """A `Status`, with its Views drawn."""

    sights: list[Snapshot]
    verdict: Literal["open", "solved", "failed"]
    text: str  # lines in which `*stars*` stress a phrase
    ask: str | None
    marked: list[str]
    keep: int


class ExerciseHint(TypedDict):
    move: str | None
    text: str
    marked: list[str]


def catalogue() -> Catalogue:
    """It needs no engine."""
    return {
        "lessons": [
            {
                "title": chapter.title,
                "edition": chapter.edition,
                "exercises": [{"id": each.id, "title": each.title} for each in chapter.lessons],
            }
            for chapter in chapters()
        ],
        "puzzles": [
            {
                "title": f"Level {level}" if level else "Beyond the bots",
                "edition": None,
                "exercises": [
                    {"id": each.id, "title": f"Puzzle {number}", "edition": each.edition}
                    for number, each in numbered
                ],
            }
            for level, numbered in groupby(enumerate(shipped(), 1), lambda pair: pair[1].level)
        ],
    }


def is_puzzle(line: ExerciseLine) -> bool:
    return isinstance(_find(line), Puzzle)


def status(line: ExerciseLine) -> ExerciseStatus:
    now = _status(line)
    open_view = now.views[-1] if now.verdict == "open" else None
    sights = [snapshot(view, you=view.seat, playable=view is open_view) for view in now.views]
    # A lesson switches off what it has not taught yet, but its Rules button and guide should not.
    taught = Rules(edition=now.views[0].rules.edition)
    for sight in sights:
        sight["rules"], sight["scene"]["guide"] = taught.options(), guide(taught)
    return {
        "sights": sights,
        "verdict": now.verdict,
        "text": now.text,
        "ask": now.ask,
        "marked": list(now.marked),
        "keep": now.keep,
    }


def move_preview(line: ExerciseLineAndMove) -> Preview:
    return preview(_status(line).views[-1], line.move)


def hint(line: ExerciseLine) -> ExerciseHint:
    """A right move, and words for it. Those for a puzzle's deploy do not give the space away."""
    exercise, view, made = _find(line), _status(line).views[-1], tuple(line.moves)
    if isinstance(exercise, Lesson):
        move = lesson_hint(exercise, line.moves)
    elif made == exercise.solution[: len(made)] and len(made) < len(exercise.solution):
        move = Move.parse(exercise.solution[len(made)])
    else:
        move = _attempt(exercise, made).hint()
    if move is None:
        return {"move": None, "text": "There is no win from here. Start again.", "marked": []}
    if isinstance(exercise, Puzzle) and move.kind == "deploy":
        return {"move": str(move), "text": _clue(view, move), "marked": []}
    text = instruction(view.after(move).events(len(view.history)))
    return {"move": str(move), "text": text, "marked": [move.space] if move.space else []}


def _status(line: ExerciseLine) -> Status:
    exercise = _find(line)
    try:
        if isinstance(exercise, Lesson):
            return lesson_status(exercise, line.moves)
        return puzzle_status(exercise, tuple(line.moves))
    except IllegalMove as error:
        raise Illegal(str(error)) from None


def _find(line: ExerciseLine) -> Lesson | Puzzle:
    for lesson in (lesson for chapter in chapters() for lesson in chapter.lessons):
        if lesson.id == line.id:
            return lesson
    for puzzle in shipped():
        if puzzle.id == line.id:
            return puzzle
    raise NotFound("There is no such lesson or puzzle.")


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


def _clue(view: View, move: Move) -> str:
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
    solver, opponent = who(now.problem.solver), who(now.problem.opponent)
    if puzzle.turns == 1:
        return f"{solver} can *win this turn*. Find the way."
    if now.problem.turns == 2:
        return f"{solver} can *win in two turns*, whatever {opponent} holds or does."
    if not now.problem.is_own_turn:
        return f"So far, so good. {opponent} attacked, so the reserve castle is up to you."
    return "So far, so good. Now *win this turn*."


def _refutation(now: Attempt) -> str:
    view, solver, opponent = now.view, now.problem.solver, now.problem.opponent
    replies = entries(view, Players(), len(now.views[0].history))
    did = " ".join(entry["text"] for entry in replies if entry["spaces"])
    if view.outcome is not None:
        return f"{did} That {'wins' if view.outcome.winner else 'draws'} the game.".strip()
    if not now.problem.turns:
        return f"Your turn ended without a win. {did} {short_of_winning(view, solver)}"
    if view.player == opponent and view.to_move == opponent:
        return f"{did} {who(opponent)} bought an extra turn, so your win would come too late."
    castle = ", wherever the reserve castle goes" if view.step == "reserve" else ""
    return f"{did} Now you cannot win in your second turn{castle}.".strip()
