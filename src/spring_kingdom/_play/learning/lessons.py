"""The lessons of `lessons.toml`, and playing one."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from spring_kingdom._game import Game, Move, View
from spring_kingdom._play.learning.goals import Goal, fault, winning_reply
from spring_kingdom._play.learning.standing import Standing
from spring_kingdom._util import IllegalMove

LEARNER = 1


class Step(Goal, frozen=True):
    """One decision of the learner's."""

    ask: str
    teach: str | None = None  # takes the place of the text before it
    marked: tuple[str, ...] = ()
    reply: tuple[str, ...] = ()  # the other side's moves, after a right one


class Lesson(BaseModel, extra="forbid", frozen=True):
    id: str
    title: str
    teach: str
    position: str
    opening: tuple[str, ...] = ()  # the other side's moves, before the first step
    steps: tuple[Step, ...]
    done: str


class Chapter(BaseModel, extra="forbid", frozen=True):
    title: str
    edition: str | None = None  # None if it holds for both
    lessons: tuple[Lesson, ...]


@cache
def chapters() -> list[Chapter]:
    text = Path(__file__).with_name("lessons.toml").read_text(encoding="utf-8")
    return [Chapter.model_validate(chapter) for chapter in tomllib.loads(text)["chapters"]]


def _played(game: Game, moves: Sequence[Move | str]) -> list[View]:
    views = []
    for move in moves:
        game.play(move)
        views.append(game.view(LEARNER))
    return views


def lesson_standing(lesson: Lesson, moves: Sequence[str]) -> Standing:
    """After these moves of the learner's. Raises `IllegalMove` for one that the rules forbid."""
    game = Game.from_position(lesson.position, seed=0)
    views = [game.view(LEARNER), *_played(game, lesson.opening)]
    teach = lesson.teach
    for number, step in enumerate(lesson.steps):
        teach = step.teach or teach
        if number == len(moves):
            return Standing(tuple(views), "open", teach, step.ask, step.marked)
        before, views = views[-1], _played(game, [moves[number]])
        if reason := fault(step, before, game):
            _require_end(moves, number + 1)
            if step.survive and (reply := winning_reply(game)):
                views += _played(game, [reply])
            marked = step.marked or step.attack[:1]  # what the reason speaks of
            return Standing(tuple(views), "failed", reason, marked=marked, keep=number)
        views += _played(game, step.reply)
    _require_end(moves, len(lesson.steps))
    return Standing(tuple(views), "solved", lesson.done)


def lesson_hint(lesson: Lesson, moves: Sequence[str]) -> Move | None:
    """A move that does what the lesson now asks."""
    now = lesson_standing(lesson, moves)
    legal = now.views[-1].legal_moves() if now.verdict == "open" else []
    right = (m for m in legal if lesson_standing(lesson, [*moves, str(m)]).verdict != "failed")
    return next(right, None)


def _require_end(moves: Sequence[str], length: int) -> None:
    if len(moves) > length:
        raise IllegalMove("this try is over")
