"""Lessons and puzzles alike, by id."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from spring_kingdom._play.coach.instructions import instruction
from spring_kingdom._play.learning.lessons import Lesson, chapters, lesson_hint, lesson_standing
from spring_kingdom._play.learning.puzzles import nudge, puzzle_hint, puzzle_standing
from spring_kingdom._play.learning.standing import Standing
from spring_kingdom._play.refusals import Illegal, NotFound
from spring_kingdom._puzzles import GRADES, Puzzle, shipped
from spring_kingdom._util import IllegalMove


def catalogue() -> dict[str, object]:
    """The lists of the two pages. It needs no engine."""
    lessons = [
        {
            "title": chapter.title,
            "edition": chapter.edition,
            "exercises": [{"id": each.id, "title": each.title} for each in chapter.lessons],
        }
        for chapter in chapters()
    ]
    puzzles = [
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
    ]
    return {"lessons": lessons, "puzzles": puzzles}


def is_puzzle(exercise_id: str) -> bool:
    return isinstance(_find(exercise_id), Puzzle)


def standing(exercise_id: str, moves: Sequence[str]) -> Standing:
    exercise = _find(exercise_id)
    with _refusing():
        if isinstance(exercise, Lesson):
            return lesson_standing(exercise, moves)
        return puzzle_standing(exercise, tuple(moves))


def hint(exercise_id: str, moves: Sequence[str]) -> dict[str, object]:
    """A right move, and words for it. Those for a puzzle's deploy do not give the space away."""
    exercise, view = _find(exercise_id), standing(exercise_id, moves).views[-1]
    if isinstance(exercise, Lesson):
        move = lesson_hint(exercise, moves)
    else:
        move = puzzle_hint(exercise, tuple(moves))
    if move is None:
        return {"move": None, "text": "There is no win from here. Start again.", "marked": []}
    if isinstance(exercise, Puzzle) and move.kind == "deploy":
        return {"move": str(move), "text": nudge(view, move), "marked": []}
    text = instruction(view.after(move).events(len(view.history)))
    return {"move": str(move), "text": text, "marked": [move.space] if move.space else []}


def _find(exercise_id: str) -> Lesson | Puzzle:
    lessons = (lesson for chapter in chapters() for lesson in chapter.lessons)
    exercises: list[Lesson | Puzzle] = [*lessons, *shipped()]
    for exercise in exercises:
        if exercise.id == exercise_id:
            return exercise
    raise NotFound("There is no such lesson or puzzle.")


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        raise Illegal(str(error)) from None
