"""Lessons and puzzles alike, by id."""

from dataclasses import field
from typing import Annotated, Literal, NotRequired

from annotated_types import MaxLen
from typing_extensions import TypedDict

from spring_kingdom._play.bodies import Body, MoveText
from spring_kingdom._play.coach import instruction
from spring_kingdom._play.learning.lessons import (
    Lesson,
    Status,
    chapters,
    lesson_hint,
    lesson_status,
)
from spring_kingdom._play.learning.puzzles import clue, puzzle_hint, puzzle_status
from spring_kingdom._play.refusals import Illegal, NotFound
from spring_kingdom._play.scene import preview, snapshot
from spring_kingdom._play.scene.shapes import Preview, Snapshot
from spring_kingdom._puzzles import GRADES, Puzzle, shipped
from spring_kingdom._rules import Rules
from spring_kingdom._util import IllegalMove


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
    """Lessons on one subject, or puzzles of one grade."""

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
                "title": grade,
                "edition": None,
                "exercises": [
                    {"id": each.id, "title": f"Puzzle {number}", "edition": each.edition}
                    for number, each in enumerate(shipped(), start=1)
                    if each.grade == grade
                ],
            }
            for grade in GRADES
        ],
    }


def is_puzzle(line: ExerciseLine) -> bool:
    return isinstance(_find(line), Puzzle)


def status(line: ExerciseLine) -> ExerciseStatus:
    now = _status(line)
    open_view = now.views[-1] if now.verdict == "open" else None
    sights = [snapshot(view, you=view.seat, playable=view is open_view) for view in now.views]
    for sight in sights:
        # A lesson switches off what it has not taught yet, but its Rules button should not.
        sight["rules"] = Rules(edition=now.views[0].rules.edition).options()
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
    exercise, view = _find(line), _status(line).views[-1]
    if isinstance(exercise, Lesson):
        move = lesson_hint(exercise, line.moves)
    else:
        move = puzzle_hint(exercise, tuple(line.moves))
    if move is None:
        return {"move": None, "text": "There is no win from here. Start again.", "marked": []}
    if isinstance(exercise, Puzzle) and move.kind == "deploy":
        return {"move": str(move), "text": clue(view, move), "marked": []}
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
    lessons = (lesson for chapter in chapters() for lesson in chapter.lessons)
    exercises: list[Lesson | Puzzle] = [*lessons, *shipped()]
    for exercise in exercises:
        if exercise.id == line.id:
            return exercise
    raise NotFound("There is no such lesson or puzzle.")
